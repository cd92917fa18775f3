import { sumText } from "../../../chance/working.ts";
import { dice } from "../../../dice/dice.ts";
import { roundUp } from "../../../dice/rounding.ts";
import { decimal, diceField, flag, inFights, integer, ruling, type Values } from "../../../document/field.ts";
import { MISSED, type Outcome, RESISTED, WORKED } from "../../../engine/maneuver.ts";
import { amountOf, chanceOf, type Meters } from "../../../engine/metric.ts";
import { formulaField } from "../../../rules/compile/formula-override.ts";
import { LONGEST_SLEEP } from "../combat/turn.ts";
import { aloneOrOneAttack } from "../combat/usage.ts";
import { divided, lacksMelee, multiplied, normalDamage, notBehind, weaponHits } from "../core.ts";
import type { Fighter } from "../fighter.ts";
import { needsMelee, ROUNDING, singleAttack } from "../parameters.ts";
import { aloneByRuling } from "../scripts.ts";
import { UNCONSCIOUS } from "../statuses.ts";
import { maneuver, type World } from "../world.ts";

const PERCENTILE = 100;
const D100 = dice(`d${PERCENTILE}`);

const parameters = {
  to_hit: integer(-4, -20, 20, "To hit"),
  sap_multiplier: decimal(5, 0, 100, "Multiplier for a weapon of kind sap"),
  blunt_multiplier: decimal(2, 0, 100, "Multiplier for a blunt weapon"),
  percent_per_point: decimal(5, 0, 100, "Knock-out chance for each point of the blow above Con"),
  chance: formulaField("sap", "the knock-out chance, in percent", ["blow", "the multiplied damage"]),
  real_divisor: decimal(10, 1, 1000, "The blow is divided by this for the real damage"),
  weapon_damage: ruling(diceField("1d2", "Damage of the weapon named sap, which we could not confirm")),
  cap_chance: ruling(flag(false, "The chance stops at 100%, which limits the minutes unconscious")),
  rounds_per_minute: inFights(
    ruling(
      decimal(1, 0, 1000, "Rounds in each minute that it lies unconscious, after this one; at 0 it never comes round"),
    ),
  ),
  single_attack: singleAttack,
  needs_melee: needsMelee,
};
type Terms = Values<typeof parameters>;

const metrics = {
  knocked_out: chanceOf<Fighter>("Target knocked out", {
    whyZero: (seen, _actor, target) =>
      seen("blow") && `the best blow is ${seen("blow")?.max}, and Con is ${target.stats.con}`,
  }),
  minutes: amountOf("Minutes unconscious", { given: "a knock-out" }),
};
type Noted = Meters<typeof metrics>;

export const sap = maneuver({
  id: "sap",
  name: "Sap",
  rule:
    "From behind, at a penalty. The blow is normal damage, multiplied for a sap or a blunt weapon, and each point of " +
    "it above the target's Con adds to the chance of a knock-out. Only a fraction of the blow is real damage. It lies there for as many minutes as the roll was made by.",
  purpose: "capture",
  cost: "1P",
  parameters,
  restsOn: [ROUNDING],
  metrics,
  refusal: (world, actor, target, p) => notBehind(world, target) ?? lacksMelee(actor, p.needs_melee),
  perform: (world, actor, target, p, meters) =>
    weaponHits(world, actor, target, p.to_hit) ? land(world, actor, target, p, meters) : MISSED,
  inFight: { usage: aloneOrOneAttack },
  script: aloneByRuling,
});

function land(world: World, actor: Fighter, target: Fighter, p: Terms, meters: Noted): Outcome {
  const { kind } = actor.weapon.stats;
  const multiplier = kind === "sap" ? p.sap_multiplier : kind === "blunt" ? p.blunt_multiplier : 1;
  const blow = multiplied(world, actor, normalDamage(world, actor, target), multiplier);
  world.chance.mark?.("blow", blow);
  target.hurt(divided(world, actor, blow, p.real_divisor), actor);
  const uncapped = p.chance.of(actor, target, (blow - target.stats.con) * p.percent_per_point, blow);
  const percent = p.cap_chance ? Math.min(PERCENTILE, uncapped) : uncapped;
  world.chance.say?.(`${sumText(blow, { Con: -target.stats.con })}, at ${p.percent_per_point}% a point`);
  world.chance.mark?.("knock-out percent", Math.max(0, percent));
  return percent < 1 ? RESISTED : knockOut(world, target, percent, p, meters);
}

function knockOut({ chance }: World, target: Fighter, percent: number, p: Terms, meters: Noted): Outcome {
  if (!chance.atMost(D100, percent, "knock-out roll")) return RESISTED;
  target.afflict(UNCONSCIOUS);
  meters.knocked_out.note(1);
  const minutes = percent - chance.testedTotal();
  meters.minutes.note(minutes);
  if (p.rounds_per_minute > 0)
    target.turn.sleepFor = Math.min(LONGEST_SLEEP, 1 + roundUp(minutes * p.rounds_per_minute));
  return WORKED;
}
