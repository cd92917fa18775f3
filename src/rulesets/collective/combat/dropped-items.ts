import { NOBODY } from "../../../engine/battle.ts";
import { type Outcome, RESISTED, WORKED } from "../../../engine/maneuver.ts";
import type { Fighter } from "../fighter.ts";
import { DROPPED, type Gear, IN_USE, TAKEN } from "../gear.ts";
import type { CollectiveBattle } from "./battle.ts";

/** What its owner would miss most, of all that it has dropped. A weapon counts only while it has no other in hand. */
export function missedPiece({ kit, armed }: Fighter): Gear | undefined {
  if (!kit.hasChanged) return undefined;
  if (kit.main.place === DROPPED && !armed) return kit.main;
  if (kit.spare.place === DROPPED && !armed) return kit.spare;
  if (kit.shield.place === DROPPED) return kit.shield;
  return kit.helmet.place === DROPPED && kit.helmetWorth > 0 ? kit.helmet : undefined;
}

export function mayTakeFrom(actor: Fighter, owner: Fighter): boolean {
  return owner.kit.at("dropped") !== undefined && actor.rules.disarm.others_take;
}

function numberOf({ index, kit: { pieces } }: Fighter, piece: Gear): number {
  return index * pieces.length + pieces.indexOf(piece);
}

export function hasReached({ turn }: Fighter, owner: Fighter, piece: Gear): boolean {
  return piece.paces <= (turn.seeking === numberOf(owner, piece) ? turn.paces : 0);
}

/** One V action's worth: a pace toward the item, or picking it up. */
export function goFor({ chance, fighters }: CollectiveBattle, actor: Fighter, owner: Fighter, piece: Gear): Outcome {
  const { turn } = actor;
  const sought = numberOf(owner, piece);
  if (turn.seeking !== sought) turn.paces = 0;
  turn.seeking = sought;
  if (turn.paces < piece.paces) {
    turn.paces++;
    chance.say?.(turn.paces < piece.paces ? "makes for it" : "reaches it");
    return RESISTED;
  }
  piece.put(actor === owner ? IN_USE : TAKEN);
  chance.say?.(actor === owner ? "has it in hand again" : `keeps it from ${owner.name}`);
  owner.refit();
  for (const seeker of fighters) {
    if (seeker.turn.seeking !== sought) continue;
    seeker.turn.seeking = NOBODY;
    seeker.turn.paces = 0;
  }
  return WORKED;
}
