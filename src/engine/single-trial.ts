import type { Budget } from "../chance/budget.ts";
import type { Chance } from "../chance/chance.ts";
import { Enumerator } from "../chance/enumerator.ts";
import type { Fields, Values } from "../document/field.ts";
import { call, input, repeated, Variable } from "../form/form.ts";
import { link } from "../form/link.ts";
import {
  type Counter,
  type DerivedMetrics,
  type ExactOutcome,
  type Experiment,
  type Player,
  withDerived,
} from "./experiment.ts";
import { type Maneuver, metricsOf, type Step } from "./maneuver.ts";
import type { Extremes, Meter, Metric, Metrics } from "./metric.ts";
import type { LoadedRuleset, Setup } from "./ruleset.ts";
import { Pair, resetting, Totals } from "./state.ts";
import type { Stateful } from "./state-layout.ts";
import { StepEnumeration } from "./step-enumeration.ts";
import { codeOfSteps, loweredUse } from "./trial-steps.ts";

type Staged = ReturnType<LoadedRuleset["stage"]>;

export class SingleTrial implements Experiment {
  readonly metrics: Metrics;
  readonly refusal: string | undefined;
  private readonly parameters: Values<Fields>;
  /** For the questions that play no trial. They share it, since a rule in YAML is compiled anew for each stage. */
  private readonly unplayed: Staged;

  constructor(
    private readonly ruleset: LoadedRuleset,
    private readonly maneuver: Maneuver<unknown, unknown>,
    private readonly setup: Setup,
    private readonly derived: DerivedMetrics,
  ) {
    this.metrics = { ...metricsOf(maneuver), ...derived.metrics };
    this.parameters = (setup.rules as Record<string, Values<Fields>>)[maneuver.id] ?? {};
    this.unplayed = ruleset.stage(setup, new Enumerator());
    const { world, actor, target } = this.unplayed;
    this.refusal = maneuver.refusal?.(world, actor, target, this.parameters);
  }

  get effort(): number {
    return Math.ceil(this.scriptOn(this.unplayed, {}).steps.length / 2);
  }

  player(chance: Chance, counters: Record<string, Counter>): Player {
    const { state, steps } = this.stage(chance, counters);
    const trials = new Variable();
    const trial = [...resetting(state), ...codeOfSteps(steps)];
    const play = link<void>({ takes: [trials], code: repeated(trials, trial) });
    return withDerived(play, this.derived, counters);
  }

  solve(enumerator: Enumerator, budget: Budget): ExactOutcome[] {
    const { metrics, derived } = this;
    return new StepEnumeration(
      (meters) => this.stage(enumerator, meters),
      metrics,
      derived,
      enumerator,
      budget,
    ).tallies();
  }

  whyZero(metric: string, seen: Extremes): string | undefined {
    const { actor, target } = this.unplayed;
    return (this.metrics[metric] as Metric<unknown>).whyZero?.(seen, actor, target);
  }

  private stage(chance: Chance, meters: Record<string, Meter>): { state: Stateful; steps: Step[] } {
    return this.scriptOn(this.ruleset.stage(this.setup, chance), meters);
  }

  private scriptOn(
    { world, actor, target, state }: Staged,
    meters: Record<string, Meter>,
  ): { state: Stateful; steps: Step[] } {
    const { maneuver, parameters } = this;
    const { perform } = maneuver;
    const use = loweredUse(
      () => perform(world, actor, target, parameters, meters),
      call(perform, ...[world, actor, target, parameters, meters].map(input)),
    );
    const totals = new Totals(maneuver.script.totals ?? 0);
    const steps = maneuver.script.steps({ world, actor, target, parameters, meters, totals: totals.values, use });
    return { state: totals.width > 0 ? new Pair({ first: state, second: totals }) : state, steps };
  }
}
