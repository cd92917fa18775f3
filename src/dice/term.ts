/** Several like dice, thrown together and summed. */
export interface Pool {
  kind: "pool";
  count: number;
  sides: number;
  /** Faces from `low` to `high` are thrown again: once, or until another face shows. */
  reroll?: { low: number; high: number; once: boolean };
  explode?: boolean;
  keep?: { count: number; highest: boolean };
}

export type Operator = "+" | "-" | "*" | "/" | "max" | "min";

export type Term =
  Pool | { kind: "number"; value: number } | { kind: "operation"; operator: Operator; left: Term; right: Term };

export class DiceError extends Error {}

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  if (operator === "max" || operator === "min") return Math[operator](left, right);
  // Adding 0 turns a negative zero into a plain one.
  return (operator === "*" ? left * right : Math.floor(left / right)) + 0;
}

export function poolsOf(term: Term): Pool[] {
  if (term.kind === "operation") return [...poolsOf(term.left), ...poolsOf(term.right)];
  return term.kind === "pool" ? [term] : [];
}
