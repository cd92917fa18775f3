import { runBalance } from "../../analysis/balance/run-balance.ts";
import { planComparison, runComparison } from "../../analysis/compare/compare.ts";
import { InputError } from "../../document/input-error.ts";
import { comparisonAnswer } from "../../report/compare/comparison.ts";
import { verdictComparison } from "../../report/review/follow-ups.ts";
import type { Plan } from "../../study/plan/plan.ts";
import { costOf } from "../../study/run/executor.ts";
import { PLANNING_WORK } from "../../study/run/run-study.ts";
import { type AnswerOptions, answerAll, metricOverrides, type Question } from "../answering.ts";
import { readChoice } from "../flags.ts";
import { openSession } from "../session.ts";
import { warn } from "../terminal.ts";

export async function compare(paths: string[], options: AnswerOptions & { against?: string }): Promise<void> {
  const session = await openSession(paths, options, metricOverrides(options));
  const against = options.against === undefined ? undefined : { name: options.against, origin: { file: "--against" } };
  const hasRivals = ({ sim: { variants } }: Plan) => variants.length > 1 || variants[0]!.subject.maneuvers.length > 1;
  const plans = session.plans.some(hasRivals) ? session.plans.filter(hasRivals) : session.plans;
  for (const { sim } of session.plans.filter((plan) => !plans.includes(plan)))
    warn(`${sim.source.file}: passed over, as it has nothing to compare`);
  const questions = plans.map((plan): Question => {
    if (plan.sim.isBalance) return verdictsCompared(plan, options.against);
    const planned = planComparison(plan, session.method, against);
    return {
      plan,
      cost: costOf(planned.jobs),
      answer: async (executor, onWork) => comparisonAnswer(await runComparison(planned, executor, onWork)),
    };
  });
  await answerAll(session, questions);
}

function verdictsCompared(plan: Plan, against: string | undefined): Question {
  const names = plan.sim.variants.map(({ name }) => name);
  if (names.length === 1)
    throw new InputError('there is nothing to compare; give the sim "variants"', { file: plan.sim.source.file });
  const base = readChoice("--against", against ?? names[0]!, names);
  return {
    plan,
    cost: plan.units.length * PLANNING_WORK,
    answer: async (executor, onWork) => verdictComparison(await runBalance(plan, executor, onWork), base),
  };
}
