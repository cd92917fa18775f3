import { valueAmidNotes } from "../document/amid-notes.ts";
import { knownKeys, listOf, mapOf, readField } from "../document/document.ts";
import type { Entry } from "../document/entry.ts";
import { type Group, isGroup, text } from "../document/field.ts";
import { InputError, type Origin } from "../document/input-error.ts";
import type { Item, Listed } from "../document/listed.ts";
import { findKey } from "../document/settings.ts";
import { findName, suggest } from "../formula/nearest.ts";
import { putCell } from "./cell-value.ts";
import { type Column, meaningOf } from "./columns.ts";
import { opened } from "./json-entry.ts";
import { type Datum, Pattern, type Source } from "./paths.ts";
import { isCell, textOf } from "./sheet.ts";

const PATH = text("", "A header or a path");
const BROKEN_JSON = "this is not valid JSON, so it is left out.";

/** The places where a value may be, the likeliest first. */
interface Places {
  patterns: Pattern[];
  /** The last of them is `none`, so that a value which cannot be read counts as not given. */
  mayBeNone: boolean;
  origin: Origin;
  isOwn: boolean;
}

interface ListPlaces {
  each: Places;
  keys: [key: string, places: Places][];
}

function placesOf(entry: Entry, isOwn: boolean): Places {
  const texts = listOf(entry).map((each) => {
    if (each.value instanceof Map) throw new InputError("put quotes around a text that has { } in it", each.origin);
    return readField(each, PATH);
  });
  const mayBeNone = /^none$/i.test(texts.at(-1) ?? "none");
  const patterns = texts.slice(0, mayBeNone ? -1 : undefined).map((each) => new Pattern(each, entry.origin));
  return { patterns, mayBeNone, origin: entry.origin, isOwn };
}

function firstFound({ patterns }: Places, source: Source): Datum[] {
  for (const pattern of patterns) {
    const found = pattern.find(source);
    if (found.length > 0) return found;
  }
  return [];
}

/** A blank serves where there is nothing else, since a dash may still mean something. */
function firstEvenIfBlank(places: Places, source: Source): Datum | undefined {
  const [found] = firstFound(places, source);
  return found ?? places.patterns.flatMap(({ isTemplate, paths }) => (isTemplate ? [] : paths[0]!.find(source)))[0];
}

function textsOf(found: Datum[]): string[] {
  return found.flatMap(({ data }) => [data].flat().filter(isCell).map(textOf));
}

/** For words that describe a thing, where every place counts and not only the first. */
function allFound({ patterns }: Places, source: Source): string[] {
  return patterns.flatMap((pattern) => textsOf(pattern.find(source)));
}

/** Says where in a file of another shape each stat is. A designer's own keys go over those of a shipped map. */
export class StatMap {
  private readonly stats = new Map<string, Places & Omit<Column, "index">>();
  private readonly lists = new Map<string, ListPlaces>();
  private readonly others: { name?: Places; powers?: Places } = {};
  /** The file has a shape that we know, so there is nothing to say of the keys that we leave. */
  readonly isShipped: boolean;

  constructor(group: Group, shipped: Entry | undefined, own: Entry | undefined) {
    this.isShipped = shipped !== undefined;
    for (const map of [shipped, own]) {
      for (const [written, entry] of map ? mapOf(map, "hp: Health") : []) this.add(group, written, entry, map === own);
    }
  }

  get nameWords(): string[] {
    return this.others.name?.patterns.map(({ text }) => text) ?? [];
  }

  gives(key: string): boolean {
    return this.stats.has(key);
  }

  reads(header: string): boolean {
    return this.patterns().some(({ paths }) => paths.some((path) => path.reads(header)));
  }

  /** A header that only fills a hole in a text keeps its own meaning too. */
  takes(header: string): boolean {
    return this.patterns().some(({ paths, isTemplate }) =>
      paths.some((path) => path.reads(header) && !(isTemplate && path.isAllOf(header))),
    );
  }

  /** Whether this is an entry, and not something around the entries. */
  finds(source: Source): boolean {
    return [...this.stats.values()].some(({ patterns }) =>
      patterns.some((pattern) => pattern.paths.length > 0 && pattern.find(source).some(({ data }) => isCell(data))),
    );
  }

