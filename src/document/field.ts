import { type Dice, dice } from "../dice/dice.ts";
import { plainDashes } from "../dice/grammar.ts";
import { constant, type Formula } from "../formula/compile-formula.ts";
import { findName, suggest } from "../formula/nearest.ts";
import { rangeAsDice } from "./damage-range.ts";
import type { Draft } from "./draft.ts";
import type { Entry, Scalar } from "./entry.ts";
import { isBadInput, ValueError } from "./input-error.ts";

/** One thing that a designer can set: a stat, a fact of the situation, or a parameter of a rule. */
export interface Field<T = unknown> {
  meaning: string;
  /** What a valid value looks like, to finish "expected …". */
  expected: string;
  default: T;
  /** Other words for its key, as sheets and stat blocks have them. Only their letters and digits count. */
  aliases?: readonly string[];
  /** The rule text does not settle this, so the default is our assumption. */
  ruling?: boolean;
  /** For a ruling: the next lower and higher values, where the usual steps would make no sense. */
  neighbors?(value: T): Scalar[];
  /** It has no part in a single trial. */
  onlyInFights?: boolean;
  /** Where this sibling is set, a value that would come from a named weapon or creature is dropped. */
  outdatedBy?: string;
  /** For chart axes; the default is the key in plain words. */
  label?: string;
  /** Lower is better, so an axis runs from high to low. */
  descending?: boolean;
  range?: readonly [number, number];
  /** It takes decimals, but whole steps suit it. */
  isUsuallyWhole?: boolean;
  /** Its value is itself a formula, so a leading "=" makes no link. */
  isFormula?: boolean;
  choices?: readonly string[];
  /** Other words for some of the choices. */
  choiceAliases?: Record<string, string>;
  read(raw: Scalar): T;
  /** For a value that may be written as a list. */
  readEntry?(entry: Entry): T;
  /** Warnings, where the writer of this value may have meant something else. */
  doubts?(value: T): readonly string[];
  /** What a formula sees, where that is not the value itself. */
  inFormula?(value: T): Scalar;
  /** For a shorthand: sets the keys that it stands for. */
  expand?(value: T, draft: Draft): void;
}

export interface Group<F extends Fields = Fields> {
  fields: F;
  /** Keys that only stand for some of the fields, as ascending AC does for AC. They are expanded in this order. */
  shorthands?: Record<string, Field>;
  /** Completes an entry that a designer adds to the catalog, and notes what it assumes. */
  review?(draft: Draft): void;
  /** A warning for each default that stands in for what such an entry lacks, unless it builds on another. */
  standIns?(draft: Draft): string[];
  /** Headers that stand for a stat only over numbers, and only where it has no other column. The earlier win. */
  shortHeaders?: readonly ShortHeader[];
  /** The lists that a map can draw from a file for `reword`, each with the keys of its items. */
  lists?: Record<string, readonly string[]>;
  aliases?: readonly string[];
  meaning?: string;
  onlyInFights?: boolean;
  /** The data file of named entries that can fill this group, such as `weapons`. */
  catalog?: string;
  defaultEntry?: string;
  /** Giving one of these fields describes a new thing, where any other changes the present one. */
  defining?: readonly string[];
  /** A field that is not given takes its value from the like group at this key. */
  inherits?: string;
  /** How fields follow from others when they are not given, by their path in this group. */
  derived?: Record<string, Derivation>;
}

export interface ShortHeader {
  words: readonly string[];
  /** Undefined where its cells do not tell. */
  keyFor(texts: string[], isTaken: (key: string) => boolean): string | undefined;
  /** The keys that it can stand for, where there are several. */
  doubt?: string;
}

export function headersOf(key: string, ...words: string[]): ShortHeader {
  return { words, keyFor: () => key };
}

/** Returns undefined to leave the default. The first two arguments resolve their fields on demand. */
export type Derivation<Own = never, Rules = never> = (
  own: Own,
  rules: Rules,
  isGiven: (path: string) => boolean,
) => unknown;

export interface Fields {
  [name: string]: Field | Group;
}

export type Values<F extends Fields> = {
  readonly [K in keyof F]: F[K] extends Group<infer Inner> ? Values<Inner> : F[K] extends Field<infer T> ? T : never;
};

export function isGroup(entry: Field | Group): entry is Group {
  return "fields" in entry;
}

export function ruling<T>(field: Field<T>): Field<T> {
  return { ...field, ruling: true };
}

export function inFights<T>(field: Field<T>): Field<T> {
  return { ...field, onlyInFights: true };
}

export function labeled<T>(label: string, field: Field<T>): Field<T> {
  return { ...field, label };
}

export function aka<T>(aliases: readonly string[], field: Field<T>): Field<T> {
  return { ...field, aliases };
}

