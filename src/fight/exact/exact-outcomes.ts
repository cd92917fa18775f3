import { TooLarge } from "../../chance/enumerator.ts";
import { type DerivedMetrics, type ExactOutcome, metersFor } from "../../engine/experiment.ts";
import { Histogram } from "../../engine/histogram.ts";
import { type Lineup, Scoreboard, useMetrics } from "../scoreboard.ts";
import type { Series } from "../series.ts";
import type { Graph } from "./graph.ts";
import { pushForward } from "./push-forward.ts";

/** A fight's graph, and the edge taken at each of its decisions if it has any. */
export interface Graphed {
  graph: Graph;
  series: Series;
  policy?: Int32Array;
}

/** The exact distribution of every metric of a fight, in the order of its end metrics, its uses and the designer's own. */
export function exactOutcomes(
  { graph, policy, series }: Graphed,
  lineup: Lineup,
  derived: DerivedMetrics,
): ExactOutcome[] {
  const scoreboard = new Scoreboard(series, lineup);
  const { names } = scoreboard;
  const counted = derived.inputs.find((input) => !names.includes(input));
  if (counted) throw new TooLarge(`a metric of the sim's own reads ${counted}, and no state holds a count`);

  const state = new Float64Array(series.width);
  const histograms = names.map(() => new Histogram());
  const rounds = histograms[names.indexOf("rounds")]!;
  let weight = 0;
  const own = metersFor(derived.metrics, () => {
    const histogram = new Histogram();
    return { histogram, note: (value: number) => histogram.add(value, weight) };
  });
  const noteOwn = derived.bind((name) => scoreboard.reader(name), own);
  const settle = (id: number, round: number, probability: number) => {
    graph.states.copy(id, state);
    series.unpack(state, 0);
    scoreboard.read(round).forEach((value, index) => {
      if (histograms[index] !== rounds) histograms[index]!.add(value, probability);
    });
    weight = probability;
    noteOwn();
  };

  // An ending is read once for all the rounds that it can come in, unless a metric needs to know which.
  const needsRound = derived.inputs.includes("rounds");
  const endings = new Float64Array(graph.states.size);
  const counters = Object.keys(useMetrics(lineup)).length;
  const { counts } = pushForward(graph, policy, series.roundLimit, counters, (id, round, probability) => {
    rounds.add(round, probability);
    if (needsRound) settle(id, round, probability);
    else endings[id]! += probability;
  });
  endings.forEach((probability, id) => {
    if (probability > 0) settle(id, 0, probability);
  });
  return [
    ...histograms.map((each) => each.tally()),
    ...counts,
    ...Object.values(own).map(({ histogram }) => histogram.tally()),
  ];
}
