import { InputError } from "../../../document/input-error.ts";
import { SIZES } from "../creature.ts";
import type { Fighter } from "../fighter.ts";
import type { Board } from "./board.ts";
import { type Body, gap, meeting, NOWHERE, placesAround, STEPS } from "./bodies.ts";

/** How far a wide creature looks for room before it squeezes. */
const FARTHEST_ROOM = 3;
const MEDIUM = SIZES.indexOf("medium");

export function sharersOf({ fighters }: Board, { square }: Body): Fighter[] {
  return fighters.filter((each) => !each.isOut && each.placement.square === square);
}

/** Whether allies are small enough to stand in one square. */
export function fitTogether(all: readonly Fighter[]): boolean {
  const { rules, side } = all[0]!;
  const bulk = all.reduce((sum, { size }) => sum + rules.grapple.size_factor ** (size - MEDIUM), 0);
  return (
    bulk <= rules.intercept.square_holds && all.every((each) => each.side === side && each.placement.breadth === 1)
  );
}

/** The nearest square that no one is on, by the way one would walk, and next to `beside` if it can be. NOWHERE on a full map. */
export function freeSquareNear(board: Board, square: number, side: number, beside?: Body): number {
  const isFree = (from: number, to: number) => board.grid.canStep(from, to) && !board.isTaken(to);
  const handy =
    beside && STEPS[side]!.find((step) => gap(square - step, 1, beside) <= 1 && isFree(square, square - step));
  if (handy !== undefined) return square - handy;
  const reached = [square];
  for (const from of reached) {
    for (const step of STEPS[side]!) {
      if (reached.includes(from - step) || !board.grid.canStep(from, from - step)) continue;
      if (isFree(from, from - step)) return from - step;
      reached.push(from - step);
    }
  }
  return NOWHERE;
}

interface Search {
  breadth: number;
  /** They are in no one's way. The first one's side settles ties. */
  movers: readonly Fighter[];
  /** Among places that are as near, the least is best. */
  cost(square: number): number;
  within?: number;
}

/** The place nearest to `around` that has room for a body, with no wall between. NOWHERE if there is none. */
export function roomNear({ grid, fighters }: Board, around: Body, search: Search): number {
  const { breadth, movers, cost, within = FARTHEST_ROOM } = search;
  const others = fighters.filter((each) => !each.isOut && !movers.includes(each));
  for (let meters = 0; meters <= within; meters++) {
    const places = placesAround(around, breadth, meters).filter(
      (square) =>
        grid.isPassable(square, breadth) &&
        others.every(({ placement }) => gap(square, breadth, placement) > 0) &&
        grid.walk(meeting(around.square, 1, { square, breadth }), 1, around) <= 4 * meters,
    );
    if (movers[0]!.side === 1) places.reverse();
    if (places.length > 0) return places.reduce((best, each) => (cost(each) < cost(best) ? each : best));
  }
  return NOWHERE;
}

/** Puts a party down in the widest room that there is for it, up to its full breadth. Returns whether there was any. */
export function settle(board: Board, around: Body, search: Search): boolean {
  for (let { breadth } = search; breadth > 0; breadth--) {
    const square = roomNear(board, around, { ...search, breadth });
    if (square === NOWHERE) continue;
    for (const { placement } of search.movers) Object.assign(placement, { square, breadth });
    return true;
  }
  return false;
}

/** Parts those who share a square with nothing to tie them, and gives each its own breadth. `first` is the one to move, where it can be. */
export function separate(board: Board, first: Fighter, beside?: Body): void {
  for (const each of [first, ...board.fighters]) {
    if (each.isOut) continue;
    const here = { square: each.placement.square, breadth: each.placement.breadth };
    const [sharers, movers] = [sharersOf(board, here), board.partyOf(each)];
    const mustMove = movers.length < sharers.length && !fitTogether(sharers);
    if (!mustMove && movers.some(({ ownBreadth }) => ownBreadth === here.breadth)) continue;
    const breadth = Math.max(...movers.map(({ ownBreadth }) => ownBreadth));
    const cost = (square: number) => (beside ? gap(square, breadth, beside) : 0);
    if (breadth + here.breadth > 2 && settle(board, here, { breadth, movers, cost })) continue;
    const square = freeSquareNear(board, here.square, each.side, beside);
    if (square === NOWHERE) throw new InputError("the map has too little room for these creatures");
    for (const { placement } of movers) Object.assign(placement, { square, breadth: 1 });
  }
}
