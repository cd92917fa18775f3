import { mapOf, parseYaml } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { InputError } from "../../document/input-error.ts";
import { findName } from "../../formula/nearest.ts";
import type { Override } from "../sim.ts";

export function parseOverride(assignment: string): Override {
  const flag = `--set ${assignment}`;
  const [, key, value] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(assignment) ?? [];
  if (key === undefined || !value?.trim())
    throw new InputError("expected KEY=VALUE, such as actor.str=18", { file: flag });
  return { flag, key, value };
}

/** The flag's value, read as it would be in a file. */
export function entryOf({ flag, value }: Override): Entry {
  const origin = { file: flag };
  const placed = ({ value }: Entry): Entry => {
    if (Array.isArray(value)) return { origin, value: value.map(placed) };
    if (!(value instanceof Map)) return { origin, value };
    return { origin, value: new Map([...value].map(([name, child]) => [name, placed(child)])) };
  };
  const isDiceInBraces = /^\s*\{[^:]*\d*d[\d%f][^:]*$/i.test(value);
  const isPlainText = isDiceInBraces || (!/^\s*[[{"']/.test(value) && /[:#]/.test(value));
  return isPlainText ? { origin, value } : placed(parseYaml(value, flag));
}

/** A copy of `parent` with `value` at the path. */
export function withEntry(parent: Entry | undefined, [name, ...rest]: string[], value: Entry): Entry {
  if (name === undefined) return value;
  const children = new Map(parent ? mapOf(parent) : []);
  const key = findName(name, [...children.keys()]) ?? name;
  children.set(key, withEntry(children.get(key), rest, value));
  return { origin: parent?.origin ?? value.origin, value: children };
}

/** Keys and values, each as the `--set` that would give it. */
export function overridesOf(sets: readonly (readonly [key: string, value: string])[]): Override[] {
  return sets.map(([key, value]) => ({ flag: `--set ${key}=${value}`, key, value }));
}
