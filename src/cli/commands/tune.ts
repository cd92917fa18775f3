import { join, resolve } from "node:path";
import { maneuversJudgedIn } from "../../analysis/balance/judging.ts";
import { balanceOutline } from "../../analysis/balance/run-balance.ts";
import { Retrial } from "../../analysis/review/retrial.ts";
import { planTuning, runTuning } from "../../analysis/tune/tune.ts";
import { planVerdictTuning, tuneVerdicts } from "../../analysis/tune/tune-verdicts.ts";
import { InputError } from "../../document/input-error.ts";
import { HOUSE_RULES_FOLDER } from "../../node/sim-files.ts";
import { tunedHouseRule, tuningAnswer } from "../../report/tune/tuning.ts";
import { verdictHouseRule, verdictTuningAnswer } from "../../report/tune/verdict-tuning.ts";
import type { Plan } from "../../study/plan/plan.ts";
import { includesOf } from "../../study/read/sim-keys.ts";
import { PLANNING_WORK } from "../../study/run/run-study.ts";
import type { Override, SimSource } from "../../study/sim.ts";
import { answerAll, type Question } from "../answering.ts";
import { CHECK_FAILED } from "../exit-status.ts";
import { openSession, type RunOptions, type Session } from "../session.ts";
import { houseRuleWriter, relativePath } from "../written-files.ts";

interface TuneOptions extends RunOptions {
  goal?: string[];
  vary?: string[];
  write?: string;
}

export async function tune(path: string | undefined, options: TuneOptions): Promise<void> {
  const session = await openSession(path ? [path] : [], options, tuneOverrides(options));
  const plans =
    session.plans.length > 1
      ? session.plans.filter(({ sim }) => sim.tune.goal.length + (sim.tune.verdicts?.length ?? 0) > 0)
      : session.plans;
  if (plans.length !== 1) {
    const files = (plans.length > 0 ? plans : session.plans).map(({ sim }) => sim.source.file);
    throw new InputError(
      `tune takes one sim, and there are ${files.length} here; name one, as in: quintain tune ${files[0]}`,
    );
  }
  const plan = plans[0]!;
  await answerAll(session, [(plan.sim.isBalance ? verdictQuestion : metricQuestion)(session, plan, options)]);
}

function metricQuestion({ library, method }: Session, plan: Plan, options: TuneOptions): Question {
  const { source, tune } = plan.sim;
  const planned = planTuning(plan, method);
  const file = fileToWrite(source, options.write);
  const write = houseRuleWriter(file, "tune");
  return {
    plan,
    cost: planned.cost * planned.candidates.length,
    async answer(executor, onWork) {
      const tuning = await runTuning(planned, library, executor, onWork);
      if (tuning.outcome === "not met") process.exitCode = CHECK_FAILED;
      if (tuning.outcome !== "met") return tuningAnswer(tuning, tune.goal);
      write(tunedHouseRule(tuning));
      return tuningAnswer(tuning, tune.goal, { path: file, fromSim: relativePath(source.file, file) });
    },
  };
}

function verdictQuestion({ library }: Session, plan: Plan, options: TuneOptions): Question {
  const planned = planVerdictTuning(plan);
  const file = fileToWrite(plan.sim.source, options.write);
  const write = houseRuleWriter(file, "tune");
  const outline = balanceOutline(plan, maneuversJudgedIn(plan.sim));
  return {
    plan,
    cost: planned.candidates.length * PLANNING_WORK,
    async answer(executor, onWork) {
      const retrial = new Retrial(plan.sim, 0, library, executor);
      const tuning = await tuneVerdicts(planned, retrial, () => onWork(PLANNING_WORK));
      const { found } = tuning;
      if (!found) process.exitCode = CHECK_FAILED;
      if (!found || Object.keys(found).length === 0) return verdictTuningAnswer(outline, planned, tuning);
      write(verdictHouseRule(outline, planned, found));
      return verdictTuningAnswer(outline, planned, tuning, file);
    },
  };
}

/** The result holds only what changes, so it must not replace a house rule that the search took as given. */
function fileToWrite(source: SimSource, asked: string | undefined): string {
  const { houseRules } = includesOf(source);
  const isInForce = (path: string) => houseRules.some(({ file }) => file && resolve(file) === resolve(path));
  if (asked !== undefined) {
    if (isInForce(asked))
      throw new InputError("the sim plays by this file, so tune will not replace it. Choose another with --write.", {
        file: asked,
      });
    return asked;
  }
  for (let number = 1; ; number++) {
    const file = join(HOUSE_RULES_FOLDER, `${source.name}-tuned${number > 1 ? `-${number}` : ""}.yaml`);
    if (!isInForce(file)) return file;
  }
}

function tuneOverrides({ goal, vary }: TuneOptions): Override[] {
  const dial = (written: string) => {
    const [key = "", ...values] = written.split("=");
    return values.length > 0 ? { [key]: values.join("=").replace(/^\s*\[(.*)\]\s*$/, "$1") } : key;
  };
  return [
    ...(goal ? [{ flag: "--goal", key: "tune.goal", value: JSON.stringify(goal) }] : []),
    ...(vary ? [{ flag: "--vary", key: "tune.parameters", value: JSON.stringify(vary.map(dial)) }] : []),
  ];
}
