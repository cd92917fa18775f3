import { roundDown } from "../../../dice/rounding.ts";
import { decimal, flag, inFights, ruling } from "../../../document/field.ts";
import { MISSED, WORKED } from "../../../engine/maneuver.ts";
import { interceptedAttack } from "../attacks.ts";
import { ALLY_ATTACKED } from "../combat/usage.ts";
import { contestMetrics, skillRoll } from "../contests.ts";
import { TARGETS_MOVE } from "../parameters.ts";
import { metersMoved, riskingDamage, script } from "../scripts.ts";
import { maneuver } from "../world.ts";

export const interceptParameters = {
  dc_per_meter: decimal(3, 0, 100, "DC of the check, for each meter to cover"),
  check_per_meter: decimal(3, 0.1, 100, "On a failure, points of the check for each meter moved"),
  takes_interrupt: inFights(ruling(flag(false, "It takes an Interrupt, as well as the Full action of the next turn"))),
  provokes: inFights(ruling(flag(true, "Leaving an Engaged foe to intercept provokes, and a hit ends the attempt"))),
  square_holds: inFights(
    ruling(
      decimal(
        1,
        0,
        10,
        "How many medium allies fit in one square; each size smaller counts half (grapple.size_factor)",
      ),
    ),
  ),
  own_evasion: ruling(flag(true, "The attack is rolled against the interceptor's evasion; otherwise it simply hits")),
  within_movement: ruling(flag(true, "The distance may not be more than the actor's movement")),
  failure_stops_short: ruling(flag(true, "A failed check never carries the actor past the distance")),
};

export const intercept = maneuver({
  id: "intercept",
  name: "Intercept",
  rule:
    "An Acrobatics or Athletics check, harder with distance, to get in the way of an attack on an ally and take it. The ally is pushed aside unless both fit. " +
    "A failure still covers some ground. In a single trial the target is the attacker.",
  purpose: "defense",
  cost: "Full",
  parameters: interceptParameters,
  restsOn: TARGETS_MOVE,
  metrics: { success: contestMetrics.success, meters: metersMoved },
  refusal(world, actor, attacker, p) {
    const { meters, autoHit, priority } = world.threat(actor);
    if (autoHit) return "an attack that hits automatically cannot be intercepted";
    if (priority && actor.speed <= attacker.speed) return "needs more Speed than the user of a Priority attack";
    if (actor.movement === 0) return "the actor cannot move";
    return p.within_movement && meters > actor.movement ? "the distance is more than the actor's movement" : undefined;
  },
  perform(world, actor, _attacker, p, meters) {
    const distance = world.threat(actor).meters;
    const rank = Math.max(actor.stats.acrobatics, actor.stats.athletics);
    const result = skillRoll(world, actor, rank, "check to intercept");
    world.chance.mark?.("DC to intercept", p.dc_per_meter * distance);
    const arrives = result >= p.dc_per_meter * distance;
    const partWay = Math.max(0, roundDown(result / p.check_per_meter));
    const moved = arrives ? distance : p.failure_stops_short ? Math.min(distance, partWay) : partWay;
    if (world.stepIn(actor, moved, arrives)) return MISSED;
    meters.meters.note(moved);
    if (arrives) meters.success.note(1);
    return arrives ? WORKED : MISSED;
  },
  provokesUnderRuling: true,
  inFight: { moment: "reaction", usage: () => ({ needs: ALLY_ATTACKED, reach: "any" }) },
  script: script({
    metrics: riskingDamage.metrics,
    steps: (scene) =>
      riskingDamage.steps({
        ...scene,
        use() {
          const outcome = scene.use();
          if (outcome === WORKED) interceptedAttack(scene.world, scene.target, scene.actor, scene.target.move);
          return outcome;
        },
      }),
  }),
});
