import { amountOf, chanceOf, type Meter } from "./metric.ts";

export const damageMetrics = {
  damage: amountOf("Damage"),
  dropped: chanceOf<{ hp: number }>("Target dropped", {
    whyZero: (seen, _actor, target) => `the most damage is ${seen("damage")?.max}, and the target has ${target.hp} hp`,
  }),
};

export const damageTaken = amountOf("Damage taken");

export function noteDamage(damage: Meter, dropped: Meter, { wounds, hp }: { wounds: number; hp: number }): void {
  // What is not noted counts as 0.
  if (wounds > 0) damage.note(wounds);
  if (wounds >= hp) dropped.note(1);
}
