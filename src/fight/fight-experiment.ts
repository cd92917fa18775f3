import type { Budget } from "../chance/budget.ts";
import type { Chance } from "../chance/chance.ts";
import { Enumerator, TooLarge } from "../chance/enumerator.ts";
import type { Counter, DerivedMetrics, ExactOutcome, Experiment, Player, Policy } from "../engine/experiment.ts";
import { withDerived } from "../engine/experiment.ts";
import type { Metrics } from "../engine/metric.ts";
import { type BestPlay, type Found, findBestPlay } from "./best-play.ts";
import { exactOutcomes, type Graphed } from "./exact/exact-outcomes.ts";
import { GraphBuilder } from "./exact/graph.ts";
import { isHopeless } from "./exact/hopeless.ts";
import { goalScorer } from "./goal.ts";
import { CountingLedger, type Ledger, NO_LEDGER } from "./ledger.ts";
import type { Matchup } from "./matchup.ts";
import { endMetrics, type Lineup, Scoreboard, useMetrics } from "./scoreboard.ts";
import { type Series, stageScripted } from "./series.ts";

/** A creature takes a dozen turns in a typical fight, each as costly as two single trials. */
const EFFORT_PER_CREATURE = 25;

/** One cell's fight, as something to sample or to solve. */
export class FightExperiment implements Experiment {
  readonly metrics: Metrics;
  readonly refusal: string | undefined;
  readonly effort: number;
  readonly plansAhead: boolean;
  private best: BestPlay | undefined;

  constructor(
    readonly matchup: Matchup,
    readonly lineup: Lineup,
    private readonly derived: DerivedMetrics,
  ) {
    const { entrants, sides, encounters } = matchup;
    this.metrics = { ...endMetrics(lineup), ...useMetrics(lineup), ...derived.metrics };
    this.effort = EFFORT_PER_CREATURE * entrants.length * encounters;
    this.plansAhead = matchup.foesAnswer || entrants.some(({ tactic }) => tactic.isBest);
    const empty = sides.find((_, side) => entrants.every((entrant) => entrant.side !== side));
    this.refusal = empty && `there are no ${empty}`;
    // Staging finds any fault in a tactic, a map or the goal before the work starts.
    if (empty) return;
    const series = stageScripted(matchup, new Enumerator(), NO_LEDGER);
    goalScorer(matchup.goal, series, lineup, new Scoreboard(series, lineup));
  }

  player(chance: Chance, counters: Record<string, Counter>): Player {
    const [ends, uses] = [endMetrics(this.lineup), useMetrics(this.lineup)].map((metrics) =>
      Object.keys(metrics).map((name) => counters[name]!),
    ) as [Counter[], Counter[]];
    const ledger = new CountingLedger(uses.length);
    const series = this.stage(chance, ledger);
    const shortcut = series.shortcut();
    const scoreboard = new Scoreboard(series, this.lineup);
    const play = (trials: number) => {
      for (let left = trials | 0; left > 0; left--) {
        scoreboard.report(series.play(shortcut), ends);
        noteUses(ledger.counts, uses);
      }
    };
    return withDerived(play, this.derived, counters);
  }

  solve(enumerator: Enumerator, budget: Budget): ExactOutcome[] {
    return exactOutcomes(this.graphed(enumerator, budget), this.lineup, this.derived);
  }

  policies(): Policy[] {
    return this.plansAhead ? this.bestPlay().policies : [];
  }

  stage(chance: Chance, ledger: Ledger): Series {
    return this.plansAhead ? this.bestPlay().stage(chance, ledger) : stageScripted(this.matchup, chance, ledger);
  }

  /** Takes the result of a search that was done elsewhere, in place of doing the same one. */
  adopt(found: Found): void {
    this.best = findBestPlay(this, found);
  }

  private graphed(enumerator: Enumerator, budget: Budget): Graphed {
    if (this.plansAhead) {
      const { solved, whySearched } = this.bestPlay();
      if (!solved) throw new TooLarge(whySearched);
      return solved.duel.followed(solved.policy);
    }
    const builder = new GraphBuilder(enumerator);
    const series = this.stage(enumerator, builder.ledger);
    const graph = builder.build(series, budget, (states) => isHopeless(this.matchup, states), series.roundLimit);
    return { graph, series };
  }

  private bestPlay(): BestPlay {
    this.best ??= findBestPlay(this);
    return this.best;
  }
}

/** Also clears the counts for the next fight. */
function noteUses(counts: Float64Array, counters: Counter[]): void {
  for (let i = 0; i < counts.length; i++) {
    if (counts[i] === 0) continue;
    counters[i]!.note(counts[i]!);
    counts[i] = 0;
  }
}
