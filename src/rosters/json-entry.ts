import { childKey, parseYaml, toPlain } from "../document/document.ts";
import { DOCUMENT_LIMITS } from "../document/document-syntax.ts";
import type { Entry } from "../document/entry.ts";
import type { Origin } from "../document/input-error.ts";

const ROSTER_YAML_LIMITS = { ...DOCUMENT_LIMITS, characters: 5_000_000, entries: 500_000 };
/** The YAML reader gives line numbers, but takes about a second for each megabyte. */
const LONGEST_JSON_WITH_LINES = 100_000;

/** Plain data as an `Entry`, made only as far down as it is read. Its places are keys, with no lines. */
export class JsonEntry implements Entry {
  private made: Entry["value"] | undefined;

  constructor(
    readonly data: unknown,
    readonly origin: Origin,
  ) {}

  get value(): Entry["value"] {
    this.made ??= this.make();
    return this.made;
  }

  private make(): Entry["value"] {
    const { data, origin } = this;
    const child = (key: string, each: unknown) => new JsonEntry(each, { ...origin, key: childKey(origin, key) });
    if (Array.isArray(data)) return data.map((each, index) => child(String(each?.name ?? index), each));
    if (typeof data !== "object" || data === null) return (data ?? null) as Entry["value"];
    return new Map(Object.entries(data).map(([key, each]) => [key, child(key, each)]));
  }
}

/** Exports often hold JSON inside a text. */
export function opened(data: unknown): unknown {
  if (typeof data !== "string" || !/^\s*[[{]/.test(data)) return data;
  try {
    return JSON.parse(data);
  } catch {
    return data;
  }
}

export function plainOf(entry: Entry): unknown {
  return entry instanceof JsonEntry ? entry.data : toPlain(entry);
}

/** A JSON or YAML file of entries, which may be far larger than a sim. */
export function parseData(text: string, file: string): Entry {
  const data = text.length > LONGEST_JSON_WITH_LINES ? opened(text) : text;
  return data === text ? parseYaml(text, file, ROSTER_YAML_LIMITS) : new JsonEntry(data, { file });
}
