import { type Entry, parseYaml } from "../engine/document.ts";
import { type DataFiles, Game } from "../engine/game.ts";
import { InputError, type Origin } from "../engine/input-error.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Attachment } from "./attachment.ts";
import { assumptionWarnings, checkLinks } from "./check-entries.ts";
import { chooseSheet } from "./choose-sheet.ts";
import { classesOfRows, classLayout } from "./class-rows.ts";
import { entriesOfDocument, entriesOfRows } from "./named-entries.ts";
import { withClasses } from "./own-classes.ts";
import { type Layout, readTable, type TableRow } from "./table.ts";

/** The keys of a sim or a house-rule file that bring a designer's own data. */
export const DATA_KEYS = ["roster", "weapons", "moves", "classes"] as const;

type Kind = (typeof DATA_KEYS)[number];

export interface OwnData {
  kind: Kind;
  /** Where it was named. */
  origin: Origin;
  /** Written inline, or in a file. */
  content: Entry | { file: string; sheet?: string; attachment: Attachment };
}

/** What a sheet, or the one key of a YAML file, is called when it holds this kind. */
const HEADINGS: Record<Kind, string[]> = {
  roster: ["roster", "creatures"],
  weapons: ["weapons"],
  moves: ["moves"],
  classes: ["classes"],
};

const CATALOGS = {
  roster: { catalog: "creatures", nameWords: ["Name", "creature", "monster", "character", "NPC"] },
  weapons: { catalog: "weapons", nameWords: ["Name", "weapon"] },
  moves: { catalog: "moves", nameWords: ["Name", "move"] },
};

/**
 * The game with the designer's entries added; later data wins over earlier and over shipped entries of the same name.
 * Every entry is checked now, not when first used.
 */
export function gameWith(
  ruleset: Ruleset,
  files: DataFiles,
  own: readonly OwnData[],
): { game: Game; warnings: string[] } {
  const warnings: string[] = [];
  const lacking = ({ kind, origin }: OwnData) => new InputError(`the ruleset ${ruleset.id} has no ${kind}`, origin);
  const table = ruleset.classes;
  const classes = own
    .filter(({ kind }) => kind === "classes")
    .map((data) => {
      if (!table) throw lacking(data);
      return entriesOf(data, classLayout(table), (rows) => classesOfRows(rows, table), warnings);
    });
  const game = new Game(ruleset, files, (name, file) =>
    name === "tables" ? classes.reduce((tables, added) => withClasses(tables, added, table!), file) : file,
  );
  const additions = own.flatMap((data) => {
    if (data.kind === "classes") return [];
    const { catalog, nameWords } = CATALOGS[data.kind];
    if (!game.catalog.kinds.includes(catalog)) throw lacking(data);
    const layout = {
      group: game.catalog.group(catalog),
      nameWords: [...nameWords, ...nameWords.map((word) => `${word} name`)],
    };
    return { catalog, read: game.catalog.add(catalog, entriesOf(data, layout, entriesOfRows, warnings)) };
  });
  for (const { catalog, read } of additions) {
    const templates = read();
    checkLinks(game, catalog, templates);
    warnings.push(...assumptionWarnings(templates));
  }
  return { game, warnings: [...new Set(warnings)] };
}

function entriesOf(
  { kind, origin, content }: OwnData,
  layout: Layout,
  ofRows: (rows: TableRow[]) => Map<string, Entry>,
  warnings: string[],
): Map<string, Entry> {
  if (!("attachment" in content)) return entriesOfDocument(content, []);
  const { file, attachment } = content;
  if ("text" in attachment) {
    if (content.sheet !== undefined) throw new InputError(`${file} is no workbook, so it has no sheets`, origin);
    return entriesOfDocument(parseYaml(attachment.text, file), HEADINGS[kind]);
  }
  const sheet = chooseSheet(attachment.sheets, content, HEADINGS[kind], origin);
  return ofRows(readTable(sheet, sheet.name === undefined ? file : `${file}#${sheet.name}`, layout, warnings));
}
