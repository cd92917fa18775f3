import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, inject, test } from "vitest";
import { parse } from "yaml";
import { InStepSampler } from "../chance/in-step-sampler.ts";
import { Narrator } from "../chance/narrator.ts";
import { Sampler } from "../chance/sampler.ts";
import { Counter, metersFor } from "../engine/experiment.ts";
import { packagePath } from "../node/package-paths.ts";
import { loadSims } from "../node/sim-files.ts";
import { cellCount, openCell } from "../study/plan/cells.ts";
import { parseOverride } from "../study/read/overrides.ts";
import { readSim } from "../study/read/read-sim.ts";
import { Sample } from "../study/run/sample.ts";
import { interpreting, sourcesMadeBy } from "../testing/linking.ts";
import { between, GAMES, rulebookIn } from "../testing/rulebooks.ts";
import { experimentsOf, library, run } from "../testing/sims.ts";

/** All that each reader makes of a few trials: the counts, every roll as it is told, and the die that would come next. */
function playsOf(sim) {
  return experimentsOf(sim).flatMap((experiment) => {
    if (experiment.refusal) return experiment.refusal;
    return [new Sampler("dice"), new Narrator(new Sampler("dice")), new InStepSampler("dice")].map((chance) => {
      const counters = metersFor(experiment.metrics, () => new Counter());
      experiment.player(chance, counters)(8);
      return [Object.values(counters).map((each) => each.tally()), chance.takeLines?.(), chance.die(1000, "next")];
    });
  });
}

async function expectAlike(sims) {
  for (const sim of sims) expect(playsOf(sim)).toEqual(await interpreting(() => playsOf(sim)));
}

describe.each(Object.entries(GAMES))("generated code and the interpreter agree die for die in %s", (ruleset, game) => {
  const base = { ruleset, house_rules: rulebookIn(game.words), rules: game.rules };
  const ids = ["attack", "trick", "wrestle", ...game.builtIn];
  const stats = {
    ...game.creature,
    hp: between(2, 8),
    grit: between(0, 1),
    conditions: fc.constantFrom("lucky", "poised", "none"),
  };

  test("in single trials", () => {
    const cell = fc.record({ actor: fc.record(stats), target: fc.record(stats) });
    return expectAlike(
      fc.sample(cell, { seed: 1, numRuns: 3 }).map((each) => ({ ...base, ...each, maneuvers: [...ids, "brace"] })),
    );
  });

  test("in fights", () => {
    const line = fc.record({
      do: fc.constantFrom(...ids),
      if: fc.constantFrom("round % 2 == 1", "hp > max_hp / 2", "not target.rattled"),
      target: fc.constantFrom("random", "spread", "strongest", "target.hp * target.grit"),
    });
    const tactic = fc.tuple(line, line, fc.constant("attack"));
    const side = fc.tuple(
      fc.record({ ...stats, count: between(1, 3), tactic, reactions: fc.constantFrom([], ["brace"]) }),
    );
    const fight = fc.record({ sides: fc.record({ red: side, blue: side }), encounters: between(1, 2) });
    return expectAlike(fc.sample(fight, { seed: 1, numRuns: 3 }).map((each) => ({ ...base, ...each })));
  });
});

test.each(["degrees", "pools", "minor-foes", "near-misses", "fireball", "exhaustion", "dodge-with-a-healer"])(
  "they give the same tallies for the example %s",
  async (name) => {
    const [source] = await loadSims([packagePath(`sims/games/${name}.yaml`)], []);
    const overrides = /degrees|pools/.test(name) ? [parseOverride("variants={}")] : [];
    const sim = readSim({ ...source, overrides }, library);
    const talliesOf = () =>
      [...sim.variants.keys()].flatMap((variant) =>
        openCell(sim, { variant, cell: cellCount(sim) - 1 }).experiments.map((each) =>
          new Sample(each, "dice").playTrials(0, 10).tallies(),
        ),
      );
    expect(talliesOf()).toEqual(await interpreting(talliesOf));
  },
);

test("no word or number of a designer's is in generated code, and none changes what it does", async () => {
  const text = readFileSync(packagePath("sims/games/wild-dice-game.yaml"), "utf8");
  const gameWith = (renamed, label) => {
    const game = parse(Object.entries(renamed).reduce((all, [from, to]) => all.replaceAll(from, to), text));
    const note = { if: "actor.parry * 31337 > target.toughness - 0.271828", metric: renamed.raised ?? "raised" };
    game.maneuvers.attack = { ...game.maneuvers.attack, name: label, needs: [{ if: "target.standing", else: label }] };
    game.maneuvers.attack.steps = [note, ...game.maneuvers.attack.steps];
    const tactic = [{ do: renamed.soak ?? "soak", if: "round < 31337" }, "attack"];
    const sides = { a: [{ use: "hero", count: 2, tactic }], b: [{ use: "thug", count: 3 }] };
    return { ruleset: game, sides, trials: 50 };
  };
  const hostile = {
    luck: "arguments",
    shaken: "yield",
    soak: "zzsoak",
    raised: "zzraised",
    over: "inputs",
    trait: "eval",
    fighting: "zzfighting",
  };
  const valuesOf = async (sim) => (await run(sim)).rows.map(({ value }) => value);
  let values = [];
  const sources = await sourcesMadeBy(async () => {
    values = await valuesOf(gameWith(hostile, "zz\"'`); throw 1; /* \u0024{process.exit()} </script>"));
  });
  expect(sources.length).toBeGreaterThan(0);
  expect(sources.join("\n")).not.toMatch(/zz|arguments|yield|eval|31337|271828|process/);
  expect(values).toEqual(await valuesOf(gameWith({}, "Attack")));
});

test("a sweep over a rule's numbers compiles no more than its first cell", async () => {
  const house_rules = {
    maneuvers: {
      odd: {
        parameters: { by: 1 },
        steps: [{ attack: { to_hit: "by", deals: "abs(round(damage * by) % actor.str)" } }],
      },
    },
  };
  const sim = { house_rules, maneuvers: ["odd"], trials: 10 };
  expect(await sourcesMadeBy(() => run(sim))).not.toEqual([]);
  expect(
    await sourcesMadeBy(() => run({ ...sim, sweep: { "rules.odd.by": [0.5, 2, 3], "actor.str": "8..12" } })),
  ).toEqual([]);
});

test("the program tells the same fight where Node may make no code from strings", () => {
  const shorter = ["red.hp=1", "blue.hp=1"].flatMap((each) => ["--set", each]);
  const told = (...flags) =>
    execFileSync(
      process.execPath,
      [...flags, inject("program"), "explain", packagePath("sims/games/degrees.yaml"), ...shorter],
      { encoding: "utf8" },
    );
  expect(told("--disallow-code-generation-from-strings")).toBe(told());
});
