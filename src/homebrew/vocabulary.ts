import { Dice, dice } from "../dice/dice.ts";
import type { Entry } from "../engine/document.ts";
import { readField } from "../engine/document.ts";
import type { Field, Group } from "../engine/field.ts";
import { diceField, formulaOf, isGroup } from "../engine/field.ts";
import { at, InputError, ValueError } from "../engine/input-error.ts";
import { keysOf } from "../engine/settings.ts";
import { put } from "../formula/arithmetic.ts";
import type { Formula, Numeric, Scope } from "../formula/compile-formula.ts";
import { compileNumeric, constant, reading } from "../formula/compile-formula.ts";
import { Operand } from "../formula/operand.ts";
import type { Creature, Reading } from "./dialect.ts";
import type { Variable } from "./locals.ts";
import { TEXT } from "./read-parameters.ts";
import type { Referee } from "./referee.ts";

/** Where a rule's formulas are compiled: for given creatures, so that their stats are constants. */
export interface Stage {
  referee: Referee;
  /** By the word that formulas use for each. The first two are an attacker and its target. */
  cast: Record<string, Creature>;
  /** Whose `rules` apply. */
  owner: Creature;
  mayRoll: boolean;
  /** It is asked before the actor has done anything, as a need is. */
  isBeforehand?: boolean;
}

/** Where a designer can use the names that are not known everywhere. */
const WHERE_KNOWN: Record<string, string> = {
  natural: "after an attack roll: in its hit or miss branch, or in a trigger that follows it",
  margin: "after an attack roll: in its hit or miss branch, or in a trigger that follows it",
  ...Object.fromEntries(
    ["critical", "dice", "dice_max", "bonus", "damage"].map((name) => [
      name,
      "after a hit: in an attack's deals or its hit branch, or in a trigger on hit, damaged or dropped",
    ]),
  ),
  dealt: "in an attack's hit branch",
};

const FORMULA_TEXT = { ...TEXT, expected: "a formula" };

export const GENERAL_WORDS = {
  round: "The round of the fight, from 1",
  adjacent: "The two are within melee reach",
  allies_engaged: "How many of the actor's allies are near the target, and made their latest melee attack on it",
};

export const COMMON_READINGS: Record<string, Reading> = {
  hp: { meaning: "Hit points left", type: "number", read: ({ hp, wounds }) => hp - wounds },
  max_hp: { meaning: "Hit points when unhurt", type: "number", read: ({ hp }) => hp },
  standing: {
    meaning: "It is still in the fight",
    type: "truth",
    read: ({ isOut, hp, wounds }) => !isOut && wounds < hp,
  },
};

/** The names that the formulas of one game's rules can use. */
export class Vocabulary {
  private readonly stats: Map<string, Field>;
  private readonly parameters: Map<string, Field>;
  private readonly readings: Map<string, Reading>;
  private readonly namesByCast = new Map<string, string[]>();

  constructor(creature: Group, rules: Group, readings: Record<string, Reading>) {
    this.stats = fieldsOf(creature);
    this.parameters = fieldsOf(rules);
    this.readings = new Map(Object.entries(readings));
  }

  /** A rule's own parameters, as constants. */
  localsOf(stage: Stage, id: string, values: unknown): Map<string, Formula | Dice> {
    const own = Object.entries((values ?? {}) as Record<string, unknown>).filter(([name]) =>
      this.parameters.has(`${id}.${name}`),
    );
    return new Map(
      own.map(([name, value]) => [
        name,
        value instanceof Dice ? value : this.valueOf(stage, this.parameters.get(`${id}.${name}`)!, value, name),
      ]),
    );
  }

