import type { Chance } from "../../chance/chance.ts";
import { damageText, scaledText } from "../../chance/working.ts";
import { D20, type Dice } from "../../dice/dice.ts";
import { roundDown, roundUp } from "../../dice/rounding.ts";
import { MISSED, type Outcome, WORKED } from "../../engine/maneuver.ts";
import { type Fighter, HALVES_A_ROUND } from "./fighter.ts";
import { HELD, STUNNED } from "./statuses.ts";
import type { World } from "./world.ts";

export function round(actor: Fighter, fraction: number): number {
  return actor.core.rounding === "down" ? roundDown(fraction) : roundUp(fraction);
}

export function armorClass(target: Fighter, attacker: Fighter): number {
  return target.ac - target.parry + target.lowered - (target.dodged === attacker.index ? target.dodge : 0);
}

export function helplessBonus(actor: Fighter, target: Fighter): number {
  return target.is(STUNNED | HELD) ? actor.core.helpless_to_hit : 0;
}

/** `bonus` is all that the weapon and the maneuver add to the d20. */
export function needToHit(actor: Fighter, target: Fighter, bonus: number, ac = armorClass(target, actor)): number {
  return actor.thac0 - ac - bonus - helplessBonus(actor, target) + actor.impairment;
}

export function attackRoll(world: World, actor: Fighter, target: Fighter, bonus: number, ac?: number): boolean {
  const need = needToHit(actor, target, bonus, ac);
  return actor.extras === undefined
    ? actor.attackDie.test(world.chance, need, "to hit")
    : rollWithRules(actor, target, need);
}

function rollWithRules({ extras, attackDie, weapon }: Fighter, target: Fighter, need: number): boolean {
  return extras!.attackRoll(attackDie, target, need, "to hit", !weapon.stats.ranged);
}

export function weaponHits(world: World, actor: Fighter, target: Fighter, modifier: number, ac?: number): boolean {
  return attackRoll(world, actor, target, actor.weapon.toHit + modifier, ac);
}

/** A roll to hit or, for a weapon that is saved against, the target's save. `thrown` stands in for the dice of a graze. */
export function weaponLands(world: World, actor: Fighter, target: Fighter, modifier: number, thrown?: number): boolean {
  return actor.weapon.stats.saved_against === true
    ? isNotSaved(world, actor, target, modifier, thrown)
    : weaponHits(world, actor, target, modifier);
}

function isNotSaved(world: World, actor: Fighter, target: Fighter, modifier: number, thrown?: number): boolean {
  actor.extras?.openBlow(target);
  if (!savingThrow(world, target, actor, target.stats.save + modifier)) return true;
  const { weapon } = actor;
  if (weapon.stats.saved_share > 0) {
    const damage = (thrown ?? world.chance.roll(weapon.diceAgainst(target), "damage")) + weapon.damageBonus;
    target.hurt(roundDown(damage * weapon.stats.saved_share), actor);
  }
  return false;
}

/** The normal damage of a hit whose dice came to `rolled`. */
export function damageFrom(actor: Fighter, target: Fighter, dice: Dice, rolled: number, bonus: number): number {
  const { core, extras } = actor;
  const added = extras === undefined ? bonus : bonus + extras.referee.extraDamage;
  const damage = Math.max(dice.isZero === true ? 0 : core.minimum_damage, rolled + added);
  return extras === undefined ? damage : extras.onHit(target, dice, rolled, added, damage);
}

export function damageRoll({ chance }: World, actor: Fighter, target: Fighter, dice: Dice, bonus: number): number {
  const rolled = chance.roll(dice, "damage");
  const damage = damageFrom(actor, target, dice, rolled, bonus);
  if (chance.mark !== undefined) tellDamage(chance, rolled, bonus, damage);
  return damage;
}

function tellDamage(chance: Chance, rolled: number, bonus: number, damage: number): void {
  if (damage !== rolled) chance.say?.(damageText(rolled, bonus, damage));
  chance.mark!("normal damage", damage);
}

export function normalDamage(world: World, actor: Fighter, target: Fighter): number {
  return damageRoll(world, actor, target, actor.weapon.diceAgainst(target), actor.weapon.damageBonus);
}

/** A weapon attack, with the damage multiplied after its bonuses. */
export function strike(world: World, actor: Fighter, target: Fighter, modifier = 0, multiplier = 1): Outcome {
  if (!weaponLands(world, actor, target, modifier)) return MISSED;
  const damage = normalDamage(world, actor, target);
  target.hurt(multiplier === 1 ? damage : multiplied(world, actor, damage, multiplier), actor);
  return WORKED;
}

export function multiplied({ chance }: World, actor: Fighter, damage: number, multiplier: number): number {
  const result = round(actor, damage * multiplier);
  chance.say?.(scaledText(damage, "×", multiplier, result, "multiplied"));
  return result;
}

/** The part of a blow that hurts. */
export function divided({ chance }: World, actor: Fighter, damage: number, divisor: number): number {
  const result = round(actor, damage / divisor);
  chance.say?.(scaledText(damage, "÷", divisor, result, "what hurts"));
  return result;
}

export function checkBonus({ extras }: Fighter): number {
  return extras === undefined ? 0 : extras.modifier("checks");
}

/** `score` has any penalty already taken off. */
export function abilityCheck(world: World, checker: Fighter, score: number, label: string): boolean {
  const limit = score + checkBonus(checker);
  return world.chance.atMost(D20, checker.core.check_naturals ? Math.min(19, Math.max(1, limit)) : limit, label);
}

export function savingThrow(world: World, saver: Fighter, source: Fighter, need = saver.stats.save): boolean {
  const isDodging = saver.dodged === source.index;
  const bonus = (isDodging ? saver.dodge : 0) + (saver.extras?.modifier("saves") ?? 0);
  const saves = world.chance.atLeast(D20, need - bonus, "saving throw");
  if (saves && isDodging) saver.mind.metersOf?.("dodge")?.saved?.note(1);
  return saves;
}

export function lacksAim({ weapon }: Fighter): string | undefined {
  return weapon.stats.saved_against ? "needs a weapon that is rolled to hit" : undefined;
}

export function lacksMelee(actor: Fighter, isNeeded: boolean): string | undefined {
  return isNeeded && actor.weapon.stats.ranged ? "needs a melee weapon" : lacksAim(actor);
}

export function notBehind(world: World, target: Fighter): string | undefined {
  return world.isBehind(target) ? undefined : "needs the actor behind the target (situation.behind)";
}

/** How many half-segments a defense has to run. */
export function halvesOf(world: World, lasts: "a-round" | "this-round"): number {
  return HALVES_A_ROUND - (lasts === "a-round" ? 0 : world.half);
}
