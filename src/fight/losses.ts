import type { Combatant } from "../engine/battle.ts";

/** What a side or a creature can lose, in the order that a list of numbers holds it. */
export const LOSSES = ["hp_lost", "dead", "knocked_out", "subdued", "fled"] as const;

export function clearLosses(losses: Float64Array, at: number): void {
  losses[at] = losses[at + 1] = losses[at + 2] = losses[at + 3] = losses[at + 4] = 0;
}

export function addLossesOf({ hp, wounds, fate }: Combatant, into: Float64Array, at: number): void {
  into[at]! += Math.min(hp, wounds);
  if (fate === "standing") return;
  let place = 1;
  while (LOSSES[place] !== fate) place++;
  into[at + place]!++;
}
