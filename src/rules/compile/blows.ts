import type { Chance } from "../../chance/chance.ts";
import type { Dice } from "../../dice/dice.ts";
import {
  type Code,
  call,
  input,
  invoke,
  isKnown,
  literal,
  member,
  not,
  type Operand,
  operation,
  set,
  Variable,
  ZERO,
} from "../../form/form.ts";
import { link } from "../../form/link.ts";
import type { AttackOrder, AttackPlan, Creature, Dialect, LoweredAttack } from "../dialect.ts";
import { CRITICAL_HIT } from "../run/blow.ts";
import { LARGEST } from "../run/whole-number.ts";

/** No code at all, unless the reader explains. */
export function saying(chance: Chance, sentence: (...values: number[]) => string, ...values: Operand[]): Code {
  return chance.say ? [call((...given: number[]) => chance.say!(sentence(...given)), ...values)] : [];
}

export function marking(chance: Chance, figure: string, value: Operand): Code {
  return chance.mark ? [invoke(member(chance, "mark"), input(figure), value)] : [];
}

/** `type` is for damage that is no part of an attack. Where no rule looks at damage, it is simply taken. */
export function suffering(victim: Creature, damage: Operand, source: Creature, type?: string): Operand {
  if (!victim.extras!.referee.heedsDamage) return invoke(member(victim, "takeDamage"), damage);
  return type === undefined
    ? invoke(member(victim.extras!, "suffer"), damage, input(source))
    : invoke(member(victim.extras!, "sufferApart"), damage, input(source), input(type));
}

/** As `wholeNumber`, or with a `least` of 0 as `wholeDamage`. */
export function whole(amount: Operand, least = -LARGEST): Operand {
  const within = operation("most", literal(least), operation("least", literal(LARGEST), operation("floor", amount)));
  return operation("bitOr", within, ZERO);
}

class PlannedOrder implements AttackOrder {
  toHit = 0;
  damageBonus = 0;
  own = Number.NaN;
  hasLanded = false;
  isCritical = false;

  constructor(
    readonly dice: Dice | undefined,
    readonly isHarmless: boolean,
    private readonly blow: Float64Array,
    private readonly land: ((damage: number) => number) | undefined,
  ) {}

  deal(damage: number): number {
    this.hasLanded = true;
    this.isCritical = this.blow[CRITICAL_HIT] === 1;
    return this.land === undefined ? damage : this.land(damage);
  }
}

/** For a game whose attack is in TypeScript. `share` is called if the plan's `landing` becomes a routine of its own. */
export function callingAttack(
  { attack }: Dialect,
  actor: Creature,
  target: Creature,
  plan: AttackPlan,
  { share, heedsMiss }: { share(): void; heedsMiss: boolean },
): LoweredAttack {
  const { world, blow } = actor.extras!.referee;
  const damage = new Variable();
  const landing = plan.landing?.(damage);
  if (landing) share();
  const land = landing && link({ takes: [damage], code: landing, gives: damage });
  const order = new PlannedOrder(plan.dice, plan.isHarmless, blow, land);
  const code = heedsMiss ? [set(member(order, "hasLanded"), literal(false))] : [];
  for (const name of ["toHit", "damageBonus", "own"] as const) {
    const term = plan[name];
    if (isKnown(term)) order[name] = term.value;
    else code.push(set(member(order, name), term));
  }
  return {
    code,
    isHit: call(attack, input(world), input(actor), input(target), input(order)),
    onHit: [],
    isCritical: member(order, "isCritical"),
    isMiss: not(member(order, "hasLanded")),
  };
}
