import { bareName, findName, suggest } from "../formula/nearest.ts";
import { rememberingFor } from "../formula/remembering.ts";
import type { Catalog } from "./catalog.ts";
import { mapOf, readField, scalar } from "./document.ts";
import { Draft } from "./draft.ts";
import { type Entry, joinKey, type Setting, type Settings } from "./entry.ts";
import { type Field, type Fields, type Group, isGroup } from "./field.ts";
import { at, describeOrigin, InputError, type Origin } from "./input-error.ts";

export class UnknownKey extends InputError {}

/** Every dotted key under a group, with what it names. */
export function keysOf(group: Group, prefix = ""): [string, Field | Group][] {
  return Object.entries(group.fields).flatMap(([name, entry]): [string, Field | Group][] => {
    const key = joinKey(prefix, name);
    return [[key, entry], ...(isGroup(entry) ? keysOf(entry, key) : [])];
  });
}

function membersOf({ fields, shorthands }: Group): Fields {
  return shorthands ? { ...fields, ...shorthands } : fields;
}

function findAlias(members: Fields, written: string): string | undefined {
  const wanted = bareName(written);
  const answers = ([name, { aliases }]: [string, Field | Group]) =>
    aliases && [name, ...aliases].some((word) => bareName(word) === wanted);
  return Object.entries(members).find(answers)?.[0];
}

export interface FoundKey {
  key: string;
  entry: Field | Group;
}

/** Finds a key as the user typed it. `actor.use` is another way to write `actor`. */
export function findKey(group: Group, written: string, origin: Origin): FoundKey {
  try {
    return knownKey(group, written);
  } catch {
    // Searched again, so that the complaint has its place.
    return searchKey(group, written, origin);
  }
}

const knownKey = rememberingFor((group: Group, written) => searchKey(group, written, { file: "" }));

function searchKey(group: Group, written: string, origin: Origin): FoundKey {
  let key = "";
  let entry: Field | Group = group;
  const parts = written.replace(/\.$/, "").split(".");
  for (const [index, part] of parts.entries()) {
    if (isGroup(entry) && entry.catalog && findName(part, ["use"])) continue;
    const members: Fields = isGroup(entry) ? membersOf(entry) : {};
    const name = findName(part, Object.keys(members)) ?? findAlias(members, part);
    if (name === undefined) {
      // The dots may be those of an abbreviation: "No. of Attacks".
      const whole = findAlias(members, parts.slice(index).join(""));
      if (whole) return { key: joinKey(key, whole), entry: members[whole]! };
      const all = keysOf(group).map(([known]) => known);
      const nearby = key && isGroup(entry) ? all.filter((known) => known.startsWith(`${key}.`)) : all;
      const shorthands = Object.keys((entry as Group).shorthands ?? {}).map((short) => joinKey(key, short));
      const known = [...nearby, ...shorthands, ...(group.catalog ? ["use"] : [])];
      throw new UnknownKey(`unknown key. ${suggest(written, known)}`, origin);
    }
    key = joinKey(key, name);
    entry = members[name]!;
  }
  return { key, entry };
}

export function parentOf(key: string): string {
  return key.slice(0, Math.max(0, key.lastIndexOf(".")));
}

/**
 * Checks what was written against the declarations, and collects it by dotted key.
 * A shorthand's own value is kept too, ahead of what it stands for, so that a sweep of it is labeled as written.
 */
export class SettingsReader {
  readonly settings: Settings = new Map();

  constructor(
    private readonly root: Group,
    private readonly catalogs: Catalog,
  ) {}

  read(written: string, entry: Entry): this {
    if (written) return this.readAll([[written, entry]]);
    this.readInto("", this.root, entry);
    return this;
  }

  /** Keys that stand together. Shorthands are expanded last, since they give way to the keys beside them. */
  readAll(entries: Iterable<[written: string, entry: Entry]>): this {
    const owners = new Set<string>();
    for (const [written, entry] of entries) {
      if (!written) throw new InputError("a key is missing before the colon", entry.origin);
      const found = findKey(this.root, written, entry.origin);
      this.readInto(found.key, found.entry, entry);
      if (!isGroup(found.entry) && found.entry.expand) owners.add(parentOf(found.key));
    }
    for (const owner of owners) this.expandShorthands(owner);
    return this;
  }

  draft(owner: string, origin: Origin): Draft {
    const readKey = (key: string, entry: Entry) =>
      new SettingsReader(this.root, this.catalogs).read(key, entry).settings.get(key)!;
    const usual = (key: string) => {
      const { entry } = findKey(this.root, joinKey(owner, key), origin);
      return isGroup(entry) ? entry.defaultEntry : entry.default;
    };
    return new Draft(this.settings, owner, origin, readKey, usual);
  }

  private expandShorthands(owner: string): void {
    const group = owner ? owner.split(".").reduce((outer, name) => outer.fields[name] as Group, this.root) : this.root;
    for (const [name, field] of Object.entries(group.shorthands!)) {
      const setting = this.settings.get(joinKey(owner, name));
      if (!setting) continue;
      const { origin } = setting;
      if (!("value" in setting)) throw new InputError(`expected ${field.expected}; this key takes no formula.`, origin);
      at(origin, () => field.expand!(setting.value, this.draft(owner, origin)));
    }
  }

  private readInto(key: string, declared: Field | Group, entry: Entry): void {
    const { value, origin } = entry;
    const setValue = (field: Field, read: unknown) =>
      this.set(key, { origin, value: read, doubts: field.doubts?.(read) });
    if (typeof value === "string" && value.trimStart().startsWith("=") && !(declared as Field).isFormula) {
      this.set(key, { origin, link: value.trim().slice(1).trim() });
    } else if (isGroup(declared)) {
      this.readGroup(key, declared, entry);
    } else if (declared.readEntry) {
      const read = at(origin, () => declared.readEntry!(entry));
      setValue(declared, read);
    } else if (Array.isArray(value) || (typeof value === "string" && /\d\s*\.\.\s*[-−+]?\d/.test(value))) {
      throw new InputError(`expected ${declared.expected}. To try several values, put the key under "sweep".`, origin);
    } else {
      setValue(declared, readField(entry, declared));
    }
  }

  private readGroup(key: string, group: Group, entry: Entry): void {
    const { value, origin } = entry;
    if (group.catalog && value !== null && !(value instanceof Map)) {
      const name = String(scalar(entry, `a name from ${group.catalog}, or keys and values`));
      this.set(key, { origin, base: this.catalogs.template(group.catalog, name, origin) });
      return;
    }
    const written = mapOf(entry, `${Object.keys(group.fields)[0]}: …`);
    const { settings } = new SettingsReader(group, this.catalogs).readAll(written);
    if (key && group.defining && ["", ...group.defining].some((name) => settings.has(name))) {
      const parent = settings.get("");
      const name = parent && "base" in parent ? parent.base.name : "custom";
      this.set(key, { origin, base: { name, settings, isInline: true } });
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

/** With those of a weapon that is written in place. */
export function everySetting(settings: Settings, prefix = ""): [path: string, setting: Setting][] {
  const all: [string, Setting][] = [];
  for (const [key, setting] of settings) {
    const path = joinKey(prefix, key);
    all.push([path, setting]);
    if ("base" in setting && setting.base.isInline) all.push(...everySetting(setting.base.settings, path));
  }
  return all;
}
