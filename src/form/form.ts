import { OPERATORS, type Operator } from "./operators.ts";

/** A number that changes as a routine runs. */
export class Variable {
  readonly kind = "variable";
  /** Generated code keeps it here only if it is shared. */
  value = Number.NaN;
  /** More than one routine uses it. This must be set before any of them is linked. */
  isShared = false;
}

/** Known as a rule is bound. A `literal` is a number of our own, and part of the rule's shape; an `input` is handed in. */
export type Known<T = unknown> = { kind: "input" | "literal"; value: T };

export type Place =
  Variable | { kind: "member"; of: Operand; name: string } | { kind: "item"; of: Operand; at: number };

/** Gives a value. A truth is 1 or 0. Operands are worked out from left to right. */
export type Operand =
  | Known
  | Place
  | { kind: "operation"; operator: Operator; operands: readonly Operand[] }
  | { kind: "either"; test: Operand; yes: Operand; no: Operand }
  | { kind: "call"; callee: Operand; operands: readonly Operand[] }
  | { kind: "set"; place: Place; to: Operand };

export type Instruction =
  | Operand
  | { kind: "branch"; test: Operand; yes: Code; no: Code }
  | { kind: "loop"; test: Operand; body: Code }
  | { kind: "block"; body: Code }
  | { kind: "leave" };

/** The one form that formulas, steps, conditions and triggers are all lowered to. */
export type Code = readonly Instruction[];

export function input<T>(value: T): Known<T> {
  return { kind: "input", value };
}

export function literal(value: number): Known<number> {
  return { kind: "literal", value };
}

export const ZERO = literal(0);
export const ONE = literal(1);

export function isKnown(operand: Operand): operand is Known<number> {
  return operand.kind === "input" || operand.kind === "literal";
}

export function operation(operator: Operator, ...operands: Operand[]): Operand {
  if (!operands.every(isKnown)) return { kind: "operation", operator, operands };
  return input(+OPERATORS[operator].apply(operands[0]!.value, operands[1]?.value as number));
}

/** Only the side that is taken is worked out. */
export function either(test: Operand, yes: Operand, no: Operand): Operand {
  return isKnown(test) ? (test.value ? yes : no) : { kind: "either", test, yes, no };
}

export function not(test: Operand): Operand {
  return either(test, ZERO, ONE);
}

/** These two are for tests: what they give is true or not, and need not be 1 or 0. */
export function allOf(...tests: Operand[]): Operand {
  return tests.length > 0 ? tests.reduceRight((rest, test) => either(test, rest, ZERO)) : ONE;
}

export function anyOf(...tests: Operand[]): Operand {
  return tests.length > 0 ? tests.reduceRight((rest, test) => either(test, ONE, rest)) : ZERO;
}

/** `name` goes into generated code, so it must be one of ours. */
export function member<T extends object>(of: T, name: keyof T & string): Place {
  return memberOf(input(of), name);
}

export function memberOf(of: Operand, name: string): Place {
  return { kind: "member", of, name };
}

export function item(list: ArrayLike<unknown>, at: number): Place {
  return { kind: "item", of: input(list), at };
}

export function call(callee: (...values: never[]) => unknown, ...operands: Operand[]): Operand {
  return { kind: "call", callee: input(callee), operands };
}

/** A method is called on its object. */
export function invoke(method: Place, ...operands: Operand[]): Operand {
  return { kind: "call", callee: method, operands };
}

/** It gives the value that it sets. */
export function set(place: Place, to: Operand): Operand {
  return { kind: "set", place, to };
}

export function change(place: Place, operator: Operator, by: Operand): Operand {
  return set(place, operation(operator, place, by));
}

export function branch(test: Operand, yes: Code, no: Code = []): Code {
  return isKnown(test) ? (test.value ? yes : no) : [{ kind: "branch", test, yes, no }];
}

/** Repeats the body for as long as the test holds. */
export function loop(test: Operand, body: Code): Instruction {
  return { kind: "loop", test, body };
}

export function block(body: Code): Instruction {
  return { kind: "block", body };
}

/** Ends the innermost block. */
export const LEAVE: Code = [{ kind: "leave" }];

/** Runs the body, and then puts back what these places held before it. */
export function restoring(places: readonly Place[], body: Code): Code {
  const saved = places.map(() => new Variable());
  return [
    ...places.map((place, nth) => set(saved[nth]!, place)),
    ...body,
    ...places.map((place, nth) => set(place, saved[nth]!)),
  ];
}
