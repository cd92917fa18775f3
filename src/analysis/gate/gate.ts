import type { Plan } from "../../study/plan/plan.ts";
import type { Outline, Results } from "../../study/results.ts";
import type { Baseline, Stamp } from "./baseline.ts";
import { type Drift, hasDrifted } from "./drift.ts";
import { type JudgedExpectation, judgeExpectations } from "./judge-expectations.ts";
import { driftBesideSearch } from "./search-drift.ts";

/** What `check` found in one study. */
export interface StudyCheck extends Drift {
  outline: Outline;
  expectations: JudgedExpectation[];
}

/** What `check` found in all of them. */
export interface GateReport {
  studies: StudyCheck[];
  /** Sims that have a baseline, and are gone. */
  removedSims: string[];
  /** The command that records these results as the baseline. */
  acceptWith: string;
}

export function checkStudy(
  plan: Plan,
  results: Results,
  baseline: Baseline,
  evidence: number,
  stamp?: Stamp,
): StudyCheck {
  const { rows: _, verdicts: __, policies: ___, ...outline } = results;
  const drift = driftBesideSearch(plan, results, baseline, stamp, evidence);
  return { outline, ...drift, expectations: judgeExpectations(plan, results, evidence) };
}

export function failedExpectations({ expectations }: StudyCheck): JudgedExpectation[] {
  return expectations.filter(({ result }) => result === "fail");
}

export function needsAccepting({ studies, removedSims }: GateReport): boolean {
  return removedSims.length > 0 || studies.some(hasDrifted);
}

export function hasPassed(report: GateReport): boolean {
  return !needsAccepting(report) && report.studies.every((study) => failedExpectations(study).length === 0);
}
