import { roundDown, roundUp } from "./rounding.ts";

/** From `low` to `high`, ends included. An end may be infinite. */
export interface Span {
  low: number;
  high: number;
}

export interface Keep {
  count: number;
  highest: boolean;
}

/** Each result counts as 1 or 0 and not as itself, or as −1 if it is a failure. */
export interface Tally {
  success: Span;
  failure?: Span;
}

export interface Explosion {
  faces: Span[];
  once: boolean;
  /** A further throw is a die of its own, or one that counts 1 less, or a part of the die that exploded. */
  style: "plain" | "penetrating" | "compounding";
}

/** Several like dice, thrown together and summed. */
export interface Pool {
  kind: "pool";
  text: string;
  count: number;
  sides: number;
  /** Its three faces are −1, 0 and 1. */
  isFate?: boolean;
  /** These faces are thrown again: once, or until another face shows. */
  reroll?: { faces: Span[]; once: boolean };
  explode?: Explosion;
  /** A face outside these counts as the nearer of them. */
  bounds?: Span;
  keep?: Keep;
  tally?: Tally;
}

/** Rolls in braces, of whose totals some are kept or counted. */
export interface Group {
  kind: "group";
  text: string;
  members: Term[];
  keep?: Keep;
  tally?: Tally;
}

/** "/" rounds down. "÷" does not, and stands only inside a function that rounds. */
export type Operator = "+" | "-" | "*" | "/" | "÷" | "max" | "min";

export const FUNCTIONS = {
  floor: roundDown,
  ceil: roundUp,
  round: (value: number) => roundDown(value + 0.5),
  abs: Math.abs,
};

export type Term =
  | Pool
  | Group
  | { kind: "number"; value: number }
  | { kind: "function"; name: keyof typeof FUNCTIONS; operand: Term }
  | { kind: "operation"; operator: Operator; left: Term; right: Term };

export class DiceError extends Error {}

export function operation(operator: Operator, left: Term, right: Term): Term {
  return { kind: "operation", operator, left, right };
}

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  if (operator === "max" || operator === "min") return Math[operator](left, right);
  // Adding 0 turns a negative zero into a plain one.
  return (operator === "*" ? left * right : operator === "/" ? Math.floor(left / right) : left / right) + 0;
}

export function poolsOf(term: Term): Pool[] {
  if (term.kind === "operation") return [...poolsOf(term.left), ...poolsOf(term.right)];
  if (term.kind === "group") return term.members.flatMap(poolsOf);
  if (term.kind === "function") return poolsOf(term.operand);
  return term.kind === "pool" ? [term] : [];
}

/** How many dice are thrown, before any reroll or explosion. */
export function diceIn(term: Term): number {
  return poolsOf(term).reduce((sum, pool) => sum + pool.count, 0);
}

/** Undefined unless the term only adds up pools and numbers, or takes numbers off. */
export function poolsAndBonus(term: Term): { pools: Pool[]; bonus: number } | undefined {
  if (term.kind === "pool") return { pools: [term], bonus: 0 };
  if (term.kind === "number") return { pools: [], bonus: term.value };
  if (term.kind !== "operation") return undefined;
  const [left, right] = [poolsAndBonus(term.left), poolsAndBonus(term.right)];
  if (!left || !right) return undefined;
  if (term.operator === "+") return { pools: [...left.pools, ...right.pools], bonus: left.bonus + right.bonus };
  return term.operator === "-" && right.pools.length === 0 ? { ...left, bonus: left.bonus - right.bonus } : undefined;
}

/** Whether a number is added to the dice, or taken off, anywhere in them. */
export function hasBonus(term: Term): boolean {
  if (term.kind === "function") return hasBonus(term.operand);
  if (term.kind === "group") return term.members.some(hasBonus);
  if (term.kind !== "operation") return false;
  return [term.left, term.right].some((side) => (side.kind === "number" ? /[-+]/.test(term.operator) : hasBonus(side)));
}

export function isPlain({ isFate, reroll, explode, bounds, keep, tally }: Pool): boolean {
  return !(isFate || reroll || explode || bounds || keep || tally);
}

export function lowestFace({ isFate }: Pool): number {
  return isFate ? -1 : 1;
}

export function isWithin({ low, high }: Span, value: number): boolean {
  return value >= low && value <= high;
}

export function isAmong(spans: readonly Span[], face: number): boolean {
  for (const span of spans) if (isWithin(span, face)) return true;
  return false;
}

export function scoreOf(tally: Tally | undefined, result: number): number {
  if (tally === undefined) return result;
  return isWithin(tally.success, result) ? 1 : tally.failure && isWithin(tally.failure, result) ? -1 : 0;
}

/** Whether each throw of an exploding die is a result of its own. Otherwise a die has one result, their sum. */
export function hasSeparateThrows({ explode }: Pool): boolean {
  return explode !== undefined && explode.style !== "compounding";
}

/** What a face adds to its die. `isFurther` is for a throw that an explosion gave. */
export function worthOf(pool: Pool, face: number, isFurther: boolean): number {
  const { bounds, explode } = pool;
  const bounded = bounds ? Math.min(bounds.high, Math.max(bounds.low, face)) : face;
  const result = isFurther && explode?.style === "penetrating" ? bounded - 1 : bounded;
  return hasSeparateThrows(pool) ? scoreOf(pool.tally, result) : result;
}

/** The tally that is still to be made of a die, once its throws are added up. */
export function tallyOfDie(pool: Pool): Tally | undefined {
  return hasSeparateThrows(pool) ? undefined : pool.tally;
}

export function explodesOn({ explode }: Pool, face: number, isFurther: boolean): boolean {
  return explode !== undefined && !(isFurther && explode.once) && isAmong(explode.faces, face);
}

/** The faces that a throw can end on, each with its odds, after any rerolls. */
export function facesOf(pool: Pool): [face: number, odds: number][] {
  const { sides, reroll } = pool;
  const all = Array.from({ length: sides }, (_, index) => lowestFace(pool) + index);
  const standing = all.filter((face) => !(reroll && isAmong(reroll.faces, face)));
  if (!reroll?.once) return standing.map((face) => [face, 1 / standing.length]);
  const fromSecondThrow = (sides - standing.length) / sides / sides;
  return all.map((face) => [face, isAmong(reroll.faces, face) ? fromSecondThrow : 1 / sides + fromSecondThrow]);
}
