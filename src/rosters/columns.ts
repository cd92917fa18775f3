import { startsAsNumber } from "../document/amid-notes.ts";
import { noteKey } from "../document/catalog.ts";
import { type Field, type Group, isGroup } from "../document/field.ts";
import { InputError, type Origin } from "../document/input-error.ts";
import type { Note } from "../document/listed.ts";
import { findKey, keysOf, UnknownKey } from "../document/settings.ts";
import { bareName, nearestName } from "../formula/nearest.ts";
import { rememberingFor } from "../formula/remembering.ts";
import type { StatMap } from "./stat-map.ts";

export interface Layout {
  group: Group;
  /** What the column of names can be called, the likeliest first. */
  nameWords: readonly string[];
  map?: StatMap;
}

export interface Column {
  index: number;
  key: string;
  /** A note has none. */
  declared?: Field | Group;
}

/** The headers of a sheet, or the keys of the entries in a JSON or YAML file. */
export interface Headers {
  words: readonly string[];
  /** The filled cells under one of them. */
  textsUnder(index: number): string[];
  place(index: number): Origin;
  /** Such as "column B (HP)". */
  describe(index: number): string;
  noun: "column" | "key";
}

export const meaningOf = rememberingFor(searchMeaning);

function searchMeaning(group: Group, header: string): Omit<Column, "index"> | undefined {
  const note = noteKey(header);
  if (note || !header) return note && { key: note };
  try {
    const { key, entry } = findKey(group, header.replace(/\s*[:*]$/, ""), { file: "" });
    return { key: key || "use", declared: entry };
  } catch (error) {
    if (error instanceof UnknownKey) return undefined;
    throw error;
  }
}

export function isKnown(header: string, { group, map }: Layout): boolean {
  const isShort = group.shortHeaders?.some(({ words }) => words.some((word) => bareName(word) === bareName(header)));
  return Boolean(meaningOf(group, header) || isShort || map?.reads(header));
}

export function nameColumn(headers: readonly string[], { nameWords, map }: Layout): number {
  const bare = headers.map(bareName);
  const words = [...(map?.nameWords ?? []), ...nameWords];
  return words.map((word) => bare.indexOf(bareName(word))).find((index) => index >= 0) ?? -1;
}

/** The stat of each header that has one, but for those that the map reads. `spare` are the others. */
export function columnsOf(headers: Headers, layout: Layout, notes: Note[]): { columns: Column[]; spare: number[] } {
  const { words } = headers;
  const { group, map } = layout;
  const nameAt = nameColumn(words, layout);
  const columns: Column[] = [];
  const spare = new Set<number>();
  const twice = (index: number, first: number) =>
    new InputError(`this is the same as ${headers.describe(first)}. Remove one of the two.`, headers.place(index));
  words.forEach((header, index) => {
    if (index === nameAt || !header || map?.takes(header)) return;
    if (headers.noun === "key" && nameColumn([header], layout) === 0) return;
    if (bareName(header) === bareName(words[nameAt] ?? "")) throw twice(index, nameAt);
    const meaning = meaningOf(group, header);
    if (!meaning && !map?.reads(header)) spare.add(index);
    if (!meaning || map?.gives(meaning.key)) return;
    const earlier = columns.find(({ key }) => key === meaning.key && key !== "about");
    // Two entries of a list may spell one key in two ways.
    if (earlier && headers.noun === "column") throw twice(index, earlier.index);
    columns.push({ index, ...meaning });
  });

  const isTaken = (key: string) => Boolean(map?.gives(key)) || columns.some((column) => column.key === key);
  for (const short of group.shortHeaders ?? []) {
    const indexes = short.words.flatMap((word) => [...spare].filter((at) => bareName(words[at]!) === bareName(word)));
    for (const index of indexes) {
      const texts = headers.textsUnder(index);
      if (texts.filter(startsAsNumber).length * 2 < texts.length || words[index]!.includes("%")) continue;
      // Dice under "Attack" are its damage, and no count or bonus.
      if (short.doubt && texts.some((text) => /^\d*d\d/i.test(text))) continue;
      const key = short.keyFor(texts, isTaken);
      if (key !== undefined && isTaken(key)) continue;
      if (key === undefined && !short.doubt) continue;
      spare.delete(index);
      if (key !== undefined) columns.push({ index, ...meaningOf(group, key)! });
      const outcome = key === undefined ? "so it is left out" : `and is read as ${key}`;
      const cause = `this ${headers.noun} can be ${short.doubt}, ${outcome}. Call it one of those to settle it.`;
      if (short.doubt) notes.push({ weight: "result", origin: headers.place(index), cause });
    }
  }
  return { columns, spare: [...spare] };
}

/** The stat that a header may be a slip for. Any word can head a column, so "strategy" is not taken for "str". */
export function likelyStat(header: string, group: Group): string | undefined {
  const members = [
    ...keysOf(group).filter(([key]) => !key.includes(".") || header.includes(".")),
    ...Object.entries(group.shorthands ?? {}),
  ];
  const aliases = members.flatMap(([, entry]) => (isGroup(entry) ? [] : (entry.aliases ?? [])));
  return nearestName(header, [...members.map(([key]) => key), ...aliases.filter(({ length }) => length > 4)], 4);
}

/** One that looks like a slip has a line to itself. */
export function spareNotes(headers: Headers, spare: number[], { group, map }: Layout, columns: Column[]): Note[] {
  if (map?.isShipped) return [];
  const { noun, words } = headers;
  return spare.map((index): Note => {
    const hint = likelyStat(words[index]!, group);
    const isSlip = hint !== undefined && !columns.some(({ key }) => key === meaningOf(group, hint)?.key);
    const [origin, cause] = [headers.place(index), `this ${noun} is not known, so it is left out.`];
    return isSlip
      ? { weight: "spare", origin, cause: `${cause} Did you mean "${hint}"?` }
      : { weight: "spare", origin, cause, name: words[index] };
  });
}
