import { lockFolder } from "../node/main-thread.ts";
import { ReportWriter } from "../node/report-writer.ts";
import type { Answer } from "../report/answer.ts";
import type { Plan } from "../study/plan/plan.ts";
import type { Executor, OnWork } from "../study/run/executor.ts";
import type { Override } from "../study/sim.ts";
import { type RunOptions, type Session, sayDone, working } from "./session.ts";
import { blocksText, print, warn } from "./terminal.ts";

export interface AnswerOptions extends RunOptions {
  metric?: string[];
}

/** One sim's question, planned. */
export interface Question {
  plan: Plan;
  cost: number;
  answer(executor: Executor, onWork: OnWork): Promise<Answer>;
}

/** `--metric` is short for setting `charts`. */
export function metricOverrides({ metric }: AnswerOptions): Override[] {
  return metric ? [{ flag: "--metric", key: "charts", value: metric.join(",") }] : [];
}

/** Works out each answer, writes its files, and prints it. */
export async function answerAll(session: Session, questions: Question[]): Promise<void> {
  const { options, formats } = session;
  await lockFolder(options.out);
  const writer = new ReportWriter(options.out, formats);
  for (const { plan } of questions) plan.warnings.forEach(warn);
  const answers: Answer[] = [];
  const cost = questions.reduce((sum, question) => sum + question.cost, 0);
  await working(session, cost, async (executor, progressOf) => {
    for (const { plan, answer } of questions) {
      answers.push(await answer(executor, progressOf(plan)));
      await writer.addAnswer(answers.at(-1)!);
    }
  });
  writer.finish();
  if (options.json) print(JSON.stringify(answers.map(({ data }) => data)));
  else if (!options.quiet) for (const { blocks } of answers) print(`${blocksText(blocks)}\n`);
  for (const { outline, kind } of answers) sayDone(session, "Done", `${outline.name}/${kind}`);
}
