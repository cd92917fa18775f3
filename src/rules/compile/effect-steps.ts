import { FOR_THE_DAY, FOR_THE_FIGHT } from "../../combat/conditions.ts";
import { roundDown } from "../../dice/rounding.ts";
import { readField } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { choice } from "../../document/field.ts";
import { InputError } from "../../document/input-error.ts";
import {
  branch,
  type Code,
  call,
  change,
  input,
  invoke,
  isKnown,
  literal,
  member,
  ONE,
  type Operand,
  operation,
  set,
  Variable,
  ZERO,
} from "../../form/form.ts";
import { findName } from "../../formula/nearest.ts";
import type { Effect } from "../dialect.ts";
import { TEXT } from "../read/read-parameters.ts";
import type { WrittenStep } from "../read/read-steps.ts";
import type { Rulebook } from "../read/rulebook.ts";
import type { Referee } from "../run/referee.ts";
import { suffering, whole } from "./blows.ts";
import type { Locals } from "./locals.ts";
import type { Program } from "./program.ts";

const LONGEST_ROUNDS = 1000;

export function bindDamage({ value, keys }: WrittenStep, locals: Locals, program: Program): Code {
  const [victim, source] = program.pair(keys.to, "target");
  refuseWithoutHitPoints(value, program);
  const amount = whole(program.operand(value, locals), 0);
  const type = keys.type ? typeOf(keys.type, locals, program) : UNTYPED;
  const damage = new Variable();
  return [
    set(damage, amount),
    ...program.saying((taken) => `${program.nameOf(victim)} takes ${taken}`, damage),
    suffering(victim, damage, source, type),
    ...branch(damage, program.results.hurt),
  ];
}

/** The stat whose choices are the game's types of damage, and that gives an attack its own. */
export const DAMAGE_TYPE = "damage_type";
const UNTYPED = "untyped";

export function damageTypesIn({ stats }: Rulebook): string[] | undefined {
  const choices = stats.fields[DAMAGE_TYPE]?.choices;
  return choices && [...new Set([...choices, UNTYPED])];
}

/** A word, or a stat or parameter that holds one. */
function typeOf(entry: Entry, locals: Locals, { stage }: Program): string {
  const choices = damageTypesIn(stage.referee.book);
  if (!choices)
    throw new InputError(
      `this game has no types of damage; they are the choices of a stat ${DAMAGE_TYPE}`,
      entry.origin,
    );
  const held = stage.referee.vocabulary.wordNamed(entry, stage, locals);
  return readField(held === undefined ? entry : { ...entry, value: held }, choice("", choices, "A type of damage"));
}

function refuseWithoutHitPoints({ origin }: Entry, { stage }: Program): void {
  const { written } = stage.referee.dialect;
  if (written && !written.hitPoints)
    throw new InputError('this game has no hit points; give it a stat hp, or name another under "hit_points"', origin);
}

export function bindHeal({ value, keys }: WrittenStep, locals: Locals, program: Program): Code {
  const [patient] = program.pair(keys.to, "target");
  refuseWithoutHitPoints(value, program);
  const healing = whole(program.operand(value, locals), 0);
  return branch(invoke(member(patient.extras!, "heal"), healing), [
    ...program.saying(() => `${program.nameOf(patient)} is healed to ${patient.hp - patient.wounds} hp`),
    ...program.results.applied,
  ]);
}

/** One of the designer's conditions, by its number, or one of the game's own. */
function conditionNamed(entry: Entry, { book, dialect }: Referee): { name: string; own: number; effect?: Effect } {
  const ids = book.conditions.map(({ id }) => id);
  const name = readField(entry, choice("", [...ids, ...Object.keys(dialect.effects)], "A condition"));
  return { name, own: ids.indexOf(name), effect: dialect.effects[name] };
}

