import { bounded, declareState, OWN, someone, truth, whole } from "../../../engine/state.ts";
import { MOST_PACES } from "../gear.ts";
import type { Rules } from "../parameters.ts";

/** Kinds of action, as bits. */
export const P = 1 << 0;
export const M = 1 << 1;
export const V = 1 << 2;
export const Z = 1 << 3;

/** Longer than any fight. */
export const LONGEST_SLEEP = 2 ** 20 - 1;

const budget = bounded(-1, 14, "round", OWN);
const timer = bounded(0, 255, "fight");

const State = declareState({
  /** Actions left this round. Below zero is a debt on the next. */
  p: budget,
  m: budget,
  v: budget,
  /** The kinds spent this segment, and the kinds that it has passed up this round. */
  spent: bounded(0, 15, "turn"),
  passedUp: bounded(0, 15, "round"),
  attacksLeft: bounded(-1, 254, "turn"),
  /** Half-segments left. */
  stunFor: timer,
  dodgeFor: timer,
  parryFor: timer,
  loweredFor: timer,
  group: bounded(0, 0x7fff, "fight", OWN),
  /** There is no enemy in its group. */
  isApart: truth("fight", OWN),
  holding: someone("fight"),
  /** The damage that its hold goes on doing, where that is not rolled again. */
  holdDamage: bounded(0, 0x1ffff, "fight"),
  /** The dropped item that it is making for, as its owner's place times the pieces of a kit plus its own; and how far it has come. */
  seeking: bounded(-1, 1022, "fight", -1),
  paces: bounded(0, MOST_PACES, "fight"),
  /** Ends of a round until it comes round from a sap. */
  sleepFor: bounded(0, LONGEST_SLEEP, "fight"),
  /** A bit for each illusion. */
  seenThrough: whole("fight"),
});

/** What only a fight knows of a creature: its actions, its place, and how long its effects have to run. */
export class Turn extends State {
  constructor(private readonly core: Rules["core"]) {
    super({ isApart: false });
  }

  get hasEveryV(): boolean {
    return this.v === this.core.actions.v;
  }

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
}
