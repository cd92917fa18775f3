import { DiceError, type Operator, type Pool, poolsOf, type Term } from "./term.ts";

export const DICE_LIMITS = { characters: 200, dice: 1000, sides: 1000, number: 1_000_000 };

/** Reads Roll20-style notation. As there, `<` and `>` in a reroll include the number itself. */
export function parseDice(text: string): Term {
  if (text.length > DICE_LIMITS.characters) {
    throw new DiceError(`a dice expression is limited to ${DICE_LIMITS.characters} characters`);
  }
  const term = new Parser(text).whole();
  const dice = poolsOf(term).reduce((sum, pool) => sum + pool.count, 0);
  if (dice > DICE_LIMITS.dice) throw new DiceError(`"${text}" throws ${dice} dice; the limit is ${DICE_LIMITS.dice}`);
  return term;
}

class Parser {
  private rest: string;

  constructor(private readonly text: string) {
    this.rest = text
      .toLowerCase()
      .replace(/[−–—]/g, "-")
      .replace(/×|(?<!ma)x/g, "*")
      .replace(/÷/g, "/")
      .trim();
  }

  whole(): Term {
    const term = this.sum();
    if (this.rest) this.expected("+, -, * or /");
    return term;
  }

  private sum(): Term {
    return this.chain(/^[+-]/, () => this.chain(/^[*/]/, () => this.factor()));
  }

  private chain(operators: RegExp, operand: () => Term): Term {
    let left = operand();
    for (let match = this.take(operators); match; match = this.take(operators)) {
      left = { kind: "operation", operator: match[0] as Operator, left, right: operand() };
    }
    return left;
  }

  private factor(): Term {
    if (this.take(/^\+/)) return this.factor();
    if (this.take(/^-/)) {
      return { kind: "operation", operator: "-", left: { kind: "number", value: 0 }, right: this.factor() };
    }
    if (this.take(/^\(/)) {
      const inner = this.sum();
      if (!this.take(/^\)/)) this.expected('")"');
      return inner;
    }
    const better = this.take(/^(max|min)\s*\(/);
    if (better) {
      const left = this.sum();
      if (!this.take(/^,/)) this.expected('","');
      const right = this.sum();
      if (!this.take(/^\)/)) this.expected('")"');
      return { kind: "operation", operator: better[1] as Operator, left, right };
    }
    const pool = this.take(/^(\d*)\s*d\s*(\d+|%)/);
    if (pool) return this.pool(Number(pool[1] || 1), pool[2] === "%" ? 100 : Number(pool[2]));
    const value = Number(this.take(/^\d+/)?.[0] ?? this.expected("a number or dice such as 2d6"));
    if (value > DICE_LIMITS.number) this.fail(`numbers are limited to ${DICE_LIMITS.number}`);
    return { kind: "number", value };
  }

  private pool(count: number, sides: number): Pool {
    if (count < 1) this.fail("it must throw at least one die");
    if (sides < 1) this.fail("a die needs at least one side");
    if (sides > DICE_LIMITS.sides) this.fail(`a die is limited to ${DICE_LIMITS.sides} sides`);
    const pool: Pool = { kind: "pool", count, sides };
    while (this.explode(pool) || this.reroll(pool) || this.keep(pool));
    if (pool.explode && pool.keep) this.fail("dialects disagree on keeping exploded dice, so use one or the other");
    const onlyTopFaceLeft = pool.reroll?.once === false && pool.reroll.low === 1 && pool.reroll.high === sides - 1;
    if (pool.explode && (sides === 1 || onlyTopFaceLeft)) this.fail("the die would explode for ever");
    return pool;
  }

  private explode(pool: Pool): boolean {
    if (!this.take(/^!/)) return false;
    if (pool.explode) this.fail('write "!" once');
    pool.explode = true;
    return true;
  }

  private reroll(pool: Pool): boolean {
    const match = this.take(/^r(o?)\s*(<=?|>=?|≤|≥|=?)\s*(\d+)/);
    if (!match) return false;
    if (pool.reroll) this.fail("give one reroll, with <= or >= for several faces");
    const [, once, comparison = "", digits] = match;
    const face = Number(digits);
    const low = /[<≤]/.test(comparison) ? 1 : Math.max(1, face);
    const high = /[>≥]/.test(comparison) ? pool.sides : Math.min(pool.sides, face);
    if (low > high) this.fail(`no face of a d${pool.sides} would be rerolled`);
    if (!once && low === 1 && high === pool.sides) this.fail("every face is rerolled, so it would never stop");
    pool.reroll = { low, high, once: once === "o" };
    return true;
  }

  private keep(pool: Pool): boolean {
    const match = this.take(/^(k[hl]?|d[hl])(\d*)/);
    if (!match) return false;
    if (pool.keep) this.fail("give one keep or drop");
    const [, word = "", digits] = match;
    const named = Number(digits || 1);
    const count = word.startsWith("k") ? named : pool.count - named;
    if (count < 1 || count > pool.count) this.fail(`it must keep between 1 and ${pool.count} dice`);
    pool.keep = { count, highest: word !== "kl" && word !== "dh" };
    return true;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length).trimStart();
    return match;
  }

  private expected(what: string): never {
    this.fail(`expected ${what} ${this.rest ? `at "${this.rest}"` : "at the end"}`);
  }

  private fail(problem: string): never {
    throw new DiceError(`cannot read the dice "${this.text}": ${problem}`);
  }
}
