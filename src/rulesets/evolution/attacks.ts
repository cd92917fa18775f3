import { scaledText, sumText } from "../../chance/working.ts";
import type { Dice } from "../../dice/dice.ts";
import { roundDown } from "../../dice/rounding.ts";
import { NOBODY } from "../../engine/battle.ts";
import { WORKED_LATER } from "../../engine/metric.ts";
import type { AttackOrder } from "../../rules/dialect.ts";
import { NEVER, STAGES } from "./creature.ts";
import type { Fighter, Move } from "./fighter.ts";
import { AIMING, COVERING, GUARDING, HIDDEN, MARKED, OUT } from "./statuses.ts";
import type { World } from "./world.ts";

/** What an attack did, as bits; 0 is a miss. */
export const HIT = 1;
export const CRIT = 2;
export const EFFECT = 4;

export function evasionAgainst(target: Fighter, attacker: Fighter): number {
  return target.isVulnerable || target.openTo === attacker.index ? target.vulnerableEvasion : target.evasion;
}

/** `difficulty` is the AC, the evasion and any modifier. Making the roll gives up hiding, and any opening from a feint. */
export function accuracyRoll(
  world: World,
  actor: Fighter,
  target: Fighter,
  difficulty: number,
  label: string,
): boolean {
  reveal(actor, target);
  const { attackDie, extras } = actor;
  const need = difficulty - actor.accuracy;
  return extras === undefined
    ? attackDie.test(world.chance, need, label)
    : extras.attackRoll(attackDie, target, need, label, world.isAdjacent(actor, target));
}

export function hitWithNoRoll(actor: Fighter, target: Fighter): void {
  reveal(actor, target);
  actor.extras?.openBlow(target);
}

function reveal(actor: Fighter, target: Fighter): void {
  actor.cure(HIDDEN);
  if (target.openTo === actor.index) target.openTo = NOBODY;
}

function damageOf(actor: Fighter, defense: number, rolled: number, isCrit: boolean): number {
  const { crit_doubles, crit_multiplier, minimum_damage } = actor.core;
  const raw = rolled + actor.attack;
  if (!isCrit) return Math.max(minimum_damage, raw - defense);
  if (crit_doubles === "before_defense") return Math.max(minimum_damage, roundDown(raw * crit_multiplier) - defense);
  return roundDown(Math.max(minimum_damage, raw - defense) * crit_multiplier);
}

function workingOf({ attack, core }: Fighter, { defense }: Fighter, rolled: number, bonus: number, isCrit: boolean) {
  const [raw, less] = [sumText(rolled, { bonus, Attack: attack }), ` − ${defense} Defense`];
  const critical = ` × ${core.crit_multiplier} for a critical hit`;
  const isRaised = rolled + bonus + attack - defense < core.minimum_damage;
  const net = `${raw}${less}${isRaised ? `, but at least ${core.minimum_damage}` : ""}`;
  if (!isCrit) return net;
  return core.crit_doubles === "before_defense" ? `(${raw})${critical}${less}` : `(${net})${critical}`;
}

function multiplied({ chance }: World, damage: number, multiplier: number): number {
  const result = roundDown(damage * multiplier);
  if (chance.say && multiplier !== 1) chance.say(scaledText(damage, "×", multiplier, result, "on a weak spot"));
  return result;
}

export function rollDamage(
  world: World,
  actor: Fighter,
  target: Fighter,
  dice: Dice,
  isCrit: boolean,
  bonus = 0,
): number {
  const { extras } = actor;
  const rolled = world.chance.roll(dice, "damage");
  const added = extras === undefined ? bonus : bonus + extras.referee.extraDamage;
  const usual = damageOf(actor, target.defense, rolled + added, isCrit);
  const damage =
    extras === undefined
      ? usual
      : extras.onHit(target, dice, rolled, added + actor.attack - target.defense, usual, isCrit);
  world.chance.say?.(workingOf(actor, target, rolled, added, isCrit));
  world.chance.mark?.("damage after Defense", damage);
  return damage;
}

/** Asks whether the accuracy roll just made was in the move's effect range. */
export function hasEffect(world: World, move: Move, widening = 0): boolean {
  return move.effectRange - widening < NEVER && world.chance.alsoAtLeast(move.effectRange - widening, "effect");
}

