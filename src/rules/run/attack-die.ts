import type { Chance } from "../../chance/chance.ts";
import { atLeast } from "../../chance/draws.ts";
import { type Dice, dice } from "../../dice/dice.ts";
import { diceField } from "../../document/field.ts";
import { input, type Operand, operation } from "../../form/form.ts";

export const attackDieField = diceField(
  "d20",
  "The dice of an attack roll; the lowest total is the natural miss, and the highest the natural hit",
);

export const DISADVANTAGE = -1;
export const ADVANTAGE = 1;

/** The dice of an attack roll, with the totals that miss or hit whatever is needed. */
export class AttackDie {
  readonly top: number;
  private readonly leastNeed: number;
  private readonly mostNeed: number;
  private best: Dice | undefined = undefined;
  private worst: Dice | undefined = undefined;

  constructor(
    readonly dice: Dice,
    hasNaturals = true,
    alwaysHitsFrom = Number.POSITIVE_INFINITY,
  ) {
    const [bottom, top] = dice.range;
    this.top = dice.greatest;
    // Far past any total, and yet small whole numbers, which are quicker than infinities.
    this.leastNeed = hasNaturals ? Math.max(-(2 ** 29), bottom + 1) | 0 : -(2 ** 29);
    this.mostNeed = Math.min(2 ** 29, hasNaturals ? top : 2 ** 29, alwaysHitsFrom) | 0;
  }

  test(chance: Chance, need: number, label: string): boolean {
    return chance.atLeast(this.dice, this.withinNaturals(need), label);
  }

  testWith(chance: Chance, need: number, label: string, edge: number): boolean {
    return edge === 0
      ? this.test(chance, need, label)
      : chance.atLeast(this.with(edge), this.withinNaturals(need), label);
  }

  /** As `testWith`, in the form. */
  lowerTest(chance: Chance, need: Operand, label: string, edge: number): Operand {
    return atLeast(chance, this.with(edge), this.lowerWithinNaturals(need), label);
  }

  lowerWithinNaturals(need: Operand): Operand {
    return operation("least", input(this.mostNeed), operation("most", input(this.leastNeed), need));
  }

  with(edge: number): Dice {
    if (edge === 0) return this.dice;
    this.best ??= dice(`max(${this.dice}, ${this.dice})`);
    this.worst ??= dice(`min(${this.dice}, ${this.dice})`);
    return edge === ADVANTAGE ? this.best : this.worst;
  }

  private withinNaturals(need: number): number {
    return Math.min(this.mostNeed, Math.max(this.leastNeed, need));
  }
}
