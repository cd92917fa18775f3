import { baselineText, parseBaseline, recordedCells } from "../analysis/gate/baseline.ts";
import { driftOf, testsIn } from "../analysis/gate/drift.ts";
import { evidenceNeeded } from "../analysis/gate/shift-evidence.ts";
import { inProcess } from "../study/run/executor.ts";
import { runStudy } from "../study/run/run-study.ts";
import { library, plan, run } from "./sims.ts";

export async function baselineOf(sim, method = "auto") {
  return baselineFrom(await run(sim, method));
}

/** By way of the file's text, so that its rounding counts. */
export function baselineFrom(results) {
  const cells = recordedCells(results, { file: "test.yaml" });
  return parseBaseline(
    baselineText({ source: "test.yaml", axes: results.axes.map(({ key }) => key), cells }, results.metrics),
    "test.json",
  );
}

export async function driftFrom(baseline, sim, method = "auto") {
  const planned = plan(sim);
  return driftOf(
    planned.sim,
    await runStudy(planned, method, inProcess(library)),
    baseline,
    evidenceNeeded(testsIn([baseline], method)),
  );
}
