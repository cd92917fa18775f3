import { stringify } from "yaml";
import { readDataFiles } from "../node/data-files.ts";
import { Library } from "../study/library.ts";
import { openCell } from "../study/plan/cells.ts";
import { planSim } from "../study/plan/plan.ts";
import { planSims } from "../study/plan/plan-sims.ts";
import { parseOverride } from "../study/read/overrides.ts";
import { readSim } from "../study/read/read-sim.ts";
import { inProcess } from "../study/run/executor.ts";
import { runStudy } from "../study/run/run-study.ts";

export const library = new Library(readDataFiles());

function sourceOf(sim, flags) {
  const text = typeof sim === "string" ? sim : stringify(sim);
  return { name: "test", file: "test.yaml", text, overrides: flags.map(parseOverride) };
}

/** Takes a sim as an object or as YAML, and flags as KEY=VALUE. */
export function plan(sim, ...flags) {
  return planSims([sourceOf(sim, flags)], library)[0];
}

/** It spares the search for idle keys that a plan makes, which can solve whole fights. */
export function simOf(sim, ...flags) {
  return readSim(sourceOf(sim, flags), library);
}

/** Those of its first cell. */
export function experimentsOf(sim) {
  return openCell(simOf(sim), { variant: 0, cell: 0 }).experiments;
}

export function run(sim, method = "sample", ...flags) {
  return runStudy(planSim(simOf(sim, ...flags), { seeksIdleKeys: false }), method, inProcess(library));
}

/** The exact value of each metric of a one-cell sim, or `{ refusal }` if it is not allowed. */
export async function exactly(sim) {
  const { rows } = await run(sim, "exact");
  if (rows[0].missing === "not allowed") return { refusal: rows[0].note };
  return Object.fromEntries(rows.map(({ metric, value }) => [metric, value]));
}
