import { damageMetrics, damageTaken, noteDamage } from "../../engine/common-metrics.ts";
import { defineScript, MISSED, type Outcome, repeat, type Scene, type Step } from "../../engine/maneuver.ts";
import { chanceOf, type Meter, type Meters } from "../../engine/metric.ts";
import { afterUse } from "../../engine/trial-steps.ts";
import { savingThrow, strike } from "./core.ts";
import type { Fighter } from "./fighter.ts";
import { ATTACK_RULINGS } from "./parameters.ts";
import type { World } from "./world.ts";

export const attackMetrics = { hit: chanceOf("First attack hits"), ...damageMetrics };
type AttackScene<P = unknown> = Scene<World, Fighter, P, Meters<typeof attackMetrics>>;

export function plainAttacks(world: World, actor: Fighter, target: Fighter, count: number): Step[] {
  return repeat(count, () => void strike(world, actor, target));
}

function noteSoleAttack(outcome: Outcome, target: Fighter, hit: Meter, damage: Meter, dropped: Meter): void {
  if (outcome !== MISSED) hit.note(1);
  // A miss can still do damage, as a spell does to one who saves.
  if (outcome !== MISSED || target.wounds > 0) noteDamage(damage, dropped, target);
}

/** The maneuver, then whatever attacks `rest` gives. */
export function attackScript<P = unknown>(rest: (scene: AttackScene<P>) => Step[]) {
  return defineScript<World, Fighter, typeof attackMetrics, P>({
    metrics: attackMetrics,
    restsOn: ATTACK_RULINGS,
    steps(scene) {
      const { target, use } = scene;
      const { hit, damage, dropped } = scene.meters;
      const noteFirstAttack = (outcome: Outcome) => {
        hit.note(outcome === MISSED ? 0 : 1);
        // In a single trial no effect of one attack changes the next; effects play out in fights.
        target.shakeOff();
      };
      const later = rest(scene);
      if (later.length > 0)
        return [afterUse(use, noteFirstAttack), ...later, () => noteDamage(damage, dropped, target)];
      // Calling a step costs as much as an attack, so the commonest trial has only one.
      return [afterUse(use, noteSoleAttack, target, hit, damage, dropped)];
    },
  });
}

export function remainingAttacks({ world, actor, target }: AttackScene): Step[] {
  return plainAttacks(world, actor, target, actor.attacksIn(1) - 1);
}

export const inPlaceOfFirstAttack = attackScript(remainingAttacks);
export const alone = attackScript(() => []);
export const aloneByRuling = attackScript<{ single_attack: boolean }>((scene) =>
  scene.parameters.single_attack ? [] : remainingAttacks(scene),
);

const defenseMetrics = { hit_taken: chanceOf("Hit by the first attack"), damage_taken: damageTaken };

/** The actor defends, and the target takes its attack action. */
export const underAttack = defineScript<World, Fighter, typeof defenseMetrics>({
  metrics: defenseMetrics,
  restsOn: ATTACK_RULINGS,
  steps({ world, actor, target, use, meters: { hit_taken, damage_taken } }) {
    const defendAndBeAttacked = () => {
      use();
      hit_taken.note(strike(world, target, actor) === MISSED ? 0 : 1);
    };
    const rest = plainAttacks(world, target, actor, target.attacksIn(1) - 1);
    return [defendAndBeAttacked, ...rest, () => damage_taken.note(actor.wounds)];
  },
});

const savingMetrics = { ...defenseMetrics, saved: chanceOf("Makes a saving throw") };

export const underAttackAndSpell = defineScript<World, Fighter, typeof savingMetrics>({
  metrics: savingMetrics,
  restsOn: ATTACK_RULINGS,
  steps: (scene) => [
    ...underAttack.steps(scene),
    () => scene.meters.saved.note(savingThrow(scene.world, scene.actor, scene.target) ? 1 : 0),
  ],
});
