import { strToU8, zipSync } from "fflate";
import { Resolver } from "../engine/resolver.ts";
import { SettingsReader } from "../engine/settings.ts";
import { loadAttachment } from "../rosters/attachment.ts";
import { gameWith } from "../rosters/own-data.ts";
import { library } from "./sims.ts";

const origin = { file: "sim.yaml", line: 1 };

/** Each source is [kind, "file" or "file#sheet", text or bytes]. `stats` gives an entry's values as text. */
export async function gameOf(sources, id = "collective") {
  const own = await Promise.all(
    sources.map(async ([kind, path, data]) => {
      const [file, sheet] = path.split("#");
      const loaded = await loadAttachment(typeof data === "string" ? strToU8(data) : data, file);
      return { kind, origin, content: { file, sheet, attachment: JSON.parse(JSON.stringify(loaded)) } };
    }),
  );
  const { game, warnings } = gameWith(library.game(id).ruleset, library.files, own);
  const stats = (written, keys) => {
    const reader = new SettingsReader(game.schema.root, game.catalog);
    const given = typeof written === "string" ? { use: written } : written;
    reader.readAll(Object.entries(given).map(([key, value]) => [`actor.${key}`, { origin, value }]));
    const resolver = new Resolver(game.schema, reader.settings);
    return keys
      .split(" ")
      .map((key) => resolver.value(`actor.${key}`))
      .join(" ");
  };
  return { game, warnings, stats };
}

export const rosterOf = (data, file = "party.csv") => gameOf([["roster", file, data]]);

/** A workbook with the given XML inside its one sheet, for cells that a writer library will not make. */
export function rawWorkbook(sheetXml) {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
  return zipSync({
    "xl/workbook.xml": strToU8('<workbook><sheets><sheet name="Party" sheetId="1" r:id="a"/></sheets></workbook>'),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="a" Type="${type}" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    "xl/worksheets/sheet1.xml": strToU8(`<worksheet>${sheetXml}</worksheet>`),
  });
}
