import type { Baseline } from "../analysis/gate/baseline.ts";
import { blindCells } from "../analysis/gate/blind-cells.ts";
import { checkTolerances, methodAgainst, testsIn } from "../analysis/gate/drift.ts";
import { checkStudy, type GateReport, type StudyCheck } from "../analysis/gate/gate.ts";
import { casesExpected, checkExpectations } from "../analysis/gate/judge-expectations.ts";
import { inPresentNames } from "../analysis/gate/renamed-baseline.ts";
import { driftBesideSearch } from "../analysis/gate/search-drift.ts";
import { evidenceNeeded } from "../analysis/gate/shift-evidence.ts";
import { BaselineFolder } from "../node/baseline-folder.ts";
import { hashOf } from "../node/fingerprint.ts";
import type { Checked } from "../node/report-writer.ts";
import type { GateSetup } from "../node/shard-files.ts";
import { stampOf } from "../node/stamp.ts";
import { beforeAndAfter } from "../report/gate/before-after.ts";
import type { Plan } from "../study/plan/plan.ts";
import type { Results } from "../study/results.ts";
import type { Method } from "../study/run/measure.ts";
import type { MethodOf } from "../study/run/run-study.ts";

/** The baselines of a check, read and ready to hold results against. */
export class Gate {
  readonly fingerprint: string;
  private readonly baselines = new Map<Plan, Baseline>();
  private readonly evidence: number;

  constructor(
    readonly setup: GateSetup,
    plans: readonly Plan[],
    private readonly method: Method,
  ) {
    const folder = new BaselineFolder(setup.folder);
    for (const plan of plans) {
      checkExpectations(plan);
      checkTolerances(plan);
      this.baselines.set(plan, inPresentNames(folder.read(plan.sim.source, setup.acceptWith), plan));
    }
    const all = [...this.baselines.values()];
    this.evidence = evidenceNeeded(testsIn(all, method) + plans.reduce((sum, plan) => sum + casesExpected(plan), 0));
    this.fingerprint = hashOf(all.map(({ cells }) => JSON.stringify(cells)));
  }

  methodsFor(plan: Plan): MethodOf {
    return methodAgainst(plan, this.baselines.get(plan)!, this.method);
  }

  check(plan: Plan, results: Results): Checked {
    const baseline = this.baselines.get(plan)!;
    const check = checkStudy(plan, results, baseline, this.evidence, stampOf(plan));
    check.changes.push(...blindCells(plan.sim, results, baseline, this.method));
    return { results, check, beforeAndAfter: beforeAndAfter(results, baseline, check) };
  }

  /** For a shard: only whether its own cells have moved. */
  checkPart(plan: Plan, results: Results): StudyCheck {
    const drift = driftBesideSearch(plan, results, this.baselines.get(plan)!, stampOf(plan), this.evidence, true);
    return { outline: results, expectations: [], ...drift };
  }

  report(studies: StudyCheck[]): GateReport {
    return { studies, removedSims: this.setup.removedSims, acceptWith: this.setup.acceptWith };
  }
}
