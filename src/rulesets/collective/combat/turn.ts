import { NOBODY } from "../../../engine/battle.ts";
import type { Stateful } from "../../../engine/ruleset.ts";
import type { Rules } from "../parameters.ts";

/** Kinds of action, as bits. */
export const P = 1 << 0;
export const M = 1 << 1;
export const V = 1 << 2;
export const Z = 1 << 3;

/** Budgets are packed with this added, since a debt makes them negative. */
const BIAS = 2;

/** What only a fight knows of a creature: its actions, its place, and how long its effects have to run. */
export class Turn implements Stateful {
  /** Actions left this round. Below zero is a debt on the next. */
  p = 0;
  m = 0;
  v = 0;
  /** The kinds spent this segment, and the kinds that it has passed up this round. */
  spent = 0;
  passedUp = 0;
  attacksLeft = 0;
  group = 0;
  /** There is no enemy in its group. */
  isApart = false;
  holding = NOBODY;
  /** The damage that its hold goes on doing, where that is not rolled again. */
  holdDamage = 0;
  /** Half-segments left. */
  stunFor = 0;
  dodgeFor = 0;
  parryFor = 0;
  loweredFor = 0;
  readonly width = 4;

  constructor(private readonly core: Rules["core"]) {}

  /** The kinds that it could spend now. */
  get inHand(): number {
    return ((this.p > 0 ? P : 0) | (this.m > 0 ? M : 0) | (this.v > 0 ? V : 0) | Z) & ~this.spent;
  }

  get hasTimers(): boolean {
    return (this.stunFor | this.dodgeFor | this.parryFor | this.loweredFor) !== 0;
  }

  spend(kinds: number): void {
    this.spent |= kinds;
    this.forfeit(kinds);
  }

  /** Loses actions without using the segment's allowance. At most one of a kind can be owed. */
  forfeit(kinds: number): void {
    if (kinds & P && this.p >= 0) this.p--;
    if (kinds & M && this.m >= 0) this.m--;
    if (kinds & V && this.v >= 0) this.v--;
  }

  refresh(): void {
    const { actions } = this.core;
    this.p = Math.min(this.p, 0) + actions.p;
    this.m = Math.min(this.m, 0) + actions.m;
    this.v = Math.min(this.v, 0) + actions.v;
    this.spent = 0;
    this.passedUp = 0;
  }

  reset(): void {
    this.p = 0;
    this.m = 0;
    this.v = 0;
    this.attacksLeft = 0;
    this.holding = NOBODY;
    this.holdDamage = 0;
    this.stunFor = 0;
    this.dodgeFor = 0;
    this.parryFor = 0;
    this.loweredFor = 0;
    this.refresh();
  }

  pack(state: Float64Array, at: number): void {
    const budgets = (this.p + BIAS) | ((this.m + BIAS) << 4) | ((this.v + BIAS) << 8);
    state[at] = budgets | (this.spent << 12) | (this.passedUp << 16) | (this.attacksLeft << 20);
    state[at + 1] = this.stunFor | (this.dodgeFor << 8) | (this.parryFor << 16) | (this.loweredFor << 24);
    state[at + 2] = this.group | (Number(this.isApart) << 15) | ((this.holding + 1) << 16);
    state[at + 3] = this.holdDamage;
  }

  unpack(state: Float64Array, at: number): void {
    const actions = state[at]! | 0;
    const timers = state[at + 1]! | 0;
    const place = state[at + 2]! | 0;
    this.p = (actions & 15) - BIAS;
    this.m = ((actions >> 4) & 15) - BIAS;
    this.v = ((actions >> 8) & 15) - BIAS;
    this.spent = (actions >> 12) & 15;
    this.passedUp = (actions >> 16) & 15;
    this.attacksLeft = actions >> 20;
    this.stunFor = timers & 255;
    this.dodgeFor = (timers >> 8) & 255;
    this.parryFor = (timers >> 16) & 255;
    this.loweredFor = timers >> 24;
    this.group = place & 0x7fff;
    this.isApart = (place & 0x8000) !== 0;
    this.holding = (place >> 16) - 1;
    this.holdDamage = state[at + 3]! | 0;
  }
}