export function bindApply({ value, keys }: WrittenStep, locals: Locals, program: Program): Code {
  const { referee, roles } = program.stage;
  const { world, book } = referee;
  const { name, own, effect } = conditionNamed(value, referee);
  const [bearer, source] = program.pair(keys.to, "target");
  const stray = effect && (keys.amount ?? (effect.ticks ? undefined : keys.lasts));
  if (stray) throw new InputError(`${name} is the game's own, and does not take this key`, stray.origin);

  const amount = program.operand(keys.amount, locals, 1);
  const lasts = keys.lasts ?? book.conditions[own]?.lasts;
  const usual = effect?.ticks?.[0] ?? FOR_THE_FIGHT;
  const ownLocals =
    keys.lasts || effect ? locals : referee.parametersOf(program.stage, book.conditions[own]!.id, bearer);
  const ticks = lasts ? readDuration(lasts, ownLocals, program, effect?.ticks?.[1]) : literal(usual);
  const { conditions } = bearer.extras!;
  const { timekeeper, endedBy } = referee;
  const [left, keeper] = [new Variable(), new Variable()];
  const state = `${name === "fled" ? "has" : "is"} ${name.replaceAll("_", " ")}`;
  return branch(set(left, ticks), [
    ...(name === "spared" ? [invoke(member(conditions, "end"), literal(endedBy.healed))] : []),
    ...(timekeeper
      ? branch(operation("more", left, ZERO), [change(left, "add", member(timekeeper, "spareTicks"))])
      : []),
    ...(effect
      ? [
          call(
            effect.apply,
            input(world),
            input(source),
            input(bearer),
            effect.ticks ? operation("least", left, literal(effect.ticks[1])) : left,
          ),
        ]
      : [
          set(
            keeper,
            timekeeper ? invoke(member(timekeeper, "keeperFor"), input(roles.actor)) : input(roles.actor!.index),
          ),
          invoke(
            member(conditions, "give"),
            literal(own),
            operation("floor", amount),
            left,
            input(source.index),
            keeper,
          ),
        ]),
    ...program.saying(() => `${program.nameOf(bearer)} ${state}${keys.amount ? ` (${conditions.amountOf(own)})` : ""}`),
    ...program.results.applied,
  ]);
}

export function bindRemove({ value, keys }: WrittenStep, _locals: Locals, program: Program): Code {
  const { referee } = program.stage;
  const { name, own, effect } = conditionNamed(value, referee);
  if (effect && !effect.remove) throw new InputError(`${name} cannot be removed`, value.origin);
  const [bearer] = program.pair(keys.from, "target");
  const { conditions } = bearer.extras!;
  return branch(effect ? ONE : invoke(member(conditions, "amountOf"), literal(own)), [
    effect ? call(effect.remove!, input(bearer)) : invoke(member(conditions, "end"), literal(1 << own)),
    ...program.saying(() => `${program.nameOf(bearer)} is no longer ${name.replaceAll("_", " ")}`),
    ...program.results.applied,
  ]);
}

export function bindMove({ value, keys }: WrittenStep, locals: Locals, program: Program): Code {
  const { world, dialect } = program.stage.referee;
  const { space } = dialect;
  if (!space) throw new InputError('this game has no space to move in; give it "space: engaged"', value.origin);
  const way = readField(value, choice("away", ["away", "closer"], "Which way"));
  const [mover, other] = program.pair(keys.who, "actor");
  const distance = whole(program.operand(keys.distance, locals, 1), 0);
  if (mover === other) return [distance];
  const [amount, before, after] = [new Variable(), new Variable(), new Variable()];
  const between = [input(world), input(mover), input(other)];
  return branch(set(amount, distance), [
    set(before, call(space.distance, ...between)),
    call(space.moveAway, ...between, way === "away" ? amount : operation("subtract", ZERO, amount)),
    set(after, call(space.distance, ...between)),
    ...program.saying(
      (apart) => `${program.nameOf(mover)} moves ${way}, to a distance of ${apart} from ${program.nameOf(other)}`,
      after,
    ),
    ...branch(operation("different", after, before), program.results.applied),
  ]);
}

/** Undefined for a duration that runs out. */
export function endlessTicks(duration: string): number | undefined {
  const word = findName(duration.replace(/^the /i, ""), ["fight", "day"]);
  return word === undefined ? undefined : word === "day" ? FOR_THE_DAY : FOR_THE_FIGHT;
}

/** In ticks. `most` is for a state of the game's own, which always runs out. */
function readDuration(entry: Entry, locals: Locals, program: Program, most?: number): Operand {
  const { ticks } = program.stage.referee.dialect;
  const written = readField(entry, TEXT);
  const endless = most === undefined && endlessTicks(written);
  if (endless) return literal(endless);
  const [, count, word = ""] = /^(.+) ([a-z]+?)s?$/i.exec(written) ?? [];
  const unit = findName(word, Object.keys(ticks));
  if (!count || !unit) {
    const forms = [
      ...Object.keys(ticks).map((each) => `"2 ${each}s"`),
      ...(most === undefined ? ["fight", "day"] : []),
    ];
    throw new InputError(`expected one of ${forms.join(", ")}, but got "${written}"`, entry.origin);
  }
  const units = program.operand({ ...entry, value: count }, locals);
  const [each, longest] = [ticks[unit]!, most ?? LONGEST_ROUNDS * ticks.round];
  const ticksOf = (count: number) => Math.max(0, roundDown(count)) * each;
  if (isKnown(units) && ticksOf(units.value) <= longest) return input(ticksOf(units.value));
  const ticksWithinLimit = (count: number) => {
    if (ticksOf(count) > longest)
      throw new InputError(`this is limited to ${Math.floor(longest / each)} ${unit}s`, entry.origin);
    return ticksOf(count);
  };
  return call(ticksWithinLimit, units);
}
