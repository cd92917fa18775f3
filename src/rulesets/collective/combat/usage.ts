import type { Fighter } from "../fighter.ts";
import { P } from "./turn.ts";

/** Openings beyond the kinds of action (P, M, V and Z), which take the low bits. */
export const ATTACK = 1 << 4;
/** A V action to move or to handle gear. Unlike a maneuver's, it is still open after the creature has passed. */
export const STEP = 1 << 5;
export const BORROWED_V = 1 << 6;
export const TURN = 1 << 7;
export const ATTACKED = 1 << 8;
export const GEAR_ASTRAY = 1 << 9;
export const APART = 1 << 10;
/** A P from the round's budget, which does not count against the segment. */
export const SPARE_P = 1 << 11;
/** An enemy has dropped something that it may take. */
export const SPOILS = 1 << 12;

/** How a maneuver or a plain move fits into a turn. */
export interface Usage {
  /** ATTACK is one attack of an attack action, which a P starts. */
  needs: number;
  /** Where its target must be: in the weapon's reach, in the actor's group, elsewhere, or anywhere; or it is an ally in the group. */
  reach: "weapon" | "group" | "afar" | "any" | "ally";
  /** Whether it can be parried; by default, whatever must reach its target can. */
  isAttack?: boolean;
  /** It starts an attack action of its own, as the first attack. */
  opensAttacks?: boolean;
  /** The whole group takes part. */
  isJoint?: boolean;
  /** Whether there is any point in it, beyond what the rule itself refuses. */
  isWorthDoing?(actor: Fighter, target: Fighter): boolean;
}

/** A usage with nothing left unsaid. */
export interface Fit extends Required<Omit<Usage, "isWorthDoing">> {
  /** The kinds of action that it spends, but for the P that starts an attack action. */
  cost: number;
  isWorthDoing: Usage["isWorthDoing"];
}

export const ONE_ATTACK: Usage = { needs: ATTACK, reach: "weapon" };

/** A lone attack takes the whole action. */
export function aloneOrOneAttack({ single_attack }: { single_attack: boolean }): Usage {
  return single_attack ? { needs: P, reach: "weapon" } : ONE_ATTACK;
}
