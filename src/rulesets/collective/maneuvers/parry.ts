import { decimal } from "../../../document/field.ts";
import { WORKED } from "../../../engine/maneuver.ts";
import { formulaField } from "../../../rules/compile/formula-override.ts";
import { SPARE_P } from "../combat/usage.ts";
import { halvesOf, round } from "../core.ts";
import { LARGEST_PARRY } from "../fighter.ts";
import { lasts, ROUNDING } from "../parameters.ts";
import { underAttack } from "../scripts.ts";
import { maneuver } from "../world.ts";

export const parry = maneuver({
  id: "parry",
  name: "Parry",
  rule: "With a weapon or a shield, AC improves by half the actor's level or by its Warrior level, whichever is more. It ends if both are lost.",
  purpose: "defense",
  cost: "1P",
  parameters: {
    level_divisor: decimal(2, 0.1, 100, "The level is divided by this"),
    warrior_divisor: decimal(1, 0.1, 100, "The Warrior level is divided by this"),
    bonus: formulaField("parry", "the bonus to AC, which is rounded and at least 0"),
    lasts,
  },
  restsOn: [ROUNDING],
  refusal: (_world, actor) => (actor.armed || actor.hasShield ? undefined : "needs a weapon or a shield"),
  perform(world, actor, target, p) {
    const { level, warrior_level } = actor.stats;
    const usual = round(actor, Math.max(level / p.level_divisor, warrior_level / p.warrior_divisor));
    const bonus = Math.max(0, Math.min(LARGEST_PARRY, round(actor, p.bonus.of(actor, target, usual))));
    world.chance.mark?.("parry bonus", bonus);
    actor.parry = bonus;
    actor.turn.parryFor = halvesOf(world, p.lasts);
    return WORKED;
  },
  inFight: {
    moment: "either",
    usage: () => ({ needs: SPARE_P, reach: "any", isWorthDoing: ({ turn }) => turn.parryFor === 0 }),
  },
  script: underAttack,
});
