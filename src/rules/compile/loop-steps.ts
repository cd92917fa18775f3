import { readField } from "../../document/document.ts";
import { choice } from "../../document/field.ts";
import { InputError } from "../../document/input-error.ts";
import {
  allOf,
  block,
  branch,
  type Code,
  call,
  change,
  isKnown,
  LEAVE,
  literal,
  loop,
  not,
  ONE,
  operation,
  set,
  Variable,
  ZERO,
} from "../../form/form.ts";
import { link } from "../../form/link.ts";
import { type Creature, isPresent } from "../dialect.ts";
import { YES_OR_NO } from "../read/read-parameters.ts";
import { GROUPS, roleOf, type WrittenStep } from "../read/read-steps.ts";
import { type Locals, newValue, share, withWords } from "./locals.ts";
import type { Program } from "./program.ts";

const LOOP_DEPTH_LIMIT = 2;
const REPEAT_LIMIT = 100;

type Group = (typeof GROUPS)[number];

const BELONGS: Record<Group, (each: Creature, actor: Creature, target: Creature) => boolean> = {
  foes: (each, actor) => each.side !== actor.side,
  other_foes: (each, actor, target) => each.side !== actor.side && each !== target,
  allies: (each, actor) => each.side === actor.side && each !== actor,
  side: (each, actor) => each.side === actor.side,
  others: (each, actor) => each !== actor,
};

/** The routines of an `each` for one creature. `play` gives 1 where it has met a `stop`. */
type Member = Record<"where" | "prefer" | "play", () => number>;

function deeper({ origin }: WrittenStep, { nesting }: Program): number {
  if (nesting.loops === LOOP_DEPTH_LIMIT)
    throw new InputError(`"each" and "repeat" are limited to ${LOOP_DEPTH_LIMIT} deep`, origin);
  return nesting.loops + 1;
}

/** Who is picked is settled before any of the steps is taken, but one that is out by its turn is passed over. */
export function bindEach(step: WrittenStep, outer: Locals, program: Program): Code {
  const { value, keys, branches } = step;
  const { actor, target } = program.stage.roles as { actor: Creature; target: Creature };
  const group = readField(value, choice("foes", GROUPS, "Whom", { enemies: "foes" }));
  const role = roleOf(keys.as, "target");
  const reachesFallen = keys.reaches_fallen !== undefined && readField(keys.reaches_fallen, YES_OR_NO);
  const isThere = reachesFallen ? isPresent : ({ isOut }: Creature) => !isOut;
  const most = program.operand(keys.at_most, outer, Number.POSITIVE_INFINITY);
  const count = newValue();
  const [before, within] = [new Map(outer), withWords(outer, [["count", count]])];
  const loops = deeper(step, program);
  share(before);
  share(within);
  program.results.share();

  const bind = (creature: Creature, steps: { bound: number }): Member => {
    const part = program.part({ actor, target, [role]: creature }, { loops, steps });
    const [where, prefer] = [part.operand(keys.where, before, 1), part.operand(keys.prefer, before)];
    const hasStopped = new Variable();
    const code = [set(hasStopped, ONE), block([...part.list(branches.steps, within), set(hasStopped, ZERO)])];
    return {
      where: link({ gives: where }),
      prefer: link({ gives: prefer }),
      play: link({ code, gives: hasStopped }),
    };
  };
  // One is bound at once, to find any fault, and the others only if they come up.
  const bound: Member[] = [];
  bound[target.index] = bind(target, program.nesting.steps);
  const boundFor = (each: Creature) => (bound[each.index] ??= bind(each, { bound: 0 }));
  const members = [...new Set([target, ...program.stage.referee.creatures])].filter((each) =>
    BELONGS[group](each, actor, target),
  );
  let picked: Creature[] = [];
  const pick = () => {
    picked = members.filter((each) => isThere(each) && boundFor(each).where() !== 0);
    if (!keys.prefer) return;
    const appeals = new Map(picked.map((each) => [each, boundFor(each).prefer()]));
    picked.sort((a, b) => appeals.get(b)! - appeals.get(a)!);
  };
  const playUpTo = (limit: number) => {
    const chosen = picked.slice(0, Math.max(0, limit));
    count.operand.value = chosen.length;
    return chosen.some((each) => isThere(each) && boundFor(each).play() === 1);
  };
  return [call(pick), ...branch(call(playUpTo, most), LEAVE)];
}

export function bindRepeat(step: WrittenStep, locals: Locals, program: Program): Code {
  const { value, keys, branches } = step;
  const times = program.operand(value, locals);
  const isDone = program.operand(keys.until, locals);
  const { nesting } = program;
  program.nesting = { ...nesting, loops: deeper(step, program) };
  const steps = program.list(branches.steps, locals);
  program.nesting = nesting;
  const refuse = (): never => {
    throw new InputError(`"repeat" is limited to ${REPEAT_LIMIT} times`, value.origin);
  };
  if (isKnown(times) && times.value > REPEAT_LIMIT) refuse();
  const left = new Variable();
  return [
    set(left, operation("floor", times)),
    ...branch(operation("more", left, literal(REPEAT_LIMIT)), [call(refuse)]),
    loop(allOf(operation("more", left, ZERO), not(isDone)), [...steps, change(left, "subtract", ONE)]),
  ];
}
