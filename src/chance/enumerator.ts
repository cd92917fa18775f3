import type { Dice } from "../dice/dice.ts";
import type { Distribution } from "../dice/distribution.ts";
import { count } from "../formula/counts.ts";
import { type Chance, type Odds, refuseNeed, type Summary } from "./chance.ts";

export class TooLarge extends Error {}

/** What `work` gives, or else what is too large about it. */
export function unlessTooLarge<T>(work: () => T): T | TooLarge {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooLarge) return error;
    throw error;
  }
}

/** A throw within a summary takes about this much of the time of a path. */
const PATHS_A_THROW = 0.25;

const UNTESTED: Distribution = { values: [], probabilities: [], cutTail: 0 };

/** One point where the paths part. */
class Fork {
  taken = 0;
  branches = 0;
  /** What the branch in hand told the rule. */
  answer = 0;
  /** The enumerator's own fields of these names, as the path came to this point. */
  probability = 1;
  tested = UNTESTED;
  low = 0;
  high = 0;
  /** For a test: the first total that reaches the need, and the odds of each side of it. */
  split = 0;
  below = 0;
  above = 0;
  /** For a tested total: the odds of all that it could be. */
  within = 0;
  results: Odds["results"] = [];
}

/** Reads a rule by replaying it once for every way that its dice can fall. The rule must not loop on luck. */
export class Enumerator implements Chance {
  /** The probability of the path just played. */
  probability = 1;
  /** The most probability that any one roll left out, by cutting an exploding die's tail. */
  cutTail = 0;
  private readonly forks: Fork[] = [];
  private replayed = 0;
  /** So many forks go as they did on the path before, and only repeat their answers. */
  private unchanged = 0;
  private depth = 0;
  /** What is known of the last tested total: it lies from `low` up to, but not at, `high` in `tested.values`. */
  private tested = UNTESTED;
  private low = 0;
  private high = 0;
  private pathsLeft: number;

  constructor(private readonly pathBudget = Number.POSITIVE_INFINITY) {
    this.pathsLeft = pathBudget;
  }

  /** Calls `play` once for each path. It must put the world back as it was, and may read `probability` at its end. */
  forEachPath(play: () => void): void {
    this.replayed = 0;
    do {
      if (--this.pathsLeft < 0) throw new TooLarge(`more than ${count(this.pathBudget)} paths`);
      this.depth = 0;
      this.unchanged = this.replayed - 1;
      this.probability = 1;
      play();
    } while (this.turnToNextPath());
  }

  die(sides: number, _label?: string): number {
    const face = this.branch(sides) + 1;
    this.probability /= sides;
    return face;
  }

  roll(dice: Dice, _label?: string): number {
    return this.depth < this.unchanged ? this.sameAnswer() : this.takeTotal(dice);
  }

  atLeast(dice: Dice, need: number, _label?: string): boolean {
    return (this.depth < this.unchanged ? this.sameAnswer() : this.takeTest(dice, need)) === 1;
  }

  atMost(dice: Dice, limit: number, _label?: string): boolean {
    return (this.depth < this.unchanged ? this.sameAnswer() : this.takeTest(dice, Math.floor(limit) + 1)) === 0;
  }

  alsoAtLeast(need: number, _label?: string): boolean {
    return (this.depth < this.unchanged ? this.sameAnswer() : this.takeSideOf(need)) === 1;
  }

  testedTotal(): number {
    return this.depth < this.unchanged ? this.sameAnswer() : this.takeTestedTotal();
  }

  summarize(summary: Summary): readonly number[] {
    if (this.depth < this.unchanged) {
      const { results, taken } = this.forks[this.depth++]!;
      return results[taken]!.numbers;
    }
    const isNew = this.isOnNewGround;
    const fork = this.nextFork();
    if (isNew) {
      const { results, throws, cutTail } = summary.odds();
      fork.results = results;
      fork.branches = results.length;
      this.pathsLeft -= throws * PATHS_A_THROW;
      this.cutTail = Math.max(this.cutTail, cutTail);
    }
    this.probability *= fork.results[fork.taken]!.probability;
    return fork.results[fork.taken]!.numbers;
  }

