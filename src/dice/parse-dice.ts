import { groupOf } from "./braces.ts";
import { DiceText } from "./dice-text.ts";
import { PATTERNS } from "./grammar.ts";
import { readModifiers } from "./modifiers.ts";
import { DiceError, diceIn, type FUNCTIONS, type Operator, operation, type Pool, type Term } from "./term.ts";
import { throwTerm } from "./throw-term.ts";

export const DICE_LIMITS = { characters: 200, dice: 1000, sides: 1000, number: 1_000_000 };

export interface ParsedDice extends Pick<DiceText, "doubts" | "readings"> {
  term: Term;
}

/** Reads the notation of Roll20, and that of Foundry where the two do not clash. */
export function parseDice(written: string): ParsedDice {
  if (written.length > DICE_LIMITS.characters) {
    throw new DiceError(`a dice expression is limited to ${DICE_LIMITS.characters} characters`);
  }
  const text = new DiceText(written);
  const term = new Parser(text).sum();
  if (text.rest) text.expected("+, -, * or /");
  checkCount(written, diceIn(term));
  return { term, doubts: text.doubts, readings: text.readings };
}

export function checkCount(written: string, dice: number): void {
  if (dice > DICE_LIMITS.dice)
    throw new DiceError(`"${written}" throws ${dice} dice; the limit is ${DICE_LIMITS.dice}`);
}

class Parser {
  /** Within floor(), ceil() or round(), fractions are kept until that rounds them. */
  private keepsFractions = false;

  constructor(private readonly text: DiceText) {}

  sum(): Term {
    return this.chain(/^[+-]/, () => this.chain(/^[*x/]/, () => this.factor()));
  }

  private chain(operators: RegExp, operand: () => Term): Term {
    let left = operand();
    for (let match = this.text.take(operators); match; match = this.text.take(operators)) {
      const [sign] = match;
      const operator = sign === "x" ? "*" : sign === "/" && this.keepsFractions ? "÷" : (sign as Operator);
      left = operation(operator, left, operand());
    }
    return left;
  }

  private factor(): Term {
    const { text } = this;
    const start = text.rest;
    if (text.take(/^\+/)) return this.factor();
    if (text.take(/^-/)) return operation("-", { kind: "number", value: 0 }, this.factor());
    if (text.take(/^\(/)) return this.bracketed(start);
    if (text.take(/^\{/)) return groupOf(text, this.list("}"), start);
    const name = text.take(PATTERNS.call)?.[1];
    if (name === "max" || name === "min") return this.list(")", 2).reduce((a, b) => operation(name, a, b));
    if (name) return this.call(name as keyof typeof FUNCTIONS);
    const pool = text.take(PATTERNS.pool);
    if (pool) return this.pool(Number(pool[1] || 1), pool[2]!, start);
    const digits = text.take(this.keepsFractions ? /^\d*\.?\d+/ : /^\d+/)?.[0];
    const value = Number(digits ?? text.expected("a number or dice such as 2d6"));
    if (value > DICE_LIMITS.number) text.fail(`numbers are limited to ${DICE_LIMITS.number}`);
    if (/^\.\d/.test(text.rest)) text.expected("floor(), ceil() or round() around the fraction");
    return { kind: "number", value };
  }

  /** Brackets may hold the number of dice, as in `(2+1)d6`. */
  private bracketed(start: string): Term {
    const inner = this.closed(this.sum(), ")");
    const sides = this.text.takeTight(PATTERNS.sides)?.[1];
    if (sides === undefined) return inner;
    const count = throwTerm(inner, { die: () => this.text.fail("the number of dice cannot itself be rolled") });
    return this.pool(Math.max(0, Math.round(count)), sides, start);
  }

  private call(name: keyof typeof FUNCTIONS): Term {
    const { keepsFractions } = this;
    this.keepsFractions ||= name !== "abs";
    const operand = this.closed(this.sum(), ")");
    this.keepsFractions = keepsFractions;
    return { kind: "function", name, operand };
  }

  private list(end: string, least = 1): Term[] {
    const terms = [this.sum()];
    while (this.text.take(/^,/)) terms.push(this.sum());
    if (terms.length < least) this.text.expected('","');
    return this.closed(terms, end);
  }

  private closed<T>(inner: T, end: string): T {
    if (!this.text.take(end === ")" ? /^\)/ : /^\}/)) this.text.expected(`"${end}"`);
    return inner;
  }

  private pool(count: number, kind: string, start: string): Pool {
    const { text } = this;
    const sides = kind === "%" ? 100 : kind === "f" ? 3 : Number(kind);
    checkCount(text.whole, count);
    if (sides < 1 && count > 0) text.fail("a die needs at least one side");
    if (sides > DICE_LIMITS.sides) text.fail(`a die is limited to ${DICE_LIMITS.sides} sides`);
    const pool: Pool = { kind: "pool", text: "", count, sides: Math.max(1, sides), isFate: kind === "f" };
    readModifiers(text, pool);
    pool.text = text.since(start);
    if (text.isTight && new RegExp(`^x${sides}\\b`).test(text.rest)) {
      const meant = `${pool.text}! explodes, and ${pool.text}*${sides} multiplies`;
      text.doubts.push(`in "${text.whole}" the x multiplies, where in Foundry it explodes. To be sure: ${meant}.`);
    }
    return pool;
  }
}
