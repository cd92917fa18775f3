import type { Scalar } from "../document/entry.ts";
import { type Fields, isGroup } from "../document/field.ts";
import { at, InputError } from "../document/input-error.ts";
import { suggest } from "../formula/nearest.ts";

// Plain JavaScript has no compiler to catch these.

export function checkKeys(given: unknown, what: string, known: readonly string[]): void {
  if (typeof given !== "object" || given === null)
    throw new InputError(`expected an object, but got ${given}`, { file: what });
  const stray = Object.keys(given).find((key) => !known.includes(key));
  if (stray !== undefined) throw new InputError(`unknown key. ${suggest(stray, known)}`, { file: what, key: stray });
}

export function checkType(given: unknown, type: "string" | "function" | "object", file: string, key?: string): void {
  if (typeof given === type && given) return;
  const wanted = { string: "text", function: "a function", object: "an object" }[type];
  const got = given === undefined ? "nothing" : JSON.stringify(given);
  throw new InputError(`expected ${wanted}, but got ${got}`, { file, key });
}

export function checkRuleset(given: unknown, file: string): void {
  if (typeof (given as { load?: unknown } | undefined)?.load !== "function")
    throw new InputError("expected a ruleset, such as collective, or what defineRuleset gives", { file });
}

/** Each must be a field whose default is a value that it takes. */
export function checkFields(fields: Fields | undefined, file: string): void {
  for (const [key, field] of Object.entries(fields ?? {})) {
    if (typeof field === "object" && field && isGroup(field)) checkFields(field.fields, file);
    else if (typeof field?.read !== "function")
      throw new InputError('expected a field, such as integer(2, -20, 20, "To hit")', { file, key });
    else if (field.range || field.choices)
      at({ file, key: `the default of ${key}` }, () => field.read(field.default as Scalar));
  }
}

/** Refuses what JSON would drop, or turn into something else. */
export function simText(sim: unknown): string {
  if (typeof sim === "string") return sim;
  checkType(sim, "object", "sim");
  const within = new Set<unknown>();
  const check = (value: unknown, key?: string) => {
    const refuse = (what: string) => {
      const wanted = "a number, text, an array or a plain object";
      throw new InputError(`expected ${wanted}, but got ${what}`, { file: "sim", key });
    };
    if (["function", "symbol", "bigint"].includes(typeof value)) refuse(`a ${typeof value}`);
    if (typeof value === "number" && !Number.isFinite(value)) refuse(String(value));
    if (typeof value !== "object" || value === null) return;
    const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
    if (kind !== "Object" && kind !== "Array") refuse(`a ${kind}`);
    // Not sooner: Vega-Lite gives every Set one.
    if ("toJSON" in value) return;
    if (within.has(value)) refuse("an object that holds itself");
    within.add(value);
    for (const [name, each] of Object.entries(value)) check(each, key ? `${key}.${name}` : name);
    within.delete(value);
  };
  check(sim);
  return JSON.stringify(sim, null, 1);
}
