import { goalScorer } from "../goal.ts";
import type { Lineup, Scoreboard } from "../scoreboard.ts";
import type { Series } from "../series.ts";

/** How a way of playing turns out for the judged side, on average. */
export interface Appraisal {
  /** On the goal that was played for. */
  score: number;
  /** On the goal `win`. */
  win: number;
  draws: number;
  rounds: number;
  hpLost: number;
  death: number;
  /** The round limit, which the solver does not see, has moved the score. */
  isCutShort?: boolean;
  /** Uses a fight, by action. */
  uses: Record<string, number>;
}

/** The figures of an appraisal that are no score. */
export type Figures = Pick<Appraisal, "win" | "rounds" | "hpLost" | "death" | "uses">;

/** The actions that the judged side may add to plain play. With `forced`, it must use that one at every chance. */
export interface Restriction {
  allowed: readonly string[];
  forced?: string;
}

/** Adds up endings, each with its weight, into an appraisal. */
export class Appraiser {
  private readonly scorers: (() => number)[];
  private readonly sums = new Float64Array(6);
  private readonly squares = new Float64Array(6);
  private weight = 0;

  constructor(goal: string, series: Series, lineup: Lineup, scoreboard: Scoreboard) {
    const side = lineup.sides[series.matchup.judged];
    this.scorers = [
      ...[goal, "win"].map((each) => goalScorer(each, series, lineup, scoreboard)),
      ...["draws", "rounds", `${side}.hp_lost`, `${side}.any_dead`].map((name) => scoreboard.reader(name)),
    ];
  }

  /** The scoreboard must have just been read. */
  add(weight: number): void {
    const { scorers, sums } = this;
    for (let i = 0; i < scorers.length; i++) {
      const value = scorers[i]!();
      sums[i]! += weight * value;
      this.squares[i]! += weight * value * value;
    }
    this.weight += weight;
  }

  result(uses: Appraisal["uses"]): Appraisal {
    return this.meansOf(this.sums, uses);
  }

  meanSquares(uses: Appraisal["uses"]): Appraisal {
    return this.meansOf(this.squares, uses);
  }

  private meansOf(sums: Float64Array, uses: Appraisal["uses"]): Appraisal {
    const [score = 0, win = 0, draws = 0, rounds = 0, hpLost = 0, death = 0] = sums.map((sum) => sum / this.weight);
    return { score, win, draws, rounds, hpLost, death, uses };
  }
}
