import type { Dice } from "../dice/dice.ts";
import type { Distribution } from "../dice/distribution.ts";
import type { Chance } from "./chance.ts";

export class TooLarge extends Error {}

/** One point where the paths part. */
class Fork {
  taken = 0;
  branches = 0;
  /** For a test: the first total that reaches the need, and the odds of each side of it. */
  split = 0;
  below = 0;
  above = 0;
  /** For a tested total: the odds of all that it could be. */
  within = 0;
}

/** Reads a rule by replaying it once for every way that its dice can fall. The rule must not loop on luck. */
export class Enumerator implements Chance {
  /** The probability of the path just played. */
  probability = 1;
  /** The most probability that any one roll left out, by cutting an exploding die's tail. */
  cutTail = 0;
  private readonly forks: Fork[] = [];
  private replayed = 0;
  private depth = 0;
  /** What is known of the last tested total: it lies from `low` up to, but not at, `high` in `tested.values`. */
  private tested: Distribution = { values: [], probabilities: [], cutTail: 0 };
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
      if (--this.pathsLeft < 0) throw new TooLarge(`more than ${this.pathBudget.toLocaleString("en-US")} paths`);
      this.depth = 0;
      this.probability = 1;
      play();
    } while (this.turnToNextPath());
  }

  die(sides: number, _label?: string): number {
    this.probability /= sides;
    return this.branch(sides) + 1;
  }

  roll(dice: Dice, _label?: string): number {
    const { values, probabilities } = this.distributionOf(dice);
    const taken = this.branch(values.length);
    this.probability *= probabilities[taken]!;
    return values[taken]!;
  }

  atLeast(dice: Dice, need: number, _label?: string): boolean {
    this.startTest(dice);
    return this.reaches(need);
  }

  atMost(dice: Dice, limit: number, _label?: string): boolean {
    this.startTest(dice);
    return !this.reaches(Math.floor(limit) + 1);
  }

  alsoAtLeast(need: number, _label?: string): boolean {
    return this.reaches(need);
  }

  testedTotal(): number {
    const { values, probabilities } = this.tested;
    const isNew = this.isOnNewGround;
    const fork = this.nextFork();
    if (isNew) {
      fork.branches = this.high - this.low;
      fork.within = 0;
      for (let at = this.low; at < this.high; at++) fork.within += probabilities[at]!;
    }
    this.low += fork.taken;
    this.high = this.low + 1;
    this.probability *= probabilities[this.low]! / fork.within;
    return values[this.low]!;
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
    const fork = this.nextFork();
    fork.branches = branches;
    return fork.taken;
  }

  private distributionOf(dice: Dice): Distribution {
    const { distribution } = dice;
    if (distribution.cutTail > this.cutTail) this.cutTail = distribution.cutTail;
    return distribution;
  }

  private startTest(dice: Dice): void {
    this.tested = this.distributionOf(dice);
    this.low = 0;
    this.high = this.tested.values.length;
  }

  private reaches(need: number): boolean {
    const isNew = this.isOnNewGround;
    const fork = this.nextFork();
    if (isNew) this.weigh(fork, need);
    const passes = fork.taken === 0 && fork.above > 0;
    this.probability *= passes ? fork.above : fork.below;
    if (passes) this.low = fork.split;
    else this.high = fork.split;
    return passes;
  }

  private weigh(fork: Fork, need: number): void {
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

  private nextFork(): Fork {
    if (this.depth === this.forks.length) this.forks.push(new Fork());
    const fork = this.forks[this.depth]!;
    if (this.depth++ === this.replayed) {
      this.replayed++;
      fork.taken = 0;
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
