import { Operand } from "./operand.ts";
import { roundDown, roundUp } from "./rounding.ts";

export type Fail = (problem: string) => never;
export type Reader = () => number;
export type Operands = [Operand, Operand, ...Operand[]];

interface Operation {
  type: "number" | "truth";
  /** Absent for "two or more". */
  operands?: number;
  /** `overflow` is given where the result must be finite. */
  build(operands: Operands, overflow: Fail | undefined, fail: Fail): Reader;
}

const maker =
  (type: Operation["type"]) =>
  (operands: number | undefined, build: Operation["build"]): Operation => ({ type, operands, build });
const [number, truth] = [maker("number"), maker("truth")];

function finite(value: number, overflow: Fail | undefined): number {
  return Number.isFinite(value) || overflow === undefined ? value : overflow("the result is too large for a number");
}

/** Makes an operation on two take any number. */
function chained(build: Operation["build"]): Operation["build"] {
  return ([first, ...rest], overflow, fail) => {
    const allButLast = rest.slice(0, -1).reduce((a, b) => new Operand(build([a, b], undefined, fail)), first);
    return build([allButLast, rest.at(-1)!], overflow, fail);
  };
}

export function choosing(holds: Operand, yes: Operand, no: Operand, overflow: Fail | undefined): Reader {
  return () => finite((holds.read() ? yes : no).read(), overflow);
}

// biome-ignore format: a line each
export const OPERATIONS: Record<string, Operation> = {
  "+": number(2, ([a, b], overflow) => () => finite(a.read() + b.read(), overflow)),
  "-": number(2, ([a, b], overflow) => () => finite(a.read() - b.read(), overflow)),
  "*": number(2, ([a, b], overflow) => () => finite(a.read() * b.read(), overflow)),
  "/": number(2, ([a, b], overflow, fail) => () => finite(a.read() / (b.read() || fail("division by zero")), overflow)),
  "%": number(2, ([a, b], overflow, fail) => () => finite(a.read() % (b.read() || fail("division by zero")), overflow)),
  negate: number(1, ([a], overflow) => () => finite(0 - a.read(), overflow)),
  plus: number(1, ([a], overflow) => () => finite(a.read(), overflow)),
  "<": truth(2, ([a, b]) => () => (a.read() < b.read() ? 1 : 0)),
  "<=": truth(2, ([a, b]) => () => (a.read() <= b.read() ? 1 : 0)),
  ">": truth(2, ([a, b]) => () => (a.read() > b.read() ? 1 : 0)),
  ">=": truth(2, ([a, b]) => () => (a.read() >= b.read() ? 1 : 0)),
  and: truth(2, ([a, b]) => () => (a.read() && b.read() ? 1 : 0)),
  or: truth(2, ([a, b]) => () => (a.read() || b.read() ? 1 : 0)),
  not: truth(1, ([a]) => () => (a.read() ? 0 : 1)),
  floor: number(1, ([a], overflow) => () => finite(roundDown(a.read()), overflow)),
  ceil: number(1, ([a], overflow) => () => finite(roundUp(a.read()), overflow)),
  round: number(1, ([a], overflow) => () => finite(Math.round(a.read()), overflow)),
  abs: number(1, ([a], overflow) => () => finite(Math.abs(a.read()), overflow)),
  min: number(undefined, chained(([a, b], overflow) => () => finite(Math.min(a.read(), b.read()), overflow))),
  max: number(undefined, chained(([a, b], overflow) => () => finite(Math.max(a.read(), b.read()), overflow))),
};

export const FUNCTIONS = ["floor", "ceil", "round", "abs", "min", "max", "if"];
