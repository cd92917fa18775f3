import { mapOf } from "../document/document.ts";
import type { Entry } from "../document/entry.ts";
import { describeOrigin, InputError } from "../document/input-error.ts";
import { Listed, type Note } from "../document/listed.ts";
import { findKey } from "../document/settings.ts";
import { findName } from "../formula/nearest.ts";
import { isBlank } from "./cell-value.ts";
import { columnsOf, type Headers, type Layout, likelyStat, nameColumn, spareNotes } from "./columns.ts";
import { JsonEntry, opened, plainOf } from "./json-entry.ts";
import type { Source } from "./paths.ts";
import { isCell, textOf } from "./sheet.ts";
import type { Row } from "./table.ts";

/** How far down in a file its entries are looked for. */
const DEEPEST = 3;
const MOST_SLIPS = 3;

export interface Found {
  /** Its key, where the entries are a map by name. */
  label?: string;
  entry: Entry;
}

function childrenOf({ value }: Entry): Found[] {
  if (value instanceof Map) return [...value].map(([label, entry]) => ({ label, entry }));
  return Array.isArray(value) ? value.map((entry) => ({ entry })) : [];
}

/** A map by name, a list of maps with `name`, or one such map alone. It may stand under one of the `headings`. */
export function usualEntries(document: Entry, headings: readonly string[]): Found[] {
  const [only, other] = document.value instanceof Map ? document.value : [];
  const content = only && !other && findName(only[0], headings) ? only[1] : document;
  if (!Array.isArray(content.value)) mapOf(content, "ogre: { hp: 30 }");
  const found = childrenOf(content);
  if (found.length === 0) throw new InputError("there are no entries here", content.origin);
  if (found.some(({ label = "", entry }) => findName(label, ["name"]) && typeof entry.value === "string"))
    return [{ entry: content }];
  // With no entry at all, the fault is the file's and not one row's.
  if (found.every(({ entry }) => entry.value !== null && !(entry.value instanceof Map)))
    mapOf(found[0]!.entry, "hp: 30");
  return found;
}

export function sourceOf(entry: Entry): Source {
  return { data: plainOf(entry) as object, originOf: (key) => mapOf(entry).get(key)?.origin ?? entry.origin };
}

/** The outermost maps that pass `isEntry`, with the rest of any list that they are in. */
export function entriesWhere(
  document: Entry,
  isEntry: (entry: Entry) => boolean,
  takesSiblings: boolean,
  depth = 0,
): Found[] {
  const passes = ({ entry }: Found) => entry.value instanceof Map && isEntry(entry);
  if (depth === 0 && passes({ entry: document })) return [{ entry: document }];
  const children = childrenOf(document).flatMap(({ label, entry }): Found[] => {
    const inner = typeof entry.value === "string" && opened(entry.value);
    if (typeof inner === "object") return [{ label, entry: new JsonEntry(inner, entry.origin) }];
    return typeof entry.value === "object" && entry.value ? [{ label, entry }] : [];
  });
  if ((takesSiblings || Array.isArray(document.value)) && children.some(passes)) return children;
  return children.flatMap((child) =>
    passes(child) ? child : depth + 1 < DEEPEST ? entriesWhere(child.entry, isEntry, takesSiblings, depth + 1) : [],
  );
}

/** In a sim's own text every key is the designer's, so an unknown one is a fault. In a file it is one only if it looks like a slip. */
export function rowsOfEntries(found: Found[], layout: Layout, notes: Note[], file?: string): Row[] {
  const { group, map } = layout;
  const fieldsOf = ({ value }: Entry) => (value instanceof Map ? value : new Map<string, Entry>());
  const firsts = new Map(found.toReversed().flatMap(({ entry }) => [...fieldsOf(entry)]));
  const words = [...firsts.keys()];
  const headers: Headers = {
    words,
    noun: "key",
    describe: (index) => `"${words[index]}"`,
    place: (index) => firsts.get(words[index]!)!.origin,
    textsUnder: (index) =>
      found.map(({ entry }) => String(fieldsOf(entry).get(words[index]!)?.value ?? "")).filter(Boolean),
  };
  const { columns, spare } = columnsOf(headers, layout, notes);
  // Among many keys that are not ours, the file is another tool's, and a likeness is chance.
  const isOurs = !map && spare.length <= MOST_SLIPS;
  const isSlip = (index: number) => !file || (isOurs && likelyStat(words[index]!, group) !== undefined);
  const slips = new Set(spare.filter(isSlip).map((index) => words[index]!));
  const passedOver = spare.filter((index) => !slips.has(words[index]!));
  notes.push(...spareNotes(headers, passedOver, layout, columns));
  const keys = new Map(columns.map(({ index, key }) => [words[index]!, key]));
  const sources = map ? found.map(({ entry }) => entry.value instanceof Map && sourceOf(entry)) : [];
  const mapped = sources.filter((source) => source !== false);
  map?.check(mapped, file!, words);

  const nameKeys = words.filter((word) => nameColumn([word], layout) === 0);
  nameKeys.sort((a, b) => (nameColumn([a, b], layout) === 0 ? -1 : 1));
  return found.map(({ label, entry }, position) => {
    const [fields, source] = [fieldsOf(entry), sources[position]];
    const named = nameKeys.map((key) => fields.get(key)).find((each) => each && isCell(each.value));
    const own = (source && map!.nameOf(source)) || (named && textOf(named.value as string));
    const name = textOf(map || label === undefined ? own || label : label);
    const read = () => {
      const listed = new Listed(group, name, entry.origin);
      if (entry.value === null) listed.fault(entry.origin, "this entry has no stats; indent them under its name");
      else listed.attempt(() => mapOf(entry, "hp: 30"));
      for (const [written, child] of fields) {
        const key = keys.get(written);
        if (slips.has(written)) listed.attempt(() => findKey(group, written, child.origin));
        else if (key !== undefined) put(listed, key === "about" ? written : key, child);
      }
      if (source) map!.apply(source, listed);
      return listed;
    };
    return { name, nameOrigin: (label === undefined && named?.origin) || entry.origin, read };
  });
}

function put(listed: Listed, key: string, child: Entry): void {
  const earlier = listed.cells.get(key);
  if (earlier && isCell(child.value) && String(earlier.value) === String(child.value)) return;
  if (earlier) listed.fault(child.origin, `this is already set at ${describeOrigin(earlier.origin)}`);
  else if (!isCell(child.value) || !isBlank(child.value)) listed.cells.set(key, child);
  else if (textOf(child.value)) listed.dashes.set(key, child.origin);
}
