import { strToU8, zipSync } from "fflate";
import readXlsx from "read-excel-file/universal";
import { InputError } from "../engine/input-error.ts";
import { dateProblem } from "./cell-value.ts";
import { type Cell, checkArea, type Sheet } from "./sheet.ts";
import { unpackXml } from "./unpack.ts";
import { isWorksheet, prepareWorksheet, unmark } from "./worksheet.ts";

export async function readWorkbook(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  try {
    const sheets = await readXlsx(repack(unpackXml(bytes, file), file));
    // A sheet that is only a chart has no data.
    return sheets.map(({ sheet, data = [] }) => ({ name: sheet, rows: data.map((row) => row.map(cellOf)) }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw new InputError(`this is damaged, or is no .xlsx workbook (${cause}). Save it again as .xlsx or .csv.`, {
      file,
    });
  }
}

/** The reader sees only an archive of our own making, whose size and extent are checked. */
function repack(parts: Map<string, string>, file: string): ArrayBuffer {
  let cells = 0;
  const prepared = [...parts].map(([name, text]) => {
    const { xml, area } = isWorksheet(text) ? prepareWorksheet(text, file) : { xml: text, area: 0 };
    cells += area;
    checkArea(cells, file);
    return [name, strToU8(xml)];
  });
  return zipSync(Object.fromEntries(prepared), { level: 0 }).buffer as ArrayBuffer;
}

function cellOf(value: unknown): Cell {
  if (!(value instanceof Date)) return typeof value === "string" ? unmark(value) : (value as Cell);
  const shown = value.toJSON()?.slice(0, 10) ?? "a date";
  return { shown, problem: dateProblem(shown) };
}
