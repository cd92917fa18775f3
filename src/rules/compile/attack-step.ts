import type { Dice } from "../../dice/dice.ts";
import {
  block,
  branch,
  type Code,
  call,
  change,
  either,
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
import type { AttackOrder, Creature } from "../dialect.ts";
import type { WrittenStep } from "../read/read-steps.ts";
import { A_CRITICAL, A_HIT, A_MISS, CRITICAL_HIT, EVENTS, NOT_MADE } from "../run/blow.ts";
import { wholeDamage, wholeNumber } from "../run/whole-number.ts";
import { AttackView } from "./attack-view.ts";
import { type Locals, newValue, share, withWords } from "./locals.ts";
import type { Program } from "./program.ts";

/** What an attack step hands to the ruleset. */
class StepOrder implements AttackOrder {
  toHit = 0;
  damageBonus = 0;
  own = Number.NaN;
  /** The rest are what `deal` has seen. */
  hasLanded = false;
  isCritical = false;
  woundsBefore = 0;

  constructor(
    readonly dice: Dice | undefined,
    readonly isHarmless: boolean,
    private readonly blow: Float64Array,
    private readonly target: Creature,
    /** Absent where no formula looks at the hit. */
    private readonly look: ((damage: number) => number) | undefined,
  ) {}

  deal(damage: number): number {
    this.hasLanded = true;
    this.isCritical = this.blow[CRITICAL_HIT] === 1;
    this.woundsBefore = this.target.wounds;
    return this.look === undefined ? damage : this.look(damage);
  }
}

export function bindAttack({ keys, branches }: WrittenStep, locals: Locals, program: Program): Code {
  const { dialect, world, blow, vocabulary } = program.stage.referee;
  const { firstAttack, hurt } = program.results;
  const [actor, target] = program.pair(keys.by, "actor");
  const terms = [
    ["toHit", whole(wholeNumber, program.operand(keys.to_hit, locals))],
    ["damageBonus", whole(wholeNumber, program.operand(keys.damage_bonus, locals))],
    ["own", program.operand(keys[dialect.attackKey?.[0] ?? ""], locals, Number.NaN)],
  ] as const;

  const [hitView, missView] = [new AttackView(blow), new AttackView(blow)];
  const landed = keys.deals || branches.hit ? hitView.within(locals, EVENTS.hit.reads) : locals;
  const isHarmless = /^(none|nothing)$/i.test(String(keys.deals?.value));
  const deals = keys.deals && !isHarmless ? whole(wholeDamage, program.operand(keys.deals, landed)) : undefined;
  const dealt = newValue();
  let isDealtNamed = false;
  dealt.onNamed = () => {
    isDealtNamed = true;
  };
  const onHit = branches.hit ? program.list(branches.hit, withWords(landed, [["dealt", dealt]])) : [];
  const onMiss = branches.miss ? program.list(branches.miss, missView.within(locals, EVENTS.miss.reads)) : [];
  const dice = keys.dice && vocabulary.diceOf(keys.dice, program.stage, locals);

  const [looking, damage] = [hitView.look(), new Variable()];
  const isLookedAt = deals !== undefined || looking.length > 0;
  if (isLookedAt) share(landed);
  const look = isLookedAt ? link({ takes: [damage], code: looking, gives: deals ?? damage }) : undefined;
  const order = new StepOrder(dice, isHarmless, blow, target, look);
  for (const [name, term] of terms) if (isKnown(term)) order[name] = term.value;

  const isUsers = program.nesting.isUsers && actor === program.stage.roles.actor;
  const noteFirst = (result: Operand) =>
    isUsers ? branch(operation("same", firstAttack, literal(NOT_MADE)), [set(firstAttack, result)]) : [];
  const taken = operation("subtract", member(target, "wounds"), member(order, "woundsBefore"));
  return [
    ...terms.flatMap(([name, term]) => (isKnown(term) ? [] : set(member(order, name), term))),
    ...(onMiss.length > 0 ? [set(member(order, "hasLanded"), input(false))] : []),
    ...branch(
      call(dialect.attack, input(world), input(actor), input(target), input(order)),
      [
        ...noteFirst(either(member(order, "isCritical"), literal(A_CRITICAL), literal(A_HIT))),
        ...(isDealtNamed ? [set(dealt.operand, operation("most", ZERO, taken))] : []),
        ...hurt,
        ...onHit,
      ],
      [
        ...noteFirst(literal(A_MISS)),
        // One that landed on an interceptor is neither a hit on the target nor a miss.
        ...(onMiss.length > 0 ? branch(not(member(order, "hasLanded")), [...missView.look(), ...onMiss]) : []),
      ],
    ),
  ];
}

export function whole(rounding: (amount: number) => number, amount: Operand): Operand {
  return isKnown(amount) ? input(rounding(amount.value)) : call(rounding, amount);
}

/** The steps as an attack of a game that has no attack roll, so that its triggers fire and its conditions end. */
export function asWrittenAttack(steps: Code, program: Program): Code {
  const { actor, target } = program.stage.roles as { actor: Creature; target: Creature };
  const { endedBy, tracking } = program.stage.referee;
  const sides = [
    { conditions: actor.extras!.conditions, ended: endedBy.attacks },
    { conditions: target.extras!.conditions, ended: endedBy.attacked },
  ].map((side) => ({ ...side, ending: new Variable(), renewedBefore: new Variable() }));
  const watched = sides.filter(({ ended }) => ended !== 0);
  return [
    ...(tracking.engagement ? [invoke(member(actor.extras!, "engage"), input(target))] : []),
    ...program.firing("attack", actor, target),
    ...watched.flatMap(({ conditions, ended, ending, renewedBefore }) => [
      set(ending, operation("bitAnd", member(conditions, "present"), literal(ended))),
      set(renewedBefore, member(conditions, "renewed")),
      set(member(conditions, "renewed"), ZERO),
    ]),
    block(steps),
    ...watched.map(({ conditions, ending }) =>
      invoke(member(conditions, "end"), operation("bitClear", ending, member(conditions, "renewed"))),
    ),
    // An attack that this one is within must still see what it had renewed.
    ...watched.map(({ conditions, renewedBefore }) => change(member(conditions, "renewed"), "bitOr", renewedBefore)),
  ];
}