export function applyEffect(actor: Fighter, target: Fighter, { effect }: Move): void {
  if (effect === "lower-attack") target.attackStage = Math.max(STAGES.least, target.attackStage - 1);
  else if (effect === "lower-defense") target.defenseStage = Math.max(STAGES.least, target.defenseStage - 1);
  else if (effect === "lower-speed") target.speedStage = Math.max(STAGES.least, target.speedStage - 1);
  else if (effect === "status") target.statusTier = Math.max(target.statusTier, actor.stats.tier);
  else if (effect === "mark") target.afflict(MARKED);
}

/** Rolls an attack that no one can react to any more. `difficulty` is the AC with any modifier. */
export function resolveAttack(
  world: World,
  actor: Fighter,
  target: Fighter,
  move: Move,
  difficulty: number,
  multiplier = 1,
  order?: AttackOrder,
): number {
  const aim = move.ranged && actor.is(AIMING) ? actor.rules.aim.bonus : 0;
  let result = HIT;
  if (move.autoHit) {
    hitWithNoRoll(actor, target);
  } else {
    if (!accuracyRoll(world, actor, target, difficulty + evasionAgainst(target, actor) - aim, "accuracy")) return 0;
    if (!target.stats.crit_immune && world.chance.alsoAtLeast(move.critRange - aim, "critical hit")) result |= CRIT;
    const widening = aim !== 0 && (move.effectRange < NEVER || actor.rules.aim.widens_never) ? aim : 0;
    if (hasEffect(world, move, widening)) result |= EFFECT;
  }
  const damage = rollDamage(world, actor, target, order?.dice ?? move.dice, (result & CRIT) !== 0, order?.damageBonus);
  target.hurt(order ? order.deal(damage) : multiplier === 1 ? damage : multiplied(world, damage, multiplier), actor);
  if (result & EFFECT) applyEffect(actor, target, move);
  return result;
}

export function makeAttack(world: World, actor: Fighter, target: Fighter, move: Move, ac = move.ac): number {
  const defender = world.announce(actor, target, move, false);
  if (defender !== target) return interceptedAttack(world, actor, defender, move, ac);
  return resolveAttack(world, actor, target, move, move.ranged ? ac + world.coverAgainst(target, actor) : ac);
}

export function interceptedAttack(
  world: World,
  actor: Fighter,
  interceptor: Fighter,
  move: Move,
  ac = move.ac,
  multiplier = 1,
  order?: AttackOrder,
): number {
  if (interceptor.rules.intercept.own_evasion)
    return resolveAttack(world, actor, interceptor, move, ac, multiplier, order);
  actor.extras?.openBlow(interceptor);
  const damage = rollDamage(world, actor, interceptor, order?.dice ?? move.dice, false, order?.damageBonus);
  interceptor.hurt(order ? order.deal(damage) : multiplied(world, damage, multiplier), actor);
  return HIT;
}

export function calledAttack(world: World, actor: Fighter, target: Fighter): number {
  const { move, core } = actor;
  const ac = move.ac + core.called_penalty;
  const defender = world.announce(actor, target, move, true);
  if (defender !== target) return interceptedAttack(world, actor, defender, move, ac, core.called_multiplier);
  const { evasion, lasts } = target.rules["guard-weak-spot"];
  const guard = target.is(GUARDING) ? evasion : 0;
  const cover = move.ranged ? world.coverAgainst(target, actor) : 0;
  if (lasts === "one-attack") target.cure(GUARDING);
  return resolveAttack(world, actor, target, move, ac + guard + cover, core.called_multiplier);
}

/** A Struggle at a foe who gave an opening. Each foe of the attacker who is giving covering fire may change its AC. */
export function opportunityAttack(world: World, attacker: Fighter, victim: Fighter, move = attacker.struggle): number {
  let { ac } = move;
  for (let i = 0; i < world.fighters.length; i++) {
    const shooter = world.fighters[i]!;
    if (shooter.is(COVERING)) ac = coveredAc(world, shooter, attacker, ac);
  }
  return makeAttack(world, attacker, victim, move, ac);
}

function coveredAc(world: World, shooter: Fighter, attacker: Fighter, ac: number): number {
  if (shooter.side === attacker.side || shooter.is(OUT) || !world.sees(shooter, attacker)) return ac;
  const rolled = world.chance.die(20, "covering fire") + shooter.accuracy;
  const meters = shooter.mind.metersOf?.("covering-fire");
  meters?.shots?.note(1);
  if (rolled > ac && !shooter.hasCovered) meters?.[WORKED_LATER]?.note(1);
  shooter.hasCovered ||= rolled > ac;
  return shooter.rules["covering-fire"].only_if_higher ? Math.max(ac, rolled) : rolled;
}
