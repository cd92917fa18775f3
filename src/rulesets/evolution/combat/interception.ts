import type { Fighter, Move } from "../fighter.ts";
import type { Board } from "./board.ts";
import { type Body, gap, meeting, NOWHERE, span, spotAt } from "./bodies.ts";
import { fitTogether, freeSquareNear, roomNear, sharersOf } from "./room.ts";

/** An attack that is open to interception. */
export interface Incoming {
  attacker: Fighter;
  ally: Fighter;
  move: Move;
  isInterrupt: boolean;
}

/** The ally's own place or, for a ranged attack, the nearest free square in the line of fire. */
export function interceptGoal(board: Board, actor: Fighter, { attacker, ally, move }: Incoming): Body {
  const { square: here, breadth } = actor.placement;
  const from = meeting(ally.placement.square, 1, attacker.placement);
  const to = meeting(from, 1, ally.placement);
  let best: Body = ally.placement;
  for (let n = span(from, to) - 1; move.ranged && n > 0; n--) {
    const goal = spotAt(board.grid.along(from, to, n));
    const isFree = board.hasRoomAt(meeting(here, breadth, goal), breadth, here);
    if (isFree && board.metersTo(actor, goal) < board.metersTo(actor, best)) best = goal;
  }
  return best;
}

/** Enters the ally's place, and pushes it out of the way unless both fit. */
export function takePlaceOf(board: Board, actor: Fighter, incoming: Incoming): void {
  const { ally } = incoming;
  const { square: here, breadth } = actor.placement;
  const { square } = ally.placement;
  if (here === square) return;
  if (fitTogether([...board.partyOf(actor), ...sharersOf(board, ally.placement)])) board.carry(actor, square);
  else if (breadth + ally.placement.breadth > 2) shoulderAside(board, actor, incoming);
  else {
    const aside = freeSquareNear(board, square, ally.side);
    const [arriving, leaving] = [board.partyOf(actor), sharersOf(board, ally.placement)];
    for (const each of leaving) board.carry(each, aside === NOWHERE ? here : aside);
    for (const each of arriving) board.carry(each, square);
  }
}

/** Where either is wide. The ally ends as far from the attacker as it can. If there is no room for both, neither moves. */
function shoulderAside(board: Board, actor: Fighter, { ally, attacker }: Incoming): void {
  const { square: here, breadth } = actor.placement;
  const [arriving, leaving] = [board.partyOf(actor), board.partyOf(ally)];
  const cost = (square: number) => span(square, here);
  const taken = roomNear(board, ally.placement, { breadth, movers: [...arriving, ...leaving], cost, within: 0 });
  if (taken === NOWHERE) return;
  board.carry(actor, taken);
  const danger = (square: number) => -gap(square, ally.placement.breadth, attacker.placement);
  const aside = roomNear(board, ally.placement, { breadth: ally.placement.breadth, movers: leaving, cost: danger });
  if (aside === NOWHERE) board.carry(actor, here);
  else board.carry(ally, aside);
}

/** The square that so many meters toward the goal would take it to. */
export function partWay(board: Board, actor: Fighter, goal: Body, meters: number): number {
  const { placement } = actor;
  const { square: start } = placement;
  const party = board.partyOf(actor);
  for (let left = meters, to = board.stepToward(actor, goal); to !== NOWHERE; to = board.stepToward(actor, goal)) {
    left -= board.grid.cost(placement.square, to, placement.breadth);
    if (left < 0) break;
    for (const each of party) each.placement.square = to;
  }
  const end = placement.square;
  for (const each of party) each.placement.square = start;
  return end;
}
