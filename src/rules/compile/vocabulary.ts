import { rolling } from "../../chance/draws.ts";
import { Dice, dice } from "../../dice/dice.ts";
import { readField } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { diceField, type Field, formulaOf, type Group, isGroup } from "../../document/field.ts";
import { at, InputError, ValueError } from "../../document/input-error.ts";
import { keysOf } from "../../document/settings.ts";
import { HIT_POINT_READINGS, lookUpAmong, namesOf, type Reading } from "../../engine/reading.ts";
import { call, either, input, invoke, literal, member, operation, ZERO } from "../../form/form.ts";
import {
  compileNumeric,
  type Formula,
  linked,
  type Numeric,
  reading,
  type Scope,
} from "../../formula/compile-formula.ts";
import { findName, nameFinder, suggest } from "../../formula/nearest.ts";
import type { Arena, Creature } from "../dialect.ts";
import { TEXT } from "../read/read-parameters.ts";
import type { Referee } from "../run/referee.ts";
import { type NamedValue, share } from "./locals.ts";

/** Where a rule's formulas are compiled: for given creatures, so that their stats are constants. */
export interface Stage {
  referee: Referee;
  /** By the word that formulas use for each. The first two are an attacker and its target. */
  roles: Record<string, Creature>;
  /** Whose `rules` apply. */
  owner: Creature;
  mayRoll: boolean;
  /** It is asked before the actor has done anything, as a need is. */
  isBeforehand?: boolean;
  /** Stats are read as written, as they must be by the conditions that add to them. */
  isUnmodified?: boolean;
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

/** A rule's own name for a value hides these. */
const DISTANCES = { distance: "How far apart the two are", nearest_foe: "How far the actor is from its nearest foe" };

export const COMMON_READINGS: Record<string, Reading<Arena, Creature>> = {
  ...HIT_POINT_READINGS,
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
  private readonly namesByRoles = new Map<string, { names: string[]; find: (name: string) => string | undefined }>();

  constructor(
    creature: Group,
    rules: Group,
    private readonly readings: Record<string, Reading<Arena, Creature>>,
  ) {
    this.stats = fieldsOf(creature);
    this.parameters = fieldsOf(rules);
  }

  /** A rule's own parameters, as constants, and those of a written game. */
  localsOf(stage: Stage, id: string, values: unknown): Map<string, Formula | Dice> {
    const { core } = stage.owner.rules as { core: unknown };
    const shared = stage.referee.dialect.written ? this.constantsOf(stage, "core", core) : [];
    return new Map([...shared, ...this.constantsOf(stage, id, values)]);
  }

  private constantsOf(stage: Stage, id: string, values: unknown): Map<string, Formula | Dice> {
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
    let hasDice = false;
    const noting = (formula: Formula) => {
      hasDice ||= "dice" in formula;
      return formula;
    };
    const general = this.namesFor(stage.roles);
    const scope: Scope = {
      names: general.names,
      find(name) {
        const found = locals.has(name) ? name : general.find(name);
        return found === name ? found : (findName(name, [...locals.keys()]) ?? found);
      },
      lookUp: (name) => {
        const local = locals.get(name);
        if (local && "isAmbiguous" in local && local.isAmbiguous)
          throw new ValueError(`"${name}" has a meaning of its own here; give your parameter or value another name`);
        (local as Partial<NamedValue> | undefined)?.onNamed?.();
        return noting(local instanceof Dice ? throwing(stage, local, name) : (local ?? this.lookUp(stage, name)));
      },
      advise: (name) => this.adviceOn(name, stage) ?? suggest(name, [...locals.keys(), ...general.names]),
      roll: (text) => noting(throwing(stage, dice(text), "roll")),
      blame: (problem) => new InputError(problem, origin),
    };
    const formula = at(origin, () => compileNumeric(readField(entry, FORMULA_TEXT).replace(/^=/, ""), scope));
    const { merger } = stage.referee;
    if (!merger || !hasDice || formula.dice !== undefined) return formula;
    share(locals);
    // Most are only checked, as a cell is planned.
    let evaluate: (() => number) | undefined;
    const play = merger.merging(() => {
      evaluate ??= linked(formula);
      return [evaluate()];
    });
    return { type: formula.type, evaluate: () => play()[0]! };
  }

  /** Dice as they are written, or by the name of a parameter or a stat. */
  diceOf(entry: Entry, stage: Stage, locals: ReadonlyMap<string, Formula | Dice>): Dice {
    return this.diceNamed(entry, stage, locals) ?? readField(entry, diceField("1d6", "Dice"));
  }

  /** These two are undefined unless the entry is just the name of a parameter or a stat that holds such a thing. */
  diceNamed(entry: Entry, stage: Stage, locals: ReadonlyMap<string, Formula | Dice>): Dice | undefined {
    const named = this.named(entry, stage, locals);
    return named instanceof Dice ? named : undefined;
  }

  wordNamed(entry: Entry, stage: Stage, locals: ReadonlyMap<string, Formula | Dice>): string | undefined {
    const named = this.named(entry, stage, locals) as Formula | string | undefined;
    return typeof named === "string"
      ? named
      : named?.type === "text" && named.isConstant
        ? named.evaluate()
        : undefined;
  }

  /** What `set` and `add` can change of the creatures, by its name in a formula. */
  changeable({ roles }: Stage): Map<string, (creature: Creature, value: number) => void> {
    const writable = Object.entries(this.readings).filter(([, { write }]) => write);
    return new Map(
      Object.keys(roles).flatMap((role) => writable.map(([name, { write }]) => [`${role}.${name}`, write!])),
    );
  }

  private named(entry: Entry, { roles }: Stage, locals: ReadonlyMap<string, Formula | Dice>): unknown {
    const written = readField(entry, TEXT);
    const [role = "", ...path] = written.split(".");
    return (
      locals.get(written) ??
      (Object.hasOwn(roles, role) && this.stats.has(path.join(".")) ? valueAt(roles[role]!.stats, path) : undefined)
    );
  }

  private adviceOn(name: string, { referee, roles }: Stage): string | undefined {
    const [own, other] = Object.keys(roles);
    if (referee.dialect.written && (this.stats.has(name) || Object.hasOwn(this.readings, name)))
      return `Say whose: ${own}.${name} or ${other}.${name}.`;
    const isKnownElsewhere = Object.hasOwn(WHERE_KNOWN, name) && !referee.dialect.written;
    return isKnownElsewhere ? `It is known only ${WHERE_KNOWN[name]}.` : undefined;
  }

  private namesFor(roles: object) {
    const key = Object.keys(roles).join();
    if (!this.namesByRoles.has(key)) {
      const parameters = [...this.parameters.keys()].map((name) => `rules.${name}`);
      const names = [
        ...namesOf({ ...GENERAL_WORDS, ...DISTANCES }, roles, this.readings, this.stats.keys()),
        ...parameters,
      ];
      this.namesByRoles.set(key, { names, find: nameFinder(names) });
    }
    return this.namesByRoles.get(key)!;
  }

  private lookUp(stage: Stage, name: string): Formula {
    const { referee, roles, owner } = stage;
    const { world } = referee;
    const valueIn = (fields: Map<string, Field>, values: unknown, key: string) =>
      this.valueOf(stage, fields.get(key)!, valueAt(values, key.split(".")), key);
    if (name.startsWith("rules.")) return valueIn(this.parameters, owner.rules, name.slice("rules.".length));
    const [first, second] = Object.values(roles) as [Creature, Creature];
    return lookUpAmong<Arena, Creature>({
      world,
      general: name.includes(".") ? {} : generalWords(stage, first, second),
      roles: Object.fromEntries(Object.entries(roles).map(([role, target]) => [role, { target, isSteady: true }])),
      readings: this.readings,
      stat: (key, { target }) =>
        modified(valueIn(this.stats, target.stats, key), key, stage, target, target === first ? second : first),
    })(name);
  }

  private valueOf(stage: Stage, field: Field, value: unknown, label: string): Formula {
    if (value instanceof Dice) return throwing(stage, value, label);
    return formulaOf(field, value);
  }
}

function generalWords({ referee, isBeforehand }: Stage, first: Creature, second: Creature): Record<string, Formula> {
  const { world, dialect } = referee;
  const between = [input(world), input(first), input(second)];
  return {
    round: reading("number", member(referee, "round")),
    distance: dialect.space
      ? reading("number", call(dialect.space.distance, ...between))
      : { type: "number", evaluate: () => 0 },
    nearest_foe: reading("number", invoke(member(referee, "nearestFoeOf"), input(first))),
    allies_engaged: reading("number", invoke(member(referee, "alliesEngaged"), input(first), input(second))),
    adjacent: reading("truth", operation("number", call(dialect.isNear, ...between, input(isBeforehand)))),
  };
}

/** By their dotted keys. */
export function fieldsOf(group: Group): Map<string, Field> {
  return new Map(keysOf(group).filter((pair): pair is [string, Field] => !isGroup(pair[1])));
}

export function valueAt(values: unknown, path: string[]): unknown {
  return path.reduce((outer, name) => (outer as Record<string, unknown>)[name], values);
}

/** In a written game, a stat counts what its creature's conditions add to it. */
function modified(
  stat: Formula,
  key: string,
  { referee, isUnmodified }: Stage,
  creature: Creature,
  other: Creature,
): Formula {
  const modifier = referee.dialect.written && referee.table.modifier(key);
  if (!modifier?.bits || isUnmodified || stat.type === "text") return stat;
  const extras = creature.extras!;
  const isModified = operation("bitAnd", member(extras.conditions, "present"), literal(modifier.bits));
  const added = either(isModified, invoke(member(extras, "sumOf"), input(modifier), input(other)), ZERO);
  const sum = operation("add", input(stat.evaluate()), added);
  return reading(stat.type, stat.type === "truth" ? operation("more", sum, ZERO) : sum);
}

function throwing({ referee, mayRoll }: Stage, thrown: Dice, label: string): Formula {
  if (!mayRoll) throw new ValueError(`dice (${thrown}) cannot be rolled here, but only in a step`);
  const chance = referee.merger ?? referee.chance;
  const operand = rolling(chance, input(thrown), label);
  return { type: "number", operand, evaluate: () => chance.roll(thrown, label), dice: thrown.text };
}
