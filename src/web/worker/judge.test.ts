import { expect, test } from "vitest";
import { parseOverride } from "../../study/read/overrides.ts";
import { readSim } from "../../study/read/read-sim.ts";
import { inProcess } from "../../study/run/executor.ts";
import { library } from "../../testing/sims.ts";
import { aimedAtReviewed, judgeSim } from "./judge.ts";

const HOUSE_RULES = `maneuvers:
  smite: { cost: attack, parameters: { extra: 30 }, steps: [{ attack: { damage_bonus: extra } }] }`;

async function judgedWith(variant, ...flags) {
  const text = `ruleset: d20
scenarios: { duel: { sides: { a: [guard], b: [guard] } } }
judge: { effort: 0.01 }
variants: { ours: ${variant} }
trials: 300`;
  const attachments = { "sims/ours.yaml": { text: HOUSE_RULES } };
  const source = { name: "", file: "sims/a.yaml", text, attachments, overrides: flags.map(parseOverride) };
  const here = inProcess(library);
  const replies = judgeSim(readSim(aimedAtReviewed(source), library), "smite", library, { here, everywhere: here });
  const [{ results }, { form }] = [(await replies.next()).value, (await replies.next()).value];
  return [
    results.verdicts.find(({ maneuver }) => maneuver === "smite").verdict,
    form.controls.find(({ key }) => key === "rules.smite.extra").value,
  ];
}

test.each(["ours.yaml", "{ house_rules: ours.yaml }"])(
  "in a review of house rules written as %s, a control changes those rules",
  async (variant) => {
    expect(await judgedWith(variant)).toEqual(["dominant", 30]);
    expect(await judgedWith(variant, "rules.smite.extra=-9")).toEqual(["trap", -9]);
  },
);
