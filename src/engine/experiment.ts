import type { Budget } from "../chance/budget.ts";
import type { Chance } from "../chance/chance.ts";
import type { Enumerator } from "../chance/enumerator.ts";
import type { Scalar } from "../document/entry.ts";
import {
  branch,
  type Code,
  change,
  held,
  invoke,
  itemOf,
  member,
  ONE,
  type Operand,
  operation,
  set,
} from "../form/form.ts";
import { Histogram, type Tally } from "./histogram.ts";
import type { Extremes, Meter, Metrics } from "./metric.ts";

/** A meter that keeps a histogram, and its last value for the designer's own metrics to read. */
export class Counter extends Histogram implements Meter {
  last = 0;

  note(value: number): void {
    this.last = value;
    this.add(value, 1);
  }
}

/** A meter's `note`, in the form. The usual case of a counter's is written out, since V8 has room to inline only a few. */
export function noting(meter: Meter, amount: Operand): Code {
  if (!(meter instanceof Counter)) return [invoke(member(meter, "note"), amount)];
  const [value, finding] = held(amount);
  return [
    ...finding,
    ...branch(
      operation("same", operation("bitAnd", value, member(meter, "mask")), value),
      [set(member(meter, "last"), value), change(itemOf(member(meter, "dense"), value), "add", ONE)],
      [invoke(member(meter, "note"), value)],
    ),
  ];
}

/** The designer's own metrics, which are worked out from the others at the end of a trial. */
export interface DerivedMetrics {
  metrics: Metrics;
  /** The other metrics that they read. */
  inputs: readonly string[];
  bind(read: (input: string) => () => number, meters: Record<string, Meter>): () => void;
}

/** The exact distribution of a metric, or only its first two moments where the rest would cost too much. */
export type ExactOutcome = Tally | { mean: number; meanSquare: number };

/** A line of a tactic, as a sim writes it. */
export type WrittenLine = string | Record<string, Scalar>;
/** By kind of creature, the keys to give it in a sim. */
export type WrittenTactics = Record<string, { tactic: WrittenLine[]; reactions?: WrittenLine[] }>;

/** What best play does, for people to read. */
export interface Policy {
  side: string;
  /** `solved` is exact. `best found` is the best that a search came upon, and there may be better. */
  quality: "solved" | "best found";
  goal: string;
  /** In order of priority. */
  words: string[];
  /** For a solved policy: the share of its decisions that these few lines get right. */
  agreement?: number;
  /** For a solved policy: the lines with other than the usual options that were found to be of use. */
  options?: string[];
  /** For one that a search found: all of it, ready to paste into a sim. */
  tactics?: WrittenTactics;
  /** In a balance study, what it was held to, such as "kick alone". Absent where it had every maneuver. */
  restriction?: string;
  caveat?: string;
}

export type Player = (trials: number) => void;

/** One maneuver, or one fight, in one cell: something that can be played, and perhaps solved. */
export interface Experiment {
  metrics: Metrics;
  /** Why it is not allowed, if it is not. */
  refusal: string | undefined;
  /** Roughly how many attacks a trial takes, for sharing out the work. */
  readonly effort: number;
  /** It must work out best play before its first trial, so it is too costly to split up or to try out. */
  readonly plansAhead?: boolean;
  policies?(): Policy[];
  player(chance: Chance, counters: Record<string, Counter>): Player;
  /** One outcome for each of `metrics`, in order. Throws TooLarge past the budget. */
  solve(enumerator: Enumerator, budget: Budget): ExactOutcome[];
  whyZero?(metric: string, seen: Extremes): string | undefined;
}

export function metersFor<M extends Meter>(metrics: Metrics, make: (name: string) => M): Record<string, M> {
  return Object.fromEntries(Object.keys(metrics).map((name) => [name, make(name)]));
}

/** Wraps `play` so that the designer's metrics are noted after each trial. */
export function withDerived(play: Player, derived: DerivedMetrics, counters: Record<string, Counter>): Player {
  if (Object.keys(derived.metrics).length === 0) return play;
  const inputs = derived.inputs.map((name) => counters[name]!);
  const noteDerived = derived.bind((name) => {
    const counter = counters[name]!;
    return () => counter.last;
  }, counters);
  return (trials) => {
    for (let left = trials; left > 0; left--) {
      for (const counter of inputs) counter.last = 0;
      play(1);
      noteDerived();
    }
  };
}
