import { NOBODY } from "../../../engine/battle.ts";
import type { Fighter } from "../fighter.ts";
import { handsFree, weaponInUse } from "../hands.ts";
import { UNARMED } from "../statuses.ts";
import { placesAround, STEPS } from "./bodies.ts";
import type { GridWorld } from "./grid-world.ts";
import { IN_HAND, TAKEN } from "./placement.ts";

/** Knocks away the weapon that the target is using. `takenBy` wields it if it can, and else throws it. */
export function knockWeaponAway(world: GridWorld, target: Fighter, takenBy: Fighter | undefined): void {
  if (target.is(UNARMED)) return;
  const owner = weaponInUse(target);
  if (owner !== target) target.takenWeapon = NOBODY;
  owner.placement.item = TAKEN;
  if (target.takenWeapon === NOBODY && !target.hasOwnWeapon) target.afflict(UNARMED);
  if (!takenBy || !canWield(takenBy, owner)) {
    owner.placement.item = landing(world, target, takenBy);
    return;
  }
  if (takenBy === owner) owner.placement.item = IN_HAND;
  else takenBy.takenWeapon = owner.index;
  takenBy.cure(UNARMED);
  world.chance.say?.(`${takenBy.name} wields it`);
}

export function knockShieldAway(world: GridWorld, target: Fighter, takenBy: Fighter | undefined): void {
  const owner = target.fellows[target.shieldOf];
  if (!owner) return;
  target.shieldOf = NOBODY;
  if (takenBy?.shieldOf === NOBODY && handsFree(takenBy) > 0) takenBy.shieldOf = owner.index;
  else owner.placement.droppedShield = landing(world, target, takenBy);
}

/** One who goes down lets go of what it took, where it lies. One who flees keeps it. */
export function dropSpoils(fallen: Fighter): void {
  if (fallen.fate === "fled") return;
  const { fellows, takenWeapon, shieldOf, placement } = fallen;
  if (takenWeapon !== NOBODY) fellows[takenWeapon]!.placement.item = placement.square;
  fallen.takenWeapon = NOBODY;
  if (!fallen.hasOwnWeapon) fallen.afflict(UNARMED);
  if (shieldOf === NOBODY || shieldOf === fallen.index) return;
  fellows[shieldOf]!.placement.droppedShield = placement.square;
  fallen.shieldOf = NOBODY;
}

function canWield(taker: Fighter, owner: Fighter): boolean {
  if (taker !== owner && taker.takenWeapon !== NOBODY) return false;
  return handsFree(taker) >= owner.stats.weapon_hands && (taker.is(UNARMED) || taker.rules.disarm.takes_second);
}

function landing({ board, chance }: GridWorld, { placement, side }: Fighter, thrower: Fighter | undefined): number {
  if (thrower) return board.farthestThrow(thrower, 1);
  const around =
    placement.breadth === 1 ? STEPS[side]!.map((step) => placement.square + step) : placesAround(placement, 1, 1);
  const beside = around.filter((square) => board.grid.isPassable(square));
  return beside[chance.die(beside.length, "square that it drops to") - 1]!;
}
