import type { Fighter } from "../fighter.ts";
import { HELD, OUT, REFITTED, STUNNED, SURPRISED } from "../statuses.ts";
import { mayTakeFrom } from "./dropped-items.ts";
import { P, V } from "./turn.ts";
import { APART, ATTACK, BORROWED_V, GEAR_ASTRAY, SPARE_P, SPOILS, STEP, TURN } from "./usage.ts";

export const CANNOT_ACT = OUT | STUNNED | SURPRISED;

/** What the creature could do now, as the bits that a maneuver's usage needs. */
export function openingsOf(fighter: Fighter): number {
  const { turn, status } = fighter;
  const { inHand } = turn;
  let openings = TURN | (inHand & ~turn.passedUp);
  if (openings & P || turn.attacksLeft > 0) openings |= ATTACK;
  if (turn.p > 0 && (turn.passedUp & P) === 0) openings |= SPARE_P;
  if (status & HELD) return openings & ~V;
  if (turn.v >= 0 && ((turn.spent | turn.passedUp) & V) === 0) openings |= BORROWED_V;
  if ((inHand & V) === 0) return openings;
  openings |= STEP | (status & REFITTED ? GEAR_ASTRAY : 0) | (turn.isApart ? APART : 0);
  return fighter.mind.interests & SPOILS && seesSpoils(fighter) ? openings | SPOILS : openings;
}

function seesSpoils(actor: Fighter): boolean {
  const { foes } = actor;
  for (let i = 0; i < foes.length; i++) if (mayTakeFrom(actor, foes[i]!)) return true;
  return false;
}

/** A struck arm's penalty that can no longer apply would only multiply the states. A house rule can attack with no P. */
export function dropIdlePenalty(fighter: Fighter): void {
  if (fighter.impairment <= 0 || fighter.turn.p > 0) return;
  if ((fighter.mind.interests & V) === 0 && fighter.extras === undefined) fighter.impairment = 0;
}
