import type { Entry } from "../engine/document.ts";
import { readField } from "../engine/document.ts";
import { choice } from "../engine/field.ts";
import { InputError } from "../engine/input-error.ts";
import { findName } from "../formula/nearest.ts";
import { roundDown } from "../formula/rounding.ts";
import type { Effect } from "./dialect.ts";
import { FOR_THE_DAY, FOR_THE_FIGHT } from "./marks.ts";
import type { Locals, Program, Run } from "./program.ts";
import { TEXT } from "./read-parameters.ts";
import type { WrittenStep } from "./read-steps.ts";
import type { Referee } from "./referee.ts";
import { wholeDamage } from "./whole-number.ts";

const LONGEST_ROUNDS = 1000;

export function bindDamage({ value, keys }: WrittenStep, locals: Locals, program: Program): Run {
  const { chance } = program.stage.referee.world;
  const [victim, source] = program.pair(keys.to, "target");
  const { evaluate } = program.formula(value, locals);
  return () => {
    const damage = wholeDamage(evaluate());
    chance.say?.(`${program.nameOf(victim)} takes ${damage}`);
    const { marks } = victim.extras!;
    const { fresh } = marks;
    marks.fresh = 0;
    victim.extras!.suffer(damage, source);
    marks.fresh |= fresh;
    if (damage > 0) program.hasHurt = true;
    return false;
  };
}

export function bindHeal({ value, keys }: WrittenStep, locals: Locals, program: Program): Run {
  const { world, dialect } = program.stage.referee;
  const [patient] = program.pair(keys.to, "target");
  const { evaluate } = program.formula(value, locals);
  return () => {
    const healing = wholeDamage(evaluate());
    if (healing === 0 || patient.wounds === 0) return false;
    // Healing starts from 0, however far past that the last blow went.
    const wasDown = patient.wounds >= patient.hp;
    patient.wounds = Math.max(0, Math.min(patient.wounds, patient.hp) - healing);
    if (wasDown) dialect.revive(patient);
    world.chance.say?.(`${program.nameOf(patient)} is healed to ${patient.hp - patient.wounds} hp`);
    program.hasApplied = true;
    return false;
  };
}

/** One of the designer's conditions, by its number, or one of the game's own. */
function conditionNamed(entry: Entry, { book, dialect }: Referee): { name: string; own: number; effect?: Effect } {
  const ids = book.conditions.map(({ id }) => id);
  const name = readField(entry, choice("", [...ids, ...Object.keys(dialect.effects)], "A condition"));
  return { name, own: ids.indexOf(name), effect: dialect.effects[name] };
}

export function bindApply({ value, keys }: WrittenStep, locals: Locals, program: Program): Run {
  const { referee, cast } = program.stage;
  const { world, book } = referee;
  const { name, own, effect } = conditionNamed(value, referee);
  const [bearer, source] = program.pair(keys.to, "target");
  const stray = effect && (keys.amount ?? (effect.ticks ? undefined : keys.lasts));
  if (stray) throw new InputError(`${name} is the game's own, and does not take this key`, stray.origin);

  const amount = keys.amount ? program.formula(keys.amount, locals).evaluate : () => 1;
  const lasts = keys.lasts ?? book.conditions[own]?.lasts;
  const usual = effect?.ticks?.[0] ?? FOR_THE_FIGHT;
  const ownLocals =
    keys.lasts || effect ? locals : referee.parametersOf(program.stage, book.conditions[own]!.id, bearer);
  const ticks = lasts ? readDuration(lasts, ownLocals, program, effect?.ticks?.[1]) : () => usual;
  return () => {
    const duration = ticks();
    if (duration === 0) return false;
    if (effect) effect.apply(world, source, bearer, duration);
    else bearer.extras!.marks.give(own, roundDown(amount()), duration, source.index, cast.actor!.index);
    world.chance.say?.(
      `${program.nameOf(bearer)} is ${name.replaceAll("_", " ")}${keys.amount ? ` (${bearer.extras!.marks.amountOf(own)})` : ""}`,
    );
    program.hasApplied = true;
    return false;
  };
}

export function bindRemove({ value, keys }: WrittenStep, _locals: Locals, program: Program): Run {
  const { referee } = program.stage;
  const { name, own, effect } = conditionNamed(value, referee);
  if (effect && !effect.remove) throw new InputError(`${name} cannot be removed`, value.origin);
  const [bearer] = program.pair(keys.from, "target");
  return () => {
    if (!effect && bearer.extras!.marks.amountOf(own) === 0) return false;
    if (effect) effect.remove!(bearer);
    else bearer.extras!.marks.end(1 << own);
    referee.world.chance.say?.(`${program.nameOf(bearer)} is no longer ${name.replaceAll("_", " ")}`);
    program.hasApplied = true;
    return false;
  };
}

/** Undefined for a duration that runs out. */
export function endlessTicks(duration: string): number | undefined {
  const word = findName(duration.replace(/^the /i, ""), ["fight", "day"]);
  return word === undefined ? undefined : word === "day" ? FOR_THE_DAY : FOR_THE_FIGHT;
}

/** In ticks. `most` is for a state of the game's own, which always runs out. */
function readDuration(entry: Entry, locals: Locals, program: Program, most?: number): () => number {
  const { ticks } = program.stage.referee.dialect;
  const written = readField(entry, TEXT);
  const endless = most === undefined && endlessTicks(written);
  if (endless) return () => endless;
  const [, count, word = ""] = /^(.+) ([a-z]+?)s?$/i.exec(written) ?? [];
  const unit = findName(word, Object.keys(ticks));
  if (!count || !unit) {
    const forms = [
      ...Object.keys(ticks).map((each) => `"2 ${each}s"`),
      ...(most === undefined ? ["fight", "day"] : []),
    ];
    throw new InputError(`expected one of ${forms.join(", ")}, but got "${written}"`, entry.origin);
  }
  const { evaluate } = program.formula({ ...entry, value: count }, locals);
  const longest = most ?? LONGEST_ROUNDS * ticks.round;
  return () => {
    const duration = Math.max(0, roundDown(evaluate())) * ticks[unit]!;
    if (duration > longest)
      throw new InputError(`this is limited to ${Math.floor(longest / ticks[unit]!)} ${unit}s`, entry.origin);
    return duration;
  };
}
