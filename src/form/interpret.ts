import type { Code, Instruction, Operand, Place } from "./form.ts";
import { OPERATORS } from "./operators.ts";

type Holder = Record<string | number, unknown>;

/** What the form means. Generated code is held to this. */
export function workOut(operand: Operand): unknown {
  switch (operand.kind) {
    case "input":
    case "literal":
    case "variable":
      return operand.value;
    case "member":
    case "item":
      return (workOut(operand.of) as Holder)[keyOf(operand)];
    case "operation": {
      const [a, b] = operand.operands.map(workOut) as [number, number];
      return +OPERATORS[operand.operator].apply(a, b);
    }
    case "either":
      return workOut(workOut(operand.test) ? operand.yes : operand.no);
    case "then":
      workOut(operand.first);
      return workOut(operand.last);
    case "call": {
      const { callee, operands } = operand;
      const owner = callee.kind === "member" ? (workOut(callee.of) as Holder) : undefined;
      const work = callee.kind === "member" ? owner![callee.name] : workOut(callee);
      return (work as (...values: unknown[]) => unknown).apply(owner, operands.map(workOut));
    }
    case "set": {
      const { place } = operand;
      const holder = (place.kind === "variable" ? place : workOut(place.of)) as Holder;
      const key = keyOf(place);
      const value = workOut(operand.to);
      holder[key] = value;
      return value;
    }
  }
}

/** Returns whether it is leaving a block. */
export function carryOut(code: Code): boolean {
  return code.some(leaves);
}

function leaves(instruction: Instruction): boolean {
  switch (instruction.kind) {
    case "leave":
      return true;
    case "branch":
      return carryOut(workOut(instruction.test) ? instruction.yes : instruction.no);
    case "loop":
      while (workOut(instruction.test)) if (carryOut(instruction.body)) return true;
      return false;
    case "block":
      carryOut(instruction.body);
      return false;
    default:
      workOut(instruction);
      return false;
  }
}

function keyOf(place: Place): string | number {
  return place.kind === "variable" ? "value" : place.kind === "member" ? place.name : (workOut(place.at) as number);
}
