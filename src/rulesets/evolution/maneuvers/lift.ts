import { roundDown } from "../../../dice/rounding.ts";
import { decimal, flag, inFights, integer, ruling } from "../../../document/field.ts";
import { amountOf } from "../../../engine/metric.ts";
import { grappling } from "../combat/usage.ts";
import { NO_CONTROL, noteVerdict, WON } from "../contests.ts";
import { grapple, takeHold } from "../grapples.ts";
import { GRAPPLE } from "../parameters.ts";
import { LIFTED } from "../statuses.ts";
import { contestManeuver } from "./contest.ts";

export const liftParameters = {
  weight_divisor: decimal(
    2,
    0.1,
    100,
    "The target's weight class is divided by this, and taken off the actor's movement",
  ),
  airborne_penalty: inFights(ruling(integer(2, 0, 40, "Accuracy lost while Airborne"))),
  airborne_vulnerable: inFights(ruling(flag(true, "An Airborne creature is Vulnerable"))),
  fall_dc: inFights(
    ruling(
      integer(
        10,
        0,
        NO_CONTROL,
        "DC of the Acrobatics check for a Controlled Fall when a lift ends; one who fails lands Prone",
      ),
    ),
  ),
};

export const lift = contestManeuver({
  id: "lift",
  name: "Lift",
  rule:
    "A grapple. The target is carried, Airborne, in the actor's square, and its weight slows the actor. The actor " +
    "may give it a Coup de Grace, or throw it if it still holds it as its turn starts.",
  parameters: liftParameters,
  restsOn: GRAPPLE,
  metrics: { movement: amountOf("Actor's movement afterward") },
  perform(world, actor, target, p, meters) {
    const verdict = grapple(world, actor, target);
    if (verdict >= WON) {
      takeHold(world, actor, target, LIFTED);
      actor.burden = roundDown(target.stats.weight_class / p.weight_divisor);
      world.join(target, actor);
    }
    meters.movement.note(actor.movement);
    return noteVerdict(verdict, meters);
  },
  inFight: { followUps: ["coup-de-grace"], usage: () => grappling(LIFTED) },
});
