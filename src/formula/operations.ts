import { roundDown, roundUp } from "./rounding.ts";

export type Fail = (problem: string) => never;
export type Reader = () => number;
export type Readers = [Reader, Reader, ...Reader[]];

interface Operation {
  type: "number" | "truth";
  /** Absent for "two or more". */
  operands?: number;
  build(readers: Readers, fail: Fail): Reader;
  /** Saves a call where the second operand never changes, as it mostly does not. */
  withConstant?(left: Reader, right: number): Reader | undefined;
}

const maker =
  (type: Operation["type"]) =>
  (operands: number | undefined, build: Operation["build"], withConstant?: Operation["withConstant"]): Operation => ({
    type,
    operands,
    build,
    withConstant,
  });
const [number, truth] = [maker("number"), maker("truth")];

// biome-ignore format: a line each
export const OPERATIONS: Record<string, Operation> = {
  "+": number(2, ([a, b]) => () => a() + b(), (a, b) => () => a() + b),
  "-": number(2, ([a, b]) => () => a() - b(), (a, b) => () => a() - b),
  "*": number(2, ([a, b]) => () => a() * b(), (a, b) => () => a() * b),
  "/": number(2, ([a, b], fail) => () => a() / (b() || fail("division by zero")), (a, b) => (b === 0 ? undefined : () => a() / b)),
  "%": number(2, ([a, b], fail) => () => a() % (b() || fail("division by zero"))),
  negate: number(1, ([a]) => () => 0 - a()),
  plus: number(1, ([a]) => a),
  "<": truth(2, ([a, b]) => () => (a() < b() ? 1 : 0), (a, b) => () => (a() < b ? 1 : 0)),
  "<=": truth(2, ([a, b]) => () => (a() <= b() ? 1 : 0), (a, b) => () => (a() <= b ? 1 : 0)),
  ">": truth(2, ([a, b]) => () => (a() > b() ? 1 : 0), (a, b) => () => (a() > b ? 1 : 0)),
  ">=": truth(2, ([a, b]) => () => (a() >= b() ? 1 : 0), (a, b) => () => (a() >= b ? 1 : 0)),
  and: truth(2, ([a, b]) => () => (a() && b() ? 1 : 0)),
  or: truth(2, ([a, b]) => () => (a() || b() ? 1 : 0)),
  not: truth(1, ([a]) => () => (a() ? 0 : 1)),
  floor: number(1, ([a]) => () => roundDown(a())),
  ceil: number(1, ([a]) => () => roundUp(a())),
  round: number(1, ([a]) => () => Math.round(a())),
  abs: number(1, ([a]) => () => Math.abs(a())),
  min: number(undefined, (all) => all.reduce((a, b) => () => Math.min(a(), b()))),
  max: number(undefined, (all) => all.reduce((a, b) => () => Math.max(a(), b()))),
};

export const FUNCTIONS = ["floor", "ceil", "round", "abs", "min", "max", "if"];
