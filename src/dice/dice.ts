import { type Distribution, distributionOf } from "./distribution.ts";
import { parseDice } from "./parse-dice.ts";
import { checkedExtent, type Ends } from "./range.ts";
import { diceIn, isPlain, poolsAndBonus, poolsOf, type Term } from "./term.ts";
import { workBudget } from "./work-budget.ts";

/** A dice expression, parsed once. Get one from `dice()`. */
export class Dice {
  readonly term: Term;
  /** How many dice are thrown, before any reroll or explosion. */
  readonly count: number;
  /** For plain "count d sides + bonus", which the sampler throws without walking `term`; otherwise `sides` is 0. */
  readonly sides: number;
  readonly bonus: number;
  /** `sides` where there is just one die, and else 0. */
  readonly loneSides: number;
  /** For one plain pool less another of the same dice: how many of `count`, the last ones, are taken off. */
  readonly subtracted: number;
  /**
   * The least and greatest total; infinite where an exploding die leaves no limit.
   * Not read from the distribution, which lacks the totals whose odds are too small for a double.
   */
  readonly range: Ends;
  /** The highest total with no die exploding. */
  readonly greatest: number;
  /** It is always 0. As damage that is no weak blow for a minimum to lift: it is harmless. */
  readonly isZero: boolean;
  /** Warnings, where the writer may have meant something else. */
  readonly doubts: readonly string[];
  /** Which faces each `>` or `<` took in. */
  readonly readings: readonly string[];
  private known: Distribution | undefined = undefined;
  private knownMean: number | undefined = undefined;

  constructor(
    readonly text: string,
    { term, doubts, readings } = parseDice(text),
  ) {
    this.term = term;
    this.doubts = doubts;
    this.readings = readings;
    const { ends, unexploded } = checkedExtent(term, text);
    this.range = ends;
    this.isZero = ends[0] === 0 && ends[1] === 0;
    this.greatest = unexploded[1];
    const pools = poolsOf(this.term);
    this.count = diceIn(term);
    this.subtracted = subtractedDice(this.term);
    const isOnePlainPool = pools.length <= 1 && pools.every(isPlain);
    const bonus = this.subtracted > 0 ? 0 : isOnePlainPool ? poolsAndBonus(term)?.bonus : undefined;
    this.sides = bonus === undefined ? 0 : (pools[0]?.sides ?? 1);
    this.bonus = (bonus ?? 0) | 0;
    this.loneSides = this.count === 1 ? this.sides : 0;
  }

  get distribution(): Distribution {
    this.known ??= distributionOf(this.term, workBudget(this.text));
    return this.known;
  }

  get mean(): number {
    if (this.sides > 0) return ((this.count - 2 * this.subtracted) * (this.sides + 1)) / 2 + this.bonus;
    // Trimming the last digits makes the mean of 1d8+2d6 exactly 11.5, so that it can tie with a threshold.
    this.knownMean ??= Number(this.expected((total) => total).toPrecision(14));
    return this.knownMean;
  }

  get sd(): number {
    const { mean } = this;
    return Math.sqrt(this.expected((total) => (total - mean) ** 2));
  }

  chanceOfAtLeast(need: number): number {
    return this.expected((total) => (total >= need ? 1 : 0));
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }

  private expected(of: (total: number) => number): number {
    const { values, probabilities } = this.distribution;
    return values.reduce((sum, total, i) => sum + of(total) * probabilities[i]!, 0);
  }
}

function subtractedDice(term: Term): number {
  if (term.kind !== "operation" || term.operator !== "-") return 0;
  const { left, right } = term;
  const areAlike = left.kind === "pool" && right.kind === "pool" && left.sides === right.sides;
  return areAlike && isPlain(left) && isPlain(right) ? right.count : 0;
}

const parsed = new Map<string, Dice>();

export function dice(text: string): Dice {
  let found = parsed.get(text);
  if (!found) {
    found = new Dice(text.trim());
    parsed.set(text, found);
  }
  return found;
}

/** Such as "2d6+3". */
export function plainDiceText(count: number, sides: number, bonus: number): string {
  return `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

export const D20 = dice("d20");
