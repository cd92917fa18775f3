import { InputError } from "../../document/input-error.ts";
import {
  allOf,
  block,
  branch,
  type Code,
  call,
  either,
  input,
  invoke,
  item,
  member,
  not,
  ONE,
  set,
  Variable,
  ZERO,
} from "../../form/form.ts";
import type { Creature } from "../dialect.ts";
import type { WrittenStep } from "../read/read-steps.ts";
import { maneuverNamed, shownBy } from "../read/step-walks.ts";
import { asWrittenAttack } from "./attack-step.ts";
import type { Locals } from "./locals.ts";
import type { Program } from "./program.ts";
import { isAttackItself } from "./traits.ts";

/** Takes another maneuver's steps, where its needs hold. They are bound anew, so that no use writes over another's values. */
export function bindUse({ value, keys }: WrittenStep, _locals: Locals, program: Program): Code {
  const { referee } = program.stage;
  const rule = maneuverNamed(value, referee.book);
  const maneuvers = [...program.nesting.maneuvers, rule.id];
  if (program.nesting.maneuvers.includes(rule.id))
    throw new InputError(`"use" goes in a circle: ${maneuvers.join(" → ")}`, value.origin);
  const [actor, target] = program.pair(keys.by, "actor");
  const part = program.part({ actor, target }, { owner: actor, maneuvers, noting: (_, amount) => [amount] });
  const locals = referee.parametersOf(part.stage, rule.id, actor);
  const needs = rule.needs.map(({ formula }) => part.operand(formula, locals));
  const steps = part.list(rule.steps, locals);
  const isWrittenAttack = referee.dialect.written && isAttackItself(rule, referee.book);
  return branch(allOf(not(member(actor, "isOut")), ...needs), [
    ...program.saying(() => `${program.nameOf(actor)} uses ${rule.name}`),
    ...(isWrittenAttack ? asWrittenAttack(steps, part) : [block(steps)]),
  ]);
}

/** In a fight, a tactic or best play decides. In a single trial it is taken whenever it can be. */
export function bindOffer(step: WrittenStep, locals: Locals, program: Program): Code {
  const { referee, owner, roles } = program.stage;
  const { world, book, shown } = referee;
  const { id } = maneuverNamed(step.value, book);
  const [chooser, other] = program.pair(step.keys.to, owner === roles.actor ? "actor" : "target");
  const names = [...book.shown.keys()];
  const showing = shownBy(step).map(([name, formula]) =>
    set(item(shown, names.indexOf(name)), program.operand(formula, locals)),
  );
  const ask = (): boolean => {
    referee.offered = id;
    const hasTaken = world.offer ? world.offer(chooser, other) : takeIfAble(id, chooser, other);
    referee.offered = undefined;
    shown.fill(0);
    return hasTaken;
  };
  const isTaken = new Variable();
  const isOpen = allOf(not(member(chooser, "isOut")), not(invoke(member(referee.taking, "has"), input(id))));
  return [
    ...branch(isOpen, [...showing, set(isTaken, either(call(ask), ONE, ZERO))], [set(isTaken, ZERO)]),
    ...branch(isTaken, program.list(step.branches.then, locals), program.list(step.branches.else, locals)),
  ];
}

function takeIfAble(id: string, chooser: Creature, other: Creature): boolean {
  const { world, maneuvers } = chooser.extras!.referee;
  const maneuver = maneuvers.find((each) => each.id === id)!;
  const parameters = (chooser.rules as Record<string, never>)[id] ?? NO_PARAMETERS;
  if (maneuver.refusal!(world, chooser, other, parameters) !== undefined) return false;
  maneuver.perform(world, chooser, other, parameters, NO_METERS);
  return true;
}

const NO_PARAMETERS = {};
const NO_METERS = {};
