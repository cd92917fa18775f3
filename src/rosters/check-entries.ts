import { valueAmidNotes } from "../document/amid-notes.ts";
import { noteKey } from "../document/catalog.ts";
import { readField, toPlain } from "../document/document.ts";
import { type Entry, joinKey, type Template } from "../document/entry.ts";
import { isGroup } from "../document/field.ts";
import { at, describeOrigin, isBadInput } from "../document/input-error.ts";
import type { Listed, Note } from "../document/listed.ts";
import { Resolver } from "../document/resolver.ts";
import { everySetting } from "../document/settings.ts";
import type { Game } from "../engine/game.ts";
import { looseName } from "../formula/nearest.ts";
import type { Row } from "./table.ts";

/** All the rows of one name. They are read when first wanted. */
export class OwnEntry {
  private known: Listed | undefined;

  constructor(readonly rows: Row[]) {}

  get name(): string {
    return this.rows[0]!.name;
  }

  get listed(): Listed {
    this.known ??= this.settle();
    return this.known;
  }

  entry(): Entry {
    return this.listed.entry();
  }

  private settle(): Listed {
    const [first, ...twins] = this.rows as [Row, ...Row[]];
    const listed = reworded(first.read());
    if (!first.name) listed.fault(first.nameOrigin, "the name is missing");
    const stats = ({ cells, origin }: Listed) => JSON.stringify(toPlain({ origin, value: cells }));
    for (const twin of twins) {
      if (stats(reworded(twin.read())) === stats(listed)) continue;
      listed.fault(twin.nameOrigin, `"${twin.name}" is already at ${describeOrigin(first.nameOrigin)}`);
    }
    return listed;
  }
}

export function byName(rows: Row[]): OwnEntry[] {
  const entries = new Map<string | Row, OwnEntry>();
  for (const row of rows) {
    const key = looseName(row.name) || row;
    if (entries.has(key)) entries.get(key)!.rows.push(row);
    else entries.set(key, new OwnEntry([row]));
  }
  return [...entries.values()];
}

/** Lets the ruleset reword what it knows, sets aside the notes around any other value, and finds each that is still no value. */
function reworded(listed: Listed): Listed {
  listed.attempt(() => at(listed.origin, () => listed.group.reword?.(listed)));
  for (const [key, entry] of listed.cells) {
    const field = noteKey(key) ? undefined : listed.field(key);
    const text = !field || isGroup(field) || field.readEntry ? undefined : listed.unread(key);
    if (text === undefined) continue;
    const value = valueAmidNotes(text, field!);
    if (value === undefined) listed.attempt(() => readField(entry, field!), `"${text}"`);
    else listed.readAs(key, value);
  }
  const powers = [...new Set(listed.powers)].join(", ");
  if (powers) listed.note("result", "", "a power that the ruleset does not play is left out.", powers);
  return listed;
}

/** All that there is to say of one entry. `read` gives it as the catalog has it. */
export function notesOn({ listed }: OwnEntry, read: () => Template, game: Game, catalog: string): Note[] {
  const { name, origin } = listed;
  const more: Note[] = [];
  if (!listed.notes.some(({ weight }) => weight === "fault")) {
    listed.attempt(() => {
      const template = read();
      checkLinks(game, catalog, template);
      for (const cause of template.standIns ?? []) more.push({ weight: "result", origin, cause, name });
      for (const [, { origin, assumptions = [], doubts = [] }] of everySetting(template.settings))
        for (const cause of [...doubts, ...assumptions]) more.push({ weight: "result", origin, cause, name });
    });
  }
  return [...more, ...listed.notes];
}

/** Follows every link of the entry. One that names the actor is sound as the target, and the other way round. */
function checkLinks({ schema }: Game, catalog: string, base: Template): void {
  const placeOf = (owner: string) =>
    [...schema.slots].find(
      ([, slot]) => slot.owner === owner && isGroup(slot.declared) && slot.declared.catalog === catalog,
    )![0];
  const links = everySetting(base.settings).filter(([, setting]) => "link" in setting && !setting.isImplied);
  for (const [path, { origin }] of links) {
    const followAt = (place: string) => {
      const [resolver, key] = [new Resolver(schema, new Map([[place, { origin, base }]])), joinKey(place, path)];
      at(origin, () => (schema.field(key) ? resolver.value(key) : resolver.values(key)));
    };
    try {
      followAt(placeOf("actor"));
    } catch (error) {
      if (!isBadInput(error)) throw error;
      followAt(placeOf("target"));
    }
  }
}
