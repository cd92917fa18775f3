import type { Code, Fail, Register } from "./code.ts";
import { Instruction, Op, run } from "./code.ts";

/** A number that a formula works with, and the code that works it out. A constant or a variable has none. */
export class Operand implements Register {
  value = Number.NaN;
  isConstant = false;
  code: Code = [];

  read(): number {
    if (this.code.length !== 0) run(this.code);
    return this.value;
  }

  reader(): () => number {
    return () => this.read();
  }
}

export function variable(value: number): Operand {
  const operand = new Operand();
  operand.value = value;
  return operand;
}

export function fixed(value: number): Operand {
  const operand = variable(value);
  operand.isConstant = true;
  return operand;
}

export const ZERO = fixed(0);

export function calling(call: () => number): Operand {
  const result = new Operand();
  const instruction = new Instruction(Op.Call, result);
  instruction.call = call;
  result.code = [instruction];
  return result;
}

/** With one operand, `b` is undefined. */
export function term(op: Op, a: Operand, b: Operand | undefined, fail: Fail): Operand {
  const result = new Operand();
  const instruction = new Instruction(op, result, a, b);
  instruction.fail = fail;
  result.code = [...a.code, ...(b?.code ?? []), instruction];
  return result;
}

/** Only the branch that is taken is worked out. */
export function either(test: Operand, yes: Operand, no: Operand): Operand {
  const result = new Operand();
  result.code = branch(test, assignment(result, yes), assignment(result, no));
  return result;
}

/** The same number, but that it fails where it is not finite. */
export function finite(operand: Operand, fail: Fail): Operand {
  const result = new Operand();
  result.code = assignment(result, operand);
  for (const instruction of result.code.filter(({ into }) => into === result)) {
    instruction.fail = fail;
    instruction.mustBeFinite = true;
  }
  return result;
}

/** Whatever would have set `from` sets `to` in its place. */
export function assignment(to: Register, from: Operand): Code {
  if (from.code.length === 0) return [new Instruction(Op.Copy, to, from)];
  return from.code.map((each) => (each.into === from ? each.writingTo(to) : each));
}

export function branch(test: Operand, yes: Code, no: Code): Code {
  if (test.isConstant) return test.value ? yes : no;
  const taken = no.length === 0 ? yes : [...yes, skipUnless(ZERO, no.length)];
  return [...test.code, skipUnless(test, taken.length), ...taken, ...no];
}

function skipUnless(test: Register, count: number): Instruction {
  const instruction = new Instruction(Op.SkipUnless, ZERO, test);
  instruction.skip = count;
  return instruction;
}

/** `step` returns true to end the whole run. */
export function doing(step: () => boolean): Code {
  const instruction = new Instruction(Op.Do, ZERO);
  instruction.call = step;
  return [instruction];
}

export const STOP: Code = [new Instruction(Op.Stop, ZERO)];

export function operandOf(formula: { evaluate: () => number; isConstant?: boolean; operand?: Operand }): Operand {
  return formula.operand ?? (formula.isConstant ? fixed(formula.evaluate()) : calling(formula.evaluate));
}
