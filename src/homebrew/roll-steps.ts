import type { Entry } from "../engine/document.ts";
import { readField } from "../engine/document.ts";
import { choice } from "../engine/field.ts";
import { InputError } from "../engine/input-error.ts";
import { BLOW_WIDTH, CRITICAL_HIT, EVENTS, NATURAL } from "./blow.ts";
import type { AttackOrder } from "./dialect.ts";
import { PLAIN_ATTACK } from "./dialect.ts";
import type { Locals, Program, Run } from "./program.ts";
import { withBlow, withWords } from "./program.ts";
import type { WrittenStep } from "./read-steps.ts";
import { wholeDamage, wholeNumber } from "./whole-number.ts";

export function bindAttack({ keys, branches }: WrittenStep, locals: Locals, program: Program): Run {
  const { referee } = program.stage;
  const { world, dialect, blow, vocabulary } = referee;
  const [actor, target] = program.pair(keys.by, "actor");
  const reader = (entry: Entry | undefined) => entry && program.formula(entry, locals).evaluate;
  const [toHit, damageBonus, own] = [keys.to_hit, keys.damage_bonus, keys[dialect.attackKey?.[0] ?? ""]].map(reader);

  const seen = new Float64Array(BLOW_WIDTH + 1);
  const landed = withBlow(locals, seen, EVENTS.hit.reads);
  const isHarmless = /^(none|nothing)$/i.test(String(keys.deals?.value));
  const deals = keys.deals && !isHarmless ? program.formula(keys.deals, landed).evaluate : undefined;
  const onHit = program.list(
    branches.hit,
    withWords(landed, [["dealt", { type: "number", evaluate: () => seen[BLOW_WIDTH]! }]]),
  );
  const onMiss = program.list(branches.miss, withBlow(locals, seen, EVENTS.miss.reads));
  const look = () => {
    for (let place = NATURAL; place < BLOW_WIDTH; place++) seen[place] = blow[place]!;
  };
  let woundsBefore = 0;
  let hasLanded = false;

  const order: AttackOrder = {
    ...PLAIN_ATTACK,
    dice: keys.dice && vocabulary.diceOf(keys.dice, program.stage, locals),
    isHarmless,
    deal(damage) {
      look();
      hasLanded = true;
      woundsBefore = target.wounds;
      return deals ? wholeDamage(deals()) : damage;
    },
  };
  const isOwn = actor === program.stage.cast.actor;
  return () => {
    if (toHit) order.toHit = wholeNumber(toHit());
    if (damageBonus) order.damageBonus = wholeNumber(damageBonus());
    if (own) order.own = own();
    hasLanded = false;
    const isHit = dialect.attack(world, actor, target, order);
    if (isOwn && program.attacksMade++ === 0) {
      program.hasMissed = !isHit;
      referee.hasAttacked = true;
      referee.wasCritical = isHit && seen[CRITICAL_HIT] === 1;
    }
    if (!isHit) {
      // One that landed on an interceptor is neither a hit on the target nor a miss.
      if (!branches.miss || hasLanded) return false;
      look();
      return onMiss();
    }
    seen[BLOW_WIDTH] = Math.max(0, target.wounds - woundsBefore);
    program.hasHurt = true;
    return onHit();
  };
}

export function bindTest({ kind, origin, keys, branches }: WrittenStep, locals: Locals, program: Program): Run {
  const { world, dialect } = program.stage.referee;
  const test = dialect.tests[kind]!;
  const [maker, other] = program.pair(keys.by, test.by);
  const zero = () => 0;
  const [first = zero, second = zero, third = zero] = Object.entries(test.keys).map(
    ([name, { initial, choices, meaning }]) => {
      const entry = keys[name] ?? (initial === undefined ? undefined : { value: initial, origin });
      if (!entry) throw new InputError(`"${name}" is missing: ${meaning[0]!.toLowerCase()}${meaning.slice(1)}`, origin);
      if (!choices) return program.formula(entry, locals).evaluate;
      // The word may be held by a parameter.
      const held = locals.get(String(entry.value));
      const word = held && "type" in held && held.type === "text" ? { ...entry, value: held.evaluate() } : entry;
      const place = choices.indexOf(readField(word, choice("", choices, meaning)));
      return () => place;
    },
  );

  const isCritical = new Float64Array(1);
  const inner: Locals = test.hasCriticals
    ? withWords(locals, [["critical", { type: "truth", evaluate: () => isCritical[0]! }]])
    : locals;
  const [onFailure, onSuccess] = [
    program.list(branches[test.branches[0]], locals),
    program.list(branches[test.branches[1]], inner),
  ];
  const { roll } = test;
  return () => {
    const result = roll(world, maker, other, first(), second(), third());
    isCritical[0] = result >> 1;
    return result > 0 ? onSuccess() : onFailure();
  };
}

/** A single trial has no actions to run out of. */
export function bindSpend({ value, keys, branches }: WrittenStep, locals: Locals, program: Program): Run {
  const { dialect, isFight } = program.stage.referee;
  const [payer] = program.pair(keys.by, program.stage.owner === program.stage.cast.actor ? "actor" : "target");
  const cost = readField(value, choice("", Object.keys(dialect.costs), "A cost"));
  const [paid, unpaid] = [program.list(branches.then, locals), program.list(branches.else, locals)];
  return () => (!isFight || (!payer.extras!.cannotAct && dialect.spend(payer, cost)) ? paid() : unpaid());
}
