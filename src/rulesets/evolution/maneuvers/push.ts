import { roundDown } from "../../../dice/rounding.ts";
import { integer, ruling } from "../../../document/field.ts";
import { amountOf } from "../../../engine/metric.ts";
import { formulaField } from "../../../rules/compile/formula-override.ts";
import { IN_MELEE } from "../combat/usage.ts";
import { contest, noteVerdict, WON } from "../contests.ts";
import type { Fighter } from "../fighter.ts";
import { holdingRank } from "../grapples.ts";
import { contestAc } from "../parameters.ts";
import { follow } from "../situation.ts";
import { contestManeuver } from "./contest.ts";

export const push = contestManeuver({
  id: "push",
  name: "Push",
  rule:
    "A contest of Combat or Athletics. The target is pushed as many meters as the actor's Power exceeds its weight " +
    "class. The actor may follow, and keep pushing while it has movement.",
  parameters: {
    ac: contestAc(4),
    meters: formulaField("push", "how far the target is pushed"),
    least_to_follow: ruling(
      integer(1, 0, 100, "The shortest push that the actor can follow, for its whole movement more"),
    ),
  },
  metrics: {
    meters: amountOf<Fighter>("Meters", {
      whyZero: (seen, actor, target) =>
        seen("success")?.max
          ? `Power is ${actor.stats.power}, and the weight class is ${target.stats.weight_class}`
          : undefined,
    }),
  },
  perform(world, actor, target, p, meters) {
    const verdict = contest(world, actor, holdingRank(actor), target, holdingRank(target), p.ac);
    if (verdict >= WON) {
      const excess = p.meters.of(actor, target, actor.stats.power - target.stats.weight_class);
      const pushed = world.push(actor, target, Math.max(0, roundDown(excess)));
      const follows = world.follows && pushed >= p.least_to_follow;
      meters.meters.note(follows ? pushed + world.followPush(actor, target) : pushed);
    }
    return noteVerdict(verdict, meters);
  },
  inFight: {
    usage: () => ({ ...IN_MELEE, isWorthDoing: (battle, actor, target) => battle.distance(actor, target) === 1 }),
    options: { follow },
  },
});