  nameOf(source: Source): string | undefined {
    return this.others.name && textsOf(firstFound(this.others.name, source))[0];
  }

  /** A path of the designer's that leads nowhere is a slip, which would leave a default in every entry. */
  check(sources: Source[], file: string, headers: readonly string[]): void {
    for (const places of this.places()) {
      const { patterns, origin, isOwn } = places;
      if (!isOwn || patterns.length === 0 || sources.some((source) => firstEvenIfBlank(places, source))) continue;
      const { paths } = patterns[0]!;
      const lost = paths.find((path) => !sources.some((source) => path.find(source).length > 0)) ?? paths[0]!;
      const advice = headers.some((header) => lost.reads(header))
        ? "Letter case counts after the first dot."
        : suggest(lost.head, headers);
      throw new InputError(`nothing in ${file} has "${lost.text}". ${advice}`, origin);
    }
  }

  apply(source: Source, listed: Listed): void {
    for (const column of this.stats.values()) {
      const { declared, mayBeNone } = column;
      const datum = firstEvenIfBlank(column, source);
      if (!datum) continue;
      const isTried = mayBeNone && declared && !isGroup(declared);
      const value = isTried ? valueAmidNotes(textsOf([datum])[0] ?? "", declared) : datum.data;
      if (value !== undefined) putCell(listed, column, value, datum.origin);
    }
    for (const [name, { each, keys }] of this.lists) {
      const items = firstFound(each, source).flatMap(({ origin, data }) => {
        const inner = opened(data);
        return typeof inner === "object" && inner ? { data: inner, originOf: () => origin } : [];
      });
      const [broken] = items.length > 0 ? [] : each.patterns.flatMap(({ paths }) => paths[0]?.brokenIn(source) ?? []);
      if (broken) listed.notes.push({ weight: "result", origin: broken, cause: BROKEN_JSON, name: listed.name });
      const itemOf = (item: Source): Item =>
        Object.fromEntries(
          keys.map(([key, places]) => [
            key,
            key === "tags" ? allFound(places, item) : textsOf(firstFound(places, item)),
          ]),
        );
      listed.lists.set(name, items.map(itemOf));
    }
    if (this.others.powers) listed.powers.push(...allFound(this.others.powers, source));
  }

  private add(group: Group, written: string, entry: Entry, isOwn: boolean): void {
    const other = findName(written, ["name", "powers"]) as "name" | "powers" | undefined;
    const list = findName(written, Object.keys(group.lists ?? {}));
    if (other) this.others[other] = placesOf(entry, isOwn);
    else if (list && entry.value instanceof Map) {
      const { each, ...keys } = knownKeys(entry, ["each", ...group.lists![list]!]);
      if (!each) throw new InputError('"each" is missing: the path of the items, such as actions[*]', entry.origin);
      const places = Object.entries(keys).map(([key, child]): [string, Places] => [key, placesOf(child!, isOwn)]);
      this.lists.set(list, { each: placesOf(each, isOwn), keys: places });
    } else {
      // Where it has no meaning, the search for the key says so, with a hint.
      const meaning = meaningOf(group, written) ?? findKey(group, written, entry.origin);
      this.stats.set(meaning.key, { ...meaning, ...placesOf(entry, isOwn) });
    }
  }

  private places(): Places[] {
    return [...this.stats.values(), ...Object.values(this.others), ...[...this.lists.values()].map(({ each }) => each)];
  }

  private patterns(): Pattern[] {
    return this.places().flatMap(({ patterns }) => patterns);
  }
}

/** A map that comes with a game, for files in which one of the paths under `when` is found. */
export interface ShippedMap {
  /** The keys that those paths start from. */
  keys: string[];
  fits(source: Source): boolean;
  map: Entry;
}

export function readShippedMaps(file: Entry): ShippedMap[] {
  return [...mapOf(file).values()].map((entry) => {
    const { when, map } = knownKeys(entry, ["about", "when", "map"]);
    const marks = placesOf(when!, false);
    const keys = marks.patterns.flatMap(({ paths }) => paths.map(({ head }) => head));
    return { keys, fits: (source) => firstFound(marks, source).length > 0, map: map! };
  });
}
