import { atLeast, rolling } from "../../chance/draws.ts";
import type { Use } from "../../combat/quiet-rounds.ts";
import type { Dice } from "../../dice/dice.ts";
import { MISSED, WORKED } from "../../engine/maneuver.ts";
import {
  after,
  branch,
  call,
  either,
  input,
  invoke,
  isTrue,
  item,
  literal,
  member,
  memberOf,
  not,
  ONE,
  type Operand,
  operation,
  set,
  Variable,
  variables,
  ZERO,
} from "../../form/form.ts";
import { suffering } from "../../rules/compile/blows.ts";
import type { AttackOrder, AttackPlan, LoweredAttack } from "../../rules/dialect.ts";
import { CRITICAL_HIT } from "../../rules/run/blow.ts";
import { damageFrom, damageRoll, needToHit, weaponHits, weaponLands } from "./core.ts";
import type { Fighter } from "./fighter.ts";
import type { World } from "./world.ts";

/** An attack as a designer's step asks for it. */
export function attack(world: World, actor: Fighter, target: Fighter, order: AttackOrder): boolean {
  if (!rollFor(order)(world, actor, target, order.toHit)) return false;
  const damage = order.deal((order.isHarmless ? touch : blow)(world, actor, target, order.dice, order.damageBonus));
  if (!order.isHarmless) target.hurt(damage, actor);
  return true;
}

/** The same calls, in the form, so that what the step does with the damage is one routine with the rest of it. */
export function lowerAttack(world: World, actor: Fighter, target: Fighter, plan: AttackPlan): LoweredAttack {
  const { attackDie, extras } = actor;
  const { referee } = extras!;
  const [isCritical, damage] = variables(2);
  const pair = [input(actor), input(target)];
  const need = lowerNeed(actor, target, plan.toHit);
  const isHit = either(
    maySave(actor) ? ONE : extras!.watching(target),
    isTrue(call(rollFor(plan), input(world), ...pair, plan.toHit)),
    after(set(member(referee, "extraDamage"), ZERO), attackDie.lowerTest(world.chance, need, "to hit", 0)),
  );
  const onHit = [
    set(damage, plan.isHarmless ? call(touch, input(world), ...pair) : lowerBlow(world, actor, target, plan)),
    set(isCritical, operation("same", item(referee.blow, CRITICAL_HIT), ONE)),
    ...(plan.landing?.(damage) ?? []),
    ...(plan.isHarmless ? [] : branch(operation("more", damage, ZERO), [suffering(target, damage, actor)])),
  ];
  return { code: [], isHit, onHit, isCritical, isMiss: ONE };
}

/** A plain `strike` in the quiet rounds of a fight with no house rules, where nothing changes what it needs. */
export function lowerStrike(world: World, actor: Fighter, target: Fighter): Use | undefined {
  if (maySave(actor)) return undefined;
  const { attackDie } = actor;
  const need = new Variable();
  const damage = lowerBlow(world, actor, target, { dice: undefined, damageBonus: ZERO });
  const hit = after(invoke(member(target, "hurt"), damage, input(actor)), literal(WORKED));
  return {
    start: [set(need, attackDie.lowerWithinNaturals(lowerNeed(actor, target, ZERO)))],
    code: [],
    gives: either(atLeast(world.chance, attackDie.dice, need, "to hit"), hit, literal(MISSED)),
    staysQuiet: not(member(target, "isOut")),
  };
}

/** As `blow`. The dice of the weapon that it has now are drawn with no call, for as long as it has that one. */
function lowerBlow(
  world: World,
  actor: Fighter,
  target: Fighter,
  plan: Pick<AttackPlan, "dice" | "damageBonus">,
): Operand {
  const pair = [input(actor), input(target)];
  const asked = call(blow, input(world), ...pair, input(plan.dice), plan.damageBonus);
  if (world.chance.mark !== undefined) return asked;
  const { weapon } = actor;
  const dice = input(plan.dice ?? weapon.diceAgainst(target));
  const bonus = plan.dice ? plan.damageBonus : operation("add", plan.damageBonus, member(weapon, "damageBonus"));
  const drawn = call(damageFrom, ...pair, dice, rolling(world.chance, dice, "damage"), bonus);
  return plan.dice ? drawn : either(operation("same", member(actor, "weapon"), input(weapon)), drawn, asked);
}

function lowerNeed(actor: Fighter, target: Fighter, modifier: Operand): Operand {
  const bonus = operation("add", memberOf(member(actor, "weapon"), "toHit"), modifier);
  return call(needToHit, input(actor), input(target), bonus);
}

function maySave({ stats }: Fighter): boolean {
  return [stats.weapon, stats.spare, stats.natural].some((each) => each.saved_against);
}

/** A step with dice of its own, or with none, is not the weapon's spell. */
function rollFor({ isHarmless, dice }: Pick<AttackOrder, "isHarmless" | "dice">): typeof weaponLands {
  return isHarmless || dice ? weaponHits : weaponLands;
}

function touch(_world: World, actor: Fighter, target: Fighter): number {
  return actor.extras!.onHit(target, undefined, 0, 0, 0);
}

function blow(world: World, actor: Fighter, target: Fighter, dice: Dice | undefined, bonus: number): number {
  const { weapon } = actor;
  return damageRoll(world, actor, target, dice ?? weapon.diceAgainst(target), bonus + (dice ? 0 : weapon.damageBonus));
}
