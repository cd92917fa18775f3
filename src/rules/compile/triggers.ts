import { InputError } from "../../document/input-error.ts";
import {
  allOf,
  block,
  branch,
  type Code,
  call,
  change,
  either,
  input,
  item,
  literal,
  member,
  not,
  ONE,
  restoring,
  set,
  Variable,
  ZERO,
} from "../../form/form.ts";
import { textReading } from "../../formula/compile-formula.ts";
import { count } from "../../formula/counts.ts";
import type { Creature } from "../dialect.ts";
import type { TriggerRule } from "../read/rulebook.ts";
import { type BlowWord, eventOf, type Moment, TIMES } from "../run/blow.ts";
import type { Referee } from "../run/referee.ts";
import { AttackView } from "./attack-view.ts";
import { DAMAGE_TYPE, damageTypesIn } from "./effect-steps.ts";
import { Program } from "./program.ts";
import type { Stage } from "./vocabulary.ts";

/** None fires within itself, but a dozen that set each other off can still do so in a dozen-factorial orders. */
const FIRING_LIMIT = 1000;

/** The triggers in force at a moment when one creature attacks another, in the order that they were written. */
export function triggersAt(moment: Moment, actor: Creature, target: Creature, evenIfOff = false): Code {
  const { referee } = actor.extras!;
  if (Object.hasOwn(TIMES, moment) && actor !== target && !evenIfOff) return [];
  return referee.book.triggers.flatMap((trigger, number) => {
    const owner = (trigger.owner ?? eventOf(moment).owner) === "actor" ? actor : target;
    const { enabled } = (owner.rules as Record<string, { enabled: boolean }>)[trigger.id]!;
    if (!trigger.on.includes(moment) || (!enabled && !evenIfOff)) return [];
    return bindTrigger(trigger, number, moment, referee.stageFor({ actor, target }, owner));
  });
}

function bindTrigger({ id, name, condition, steps }: TriggerRule, number: number, moment: Moment, stage: Stage): Code {
  const { referee, owner } = stage;
  const { actor, target } = stage.roles as { actor: Creature; target: Creature };
  const program = new Program(stage, (metric, amount) => {
    const added = new Variable();
    return [
      set(added, amount),
      change(item(owner.extras!.tallies, referee.book.tallies.indexOf(metric)), "add", added),
    ];
  });
  const view = new AttackView(referee.blow);
  // Where there is no attack roll, only the damage is known.
  const known = (words: readonly BlowWord[]) => words.filter((word) => !referee.dialect.written || word === "damage");
  const { reads, sets } = eventOf(moment);
  const locals = view.within(referee.parametersOf(stage, id, owner), known(reads), known(sets));
  const [typeSeen, damageType] = [{ type: "" }, member(referee, "damageType")];
  const choices = reads.includes("damage") && !locals.has(DAMAGE_TYPE) ? damageTypesIn(referee.book) : undefined;
  if (choices) locals.set(DAMAGE_TYPE, textReading(member(typeSeen, "type"), choices));
  const usualType = input((actor.stats as Record<string, string>)[DAMAGE_TYPE]);
  const holds = program.operand(condition, locals, 1);
  const play = block(program.list(steps, locals));

  const isRunning = item(referee.isRunning, number);
  // An earlier trigger may have put it back on its feet.
  const isDue = moment === "dropped" ? call(isDown, input(target)) : ONE;
  const fresh = [actor, target].map(({ extras }) => [member(extras!.conditions, "fresh"), new Variable()] as const);
  return branch(allOf(not(isRunning), isDue), [
    ...view.look(),
    ...(choices ? [set(member(typeSeen, "type"), either(damageType, damageType, usualType))] : []),
    ...branch(holds, [
      ...fresh.map(([now, before]) => set(before, now)),
      ...program.saying(() => `${name} applies`),
      call(enter, input(referee), literal(number)),
      ...program.results.start(),
      ...restoring(referee.attackInHand, [set(damageType, literal(undefined)), play]),
      change(member(referee, "depth"), "subtract", ONE),
      set(isRunning, ZERO),
      ...fresh.map(([now, before]) => change(now, "bitOr", before)),
      ...view.amend(),
    ]),
  ]);
}

function isDown({ wounds, hp, isOut }: Creature): boolean {
  return wounds >= hp || isOut;
}

function enter(referee: Referee, trigger: number): void {
  referee.isRunning[trigger] = 1;
  referee.firings = referee.depth++ === 0 ? 1 : referee.firings + 1;
  if (referee.firings > FIRING_LIMIT) refuseLoop(referee, trigger);
}

function refuseLoop({ book, isRunning }: Referee, latest: number): never {
  const names = book.triggers.filter((_, number) => isRunning[number] === 1).map(({ id }) => id);
  throw new InputError(
    `these triggers keep setting each other off: ${names.join(", ")}. One trigger may lead to ${count(FIRING_LIMIT)} firings at most. Give them an "if", or join them into one.`,
    book.triggers[latest]!.origin,
  );
}
