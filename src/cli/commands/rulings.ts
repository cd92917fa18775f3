import { planSensitivity, runSensitivity } from "../../analysis/rulings/sensitivity.ts";
import { InputError } from "../../document/input-error.ts";
import { sensitivityAnswer } from "../../report/rulings/sensitivity.ts";
import type { Plan } from "../../study/plan/plan.ts";
import { type AnswerOptions, answerAll, metricOverrides, type Question } from "../answering.ts";
import { variantNamed } from "../flags.ts";
import { openSession } from "../session.ts";
import { warn } from "../terminal.ts";

export async function rulings(
  paths: string[],
  options: AnswerOptions & { variant?: string; only?: string[] },
): Promise<void> {
  const session = await openSession(paths, options, metricOverrides(options));
  const only = options.only && { words: options.only.flatMap((words) => words.split(",")), origin: { file: "--only" } };
  const isReview = ({ sim }: Plan) => sim.isBalance && sim.variants[0]!.scenarios !== undefined;
  const plans = session.plans.filter((plan) => !isReview(plan));
  for (const { sim } of session.plans.filter(isReview)) {
    const { file } = sim.source;
    const advice = `a review's rulings are tried by quintain review ${file} --rulings`;
    if (plans.length === 0) throw new InputError(advice, { file });
    warn(`${file}: passed over; ${advice}`);
  }
  const questions = plans.map((plan): Question => {
    const planned = planSensitivity(plan, session.method, variantNamed(plan.sim, options.variant), only);
    return {
      plan,
      cost: planned.cost,
      answer: async (executor, onWork) => sensitivityAnswer(await runSensitivity(planned, executor, onWork)),
    };
  });
  await answerAll(session, questions);
}
