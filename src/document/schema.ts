import type { Catalog } from "./catalog.ts";
import { joinKey, type Settings } from "./entry.ts";
import { type Derivation, type Field, type Group, isGroup } from "./field.ts";
import { keysOf } from "./settings.ts";

export interface Slot {
  declared: Field | Group;
  /** The creature that the key belongs to, whose stats a link may name bare. */
  owner: string;
  derive?: Derivation;
  /** The key whose value it takes when it is not given. */
  inherits?: string;
  /** For a group: the name and the key of each of its entries. */
  children?: [name: string, key: string][];
  /** For a group: a name for all its values together, since its key stands for the entry that it uses. */
  wholeName?: string;
  /** The default entry of the group that it is, or is in, such as the usual weapon. */
  fallback?: () => Settings;
}

/** Every key that a sim can set, indexed once for all its cells. */
export class Schema {
  readonly slots = new Map<string, Slot>();
  private readonly readableBy = new Map<string, string[]>();

  constructor(
    readonly root: Group,
    readonly catalogs: Catalog,
  ) {
    for (const [owner, top] of Object.entries(root.fields)) {
      this.slots.set(owner, { declared: top, owner });
      if (!isGroup(top)) continue;
      for (const [path, declared] of keysOf(top)) {
        const [first = "", ...rest] = path.split(".");
        const { inherits } = top.fields[first] as Group;
        this.slots.set(joinKey(owner, path), {
          declared,
          owner,
          derive: top.derived?.[path],
          inherits: inherits && [inherits, ...rest].join("."),
        });
      }
    }
    for (const [key, slot] of this.slots) if (isGroup(slot.declared)) this.indexGroup(key, slot, slot.declared);
  }

  private indexGroup(key: string, slot: Slot, { fields, catalog, defaultEntry }: Group): void {
    slot.children = Object.keys(fields).map((name) => [name, joinKey(key, name)]);
    slot.wholeName = `${key}.*`;
    if (!catalog || !defaultEntry) return;
    const origin = { file: "the default", key };
    let settings: Settings | undefined;
    slot.fallback = () => {
      settings ??= new Map([[key, { origin, base: this.catalogs.template(catalog, defaultEntry, origin) }]]);
      return settings;
    };
    for (const [, child] of slot.children) this.slots.get(child)!.fallback = slot.fallback;
  }

  field(key: string): Field | undefined {
    const declared = this.slots.get(key)?.declared;
    return declared && !isGroup(declared) ? declared : undefined;
  }

  /** What a formula can read: every field, the names of creatures and weapons, and the owner's own keys bare. */
  readable(owner = ""): string[] {
    if (!this.readableBy.has(owner)) {
      const keys = [...this.slots]
        .filter(([, { declared }]) => !isGroup(declared) || declared.catalog)
        .map(([key]) => key);
      const bare = keys.filter((key) => key.startsWith(`${owner}.`)).map((key) => key.slice(owner.length + 1));
      this.readableBy.set(owner, [...keys, ...bare]);
    }
    return this.readableBy.get(owner)!;
  }
}