  /** Any fault, now or when it is worked out, is told at the formula's line. */
  compile(entry: Entry, stage: Stage, locals: ReadonlyMap<string, Formula | Dice>): Numeric {
    const { origin } = entry;
    const scope: Scope = {
      names: [...locals.keys(), ...this.namesFor(Object.keys(stage.cast))],
      lookUp: (name) => {
        const local = locals.get(name);
        if (local && "isAmbiguous" in local && local.isAmbiguous)
          throw new ValueError(`"${name}" has a meaning of its own here; give your parameter or value another name`);
        (local as Partial<Variable> | undefined)?.onNamed?.();
        return local instanceof Dice ? rolling(stage, local, name) : (local ?? this.lookUp(stage, name));
      },
      advise: (name) => (Object.hasOwn(WHERE_KNOWN, name) ? `It is known only ${WHERE_KNOWN[name]}.` : undefined),
      roll: (text) => rolling(stage, dice(text), "roll"),
      blame: (problem) => new InputError(problem, origin),
    };
    return at(origin, () => compileNumeric(readField(entry, FORMULA_TEXT).replace(/^=/, ""), scope));
  }

  /** Dice as they are written, or by the name of a parameter or a stat. */
  diceOf(entry: Entry, { cast }: Stage, locals: ReadonlyMap<string, Formula | Dice>): Dice {
    const written = readField(entry, TEXT);
    const [role = "", ...path] = written.split(".");
    const named =
      locals.get(written) ??
      (Object.hasOwn(cast, role) && this.stats.has(path.join(".")) ? valueAt(cast[role]!.stats, path) : undefined);
    return named instanceof Dice ? named : readField(entry, diceField("1d6", "Dice"));
  }

  private namesFor(roles: string[]): string[] {
    const key = roles.join();
    if (!this.namesByCast.has(key)) {
      const own = new Set([...this.readings.keys(), ...this.stats.keys()]);
      const names = roles.flatMap((role) => [...own].map((name) => `${role}.${name}`));
      this.namesByCast.set(key, [
        ...Object.keys(GENERAL_WORDS),
        ...names,
        ...[...this.parameters.keys()].map((name) => `rules.${name}`),
      ]);
    }
    return this.namesByCast.get(key)!;
  }

  private lookUp(stage: Stage, name: string): Formula {
    const { referee, cast, owner } = stage;
    const { world } = referee;
    if (name === "round") return { type: "number", evaluate: () => referee.round };
    const [first, second] = Object.values(cast) as [Creature, Creature];
    if (name === "allies_engaged") return { type: "number", evaluate: () => referee.alliesEngaged(first, second) };
    if (name === "adjacent")
      return {
        type: "truth",
        evaluate: () => Number(referee.dialect.isNear(world, first, second, stage.isBeforehand)),
      };
    const [role = "", ...path] = name.split(".");
    const rest = path.join(".");
    if (role === "rules") return this.valueOf(stage, this.parameters.get(rest)!, valueAt(owner.rules, path), rest);
    const creature = cast[role]!;
    const reading = this.readings.get(rest);
    if (!reading) return this.valueOf(stage, this.stats.get(rest)!, valueAt(creature.stats, path), rest);
    const { type, choices, read, isFixed } = reading;
    if (isFixed) return constant(read(creature, world));
    return type === "text"
      ? { type, choices, evaluate: read.bind(undefined, creature, world) as () => string }
      : { type, evaluate: () => +read(creature, world) };
  }

  private valueOf(stage: Stage, field: Field, value: unknown, label: string): Formula {
    if (value instanceof Dice) return rolling(stage, value, label);
    return formulaOf(field, value);
  }
}

/** By their dotted keys. */
export function fieldsOf(group: Group): Map<string, Field> {
  return new Map(keysOf(group).filter((pair): pair is [string, Field] => !isGroup(pair[1])));
}

export function valueAt(values: unknown, path: string[]): unknown {
  return path.reduce((outer, name) => (outer as Record<string, unknown>)[name], values);
}

function rolling({ referee, mayRoll }: Stage, thrown: Dice, label: string): Formula {
  if (!mayRoll) throw new ValueError(`dice (${thrown}) cannot be rolled here, but only in a step`);
  const { chance } = referee;
  return reading("number", new Operand(({ into }) => [() => put(into, chance.roll(thrown, label))]));
}
