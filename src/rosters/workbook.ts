import { unzipSync } from "fflate";
import { type CellValue, readXlsx, type Sheet as Worksheet } from "hucre";
import { InputError } from "../document/input-error.ts";
import { dateProblem } from "./cell-value.ts";
import { type Cell, checkArea, checkExtent, columnLetters, pastLimit, SHEET_LIMITS, type Sheet } from "./sheet.ts";

/** Well past the limits, so that passing them is noticed, and yet short of formatting that runs to the edge of the sheet. */
const RANGE = `A1:${columnLetters(2 * SHEET_LIMITS.columns)}${2 * SHEET_LIMITS.rows}`;
/** The most that deflate makes of one byte. */
const BEST_PACKING = 1032;

export async function readWorkbook(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  try {
    checkSize(bytes, file);
    const { sheets } = await readXlsx(bytes, { range: RANGE });
    const read = sheets.map((sheet) => sheetOf(sheet, file));
    const area = read.reduce((cells, { rows }) => cells + rows.length * (rows[0]?.length ?? 0), 0);
    checkArea(area, file);
    return read;
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw new InputError(`this is damaged, or is no .xlsx workbook (${cause}). Save it again as .xlsx or .csv.`, {
      file,
    });
  }
}

/** By the sizes that the parts declare, which the reader holds each of them to. Nothing is unpacked here. */
function checkSize(bytes: Uint8Array, file: string): void {
  const sizes: number[] = [];
  unzipSync(bytes, {
    filter: ({ size, originalSize }) => {
      sizes.push(originalSize || size * BEST_PACKING);
      return false;
    },
  });
  if (sizes.length > SHEET_LIMITS.parts) throw pastLimit("a workbook", SHEET_LIMITS.parts, "parts", { file });
  if (sizes.reduce((a, b) => a + b, 0) > SHEET_LIMITS.unpackedBytes)
    throw pastLimit("a workbook", SHEET_LIMITS.unpackedBytes, "bytes when unpacked", { file });
}

function sheetOf({ name, rows: values, cells, merges = [], hidden, veryHidden }: Worksheet, file: string): Sheet {
  const formulaAt = (row: number, column: number) => cells?.get(`${row},${column}`)?.formula;
  const widths = values.map(
    (row, at) => row.findLastIndex((value, column) => value !== null || formulaAt(at, column) !== undefined) + 1,
  );
  const [height, width] = [widths.findLastIndex(Boolean) + 1, Math.max(0, ...widths)];
  checkExtent(height, width, { file });
  checkArea(height * width, file);
  const rows = values
    .slice(0, height)
    .map((row, at) => row.slice(0, width).map((value, column) => cellOf(value, formulaAt(at, column))));
  let copies = 0;
  // A cell merged down speaks for each of its rows.
  for (const { startRow, endRow, startCol } of merges.filter((merge) => merge.startCol < width)) {
    for (let row = startRow + 1; row <= endRow && row < height; row++) {
      checkArea(++copies, file);
      rows[row]![startCol] = rows[startRow]![startCol]!;
    }
  }
  return { name, rows, ...((hidden || veryHidden) && { isHidden: true }) };
}

function cellOf(value: CellValue, formula: string | undefined): Cell {
  if (value instanceof Date) {
    const shown = value.toJSON()?.slice(0, 10) ?? "a date";
    return { shown, problem: dateProblem(shown) };
  }
  if (formula !== undefined && value === null)
    return {
      shown: "=",
      problem: "this formula has no saved result. Open the file in a spreadsheet and save it again.",
    };
  return formula && /^[\d\s+/-]+$/.test(formula) ? { shown: String(value), formula } : value;
}
