import { grappling } from "../combat/usage.ts";
import { noteVerdict, WON } from "../contests.ts";
import { grapple, pin } from "../grapples.ts";
import { GRAPPLE } from "../parameters.ts";
import { PINNED } from "../statuses.ts";
import { contestManeuver } from "./contest.ts";

export const pinDown = contestManeuver({
  id: "pin-down",
  name: "Pin Down",
  rule:
    "A grapple. Neither can Shift, and both are Prone, unless the target already was. With its Swift action the " +
    "actor can secure the pin as its turn starts, or strike or tie up the target as it ends.",
  purpose: "capture",
  restsOn: GRAPPLE,
  perform(world, actor, target, _p, meters) {
    const verdict = grapple(world, actor, target);
    if (verdict >= WON) pin(world, actor, target);
    return noteVerdict(verdict, meters);
  },
  inFight: { followUps: ["secure", "tie-up", "pin-strike"], usage: () => grappling(PINNED) },
});
