import { grappling } from "../combat/usage.ts";
import { noteVerdict, WON } from "../contests.ts";
import { grapple, takeHold } from "../grapples.ts";
import { canGrabOn } from "../hands.ts";
import { GRAPPLE } from "../parameters.ts";
import { GRABBED } from "../statuses.ts";
import { contestManeuver } from "./contest.ts";

export const grabOn = contestManeuver({
  id: "grab-on",
  name: "Grab On",
  rule:
    "A grapple: a contest of Combat or Athletics against Combat, Athletics or Acrobatics. The actor enters the " +
    "target's square and goes where it goes, and the target is Vulnerable. It takes a hand, and the actor attacks with those that are left.",
  restsOn: [...GRAPPLE, "rules.grapple.hands"],
  refusal: (_world, actor) => (canGrabOn(actor) ? undefined : "needs a free hand"),
  perform(world, actor, target, _p, meters) {
    const verdict = grapple(world, actor, target);
    if (verdict >= WON) {
      takeHold(world, actor, target, GRABBED);
      world.join(actor, target);
    }
    return noteVerdict(verdict, meters);
  },
  inFight: { usage: () => grappling(GRABBED) },
});
