import { makeAttack } from "../attacks.ts";
import { IN_MELEE } from "../combat/usage.ts";
import { ACTORS_STRUGGLE } from "../parameters.ts";
import { attackMetrics, dealingDamage, noteAttack } from "../scripts.ts";
import { maneuver } from "../world.ts";

export const struggle = maneuver({
  id: "struggle",
  name: "Struggle",
  rule: "The melee attack that anyone can make, with the damage base of its tier.",
  purpose: "damage",
  cost: "Standard",
  baseline: true,
  restsOn: ACTORS_STRUGGLE,
  metrics: attackMetrics,
  perform: (world, actor, target, _p, meters) => noteAttack(makeAttack(world, actor, target, actor.struggle), meters),
  inFight: { usage: () => ({ ...IN_MELEE, isAttack: true }) },
  script: dealingDamage,
});
