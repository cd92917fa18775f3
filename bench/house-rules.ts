import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { packagePath } from "../src/node/package-paths.ts";
import {
  experimentsOf,
  longCell,
  medianRates,
  printTable,
  rateText,
  ratioText,
  sampling,
  usualCells,
  warmUp,
} from "./harness.ts";
import { CONTEST_WON, KNOCKED_OUT, SAP_CELL } from "./workloads.ts";

const RESTATED = [
  ["collective", "sap", SAP_CELL, KNOCKED_OUT],
  // With Str 14 against Con 14, every bash that hits stuns, and it needs 9.
  ["collective", "bash", SAP_CELL, ["stunned", 0.6]],
  ["evolution", "trip", {}, CONTEST_WON],
] as const;

const LOADS = [
  ["in cells of 100,000", usualCells(10)],
  ["a cell of 20 million", longCell(20_000_000)],
] as const;

/** Maneuvers restated in YAML, against the built-in ones. */
function benchHouseRules(): void {
  warmUp();
  const rows = LOADS.flatMap(([size, load]) =>
    RESTATED.map(([ruleset, id, cell, known]) => {
      const house_rules = parse(readFileSync(packagePath(`sims/house-rules/restated-${ruleset}.yaml`), "utf8"));
      const [restated, builtIn] = medianRates(
        sampling(experimentsOf({ house_rules, maneuvers: [`my-${id}`], ...cell })[0]!, load, known),
        sampling(experimentsOf({ ruleset, maneuvers: [id], ...cell })[0]!, load, known),
      );
      return [`${id}, ${size}`, rateText(restated), rateText(builtIn), ratioText(restated / builtIn)];
    }),
  );
  printTable([["Restated", "in YAML", "built in", "ratio"], ...rows]);
}

benchHouseRules();
