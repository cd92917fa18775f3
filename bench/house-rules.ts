import { openCell } from "../src/study/plan/cells.ts";
import {
  experimentsOf,
  medianRates,
  printTable,
  rateText,
  ratioText,
  sampling,
  simOf,
  timeText,
  usualCells,
  type Work,
  warmUp,
} from "./harness.ts";
import { CONTEST_WON, KNOCKED_OUT, restated, SAP_CELL } from "./workloads.ts";

const RESTATED = [
  ["collective", "sap", SAP_CELL, KNOCKED_OUT],
  // With Str 14 against Con 14, every bash that hits stuns, and it needs 9.
  ["collective", "bash", SAP_CELL, ["stunned", 0.6]],
  ["evolution", "trip", {}, CONTEST_WON],
] as const;

const CELLS = 400;

/** Opens each cell of a sweep, which is all that comes before its first trial but for the sampler. */
function planning(sim: object): Work {
  const read = simOf({ ...sim, sweep: { "actor.hp": "1..20", "target.hp": "1..20" } });
  return () => {
    for (let cell = 0; cell < CELLS; cell++) openCell(read, { variant: 0, cell });
    return CELLS;
  };
}

/** Maneuvers restated in YAML, against the built-in ones. */
function benchHouseRules(): void {
  warmUp();
  const rows = RESTATED.map(([ruleset, id, cell, known]) => {
    const inYaml = { house_rules: restated(ruleset), maneuvers: [`my-${id}`], ...cell };
    const builtIn = { ruleset, maneuvers: [id], ...cell };
    const trialsOf = (sim: object) => sampling(experimentsOf(sim)[0]!, usualCells(10), known);
    const [ours, theirs, ...plans] = medianRates(
      trialsOf(inYaml),
      trialsOf(builtIn),
      planning(inYaml),
      planning(builtIn),
    );
    return [id, rateText(ours), rateText(theirs), ratioText(ours / theirs), ...plans.map((rate) => timeText(1 / rate))];
  });
  printTable([["Restated", "in YAML", "built in", "ratio", "planning a cell in YAML", "built in"], ...rows]);
}

benchHouseRules();
