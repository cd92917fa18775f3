import type { Fighter } from "../fighter.ts";
import { AIMING, FRESH_AIM, PINNED } from "../statuses.ts";
import {
  type Body,
  crowSquared,
  edgeOf,
  gap,
  meeting,
  NOWHERE,
  placesAround,
  STEPS,
  STRIDE,
  span,
  squaresOf,
} from "./bodies.ts";
import { type Grid, UNREACHABLE } from "./grid.ts";

const SQUARES = STRIDE * STRIDE;
const MOST_KEPT = 20_000;

/** Who stands where, and where they can go. Those whom a hold or a saddle ties fill their host's squares, and move as one. */
export class Board {
  /** The first step around a crowd. It is costly to find, and fight after fight meets the same crowds. */
  private readonly detours = new Map<string, number>();
  /** The same for the ways from one square toward another, whoever stands in them. */
  private readonly ways = new Map<number, number[]>();

  constructor(
    readonly grid: Grid,
    readonly fighters: readonly Fighter[],
  ) {}

  /** Those who stand at `home` are the ones moving, and do not count. */
  isTaken(square: number, breadth = 1, home = NOWHERE): boolean {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) {
      const { placement } = fighters[i]!;
      const overlaps =
        breadth + placement.breadth === 2 ? placement.square === square : gap(square, breadth, placement) === 0;
      if (overlaps && placement.square !== home && !fighters[i]!.isOut) return true;
    }
    return false;
  }

  hasRoomAt(square: number, breadth: number, home: number): boolean {
    return this.grid.isPassable(square, breadth) && !this.isTaken(square, breadth, home);
  }

  canEnter(from: number, to: number, { square: home, breadth }: Body): boolean {
    return this.grid.canStep(from, to, breadth) && !this.isTaken(to, breadth, home);
  }

  /** Meters of walking, with no creature in the way. */
  metersTo({ placement }: Fighter, goal: Body): number {
    return this.grid.walk(placement.square, placement.breadth, goal);
  }

  /** The creature, and all in its square who are tied to it. */
  partyOf(one: Fighter): Fighter[] {
    const party = [one];
    for (const member of party)
      for (const other of this.fighters)
        if (
          areTied(member, other) &&
          !other.isOut &&
          other.placement.square === one.placement.square &&
          !party.includes(other)
        )
          party.push(other);
    return party;
  }

  carry(mover: Fighter, to: number, breadth = mover.placement.breadth): void {
    if (this.hasCompany(mover)) for (const each of this.partyOf(mover)) move(each, to, breadth);
    else move(mover, to, breadth);
  }

  /** The next square on the way to the goal, or NOWHERE. */
  stepToward(mover: Fighter, goal: Body): number {
    const { grid } = this;
    const { breadth } = mover.placement;
    const direct = this.firstOpen(mover, this.directWays(mover, goal));
    if (direct !== NOWHERE) return direct;
    if (this.metersTo(mover, goal) === UNREACHABLE) {
      // One too wide for the way goes as far along it as it fits.
      const narrowWay = (square: number) =>
        Math.min(...squaresOf({ square, breadth }).map((each) => grid.walk(each, 1, goal)));
      return breadth === 1 ? NOWHERE : this.firstOpen(mover, this.waysDown(mover, goal, narrowWay));
    }
    return this.isRinged(goal, mover.placement) ? NOWHERE : this.detour(mover, goal);
  }

  /** The next square that is farther from the mover's enemies, or NOWHERE. */
  stepAway(mover: Fighter): number {
    const from = mover.placement.square;
    let [best, bestSafety] = [NOWHERE, this.safety(mover, from)];
    // Straight back is tried first, and a slant only where that is no good.
    for (const step of STEPS[mover.side]!) {
      if (this.canEnter(from, from - step, mover.placement) && this.safety(mover, from - step) > bestSafety)
        [best, bestSafety] = [from - step, this.safety(mover, from - step)];
    }
    return best;
  }

  /** Where something this wide lands, when it is thrown along the longest clear, straight line. */
  farthestThrow({ placement, throwingRange, side }: Fighter, breadth: number): number {
    const thrown = { square: placement.square, breadth };
    let [best, longest] = [placement.square, 0];
    for (const step of STEPS[side]!) {
      const start = edgeOf(placement, -step, breadth, side);
      let end = start;
      while (span(start, end) < throwingRange && this.canEnter(end, end - step, thrown)) end -= step;
      if (span(start, end) > longest) [best, longest] = [end, span(start, end)];
    }
    return best;
  }

  /** There is no place beside the goal for the mover to stand. */
  private isRinged(goal: Body, { square: from, breadth }: Body): boolean {
    return !placesAround(goal, breadth, 1).some((square) => this.hasRoomAt(square, breadth, from));
  }

  private detour(mover: Fighter, goal: Body): number {
    const { grid, fighters, detours } = this;
    const { square: from, breadth } = mover.placement;
    const crowd: Body[] = [];
    for (const { isOut, placement } of fighters) if (!isOut && placement.square !== from) crowd.push(placement);
    const codes = [mover.side, grid.broken, grid.broken >>> 16, from, breadth, goal.square, goal.breadth];
    for (const body of crowd) codes.push(body.square, body.breadth);
    const key = String.fromCharCode(...codes);
    let step = detours.get(key);
    if (step === undefined) {
      if (detours.size === MOST_KEPT) detours.clear();
      const around = grid.flood(goal, breadth, new Set(crowd.flatMap((body) => placesAround(body, breadth, 0))), from);
      step = this.firstOpen(
        mover,
        this.waysDown(mover, goal, (square) => around[square]!),
      );
      detours.set(key, step);
    }
    return step;
  }

  private hasCompany(one: Fighter): boolean {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++)
      if (fighters[i] !== one && fighters[i]!.placement.square === one.placement.square) return true;
    return false;
  }

  private safety(mover: Fighter, square: number): number {
    let nearest = Number.POSITIVE_INFINITY;
    for (const { side, isOut, placement } of this.fighters) {
      if (side !== mover.side && !isOut && placement.square !== mover.placement.square)
        nearest = Math.min(nearest, gap(square, mover.placement.breadth, placement));
    }
    return nearest;
  }

  private directWays(mover: Fighter, goal: Body): number[] {
    const { grid, ways } = this;
    const { square, breadth } = mover.placement;
    const breadths = (breadth - 1) * STRIDE + goal.breadth - 1;
    const key = ((breadths * SQUARES + square) * SQUARES + goal.square) * 2 + mover.side;
    const isUsual = grid.broken === 0;
    const known = isUsual ? ways.get(key) : undefined;
    if (known !== undefined) return known;
    const found = this.waysDown(mover, goal, (each) => grid.walk(each, breadth, goal));
    if (ways.size === MOST_KEPT) ways.clear();
    if (isUsual) ways.set(key, found);
    return found;
  }

  /** The squares next to the mover that are nearer to the goal: by the shortest walk, and then the straightest. */
  private waysDown({ placement, side }: Fighter, goal: Body, metersFrom: (square: number) => number): number[] {
    const { square: from, breadth } = placement;
    const here = metersFrom(from);
    const scoreOf = (to: number) =>
      (metersFrom(to) + this.grid.cost(from, to, breadth)) * 2 * SQUARES + crowSquared(to, meeting(to, breadth, goal));
    return STEPS[side]!.map((step) => from + step)
      .filter((to) => metersFrom(to) < here)
      .sort((a, b) => scoreOf(a) - scoreOf(b));
  }

  private firstOpen({ placement }: Fighter, squares: readonly number[]): number {
    for (let i = 0; i < squares.length; i++)
      if (this.canEnter(placement.square, squares[i]!, placement)) return squares[i]!;
    return NOWHERE;
  }
}

function move(mover: Fighter, to: number, breadth: number): void {
  mover.placement.square = to;
  mover.placement.breadth = breadth;
  mover.cure(AIMING | FRESH_AIM);
}

function isTiedTo(one: Fighter, other: Fighter): boolean {
  return one.placement.mount === other.index || (one.holding === other.index && one.grip !== PINNED);
}

function areTied(a: Fighter, b: Fighter): boolean {
  return isTiedTo(a, b) || isTiedTo(b, a);
}
