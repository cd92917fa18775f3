import type { Fail } from "./code.ts";
import { Op } from "./code.ts";
import type { Operand } from "./operand.ts";
import { either, fixed, term, ZERO } from "./operand.ts";

export type Operands = [Operand, Operand, ...Operand[]];

interface Operation {
  type: "number" | "truth";
  /** Absent for "two or more". */
  operands?: number;
  build(operands: Operands, fail: Fail): Operand;
}

const maker =
  (type: Operation["type"]) =>
  (operands: number | undefined, how: Op | Operation["build"]): Operation => ({
    type,
    operands,
    build:
      typeof how === "function"
        ? how
        : ([first, second, ...rest], fail) =>
            rest.reduce((a, b) => term(how, a, b, fail), term(how, first, second, fail)),
  });
const [number, truth] = [maker("number"), maker("truth")];

const ONE = fixed(1);

const COMPARISONS = [Op.Less, Op.AtMost, Op.More, Op.AtLeast, Op.Same, Op.Different];

/** 1 or 0, as a comparison is already. */
function truthOf(operand: Operand): Operand {
  const writers = operand.code.filter(({ into }) => into === operand);
  return writers.length > 0 && writers.every(({ op }) => COMPARISONS.includes(op))
    ? operand
    : either(operand, ONE, ZERO);
}

export const OPERATIONS: Record<string, Operation> = {
  "+": number(2, Op.Add),
  "-": number(2, Op.Subtract),
  "*": number(2, Op.Multiply),
  "/": number(2, Op.Divide),
  "%": number(2, Op.Remainder),
  negate: number(1, ([a], fail) => term(Op.Subtract, ZERO, a, fail)),
  plus: number(1, ([a]) => a),
  "<": truth(2, Op.Less),
  "<=": truth(2, Op.AtMost),
  ">": truth(2, Op.More),
  ">=": truth(2, Op.AtLeast),
  and: truth(2, ([a, b]) => either(a, truthOf(b), ZERO)),
  or: truth(2, ([a, b]) => either(a, ONE, truthOf(b))),
  not: truth(1, ([a]) => either(a, ZERO, ONE)),
  floor: number(1, Op.Floor),
  ceil: number(1, Op.Ceil),
  round: number(1, Op.Round),
  abs: number(1, Op.Abs),
  min: number(undefined, Op.Least),
  max: number(undefined, Op.Most),
};

export const FUNCTIONS = ["floor", "ceil", "round", "abs", "min", "max", "if"];
