import {
  block,
  branch,
  type Code,
  change,
  either,
  held,
  input,
  invoke,
  literal,
  member,
  type Operand,
  operation,
  set,
  Variable,
  ZERO,
} from "../../form/form.ts";
import type { AttackPlan, Creature } from "../dialect.ts";
import type { WrittenStep } from "../read/read-steps.ts";
import { A_CRITICAL, A_HIT, A_MISS, EVENTS, NOT_MADE } from "../run/blow.ts";
import { AttackView } from "./attack-view.ts";
import { callingAttack, whole } from "./blows.ts";
import { type Locals, newValue, share, withWords } from "./locals.ts";
import type { Program } from "./program.ts";

export function bindAttack({ keys, branches }: WrittenStep, locals: Locals, program: Program): Code {
  const { dialect, world, blow, vocabulary } = program.stage.referee;
  const { firstAttack, hurt } = program.results;
  const [actor, target] = program.pair(keys.by, "actor");
  const [toHit, findToHit] = held(whole(program.operand(keys.to_hit, locals)));
  const [damageBonus, findBonus] = held(whole(program.operand(keys.damage_bonus, locals)));
  const own = program.operand(keys[dialect.attackKey?.[0] ?? ""], locals, Number.NaN);

  const [hitView, missView] = [new AttackView(blow), new AttackView(blow)];
  const landed = keys.deals || branches.hit ? hitView.within(locals, EVENTS.hit.reads) : locals;
  const isHarmless = /^(none|nothing)$/i.test(String(keys.deals?.value));
  const deals = keys.deals && !isHarmless ? whole(program.operand(keys.deals, landed), 0) : undefined;
  let isDealtNamed = false;
  const dealt = newValue(false, false, () => {
    isDealtNamed = true;
  });
  const afterHit = branches.hit ? withWords(landed, [["dealt", dealt]]) : landed;
  const onHit = program.list(branches.hit, afterHit);
  const onMiss = branches.miss ? program.list(branches.miss, missView.within(locals, EVENTS.miss.reads)) : [];
  const dice = keys.dice && vocabulary.diceOf(keys.dice, program.stage, locals);

  // Until the hit is over, `dealt` holds the wounds that the target had before it.
  const wounds = member(target, "wounds");
  const landing = (damage: Variable) => [
    ...hitView.look(isHarmless ? undefined : damage),
    ...(isDealtNamed ? [set(dealt.operand, wounds)] : []),
    ...(deals ? [set(damage, deals)] : []),
  ];
  const plan: AttackPlan = {
    toHit,
    damageBonus,
    own,
    dice,
    isHarmless,
    landing: deals || isDealtNamed || hitView.look().length > 0 ? landing : undefined,
  };
  const made =
    dialect.lowerAttack?.(world, actor, target, plan) ??
    callingAttack(dialect, actor, target, plan, { share: () => share(afterHit), heedsMiss: onMiss.length > 0 });

  const isUsers = program.nesting.isUsers && actor === program.stage.roles.actor;
  const noteFirst = (result: Operand) =>
    isUsers ? branch(operation("same", firstAttack, literal(NOT_MADE)), [set(firstAttack, result)]) : [];
  const taken = operation("most", ZERO, operation("subtract", wounds, dealt.operand));
  return [
    ...findToHit,
    ...findBonus,
    ...made.code,
    ...branch(
      made.isHit,
      [
        ...made.onHit,
        ...noteFirst(either(made.isCritical, literal(A_CRITICAL), literal(A_HIT))),
        ...(isDealtNamed ? [set(dealt.operand, taken)] : []),
        ...hurt,
        ...onHit,
      ],
      [
        ...noteFirst(literal(A_MISS)),
        ...(onMiss.length > 0 ? branch(made.isMiss, [...missView.look(), ...onMiss]) : []),
      ],
    ),
  ];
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
