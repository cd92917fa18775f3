import { noteKey, USE_DEPTH_LIMIT } from "../document/catalog.ts";
import { mapOf, readField } from "../document/document.ts";
import type { Entry } from "../document/entry.ts";
import type { Field } from "../document/field.ts";
import { describeOrigin, InputError } from "../document/input-error.ts";
import { findKey } from "../document/settings.ts";
import type { ClassTable } from "../engine/ruleset.ts";
import { findName, suggest } from "../formula/nearest.ts";
import { LEVEL, USE } from "./class-rows.ts";
import { pastLimit } from "./sheet.ts";

type Entries = Map<string, Entry>;

const CLASS_LIMIT = 500;

/** The data file `tables` with more classes. One that replaces another takes over the spelling of its name. */
export function withClasses(tables: Entry, added: Entries, table: ClassTable): Entry {
  const section = mapOf(tables).get("classes") ?? { ...tables, value: null };
  const older = mapOf(section);
  const past = [...added.values()][CLASS_LIMIT];
  if (past) throw pastLimit("a table", CLASS_LIMIT, "classes", past.origin);
  const build = (name: string, chain: string[]): Entry => {
    const { origin } = added.get(name)!;
    if (chain.includes(name)) throw new InputError(`"use" goes in a circle: ${[...chain, name].join(" → ")}`, origin);
    if (chain.length >= USE_DEPTH_LIMIT) throw pastLimit('a chain of "use"', USE_DEPTH_LIMIT, "entries", origin);
    const own = properKeys(added.get(name)!, table);
    const use = own.get("use");
    if (!use) return { origin, value: own };
    own.delete("use");
    const wanted = readField(use, USE);
    const [sibling, elder] = [added, older].map((classes) => findName(wanted, [...classes.keys()]));
    const base = sibling && (sibling !== name || !elder) ? build(sibling, [...chain, name]) : older.get(elder ?? "");
    if (!base) {
      const hint = suggest(wanted, [...older.keys(), ...added.keys()]);
      throw new InputError(`there is no class "${wanted}". ${hint}`, use.origin);
    }
    const kept = [...mapOf(base)].filter(([key]) => !own.has(table.byLevel[key]?.outdatedBy ?? ""));
    return { origin, value: new Map([...kept, ...own]) };
  };
  const classes = new Map(older);
  for (const name of added.keys()) classes.set(findName(name, [...older.keys()]) ?? name, build(name, []));
  return { ...tables, value: new Map(mapOf(tables)).set("classes", { ...section, value: classes }) };
}

function properKeys(entry: Entry, { byLevel, fixed }: ClassTable): Entries {
  const keys: Entries = new Map();
  for (const [written, child] of mapOf(entry)) {
    if (noteKey(written) === "about") continue;
    const { key } = findKey({ fields: { ...byLevel, ...fixed, use: USE } }, written, child.origin);
    const earlier = keys.get(key);
    if (earlier) throw new InputError(`this is already set at ${describeOrigin(earlier.origin)}`, child.origin);
    keys.set(key, byLevel[key] && child.value instanceof Map ? properSteps(child, byLevel[key]) : child);
  }
  return keys;
}

function properSteps(steps: Entry, field: Field): Entry {
  const byLevel: Entries = new Map();
  for (const [written, cell] of mapOf(steps)) {
    const level = String(readField({ ...cell, value: written }, LEVEL));
    if (byLevel.has(level)) throw new InputError(`level ${level} is given twice`, cell.origin);
    readField(cell, field);
    byLevel.set(level, cell);
  }
  // The first row would hold for the levels under it too, and give a novice a veteran's numbers.
  if (!byLevel.has("0") && !byLevel.has("1")) throw new InputError("this needs a value for level 1 too", steps.origin);
  return { ...steps, value: byLevel };
}
