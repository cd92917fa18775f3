import { diceField, flag, integer, ruling } from "../../../document/field.ts";
import { MISSED, WORKED } from "../../../engine/maneuver.ts";
import { V } from "../combat/turn.ts";
import { ATTACK } from "../combat/usage.ts";
import { attackRoll, damageRoll } from "../core.ts";
import { SIZES, sizeField } from "../creature.ts";
import { takes } from "../parameters.ts";
import { alone } from "../scripts.ts";
import { maneuver } from "../world.ts";

export const kickParameters = {
  damage: diceField("1d2", "Damage of a kick"),
  damage_large: diceField("2d4", "Damage of a large creature's kick"),
  large_from: sizeField("L", "The smallest size that kicks as a large creature"),
  to_hit: integer(0, -20, 20, "Added to a kick's roll to hit"),
  takes,
  strength_to_damage: ruling(flag(true, "The Str bonus adds to the damage, as well as to hit")),
};

export const kick = maneuver({
  id: "kick",
  name: "Kick",
  rule: "One attack with a foot, for a movement action. The weapon counts for nothing.",
  purpose: "damage",
  cost: "1V",
  caveat: "A kick costs no P, so it comes on top of an attack: compare attack-and-kick with attack.",
  parameters: kickParameters,
  perform(world, actor, target, p) {
    if (!attackRoll(world, actor, target, actor.strToHit + actor.stats.to_hit + p.to_hit)) return MISSED;
    const dice = actor.size >= SIZES.indexOf(p.large_from) ? p.damage_large : p.damage;
    const bonus = (p.strength_to_damage ? actor.strDamage : 0) + actor.stats.damage_bonus;
    target.hurt(damageRoll(world, actor, target, dice, bonus), actor);
    return WORKED;
  },
  inFight: {
    isExtra: true,
    costsAttack: ({ takes }) => takes === "attack",
    usage: (p) => ({ needs: p.takes === "attack" ? ATTACK : V, reach: "group" }),
  },
  script: alone,
});
