import { ROUNDING_SLACK, roundDown, roundUp, SMALL } from "../dice/rounding.ts";

interface Meaning {
  apply(a: number, b: number): number | boolean;
  /** The same in JavaScript, where `t` is free to hold a value for a moment. */
  write(a: string, b: string): string;
  /** Both give true or false, for 1 or 0. */
  isTest?: boolean;
}

const infix = (sign: string, apply: Meaning["apply"]): Meaning => ({ apply, write: (a, b) => `(${a} ${sign} ${b})` });
const test = (sign: string, apply: Meaning["apply"]): Meaning => ({ ...infix(sign, apply), isTest: true });

const MEANINGS = {
  add: infix("+", (a, b) => a + b),
  subtract: infix("-", (a, b) => a - b),
  multiply: infix("*", (a, b) => a * b),
  divide: infix("/", (a, b) => a / b),
  remainder: infix("%", (a, b) => a % b),
  bitAnd: infix("&", (a, b) => a & b),
  bitOr: infix("|", (a, b) => a | b),
  bitClear: infix("& ~", (a, b) => a & ~b),
  less: test("<", (a, b) => a < b),
  atMost: test("<=", (a, b) => a <= b),
  more: test(">", (a, b) => a > b),
  atLeast: test(">=", (a, b) => a >= b),
  same: test("===", (a, b) => a === b),
  different: test("!==", (a, b) => a !== b),
  isFinite: { apply: (a) => Number.isFinite(a), write: (a) => `((t = ${a}) - t === 0)`, isTest: true },
  // Taking 0 off changes nothing, and lets V8 see where these are whole numbers.
  least: { apply: (a, b) => Math.min(a, b), write: (a, b) => `Math.min(${a} - 0, ${b} - 0)` },
  most: { apply: (a, b) => Math.max(a, b), write: (a, b) => `Math.max(${a} - 0, ${b} - 0)` },
  floor: {
    apply: roundDown,
    write: (a) => `((t = ${a} + ${ROUNDING_SLACK}) >= 0 && t < ${SMALL} ? t | 0 : Math.floor(t) + 0)`,
  },
  ceil: { apply: roundUp, write: (a) => `(Math.ceil(${a} - ${ROUNDING_SLACK}) + 0)` },
  round: { apply: (a) => Math.round(a), write: (a) => `Math.round(${a})` },
  abs: { apply: (a) => Math.abs(a), write: (a) => `Math.abs(${a})` },
  number: { apply: (a) => +a, write: (a) => `(+${a})` },
} satisfies Record<string, Meaning>;

export type Operator = keyof typeof MEANINGS;
export const OPERATORS: Record<Operator, Meaning> = MEANINGS;