export function shorthand<T>(field: Field<T>, expand: (value: T, draft: Draft) => void): Field<T> {
  return { ...field, expand };
}

export function refuse(raw: Scalar, expected: string, advice = ""): never {
  throw new ValueError(`expected ${expected}, but got ${JSON.stringify(raw)}.${advice && ` ${advice}`}`);
}

/** NaN where the text is not plainly a number. */
export function toNumber(raw: Scalar): number {
  if (typeof raw === "number") return raw;
  // A comma before three digits may group thousands, so it is not taken for a decimal one.
  const text = plainDashes(String(raw).trim()).replace(/^([+-]?\d+),(\d\d?|\d{4,})$/, "$1.$2");
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
}

/** Such as 1/3 or ½. Undefined for any other text. */
export function properFraction(text: string): number | undefined {
  const [, above, below] = /^([1-9])\s*[/⁄]\s*([1-9]\d?)$/.exec(text.trim().normalize("NFKC")) ?? [];
  return Number(above) < Number(below) ? Number(above) / Number(below) : undefined;
}

export function decimal(initial: number, min: number, max: number, meaning: string): Field<number> {
  const expected = `a number from ${min} to ${max}`;
  const read = (raw: Scalar) => {
    const value = toNumber(raw);
    if (value >= min && value <= max) return value + 0;
    return refuse(raw, expected, /^\d+,\d+$/.test(String(raw)) ? "Write decimals with a point." : "");
  };
  return { meaning, expected, default: initial, range: [min, max], read };
}

export function integer(initial: number, min: number, max: number, meaning: string): Field<number> {
  const expected = `a whole number from ${min} to ${max}`;
  const read = (raw: Scalar) => {
    const isGrouped = typeof raw === "string" && /^\d{1,3}([,_\s]\d{3})+$/.test(raw.trim());
    const value = toNumber(isGrouped ? raw.replace(/\D/g, "") : raw);
    if (!Number.isInteger(value) || value < min || value > max) {
      refuse(raw, expected, /^\d+\s*[-–]\s*\d+$/.test(String(raw)) ? "A range to sweep is written 8..18." : "");
    }
    // A whole number that arrives as a double would slow every rule that reads it.
    return Math.abs(value) < 2 ** 30 ? value | 0 : value;
  };
  return { meaning, expected, default: initial, range: [min, max], read };
}

export function flag(initial: boolean, meaning: string): Field<boolean> {
  const expected = "true or false";
  const read = (raw: Scalar) => {
    if (/^(true|yes|y|x|on|1)$/i.test(String(raw).trim())) return true;
    return /^(false|no|n|off|0)$/i.test(String(raw).trim()) ? false : refuse(raw, expected);
  };
  return { meaning, expected, default: initial, read };
}

export function choice<const C extends string>(
  initial: NoInfer<C>,
  choices: readonly C[],
  meaning: string,
  aliases: Record<string, NoInfer<C>> = {},
): Field<C> {
  const expected = `one of ${choices.join(", ")}`;
  const choiceAliases = Object.fromEntries(Object.entries(aliases).filter(([, meant]) => choices.includes(meant)));
  const read = (raw: Scalar) => {
    const name = findName(String(raw), choices);
    if (name !== undefined) return name as C;
    const alias = findName(String(raw), Object.keys(choiceAliases));
    if (alias !== undefined) return choiceAliases[alias]!;
    throw new ValueError(`there is no ${JSON.stringify(raw)}. ${suggest(String(raw), choices)}`);
  };
  return { meaning, expected, default: initial, choices, choiceAliases, read };
}

export function diceField(initial: string, meaning: string): Field<Dice> {
  const read = (raw: Scalar) => dice(rangeAsDice(String(raw)));
  return {
    meaning,
    expected: "dice such as 2d6+1",
    default: dice(initial),
    read,
    inFormula: String,
    doubts: ({ doubts }) => doubts,
  };
}

export function text(initial: string, meaning: string): Field<string> {
  return { meaning, expected: "text", default: initial, read: (raw) => String(raw).trim() };
}

export function isReadable(field: Field, value: Scalar): boolean {
  try {
    field.read(value);
    return true;
  } catch (error) {
    if (isBadInput(error)) return false;
    throw error;
  }
}

export function isWhole(field: Field): boolean {
  return field.isUsuallyWhole === true || !isReadable(field, (field.range?.[0] ?? 0) + 0.5);
}

/** A field's value, as a formula sees it. */
export function formulaOf(field: Field, value: unknown): Formula {
  const plain = constant(field.inFormula ? field.inFormula(value) : (value as Scalar));
  return plain.type === "text" ? { ...plain, choices: field.choices } : plain;
}
