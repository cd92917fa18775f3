import { packagePath } from "../node/package-paths.ts";
import { loadSims } from "../node/sim-files.ts";
import { planSims } from "../study/plan/plan-sims.ts";
import { parseOverride } from "../study/read/overrides.ts";
import { inProcess } from "../study/run/executor.ts";
import { runStudy } from "../study/run/run-study.ts";
import { library } from "./sims.ts";

/** Runs one of the sims in `sims/`, and returns a reader of its values. */
export async function runShipped(name, method, ...flags) {
  const sources = await loadSims([packagePath(`sims/${name}.yaml`)], flags.map(parseOverride));
  const { rows } = await runStudy(planSims(sources, library)[0], method, inProcess(library));
  const valuesOf = (variant, metric) =>
    rows.filter((row) => row.variant === variant && row.metric === metric).map(({ value }) => value);
  return Object.assign(valuesOf, { rows });
}