  /** Whether the path has met any roll or choice yet. */
  get hasForked(): boolean {
    return this.depth > 0;
  }

  /** Whether the path has gone past all that it shares with the one before. */
  get isOnNewGround(): boolean {
    return this.depth === this.replayed;
  }

  /** Picks one of several branches without touching the probability. */
  branch(branches: number): number {
    if (this.depth < this.unchanged) return this.forks[this.depth++]!.taken;
    const fork = this.nextFork();
    fork.branches = branches;
    return fork.taken;
  }

  private sameAnswer(): number {
    return this.forks[this.depth++]!.answer;
  }

  private takeTotal(dice: Dice): number {
    const { values, probabilities } = this.distributionOf(dice);
    const fork = this.nextFork();
    fork.branches = values.length;
    fork.answer = values[fork.taken]!;
    this.probability *= probabilities[fork.taken]!;
    return fork.answer;
  }

  private takeTest(dice: Dice, need: number): number {
    this.tested = this.distributionOf(dice);
    this.low = 0;
    this.high = this.tested.values.length;
    return this.takeSideOf(need);
  }

  /** 1 where the tested total reaches the need, and else 0. */
  private takeSideOf(need: number): number {
    const isNew = this.isOnNewGround;
    const fork = this.nextFork();
    if (isNew) this.weigh(fork, need);
    const passes = fork.taken === 0 && fork.above > 0;
    this.probability *= passes ? fork.above : fork.below;
    if (passes) this.low = fork.split;
    else this.high = fork.split;
    fork.answer = passes ? 1 : 0;
    return fork.answer;
  }

  private takeTestedTotal(): number {
    const isNew = this.isOnNewGround;
    const fork = this.nextFork();
    const { values, probabilities } = this.tested;
    if (isNew) {
      fork.branches = this.high - this.low;
      fork.within = 0;
      for (let at = this.low; at < this.high; at++) fork.within += probabilities[at]!;
    }
    this.low += fork.taken;
    this.high = this.low + 1;
    this.probability *= probabilities[this.low]! / fork.within;
    fork.answer = values[this.low]!;
    return fork.answer;
  }

  private distributionOf(dice: Dice): Distribution {
    const { distribution } = dice;
    if (distribution.cutTail > this.cutTail) this.cutTail = distribution.cutTail;
    return distribution;
  }

  private weigh(fork: Fork, need: number): void {
    if (Number.isNaN(Number(need))) refuseNeed(need);
    const { values, probabilities } = this.tested;
    let at = this.low;
    let below = 0;
    let above = 0;
    for (; at < this.high && values[at]! < need; at++) below += probabilities[at]!;
    fork.split = at;
    for (; at < this.high; at++) above += probabilities[at]!;
    fork.below = below / (below + above);
    fork.above = above / (below + above);
    fork.branches = below > 0 && above > 0 ? 2 : 1;
  }

  /** A new fork, or the one at which this path leaves the one before. */
  private nextFork(): Fork {
    if (this.depth === this.forks.length) this.forks.push(new Fork());
    const fork = this.forks[this.depth]!;
    if (this.depth++ === this.replayed) {
      this.replayed++;
      fork.taken = 0;
      fork.probability = this.probability;
      fork.tested = this.tested;
      fork.low = this.low;
      fork.high = this.high;
    } else {
      this.probability = fork.probability;
      this.tested = fork.tested;
      this.low = fork.low;
      this.high = fork.high;
    }
    return fork;
  }

  private turnToNextPath(): boolean {
    for (; this.replayed > 0; this.replayed--) {
      const fork = this.forks[this.replayed - 1]!;
      if (++fork.taken < fork.branches) return true;
    }
    return false;
  }
}
