import { mapOf } from "../document/document.ts";
import type { Entry } from "../document/entry.ts";
import { InputError, type Origin } from "../document/input-error.ts";
import type { Note } from "../document/listed.ts";
import { type DataFiles, dataFileAt, Game } from "../engine/game.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Attachment } from "./attachment.ts";
import { byName, notesOn } from "./check-entries.ts";
import { chooseSheet } from "./choose-sheet.ts";
import { classesOfDocument, classesOfRows, classLayout } from "./class-rows.ts";
import type { Layout } from "./columns.ts";
import { entriesWhere, rowsOfEntries, sourceOf, usualEntries } from "./document-rows.ts";
import { parseData } from "./json-entry.ts";
import { withClasses } from "./own-classes.ts";
import type { Sheet } from "./sheet.ts";
import { readShippedMaps, type ShippedMap, StatMap } from "./stat-map.ts";
import { findHeader, type Row, readTable, rowSource } from "./table.ts";

/** The keys of a sim or a house-rule file that bring a designer's own data. */
export const DATA_KEYS = ["roster", "weapons", "moves", "classes"] as const;

type Kind = (typeof DATA_KEYS)[number];

export interface OwnData {
  kind: Kind;
  /** Where it was named. */
  origin: Origin;
  /** Written inline, or in a file. */
  content: Entry | { file: string; sheet?: string; attachment: Attachment };
  /** Where the file has each stat. */
  map?: Entry;
}

export interface OwnGame {
  game: Game;
  /** Checks every entry, used or not, which a worker need not wait for. */
  notes(): Note[];
}

/** What a sheet, or the one key of a YAML file, is called when it holds this kind. */
const HEADINGS: Record<Kind, string[]> = {
  roster: ["roster", "creatures", "monsters", "bestiary"],
  weapons: ["weapons"],
  moves: ["moves"],
  classes: ["classes"],
};

const CATALOGS = {
  roster: {
    catalog: "creatures",
    nameWords: ["Name", "creature", "monster", "character", "NPC", "Pokemon", "species", "enemy", "combatant"],
  },
  weapons: { catalog: "weapons", nameWords: ["Name", "weapon"] },
  moves: { catalog: "moves", nameWords: ["Name", "move"] },
};

/** The game with the designer's entries added; later data wins over earlier and over shipped entries of the same name. */
export function gameWith(ruleset: Ruleset, files: DataFiles, own: readonly OwnData[]): OwnGame {
  const ofFiles: Note[] = [];
  const lacking = ({ kind, origin }: OwnData) => new InputError(`the ruleset ${ruleset.id} has no ${kind}`, origin);
  const table = ruleset.classes;
  const classes = own
    .filter(({ kind }) => kind === "classes")
    .map((data) => {
      if (!table) throw lacking(data);
      const content = contentOf(data);
      if ("sheet" in content) return classesOfRows(rowsOf(data, content, classLayout(table), [], ofFiles), table);
      if (data.map) throw new InputError("classes take a map only in a sheet", data.map.origin);
      return classesOfDocument(usualEntries(content.document, content.headings));
    });
  const game = new Game(ruleset, files, (name, file) =>
    name === "tables" ? classes.reduce((tables, added) => withClasses(tables, added, table!), file) : file,
  );
  const checks = own.flatMap((data) => {
    if (data.kind === "classes") return [];
    const { catalog, nameWords } = CATALOGS[data.kind];
    if (!game.catalog.kinds.includes(catalog)) throw lacking(data);
    const layout = {
      group: game.catalog.group(catalog),
      nameWords: [...nameWords, ...nameWords.map((word) => `${word} name`)],
    };
    const mapFile = `${ruleset.id}/maps.yaml`;
    const hasMaps = data.kind === "roster" && "file" in data.content && mapFile in files;
    const shipped = hasMaps ? readShippedMaps(dataFileAt(files, mapFile)) : [];
    const entries = byName(rowsOf(data, contentOf(data), layout, shipped, ofFiles));
    const readers = game.catalog.add(catalog, entries);
    return entries.map((entry, index) => () => notesOn(entry, readers[index]!, game, catalog));
  });
  let notes: Note[] | undefined;
  return { game, notes: () => (notes ??= [...checks.flatMap((check) => check()), ...ofFiles]) };
}

type Content = { sheet: Sheet; file: string } | { document: Entry; headings: string[]; file?: string };

function contentOf({ kind, origin, content }: OwnData): Content {
  if (!("attachment" in content)) return { document: content, headings: [] };
  const { file, attachment } = content;
  if ("text" in attachment) {
    if (content.sheet !== undefined) throw new InputError(`${file} is no workbook, so it has no sheets`, origin);
    return { document: parseData(attachment.text, file), headings: HEADINGS[kind], file };
  }
  const sheet = chooseSheet(attachment.sheets, content, HEADINGS[kind], origin);
  return { sheet, file: sheet.name === undefined ? file : `${file}#${sheet.name}` };
}

function rowsOf({ map: own }: OwnData, content: Content, plain: Layout, shipped: ShippedMap[], notes: Note[]): Row[] {
  const layoutWith = (known?: ShippedMap): Layout =>
    known || own ? { ...plain, map: new StatMap(plain.group, known?.map, own) } : plain;
  if ("sheet" in content) {
    const { sheet, file } = content;
    const top = findHeader(sheet, layoutWith(), file);
    const header = rowSource(sheet.rows[top]!, sheet.rows[top]!, () => ({ file }));
    return readTable(sheet, top, file, layoutWith(shipped.find(({ fits }) => fits(header))), notes);
  }
  const { document, headings, file } = content;
  for (const known of shipped) {
    const fits = (entry: Entry) => known.keys.some((key) => mapOf(entry).has(key)) && known.fits(sourceOf(entry));
    const found = entriesWhere(document, fits, false);
    if (found.length > 0) return rowsOfEntries(found, layoutWith(known), notes, file);
  }
  const layout = layoutWith();
  const found = layout.map ? entriesWhere(document, (entry) => layout.map!.finds(sourceOf(entry)), true) : [];
  return rowsOfEntries(found.length > 0 ? found : usualEntries(document, headings), layout, notes, file);
}
