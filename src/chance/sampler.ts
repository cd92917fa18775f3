import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import type { Dice } from "../dice/dice.ts";
import { throwTerm } from "../dice/throw-term.ts";
import { type Chance, refuseNeed } from "./chance.ts";
import { seededGenerator } from "./seeded-generator.ts";

const STOCK = 256;

/**
 * Reads a rule by throwing its dice. Each die takes 16 bits from a stock that is refilled in one tight loop,
 * which keeps `die` small enough for the compiler to inline into every rule.
 */
export class Sampler implements Chance {
  private generator: RandomGenerator;
  /** Used from the top down. Place 0 always holds 0, which sends `die` the slow way, so it need not test for the end. */
  private readonly stock = new Uint16Array(STOCK + 1);
  private left = 0;
  /** The total that the last test threw. */
  tested = 0;

  constructor(stream: string) {
    this.generator = seededGenerator(stream);
  }

  reseed(stream: string): void {
    this.generator = seededGenerator(stream);
    this.left = 0;
  }

  /** Lemire's reduction: led by the top bits, and unbiased for up to 65,536 sides. */
  die(sides: number): number {
    const scaled = Math.imul(this.stock[this.left--]!, sides | 0);
    return (scaled & 0xffff) >= sides ? (scaled >>> 16) + 1 : this.dieInDoubt(scaled, sides) | 0;
  }

  roll(dice: Dice): number {
    const { loneSides } = dice;
    return loneSides !== 0 ? this.die(loneSides) + dice.bonus : this.rollSeveral(dice);
  }

  atLeast(dice: Dice, need: number): boolean {
    const total = this.roll(dice);
    this.tested = total;
    return total >= need || (!(total < need) && refuseNeed(need));
  }

  atMost(dice: Dice, limit: number): boolean {
    const total = this.roll(dice);
    this.tested = total;
    return total <= limit || (!(total > limit) && refuseNeed(limit));
  }

  testedTotal(): number {
    return this.tested;
  }

  alsoAtLeast(need: number): boolean {
    return this.tested >= need || (!(this.tested < need) && refuseNeed(need));
  }

  private rollSeveral(dice: Dice): number {
    const { sides } = dice;
    if (sides === 0) return throwTerm(dice.term, this);
    let total = dice.bonus;
    for (let left = dice.count; left > 0; left--) {
      const face = this.die(sides);
      total += left > dice.subtracted ? face : -face;
    }
    return total;
  }

  private dieInDoubt(scaled: number, sides: number): number {
    if (this.left < 0) this.restock();
    else if ((scaled & 0xffff) >= 0x10000 % sides) return (scaled >>> 16) + 1;
    return this.die(sides);
  }

  private restock(): void {
    const { generator, stock } = this;
    // Four at a time, so that the generator's state stays in registers between them.
    for (let at = 1; at < STOCK; at += 8) {
      const first = generator.next();
      const second = generator.next();
      const third = generator.next();
      const fourth = generator.next();
      stock[at] = first;
      stock[at + 1] = first >>> 16;
      stock[at + 2] = second;
      stock[at + 3] = second >>> 16;
      stock[at + 4] = third;
      stock[at + 5] = third >>> 16;
      stock[at + 6] = fourth;
      stock[at + 7] = fourth >>> 16;
    }
    this.left = STOCK;
  }
}
