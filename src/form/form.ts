import { OPERATORS, type Operator } from "./operators.ts";

/** A number that changes as a routine runs. */
export class Variable {
  readonly kind = "variable";
  /** Generated code keeps it here only if it is shared. */
  value = Number.NaN;
  /** More than one routine uses it. This must be set before any of them is linked. */
  isShared = false;
}

type Several<Count extends number, Made extends Variable[] = []> = Made["length"] extends Count
  ? Made
  : Several<Count, [...Made, Variable]>;

export function variables<Count extends number>(count: Count): Several<Count> {
  return Array.from({ length: count }, () => new Variable()) as Several<Count>;
}

/** Some code, and what it comes to. */
export interface Worked {
  code: Code;
  gives: Operand;
}

/** Known as a rule is bound. A `literal` is a value of our own, and part of the rule's shape; an `input` is handed in. */
export type Known<T = unknown> = { kind: "input" | "literal"; value: T };

export type Place =
  Variable | { kind: "member"; of: Operand; name: string } | { kind: "item"; of: Operand; at: Operand };

/** Gives a value. A truth is 1 or 0. Operands are worked out from left to right. */
export type Operand =
  | Known
  | Place
  | { kind: "operation"; operator: Operator; operands: readonly Operand[] }
  | { kind: "either"; test: Operand; yes: Operand; no: Operand }
  | { kind: "then"; first: Operand; last: Operand }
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

export function literal<T extends number | boolean | undefined>(value: T): Known<T> {
  return { kind: "literal", value };
}

export const ZERO: Operand = literal(0);
export const ONE: Operand = literal(1);
export const NOTHING: Operand = literal(undefined);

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

export function after(first: Operand, last: Operand): Operand {
  return { kind: "then", first, last };
}

export function isGiven(operand: Operand): Operand {
  return operation("different", operand, NOTHING);
}

/** For true or false that the host gives, which is slower to test as it is. */
export function isTrue(operand: Operand): Operand {
  return operation("same", operand, literal(true));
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

/** A member that never changes, and so is known wherever its object is. */
export function partOf(of: Operand, name: string): Operand {
  return of.kind === "input" ? input((of.value as Record<string, unknown>)[name]) : memberOf(of, name);
}

export function item(list: ArrayLike<unknown>, at: number | Operand): Place {
  return itemOf(input(list), typeof at === "number" ? literal(at) : at);
}

export function itemOf(of: Operand, at: Operand): Place {
  return { kind: "item", of, at };
}

export function call(callee: (...values: never[]) => unknown, ...operands: Operand[]): Operand {
  return invoke(input(callee), ...operands);
}

/** A member is called on its object. */
export function invoke(callee: Operand, ...operands: Operand[]): Operand {
  return { kind: "call", callee, operands };
}

/** It gives the value that it sets. */
export function set(place: Place, to: Operand): Operand {
  return { kind: "set", place, to };
}

export function change(place: Place, operator: Operator, by: Operand): Operand {
  return set(place, operation(operator, place, by));
}

/** A variable that holds the operand, and the code that sets it. One that is known needs neither. */
export function held(operand: Operand): [value: Operand, setting: Operand[]] {
  const variable = new Variable();
  return isKnown(operand) ? [operand, []] : [variable, [set(variable, operand)]];
}

export function branch(test: Operand, yes: Code, no: Code = []): Code {
  return isKnown(test) ? (test.value ? yes : no) : [{ kind: "branch", test, yes, no }];
}

/** Repeats the body for as long as the test holds. */
export function loop(test: Operand, body: Code): Instruction {
  return { kind: "loop", test, body };
}

export function repeated(times: Operand, body: Code): Code {
  const left = new Variable();
  return [set(left, times), loop(operation("more", left, ZERO), [...body, change(left, "subtract", ONE)])];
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
