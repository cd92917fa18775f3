import { roundDown, roundUp } from "./rounding.ts";

export type Fail = (problem: string) => never;

/** Where a number is kept. */
export interface Register {
  value: number;
}

/** Most set `into` from `a` and `b`. */
export enum Op {
  /** Sets `into` to what `call` returns. */
  Call,
  /** Ends the run if `call` returns true. */
  Do,
  Stop,
  /** Passes over the next `skip` instructions if `a` is 0. */
  SkipUnless,
  Copy,
  /** Adds to an `a` that is NaN until the first time. */
  Tally,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Less,
  AtMost,
  More,
  AtLeast,
  Same,
  Different,
  Least,
  Most,
  Floor,
  Ceil,
  Round,
  Abs,
}

export class Instruction {
  call: (() => number | boolean) | undefined = undefined;
  skip = 0;
  fail: Fail | undefined = undefined;
  mustBeFinite = false;

  constructor(
    readonly op: Op,
    readonly into: Register,
    readonly a: Register = into,
    readonly b: Register = a,
  ) {}

  writingTo(into: Register): Instruction {
    const copy = new Instruction(this.op, into, this.a, this.b);
    copy.call = this.call;
    copy.fail = this.fail;
    copy.mustBeFinite = this.mustBeFinite;
    return copy;
  }
}

/** Formulas and the steps of a rule compile to this, since one loop is quicker than a closure for each part. */
export type Code = readonly Instruction[];

/** A tactic often asks for `round % 2`, and the remainder of two doubles is far slower than that of two integers. */
function remainder(a: number, b: number): number {
  return a > 0 && (a | 0) === a && (b | 0) === b ? (a | 0) % (b | 0) : a % b;
}

/** Returns whether it was stopped before its end. */
export function run(code: Code): boolean {
  for (let at = 0; at < code.length; at++) {
    const next = code[at]!;
    const a = next.a.value;
    const b = next.b.value;
    let value = 0;
    // biome-ignore format: a line each
    switch (next.op) {
      case Op.Call: value = +next.call!(); break;
      case Op.Do: if (next.call!() === true) return true; continue;
      case Op.Stop: return true;
      case Op.SkipUnless: if (!a) at += next.skip; continue;
      case Op.Copy: value = a; break;
      case Op.Tally: value = (a || 0) + b; break;
      case Op.Add: value = a + b; break;
      case Op.Subtract: value = a - b; break;
      case Op.Multiply: value = a * b; break;
      case Op.Divide: value = b ? a / b : +next.fail!("division by zero"); break;
      case Op.Remainder: value = b ? remainder(a, b) : +next.fail!("division by zero"); break;
      case Op.Less: value = a < b ? 1 : 0; break;
      case Op.AtMost: value = a <= b ? 1 : 0; break;
      case Op.More: value = a > b ? 1 : 0; break;
      case Op.AtLeast: value = a >= b ? 1 : 0; break;
      case Op.Same: value = a === b ? 1 : 0; break;
      case Op.Different: value = a !== b ? 1 : 0; break;
      case Op.Least: value = Math.min(a, b); break;
      case Op.Most: value = Math.max(a, b); break;
      case Op.Floor: value = roundDown(a); break;
      case Op.Ceil: value = roundUp(a); break;
      case Op.Round: value = Math.round(a); break;
      case Op.Abs: value = Math.abs(a); break;
    }
    if (!Number.isFinite(value) && next.mustBeFinite) next.fail!("the result is too large for a number");
    next.into.value = value;
  }
  return false;
}

/** The same as `run`, but with no loop around a single step, as much code is. */
export function runSteps(code: Code): boolean {
  if (code.length > 1) return run(code);
  return code.length === 1 && (code[0]!.op === Op.Do ? code[0]!.call!() === true : run(code));
}
