import type { Fighter } from "../fighter.ts";
import { IN_USE, MISSING, STOWED } from "../gear.ts";
import { DEAD, OUT, REFITTED, UNCONSCIOUS, WOUNDED } from "../statuses.ts";

/** Clears all that no longer matters, so that endings which differ only in that are one state. */
export function standDown(fighter: Fighter): void {
  fighter.wounds = Math.min(fighter.wounds, fighter.hp);
  fighter.bruises = 0;
  fighter.status &= OUT | WOUNDED | REFITTED;
  fighter.recover();
  fighter.turn.reset();
}

/** The dead, the captured and the fled stay so; the knocked out come round, and bruises fade. */
export function restBetweenFights(fighter: Fighter): void {
  // One that a house rule spared at 0 hp has nothing to come round with.
  if (fighter.wounds < fighter.hp || fighter.is(DEAD)) fighter.cure(UNCONSCIOUS);
  if (!fighter.is(REFITTED)) return;
  const { pieces, main, spare } = fighter.kit;
  for (const piece of pieces) piece.recover();
  if (main.place === MISSING && spare.place === STOWED) spare.place = IN_USE;
  fighter.refit();
}
