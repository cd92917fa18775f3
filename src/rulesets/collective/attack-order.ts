import type { Dice } from "../../dice/dice.ts";
import {
  after,
  branch,
  call,
  either,
  input,
  isTrue,
  item,
  member,
  memberOf,
  ONE,
  operation,
  set,
  variables,
  ZERO,
} from "../../form/form.ts";
import { suffering } from "../../rules/compile/blows.ts";
import type { AttackOrder, AttackPlan, LoweredAttack } from "../../rules/dialect.ts";
import { CRITICAL_HIT } from "../../rules/run/blow.ts";
import { damageRoll, needToHit, weaponHits, weaponLands } from "./core.ts";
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
  const { attackDie, extras, stats } = actor;
  const { referee } = extras!;
  const [isCritical, damage] = variables(2);
  const pair = [input(actor), input(target)];
  const maySave = [stats.weapon, stats.spare, stats.natural].some((each) => each.saved_against);
  const need = call(needToHit, ...pair, operation("add", memberOf(member(actor, "weapon"), "toHit"), plan.toHit));
  const isHit = either(
    maySave ? ONE : extras!.watching(target),
    isTrue(call(rollFor(plan), input(world), ...pair, plan.toHit)),
    after(set(member(referee, "extraDamage"), ZERO), attackDie.lowerTest(world.chance, need, "to hit", 0)),
  );
  const onHit = [
    set(damage, call(plan.isHarmless ? touch : blow, input(world), ...pair, input(plan.dice), plan.damageBonus)),
    set(isCritical, operation("same", item(referee.blow, CRITICAL_HIT), ONE)),
    ...(plan.landing?.(damage) ?? []),
    ...(plan.isHarmless ? [] : branch(operation("more", damage, ZERO), [suffering(target, damage, actor)])),
  ];
  return { code: [], isHit, onHit, isCritical, isMiss: ONE };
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
