import type { Fighter } from "../fighter.ts";
import { hasRoom } from "../grapples.ts";
import { GRABBED, LIFTED, PINNED } from "../statuses.ts";
import type { EvolutionBattle } from "./battle.ts";

/** Openings: first the actions, then the moments. */
export const STANDARD = 1 << 0;
export const SHIFT = 1 << 1;
export const SWIFT = 1 << 2;
export const FULL = STANDARD | SHIFT;
/** All that the creature has of a Standard and a Shift, which is enough for a charge even when it is restricted. */
export const WHOLE_TURN = 1 << 3;
export const CAN_MOVE = 1 << 4;
/** It is Prone, hindered or without its weapon or its shield. */
export const TROUBLED = 1 << 5;
export const START_PHASE = 1 << 6;
export const TURN = 1 << 7;
export const END_PHASE = 1 << 8;
export const PROVOKED = 1 << 9;
export const ALLY_ATTACKED = 1 << 10;
export const CALLED_ON = 1 << 11;
/** It has a Shift, and its move reaches no enemy. */
export const OUT_OF_REACH = 1 << 12;
export const MOMENTS = START_PHASE | TURN | END_PHASE | PROVOKED | ALLY_ATTACKED | CALLED_ON;

/** How a maneuver or a plain move fits into a turn. */
export interface Usage {
  /** With no moment named, it is for the creature's own turn. */
  needs: number;
  /** Where its target must be. `move` is the reach of the actor's move, and `sight` any distance in view. */
  reach: "melee" | "move" | "throw" | "sight" | "ally" | "any";
  /** It takes a hand to make. */
  isAttack?: boolean;
  reachesFallen?: boolean;
  /** Whether there is any point in it, beyond what the rule itself refuses. */
  isWorthDoing?(battle: EvolutionBattle, actor: Fighter, target: Fighter): boolean;
}

/** A usage with nothing left unsaid. */
export interface Fit extends Required<Omit<Usage, "isWorthDoing">> {
  isWorthDoing: Usage["isWorthDoing"];
  provokesUnderRuling: boolean;
}

/** What a tactic picks for one use of a maneuver. */
export interface Options {
  follow: boolean;
  through: boolean;
  aim: "weapon" | "shield";
}

export const IN_MELEE: Usage = { needs: STANDARD, reach: "melee" };

/** A grapple that ends in `grip`. */
export function grappling(grip: number, reach: Usage["reach"] = "melee"): Usage {
  return {
    needs: STANDARD,
    reach,
    isWorthDoing: (battle, actor, target) =>
      !actor.is(grip & GRABBED ? LIFTED | PINNED : LIFTED) &&
      !(actor.holding === target.index && actor.grip & grip) &&
      hasRoom(battle, target, actor),
  };
}
