import { maneuversJudgedIn } from "../../analysis/balance/judging.ts";
import { runBalance } from "../../analysis/balance/run-balance.ts";
import type { Library } from "../../study/library.ts";
import { unique } from "../../study/lists.ts";
import { openCell } from "../../study/plan/cells.ts";
import { planSim } from "../../study/plan/plan.ts";
import { pathFrom } from "../../study/read/includes.ts";
import { overridesOf } from "../../study/read/overrides.ts";
import { readSim } from "../../study/read/read-sim.ts";
import { reviewedAmong } from "../../study/read/readings.ts";
import { trialsFor } from "../../study/read/sampling.ts";
import { SCENARIO } from "../../study/read/scenarios.ts";
import { readKeys } from "../../study/read/sim-keys.ts";
import type { Executor } from "../../study/run/executor.ts";
import type { Override, Sim, SimSource } from "../../study/sim.ts";
import { formOf } from "./form.ts";
import type { Jobs } from "./protocol.ts";

type Sets = [key: string, value: string][];

const FIRST_TRIALS = 400;
/** For a first estimate, where there is no playbook or the maneuver is the designer's own. */
const FIRST_EFFORT = 0.1;

export interface Executors {
  here: Executor;
  everywhere: Executor;
}

/** In a review of one variant, a reader's change of a rule is meant for that variant, whose own files would outrank it. */
export function aimedAtReviewed(source: SimSource): SimSource {
  const { scenarios, variants, balance } = readKeys(source).keys;
  const [only, ...others] = variants?.value instanceof Map ? variants.value : [];
  if (!scenarios || balance?.value === false || !only || others.length > 0 || only[0].includes(".")) return source;
  const [name, { value, origin }] = only;
  const isRule = ({ key }: Override) => key.startsWith("rules.");
  const rules = source.overrides.filter(isRule).map((each) => ({ ...each, key: `variants.${name}.${each.key}` }));
  if (typeof value === "string" && rules.length > 0) {
    const asKeys = JSON.stringify({ house_rules: pathFrom(origin, value) });
    rules.unshift({ flag: source.file, key: `variants.${name}`, value: asKeys });
  }
  return { ...source, overrides: [...source.overrides.filter((each) => !isRule(each)), ...rules] };
}

/** The verdict on one maneuver in one scenario: from the playbook on a few dice, and then from a search. */
export async function* judgeSim(
  whole: Sim,
  wanted: string | undefined,
  library: Library,
  { here, everywhere }: Executors,
): AsyncGenerator<Jobs["play"]["reply"]> {
  const { source, scenarioNames = [], playbook } = whole;
  const simWith = (sets: Sets) =>
    readSim({ ...source, overrides: [...source.overrides, ...overridesOf(sets)] }, library);
  const shown = scenarioNames.length > 0 ? whole.axes[0]!.points : [];
  const place: Sets = shown.length > 1 ? [[SCENARIO, String(shown[0]!.label)]] : [];
  const sim = place.length > 0 ? simWith(place) : whole;
  const reviewed = reviewedAmong(sim.variants);
  const inBase = maneuversJudgedIn(sim);
  const ids = unique([...inBase, ...maneuversJudgedIn(sim, reviewed)]);
  const metric = ids.find((id) => id === wanted) ?? ids[0]!;
  const { maneuvers } = sim.variants[reviewed]!.subject.game.ruleset;

  const sets: Sets = [...place];
  if (scenarioNames.length > 0 && inBase.includes(metric)) sets.push(["judge.maneuvers", `[${metric}]`]);
  for (const key of ["readings", "fixes"]) if (sim.written[key]) sets.push([key, "null"]);
  const effort = Number(openCell(sim, { variant: 0, cell: 0 }).resolver.value("judge.effort"));
  const first: Sets = [
    ...sets,
    ["trials", String(Math.min(FIRST_TRIALS, trialsFor(sim.sampling)))],
    ["judge.effort", String(Math.min(FIRST_EFFORT, effort))],
  ];
  if (playbook) {
    first.push(["judge.search", "false"]);
    sets.push(["judge.search", "true"]);
  }
  const judged = {
    maneuvers: ids.map((id) => ({ id, name: maneuvers.find((each) => each.id === id)!.name })),
    scenarios: scenarioNames,
    sets: [...source.overrides.map(({ key, value }): Sets[number] => [key, value]), ...sets],
  };
  // A duel outside a review is solved, which this worker could not break off.
  const rough = await runBalance(planSim(simWith(first)), scenarioNames.length > 0 ? here : everywhere);
  yield { results: rough, metric, method: "sample", isFinal: false, judged };
  yield { form: formOf(sim, scenarioNames.length > 0 ? reviewed : 0) };
  const results = await runBalance(planSim(simWith(sets)), everywhere);
  yield { results, metric, method: "sample", isFinal: true, judged };
}
