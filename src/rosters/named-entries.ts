import { type Entry, mapOf, readField } from "../engine/document.ts";
import { text } from "../engine/field.ts";
import { describeOrigin, InputError, type Origin } from "../engine/input-error.ts";
import { findName, looseName } from "../formula/nearest.ts";
import { tidy } from "./sheet.ts";
import type { TableRow } from "./table.ts";

const NAME = text("", "A name");

interface Named {
  name: string;
  nameOrigin: Origin;
  entry: Entry;
}

/** YAML that is a map by name, or a list of maps with `name`. It may stand under one of the `headings`. */
export function entriesOfDocument(document: Entry, headings: readonly string[]): Map<string, Entry> {
  const [only, other] = document.value instanceof Map ? document.value : [];
  const content = only && !other && findName(only[0], headings) ? only[1] : document;
  const named = Array.isArray(content.value)
    ? content.value.map(namedItem)
    : [...mapOf(content, "ogre: { hp: 30 }")].map(([name, entry]) => ({ name, nameOrigin: entry.origin, entry }));
  if (named.length === 0) throw new InputError("there are no entries here", content.origin);
  const blank = named.find(({ entry }) => entry.value === null);
  if (blank) throw new InputError("this entry has no stats; indent them under its name", blank.nameOrigin);
  return byName(named);
}

export function entriesOfRows(rows: TableRow[]): Map<string, Entry> {
  return byName(
    rows.map(({ name, nameOrigin, origin, cells }) => ({ name, nameOrigin, entry: { origin, value: cells } })),
  );
}

function namedItem(item: Entry): Named {
  const stats = new Map(mapOf(item, "name: ogre"));
  const key = findName("name", [...stats.keys()]);
  if (key === undefined) throw new InputError('an entry of a list needs "name"', item.origin);
  const name = stats.get(key)!;
  stats.delete(key);
  return { name: readField(name, NAME), nameOrigin: name.origin, entry: { ...item, value: stats } };
}

function byName(named: Named[]): Map<string, Entry> {
  const seen = new Map<string, Origin>();
  const entries = new Map<string, Entry>();
  for (const { name: written, nameOrigin, entry } of named) {
    const name = tidy(written);
    if (!name) throw new InputError("the name is missing", nameOrigin);
    const earlier = seen.get(looseName(name));
    if (earlier) throw new InputError(`"${name}" is already at ${describeOrigin(earlier)}`, nameOrigin);
    seen.set(looseName(name), nameOrigin);
    entries.set(name, entry);
  }
  return entries;
}
