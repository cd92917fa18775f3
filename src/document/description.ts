import { knownKeys, readField } from "./document.ts";
import type { Entry } from "./entry.ts";
import { type Field, text } from "./field.ts";

/** One way in which a value may be written. `words` are offered, and others may pass too. */
export type Shape =
  | "text"
  | "mapping"
  | { keys: Description }
  | { byName: readonly Shape[] }
  | { oneOrMore: readonly Shape[] }
  | { words: Readonly<Record<string, string>> };

/** A key whose reader takes it in any of these shapes. */
export interface Shaped {
  meaning: string;
  shapes: readonly Shape[];
}

/**
 * The keys of a mapping, from which come both its reader and its JSON Schema. Each is a field, or has shapes, or has only
 * its meaning, where the game decides the rest.
 */
export type Description = Readonly<Record<string, Field | Shaped | string>>;

export type Entries<D> = Partial<Record<keyof D & string, Entry>>;
export type Values<D> = { [K in keyof D as D[K] extends Field ? K : never]: D[K] extends Field<infer T> ? T : never };

export function shaped(meaning: string, ...shapes: Shape[]): Shaped {
  return { meaning, shapes };
}

export function words(meaning: string): Field<string | undefined> {
  return optional(text("", meaning));
}

/** For a key whose reader picks the default. */
export function optional<T>(field: Field<T>): Field<T | undefined> {
  return { ...field, default: undefined };
}

export function namesIn<D extends Description>(description: D): (keyof D & string)[] {
  return Object.keys(description);
}

export function picked<D extends Description, K extends keyof D>(description: D, ...names: K[]): Pick<D, K> {
  return Object.fromEntries(names.map((name) => [name, description[name]])) as Pick<D, K>;
}

/** With `bare`, a plain value stands for that one key. */
export function entriesIn<D extends Description>(
  entry: Entry | undefined,
  description: D,
  bare?: keyof D & string,
): Entries<D> {
  if (!entry) return {};
  if (bare && !(entry.value instanceof Map)) return { [bare]: entry } as Entries<D>;
  return knownKeys(entry, namesIn(description));
}

/** Those of the keys that are fields, each read or at its default. Text may be left blank. */
export function valuesIn<D extends Description>(entries: NoInfer<Entries<D>>, description: D): Values<D> {
  const values = namesIn(description).flatMap((name) => {
    const [field, entry] = [description[name]!, entries[name]];
    if (typeof field === "string" || "shapes" in field) return [];
    const isLeftOut = !entry || (entry.value === null && field.expected === "text");
    return [[name, isLeftOut ? field.default : readField(entry, field)]];
  });
  return Object.fromEntries(values);
}
