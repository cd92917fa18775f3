import { looseName, suggest } from "../formula/nearest.ts";
import { listOf, mapOf, readField } from "./document.ts";
import type { Entry, Template } from "./entry.ts";
import { type Group, isGroup, text } from "./field.ts";
import { at, InputError, type Origin } from "./input-error.ts";
import { findKey, keysOf, SettingsReader } from "./settings.ts";

export const USE_DEPTH_LIMIT = 50;

const NOTE = text("", "A note on a catalog entry");
const ABOUT_WORDS = ["about", "notes", "note", "description", "comment", "comments"];

/** The keys of a catalog entry that are no stats. */
export function noteKey(written: string): "about" | "ruling" | "guessed" | undefined {
  const word = looseName(written);
  return ABOUT_WORDS.includes(word) ? "about" : word === "ruling" || word === "guessed" ? word : undefined;
}

export interface Named {
  name: string;
  entry(): Entry;
}

interface Listing {
  catalog: string;
  name: string;
  named: Named;
  /** 0 for shipped entries, and higher for each later addition. */
  layer: number;
  template?: Template;
}

/** The named creatures and weapons of one ruleset, each read when first used. */
export class Catalog {
  private readonly groups = new Map<string, Group>();
  /** By catalog and loose name, the oldest first. */
  private readonly shelves = new Map<string, Map<string, Listing[]>>();
  private readonly reading: Listing[] = [];
  private layers = 0;

  constructor(
    root: Group,
    private readonly dataFile: (name: string) => Entry,
  ) {
    for (const [, entry] of keysOf(root)) if (isGroup(entry) && entry.catalog) this.groups.set(entry.catalog, entry);
  }

  get kinds(): string[] {
    return [...this.groups.keys()];
  }

  group(catalog: string): Group {
    return this.groups.get(catalog)!;
  }

  names(catalog: string): string[] {
    return [...this.shelf(catalog).values()].map((listings) => listings.at(-1)!.name);
  }

  /** Lays entries over those of the same names. What it returns reads each, and must wait until all are added. */
  add(catalog: string, entries: readonly Named[]): (() => Template)[] {
    const listings = this.shelve(this.shelf(catalog), catalog, entries, ++this.layers);
    return listings.map((listing) => () => this.templateOf(listing));
  }

  template(catalog: string, written: string, origin: Origin): Template {
    const listings = this.shelf(catalog).get(looseName(written));
    if (!listings) {
      throw new InputError(`there is no "${written}" in ${catalog}. ${suggest(written, this.names(catalog))}`, origin);
    }
    // `use` looks back: an entry can build on the one that it replaces, and a new "thief" leaves the cutpurse alone.
    const user = this.reading.at(-1);
    const older = listings.findLast((each) => user?.catalog === catalog && each !== user && each.layer <= user.layer);
    return this.templateOf(older ?? listings.at(-1)!);
  }

  private shelf(catalog: string): Map<string, Listing[]> {
    let shelf = this.shelves.get(catalog);
    if (!shelf) {
      shelf = new Map();
      const shipped = [...mapOf(this.dataFile(catalog))].map(([name, entry]) => ({ name, entry: () => entry }));
      this.shelve(shelf, catalog, shipped, 0);
      this.shelves.set(catalog, shelf);
    }
    return shelf;
  }

  private shelve(shelf: Map<string, Listing[]>, catalog: string, entries: readonly Named[], layer: number) {
    return entries.map((named): Listing => {
      const { name } = named;
      const listing = { catalog, name, named, layer };
      if (name) shelf.set(looseName(name), [...(shelf.get(looseName(name)) ?? []), listing]);
      return listing;
    });
  }

  private templateOf(listing: Listing): Template {
    if (listing.template) return listing.template;
    const { origin } = listing.named.entry();
    if (this.reading.includes(listing)) {
      const circle = [...this.reading.slice(this.reading.indexOf(listing)), listing];
      const steps = circle.map(({ catalog, name }) => `${catalog}/${name}`);
      throw new InputError(`"use" goes in a circle: ${steps.join(" → ")}`, origin);
    }
    this.reading.push(listing);
    try {
      const template = this.reading.length > USE_DEPTH_LIMIT ? undefined : this.read(listing);
      if (!template || depthOf(template) > USE_DEPTH_LIMIT) {
        throw new InputError(`a chain of "use" is limited to ${USE_DEPTH_LIMIT} entries`, origin);
      }
      listing.template = template;
      return template;
    } finally {
      this.reading.pop();
    }
  }

  private read({ catalog, name, named, layer }: Listing): Template {
    const entry = named.entry();
    const group = this.group(catalog);
    const written = [...mapOf(entry)];
    const reader = new SettingsReader(group, this).readAll(written.filter(([key]) => !noteKey(key)));
    const template: Template = { name, settings: reader.settings };
    if (layer > 0) {
      const draft = reader.draft("", entry.origin);
      at(entry.origin, () => group.review?.(draft));
      if (!draft.has("")) template.standIns = group.standIns?.(draft);
    }
    for (const [key, child] of written) {
      const note = noteKey(key);
      if (note === "guessed") template.guessed = readGuessed(child, group);
      else if (note) template[note] = [template[note], readField(child, NOTE)].filter(Boolean).join(" ");
    }
    return template;
  }
}

function depthOf({ settings }: Template): number {
  const parent = settings.get("");
  return parent && "base" in parent ? 1 + depthOf(parent.base) : 1;
}

function readGuessed(list: Entry, group: Group): string[] {
  const keys = listOf(list).flatMap((item) =>
    readField(item, NOTE)
      .split(/[,;]/)
      .map((written) => {
        const { key, entry } = findKey(group, written, item.origin);
        if (!isGroup(entry) && !entry.expand) return key;
        throw new InputError(`"${written.trim()}" is not one stat; name the stats that it stands for`, item.origin);
      }),
  );
  return [...new Set(keys)];
}
