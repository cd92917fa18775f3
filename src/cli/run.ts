import { balanceWork, runBalance } from "../analysis/run-balance.ts";
import { InputError } from "../engine/input-error.ts";
import { ReportWriter } from "../node/report-writer.ts";
import { count } from "../report/figures.ts";
import { unique } from "../study/lists.ts";
import type { Plan } from "../study/plan.ts";
import type { Results } from "../study/results.ts";
import { runStudy, workOf } from "../study/run-study.ts";
import type { Sim } from "../study/sim.ts";
import type { RunOptions } from "./session.ts";
import { openSession, sayDone, working } from "./session.ts";
import { summaryOf } from "./summary.ts";
import { print, warn } from "./terminal.ts";

export async function run(paths: string[], options: RunOptions, isWanted = (_: Sim) => true): Promise<void> {
  const session = await openSession(paths, options);
  const { method } = session;
  const plans = session.plans.filter(({ sim }) => isWanted(sim));
  if (plans.length === 0) throw new InputError('no sim here has "balance: true"; name a fight sim to judge');
  const writer = new ReportWriter(options.out, session.formats);
  writer.claimDashboard();
  unique(plans.flatMap(({ warnings }) => warnings)).forEach(warn);

  const cost = plans.reduce((sum, plan) => sum + (plan.sim.isBalance ? balanceWork(plan) : workOf(plan, method)), 0);
  const studies: Results[] = [];
  const lateWarnings: string[] = [];
  await working(session, cost, async (executor, progressOf) => {
    const start = (plan: Plan) => {
      const onWork = progressOf(plan);
      const running = plan.sim.isBalance
        ? runBalance(plan, executor, onWork)
        : runStudy(plan, method, executor, onWork);
      // A failure is raised where the study is awaited, and must not crash the program before then.
      running.catch(() => {});
      return running;
    };
    let next = start(plans[0]!);
    for (const [index, plan] of plans.entries()) {
      const results = await next;
      // The workers go on with the next study while this one is drawn.
      if (index + 1 < plans.length) next = start(plans[index + 1]!);
      lateWarnings.push(...results.warnings.slice(plan.warnings.length), ...(await writer.add(results)));
      studies.push(results);
    }
  });
  refuseIfNothingSolved(studies);
  writer.finish();
  lateWarnings.forEach(warn);

  if (options.json) print(JSON.stringify(studies));
  if (options.quiet) return;
  if (!options.json) for (const results of studies) print(summaryOf(results, studies.length === 1));
  const trials = studies.reduce((sum, results) => sum + results.trials, 0);
  sayDone(session, trials > 0 ? `${count(trials)} trials` : "Done");
}

function refuseIfNothingSolved(studies: Results[]): void {
  const rows = studies.flatMap((results) => results.rows);
  const unsolved = rows.find(({ missing }) => missing === "too large");
  if (unsolved && rows.every(({ value }) => value === null)) {
    throw new InputError(`this is ${unsolved.note}. Use --method sample, or auto.`);
  }
}
