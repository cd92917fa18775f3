import type { StudyCheck } from "../analysis/gate.ts";
import { hasPassed } from "../analysis/gate.ts";
import { assembleStudy } from "../analysis/studies.ts";
import { InputError } from "../engine/input-error.ts";
import { ReportWriter } from "../node/report-writer.ts";
import { count } from "../report/figures.ts";
import { gateBlocks, gateData } from "../report/gate.ts";
import type { Results } from "../study/results.ts";
import { CHECK_FAILED } from "./exit-status.ts";
import type { Gate } from "./gate.ts";
import type { RunOptions, Session } from "./session.ts";
import { sayDone } from "./session.ts";
import type { Study } from "./studies.ts";
import { summaryOf } from "./summary.ts";
import { blocksText, print, warn } from "./terminal.ts";

/** Where results go, and how much is said of them. */
export type Outlet = Pick<Session, "formats"> & { options: Pick<RunOptions, "out" | "json" | "quiet"> };

/** The end of `run`, `check` and `merge`: writes the reports of whole studies, and then tells of them. */
export class Publication {
  private readonly writer: ReportWriter;
  private readonly studies: Results[] = [];
  private readonly checks: StudyCheck[] = [];
  private readonly warnings: string[] = [];

  constructor(
    private readonly outlet: Outlet,
    private readonly gate?: Gate,
  ) {
    this.writer = new ReportWriter(outlet.options.out, outlet.formats);
    this.writer.claimDashboard();
  }

  async write(studies: AsyncIterable<Study> | Iterable<Study>): Promise<void> {
    for await (const { plan, finished } of studies) {
      const results = assembleStudy(plan, finished);
      const checked = this.gate?.check(plan, results);
      if (checked) this.checks.push(checked.check);
      this.warnings.push(
        ...results.warnings.slice(plan.warnings.length),
        ...(await this.writer.add(results, plan.sim.source, checked)),
      );
      this.studies.push(results);
    }
    refuseIfNothingSolved(this.studies);
    this.writer.finish(this.gate?.report(this.checks));
  }

  tell(): void {
    const { outlet, studies } = this;
    const { json, quiet } = outlet.options;
    const report = this.gate?.report(this.checks);
    this.warnings.forEach(warn);
    if (report && !hasPassed(report)) process.exitCode = CHECK_FAILED;
    if (json) print(JSON.stringify(report ? gateData(report) : studies));
    // A failure is told even under --quiet, or the exit status would have no reason beside it.
    else if (report && !(quiet && hasPassed(report))) print(blocksText(gateBlocks(report)));
    else if (!quiet) for (const results of studies) print(summaryOf(results, studies.length === 1));
    const trials = studies.reduce((sum, results) => sum + results.trials, 0);
    sayDone(outlet, trials > 0 ? `${count(trials)} trials` : "Done");
  }
}

function refuseIfNothingSolved(studies: Results[]): void {
  const unsolved = studies.flatMap(({ rows }) => rows.find(({ missing }) => missing === "too large") ?? [])[0];
  if (unsolved && studies.every(({ rows }) => rows.every(({ value }) => value === null))) {
    throw new InputError(`this is ${unsolved.note}. Use --method sample, or auto.`);
  }
}
