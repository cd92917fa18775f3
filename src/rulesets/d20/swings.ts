import type { Dice } from "../../dice/dice.ts";
import { modifierOf } from "./abilities.ts";
import { type Stats, usualDamageBonus, weaponModifier } from "./creature.ts";
import type { Rules } from "./parameters.ts";

/** One way that a creature attacks. */
export interface Swing {
  toHit: number;
  dice: Dice;
  bonus: number;
}

export function swingsOf(stats: Stats, core: Rules["core"]): { usual: Swing; fist: Swing; others: Swing[] } {
  const { attack_bonus, damage_bonus, weapon } = stats;
  // What damage_bonus holds beyond the weapon's own ability and magic goes on every attack.
  const extra = damage_bonus - usualDamageBonus(stats, core, weapon.damage) - weapon.plus;
  const str = modifierOf(stats.str, core);
  // Str takes the place of all that the weapon gave, so that a given attack bonus still counts.
  const fistToHit = attack_bonus - weaponModifier(stats, core) - weapon.plus + str;
  return {
    usual: { toHit: attack_bonus, dice: weapon.damage, bonus: damage_bonus },
    fist: { toHit: fistToHit, dice: core.unarmed_damage, bonus: str },
    others: stats.other_attacks.list.map(({ toHit, damage }) => ({
      toHit: attack_bonus + toHit,
      dice: damage,
      bonus: usualDamageBonus(stats, core, damage) + extra,
    })),
  };
}
