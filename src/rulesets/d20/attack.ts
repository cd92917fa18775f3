import { alsoAtLeast, rolling } from "../../chance/draws.ts";
import { damageText } from "../../chance/working.ts";
import type { Dice } from "../../dice/dice.ts";
import { DICE_LIMITS } from "../../dice/parse-dice.ts";
import { repeated } from "../../dice/repeated.ts";
import {
  after,
  branch,
  type Code,
  call,
  either,
  held,
  input,
  invoke,
  isTrue,
  literal,
  member,
  memberOf,
  not,
  ONE,
  type Operand,
  operation,
  partOf,
  set,
  variables,
  ZERO,
} from "../../form/form.ts";
import { link } from "../../form/link.ts";
import { marking, saying, suffering } from "../../rules/compile/blows.ts";
import { type AttackOrder, type AttackPlan, type LoweredAttack, PLAIN_ATTACK } from "../../rules/dialect.ts";
import type { World } from "./core.ts";
import type { Fighter } from "./fighter.ts";
import type { Swing } from "./swings.ts";

/** The attack of d20: a roll against AC, a critical hit, and damage. */
export function lowerAttack(world: World, actor: Fighter, target: Fighter, plan: AttackPlan): LoweredAttack {
  const { chance } = world;
  const { stats, extras, attackDie, swings } = actor;
  const { referee } = extras;
  const [swing, isCritical] = variables(2);
  // An attack with dice of its own is not a blow of the fist, nor one of its other attacks.
  const usual: Swing = plan.dice ? { toHit: stats.attack_bonus, dice: plan.dice, bonus: 0 } : swings.usual;
  const inHand = plan.dice || swings.others.length === 0 ? input(usual) : member(actor, "swing");
  const needOf = (used: Operand) =>
    operation("subtract", operation("subtract", input(target.stats.ac), partOf(used, "toHit")), plan.toHit);
  const edge = world.edgeOf(actor);
  const hitWith = (used: Operand, extraDamage: Operand) =>
    lowerHit(actor, target, plan, { used, isCritical, extraDamage });

  const [isWatched, findWhether] = held(extras.watching(target));
  const rollWithRules = [
    input(attackDie),
    input(target),
    needOf(swing),
    input("to hit"),
    not(member(actor, "isRanged")),
    input(edge),
  ];
  const used = plan.dice ? inHand : either(member(actor, "isUnarmed"), input(swings.fist), inHand);
  return {
    code: findWhether,
    isHit: either(
      isWatched,
      after(set(swing, used), isTrue(invoke(member(extras, "attackRoll"), ...rollWithRules))),
      attackDie.lowerTest(chance, needOf(inHand), "to hit", edge),
    ),
    onHit: [
      set(isCritical, alsoAtLeast(chance, input(stats.crit_range), "critical hit")),
      ...branch(isWatched, hitWith(swing, member(referee, "extraDamage")), referee.isIdle ? hitWith(inHand, ZERO) : []),
    ],
    isCritical,
    isMiss: ONE,
  };
}

function lowerHit(
  { core, extras }: Fighter,
  target: Fighter,
  plan: AttackPlan,
  { used, isCritical, extraDamage }: Record<"used" | "isCritical" | "extraDamage", Operand>,
): Code {
  const { chance, isIdle } = extras.referee;
  const [rolled, damage, dealt] = variables(3);
  const landing = plan.landing?.(dealt) ?? [];
  const afterTriggers = (...blow: Operand[]) =>
    isIdle && !plan.landing ? blow.at(-1)! : invoke(member(extras, "onHit"), input(target), ...blow, isCritical);
  if (plan.isHarmless) return [set(dealt, afterTriggers(literal(undefined), ZERO, ZERO, ZERO)), ...landing];

  const [dice, findDice] = held(partOf(used, "dice"));
  const [bonus, findBonus] = held(
    operation("add", operation("add", partOf(used, "bonus"), plan.damageBonus), extraDamage),
  );
  const least = either(partOf(dice, "isZero"), ZERO, input(core.minimum_damage));
  const doubled = rolling(chance, timesOver(dice, core.crit_dice), "damage");
  const telling = (before: Operand, after: Operand, words: Code) =>
    words.length > 0 ? branch(operation("different", before, after), words) : [];
  return [
    ...findDice,
    ...findBonus,
    set(rolled, either(isCritical, doubled, rolling(chance, dice, "damage"))),
    set(damage, afterTriggers(dice, rolled, bonus, operation("most", least, operation("add", rolled, bonus)))),
    ...telling(rolled, damage, saying(chance, damageText, rolled, bonus, damage)),
    ...marking(chance, "normal damage", damage),
    set(dealt, damage),
    ...landing,
    ...telling(
      damage,
      dealt,
      saying(chance, (amount) => `the rule makes that ${amount}`, dealt),
    ),
    suffering(target, dealt, extras.creature),
  ];
}

/** Too many dice are a fault only if a critical hit comes up. */
function timesOver(dice: Operand, times: number): Operand {
  const known = dice.kind === "input" ? (dice.value as Dice) : undefined;
  const isSafe = known && known.sides > 0 && known.count * times <= DICE_LIMITS.dice;
  return isSafe ? input(repeated(known, times)) : call(repeated, dice, input(times));
}

/** The same attack, for a rule in TypeScript. */
export function attack(world: World, actor: Fighter, target: Fighter, order: AttackOrder = PLAIN_ATTACK): boolean {
  const { dice, isHarmless } = order;
  const byTarget = actor.extras.boundFor(dice ?? PLAIN_ATTACK) as { world: World; make(order: AttackOrder): boolean }[];
  const place = 2 * target.index + Number(isHarmless);
  if (byTarget[place]?.world !== world) {
    const [given, hasHit] = variables(2);
    const { code, isHit, onHit } = lowerAttack(world, actor, target, {
      dice,
      isHarmless,
      toHit: memberOf(given, "toHit"),
      damageBonus: memberOf(given, "damageBonus"),
      own: ZERO,
      landing: (damage) => [set(damage, invoke(memberOf(given, "deal"), damage))],
    });
    byTarget[place] = {
      world,
      make: link<boolean>({
        takes: [given],
        code: [...code, ...branch(set(hasHit, isHit), onHit)],
        gives: either(hasHit, literal(true), literal(false)),
      }),
    };
  }
  return byTarget[place].make(order);
}
