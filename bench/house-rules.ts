import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { packagePath } from "../src/node/package-paths.ts";
import { experimentsOf, medianRates, printTable, rateText, ratioText, sampling, warmUp } from "./harness.ts";
import { CONTEST_WON, KNOCKED_OUT, SAP_CELL } from "./workloads.ts";

const RESTATED = [
  ["collective", "sap", SAP_CELL, KNOCKED_OUT],
  // With Str 14 against Con 14, every bash that hits stuns, and it needs 9.
  ["collective", "bash", SAP_CELL, ["stunned", 0.6]],
  ["evolution", "trip", {}, CONTEST_WON],
] as const;

/** Maneuvers restated in YAML, against the built-in ones. */
export function benchHouseRules(): void {
  warmUp();
  const rows = RESTATED.map(([ruleset, id, cell, known]) => {
    const house_rules = parse(readFileSync(packagePath(`sims/house-rules/restated-${ruleset}.yaml`), "utf8"));
    const [restated, builtIn] = medianRates(
      sampling(experimentsOf({ house_rules, maneuvers: [`my-${id}`], ...cell })[0]!, 1_000_000, known),
      sampling(experimentsOf({ ruleset, maneuvers: [id], ...cell })[0]!, 2_000_000, known),
    );
    return [id, rateText(restated), rateText(builtIn), ratioText(restated / builtIn)];
  });
  printTable([["Restated", "in YAML", "built in", "ratio"], ...rows]);
}
