import { damageMetrics, damageTaken, noteDamage } from "../../engine/common-metrics.ts";
import { defineScript, MISSED, type Outcome, type Scene, type Step, WORKED } from "../../engine/maneuver.ts";
import { amountOf, chanceOf, type Meters, type Metrics } from "../../engine/metric.ts";
import { afterUse } from "../../engine/trial-steps.ts";
import { CRIT, EFFECT } from "./attacks.ts";
import type { Fighter } from "./fighter.ts";
import type { TrialWorld } from "./trial-world.ts";
import type { World } from "./world.ts";

export const attackMetrics = {
  hit: chanceOf("Attack hits"),
  crit: chanceOf<Fighter>("Critical hit", {
    whyZero: (_seen, _actor, target) =>
      target.stats.crit_immune ? "the target is immune to critical hits" : undefined,
  }),
  effect: chanceOf("Move's effect", { whyZero: () => "this attack has no effect range" }),
};

export const metersMoved = amountOf("Meters");

export function noteAttack(result: number, meters: Meters<typeof attackMetrics>): Outcome {
  if (result === 0) return MISSED;
  meters.hit.note(1);
  if (result & CRIT) meters.crit.note(1);
  if (result & EFFECT) meters.effect.note(1);
  return WORKED;
}

/** A script is always staged in a TrialWorld, whose situation it may read. */
export function script<M extends Metrics<Fighter>, P = unknown>(declaration: {
  metrics: M;
  totals?: number;
  steps(scene: Scene<TrialWorld, Fighter, P, Meters<M>>): Step[];
}) {
  return defineScript<World, Fighter, M, P>(declaration);
}

export const bare = script({ metrics: {}, steps: ({ use }) => [afterUse(use, () => {})] });

export const dealingDamage = script({
  metrics: damageMetrics,
  steps: ({ target, use, meters: { damage, dropped } }) => [afterUse(use, () => noteDamage(damage, dropped, target))],
});

export const riskingDamage = script({
  metrics: { damage_taken: damageTaken },
  steps: ({ actor, use, meters: { damage_taken } }) => [
    afterUse(use, () => {
      if (actor.wounds > 0) damage_taken.note(actor.wounds);
    }),
  ],
});

/** The actor prepares, and the target makes `attack` on it. */
export function defending(attack: (world: World, attacker: Fighter, victim: Fighter) => number) {
  return script({
    metrics: { hit_taken: chanceOf("Hit by the attack"), damage_taken: damageTaken },
    steps: ({ world, actor, target, use, meters: { hit_taken, damage_taken } }) => [
      () => {
        use();
        hit_taken.note(attack(world, target, actor) ? 1 : 0);
        damage_taken.note(actor.wounds);
      },
    ],
  });
}
