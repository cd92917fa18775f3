import { call, either, input, isKnown, not, ONE, type Operand, operation, set, Variable, ZERO } from "../form/form.ts";
import { OPERATORS, type Operator } from "../form/operators.ts";

export type Fail = (problem: string) => never;
export type Operands = [Operand, Operand, ...Operand[]];

interface Operation {
  type: "number" | "truth";
  /** Absent for "two or more". */
  operands?: number;
  build(operands: Operands, fail: Fail): Operand;
}

function unary(operator: Operator): Operation {
  return { type: "number", operands: 1, build: ([a]) => operation(operator, a) };
}

function chain(operator: Operator, operands?: number): Operation {
  return { type: "number", operands, build: (all) => all.reduce((a, b) => operation(operator, a, b)) };
}

function division(operator: Operator): Operation {
  const divisor = (b: Operand, fail: Fail) => checked(b, (value) => value, fail, "division by zero");
  return { type: "number", operands: 2, build: ([a, b], fail) => operation(operator, a, divisor(b, fail)) };
}

function comparison(operator: Operator): Operation {
  return { ...chain(operator, 2), type: "truth" };
}

function truthOf(operand: Operand): Operand {
  return operand.kind === "operation" && OPERATORS[operand.operator].isTest ? operand : either(operand, ONE, ZERO);
}

/** The same number, but that it fails where `isSound` does not hold of it. The fault waits until the formula is used. */
function checked(operand: Operand, isSound: (value: Operand) => Operand, fail: Fail, problem: string): Operand {
  const fault = call(fail, input(problem));
  if (isKnown(operand)) return either(isSound(operand), operand, fault);
  const value = new Variable();
  return either(isSound(set(value, operand)), value, fault);
}

export function finite(operand: Operand, fail: Fail): Operand {
  return checked(operand, (value) => operation("isFinite", value), fail, "the result is too large for a number");
}

export const OPERATIONS: Record<string, Operation> = {
  "+": chain("add", 2),
  "-": chain("subtract", 2),
  "*": chain("multiply", 2),
  "/": division("divide"),
  "%": division("remainder"),
  negate: { type: "number", operands: 1, build: ([a]) => operation("subtract", ZERO, a) },
  plus: { type: "number", operands: 1, build: ([a]) => a },
  "<": comparison("less"),
  "<=": comparison("atMost"),
  ">": comparison("more"),
  ">=": comparison("atLeast"),
  "==": comparison("same"),
  "!=": comparison("different"),
  and: { type: "truth", operands: 2, build: ([a, b]) => either(a, truthOf(b), ZERO) },
  or: { type: "truth", operands: 2, build: ([a, b]) => either(a, ONE, truthOf(b)) },
  not: { type: "truth", operands: 1, build: ([a]) => not(a) },
  floor: unary("floor"),
  ceil: unary("ceil"),
  round: unary("round"),
  abs: unary("abs"),
  min: chain("least"),
  max: chain("most"),
};

export const FUNCTIONS = ["floor", "ceil", "round", "abs", "min", "max", "if"];
