import { findName, suggest } from "../formula/nearest.ts";
import { type Entry, mapOf, readField, scalar } from "./document.ts";
import { type Field, type Group, isGroup } from "./field.ts";
import { at, describeOrigin, InputError, type Origin } from "./input-error.ts";

/** What was written for one key: a value, a link, or, for a group, what it is built upon. */
export type Setting = { origin: Origin } & ({ value: unknown } | { link: string } | { base: Template });

/** By dotted key. A later layer overrides an earlier one by setting the same key. */
export type Settings = Map<string, Setting>;

/** A creature or a weapon to build upon. Its keys are relative, and the key "" holds what it builds upon in turn. */
export interface Template {
  name: string;
  settings: Settings;
  /** What in this entry is our assumption. */
  ruling?: string;
  about?: string;
  guessed?: string[];
}

export interface Catalogs {
  names(catalog: string): string[];
  template(catalog: string, name: string, origin: Origin): Template;
}

export class UnknownKey extends InputError {}

export function joinKey(parent: string, name: string): string {
  return parent && name ? `${parent}.${name}` : parent || name;
}

/** Every dotted key under a group, with what it names. */
export function keysOf(group: Group, prefix = ""): [string, Field | Group][] {
  return Object.entries(group.fields).flatMap(([name, entry]): [string, Field | Group][] => {
    const key = joinKey(prefix, name);
    return [[key, entry], ...(isGroup(entry) ? keysOf(entry, key) : [])];
  });
}

/** Finds a key as the user typed it. `actor.use` is another way to write `actor`. */
export function findKey(group: Group, written: string, origin: Origin): { key: string; entry: Field | Group } {
  let key = "";
  let entry: Field | Group = group;
  for (const part of written.split(".")) {
    if (isGroup(entry) && entry.catalog && findName(part, ["use"])) continue;
    const name: string | undefined = isGroup(entry) ? findName(part, Object.keys(entry.fields)) : undefined;
    if (name === undefined || !isGroup(entry)) {
      const all = keysOf(group).map(([known]) => known);
      const nearby = key && isGroup(entry) ? all.filter((known) => known.startsWith(`${key}.`)) : all;
      throw new UnknownKey(`unknown key. ${suggest(written, group.catalog ? [...nearby, "use"] : nearby)}`, origin);
    }
    key = joinKey(key, name);
    entry = entry.fields[name]!;
  }
  return { key, entry };
}

/** Checks what was written against the declarations, and collects it by dotted key. */
export class SettingsReader {
  readonly settings: Settings = new Map();

  constructor(
    private readonly root: Group,
    private readonly catalogs: Catalogs,
  ) {}

  read(written: string, entry: Entry): this {
    const found = written ? findKey(this.root, written, entry.origin) : { key: "", entry: this.root };
    this.readInto(found.key, found.entry, entry);
    return this;
  }

  private readInto(key: string, declared: Field | Group, entry: Entry): void {
    const { value, origin } = entry;
    if (typeof value === "string" && value.trimStart().startsWith("=")) {
      this.set(key, { origin, link: value.trim().slice(1).trim() });
    } else if (isGroup(declared)) {
      this.readGroup(key, declared, entry);
    } else if (declared.readEntry) {
      this.set(key, { origin, value: at(origin, () => declared.readEntry!(entry)) });
    } else if (Array.isArray(value) || (typeof value === "string" && /\d\s*\.\.\s*[-−+]?\d/.test(value))) {
      throw new InputError(`expected ${declared.expected}. To try several values, put the key under "sweep".`, origin);
    } else {
      this.set(key, { origin, value: readField(entry, declared) });
    }
  }

  private readGroup(key: string, group: Group, entry: Entry): void {
    const { value, origin } = entry;
    if (group.catalog && value !== null && !(value instanceof Map)) {
      const name = String(scalar(entry, `a name from ${group.catalog}, or keys and values`));
      this.set(key, { origin, base: this.catalogs.template(group.catalog, name, origin) });
      return;
    }
    const inner = new SettingsReader(group, this.catalogs);
    for (const [name, child] of mapOf(entry, `${Object.keys(group.fields)[0]}: …`)) {
      if (!name) throw new InputError("a key is missing before the colon", child.origin);
      inner.read(name, child);
    }
    const { settings } = inner;
    if (key && group.defining && ["", ...group.defining].some((name) => settings.has(name))) {
      const parent = settings.get("");
      this.set(key, { origin, base: { name: parent && "base" in parent ? parent.base.name : "custom", settings } });
    } else {
      for (const [name, setting] of settings) this.set(joinKey(key, name), setting);
    }
  }

  private set(key: string, setting: Setting): void {
    const earlier = this.settings.get(key);
    if (earlier) throw new InputError(`this is already set at ${describeOrigin(earlier.origin)}`, setting.origin);
    this.settings.set(key, setting);
  }
}
