import { lands, NOT_MADE, opposedCheck, survivesProvoking, type Verdict } from "./contests.ts";
import type { Fighter } from "./fighter.ts";
import { LIFTED, PINNED, POISED, PRONE } from "./statuses.ts";
import type { World } from "./world.ts";

const MOST_SIZES_APART = 2;

export function holdingRank({ stats }: Fighter): number {
  return Math.max(stats.combat, stats.athletics);
}

export function escapingRank(fighter: Fighter): number {
  return Math.max(holdingRank(fighter), fighter.stats.acrobatics);
}

function bulk(holder: Fighter, held: Fighter): number {
  return (
    held.rules.grapple.size_factor ** Math.max(-MOST_SIZES_APART, Math.min(MOST_SIZES_APART, holder.size - held.size))
  );
}

export function hasRoom(world: World, held: Fighter, newcomer?: Fighter): boolean {
  let load = newcomer ? bulk(newcomer, held) : 0;
  for (const holder of world.holdersOf(held)) if (holder !== newcomer) load += bulk(holder, held);
  return load <= held.rules.grapple.capacity;
}

export function grappleCheck(world: World, actor: Fighter, target: Fighter): Verdict {
  return opposedCheck(world, actor, holdingRank(actor), target, escapingRank(target));
}

/** A contest, but a target that is already grappling can neither strike back nor evade it. Nor can one afar strike back. */
export function grapple(
  world: World,
  actor: Fighter,
  target: Fighter,
  ac = actor.rules.grapple.ac,
  isAfar = false,
): Verdict {
  const isBusy = world.isGrappling(target);
  if (!survivesProvoking(world, actor, isBusy || isAfar ? target : undefined)) return NOT_MADE;
  return lands(world, actor, target, ac, isBusy) ? grappleCheck(world, actor, target) : NOT_MADE;
}

/** `grip` is the status that the hold gives the target. */
export function takeHold(world: World, actor: Fighter, target: Fighter, grip: number): void {
  world.release(actor, target);
  actor.holding = target.index;
  actor.grip = grip;
  target.afflict(grip);
}

export function pin(world: World, actor: Fighter, target: Fighter): void {
  takeHold(world, actor, target, PINNED);
  if (!target.is(PRONE)) actor.afflict(PRONE);
  target.afflict(PRONE);
  target.cure(POISED);
}

export function isLifting(actor: Fighter, target: Fighter): boolean {
  return actor.grip === LIFTED && actor.holding === target.index;
}

export function throwRider(world: World, rider: Fighter, by: Fighter): void {
  rider.afflict(PRONE);
  world.unseat(rider, by);
}
