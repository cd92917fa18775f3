import { choice, ruling } from "../../../document/field.ts";
import { chanceOf } from "../../../engine/metric.ts";
import { grappling } from "../combat/usage.ts";
import { noteVerdict, WON } from "../contests.ts";
import type { Fighter } from "../fighter.ts";
import { grapple, takeHold } from "../grapples.ts";
import { canGrabOn } from "../hands.ts";
import { contestAc, OPPOSED_CHECK } from "../parameters.ts";
import { GRABBED, ROPED } from "../statuses.ts";
import { contestManeuver } from "./contest.ts";

function mustGrabOn(actor: Fighter, target: Fighter, atEqualWeight: "actor" | "target"): boolean {
  const excess = target.stats.weight_class - actor.stats.weight_class;
  return excess > 0 || (excess === 0 && atEqualWeight === "actor");
}

export const lasso = contestManeuver({
  id: "lasso",
  name: "Lasso",
  rule: "A grapple at range, with a rope. The lighter of the two grabs onto the heavier, and the target is the defender either way. It provokes any adjacent foe.",
  parameters: {
    ac: contestAc(4),
    equal_weight: ruling(choice("target", ["target", "actor"], "Who the actor chooses to grab on, at equal weight")),
  },
  restsOn: [...OPPOSED_CHECK, "rules.grapple.hands"],
  metrics: {
    actor_grabs_on: chanceOf("Actor grabs onto the target", {
      whyZero: (seen) => (seen("success")?.max ? "the target is no heavier than the actor" : undefined),
    }),
  },
  refusal(_world, actor, target, p) {
    if (!actor.stats.rope) return "needs rope";
    return mustGrabOn(actor, target, p.equal_weight) && !canGrabOn(actor) ? "needs a free hand, to grab on" : undefined;
  },
  perform(world, actor, target, p, meters) {
    const verdict = grapple(world, actor, target, p.ac, world.throwsFromAfar);
    if (verdict >= WON) {
      const grabsOn = mustGrabOn(actor, target, p.equal_weight);
      takeHold(world, actor, target, grabsOn ? GRABBED : ROPED);
      world.join(grabsOn ? actor : target, grabsOn ? target : actor);
      if (grabsOn) meters.actor_grabs_on.note(1);
    }
    return noteVerdict(verdict, meters);
  },
  inFight: { usage: () => grappling(GRABBED | ROPED, "throw"), opensFromAfar: true },
});
