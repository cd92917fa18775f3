import { makeAttack } from "../attacks.ts";
import { IN_MELEE } from "../combat/usage.ts";
import { ACTORS_STRUGGLE } from "../parameters.ts";
import { noteAttack } from "../scripts.ts";
import { maneuver } from "../world.ts";
import { attack } from "./attack.ts";

export const struggle = maneuver({
  ...attack,
  id: "struggle",
  name: "Struggle",
  rule: "The melee attack that anyone can make, with the damage base of its tier.",
  restsOn: ACTORS_STRUGGLE,
  perform: (world, actor, target, _p, meters) => noteAttack(makeAttack(world, actor, target, actor.struggle), meters),
  inFight: { usage: () => ({ ...IN_MELEE, isAttack: true }) },
});
