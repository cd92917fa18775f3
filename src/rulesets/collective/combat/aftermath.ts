import type { Progress } from "../../../engine/battle.ts";
import { GOES_ON, isBeaten, NOBODY, OVER } from "../../../engine/battle.ts";
import type { Fighter } from "../fighter.ts";
import { IN_USE, MISSING, STOWED } from "../gear.ts";
import { DEAD, GONE, OUT, REFITTED, UNCONSCIOUS, UNDECEIVED, WOUNDED } from "../statuses.ts";
import type { CollectiveBattle } from "./battle.ts";
import { checkMorale } from "./morale.ts";
import { CANNOT_ACT } from "./openings.ts";

/** What follows a blow that may have felled someone: morale, illusions, holds, and the end of the fight. */
export function aftermath(battle: CollectiveBattle): Progress {
  const { fighters, sides } = battle;
  if (battle.situation.morale)
    for (const side of sides) if (!isBeaten(sides[0]) && !isBeaten(sides[1])) checkMorale(battle.chance, side);
  for (let i = 0; i < fighters.length; i++) {
    const fighter = fighters[i]!;
    if (battle.hasIllusions && isSeenThrough(fighter, sides[1 - fighter.side]!)) fighter.afflict(GONE);
    const { holding } = fighter.turn;
    if (holding !== NOBODY && (fighter.is(CANNOT_ACT) || fighters[holding]!.isOut)) battle.letGo(fighter);
  }
  if (isBeaten(sides[0]) || isBeaten(sides[1])) {
    for (let i = 0; i < fighters.length; i++) standDown(fighters[i]!);
    battle.clock.reset();
    return OVER;
  }
  battle.findWhoIsApart();
  return GOES_ON;
}

function isSeenThrough({ stats }: Fighter, foes: readonly Fighter[]): boolean {
  return stats.illusory && !isBeaten(foes) && foes.every((foe) => foe.is(OUT | UNDECEIVED));
}

/** Clears all that no longer matters, so that endings which differ only in that are one state. */
function standDown(fighter: Fighter): void {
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
