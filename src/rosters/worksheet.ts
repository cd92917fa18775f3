import { type Cell, checkArea, checkExtent, columnLetters } from "./sheet.ts";

/** A private character, around what is carried through the workbook reader as text. */
const MARK = "\uE000";
const PREFIX = "(?:[^\\s<>:]+:)?";
const tag = (name: string, flags = "") => new RegExp(`<${PREFIX}${name}(?=[\\s/>])([^<>]*)>([^<]*)`, flags);
const [SHEET_DATA, FORMULA, VALUE, INLINE] = [tag("sheetData"), tag("f"), tag("v"), tag("is")];
const CELL_START = new RegExp(`<${PREFIX}c(?=[\\s/>])`);
const CELL_END = new RegExp(`</${PREFIX}c>`);

interface Placed {
  row: number;
  column: number;
  attributes: string;
  body: string;
}

export function isWorksheet(xml: string): boolean {
  return SHEET_DATA.test(xml);
}

/**
 * Writes a sheet again with only its filled cells, ready for the workbook reader. That reader fills the whole
 * rectangle up to the farthest cell, takes errors and merged cells for empty ones, and drops formulas.
 */
export function prepareWorksheet(xml: string, file: string): { xml: string; area: number } {
  const cells = new Map<string, Placed>();
  let [height, width] = [0, 0];
  const put = (cell: Placed) => {
    const address = `${columnLetters(cell.column - 1)}${cell.row}`;
    checkExtent(cell.row, cell.column, { file, key: `cell ${address}` });
    [height, width] = [Math.max(height, cell.row), Math.max(width, cell.column)];
    checkArea(height * width, file);
    cells.set(address, cell);
  };
  // From the end, so that a sheet that is too long is refused at once.
  for (const piece of xml.split(CELL_START).slice(1).reverse()) {
    const cell = filledCell(piece);
    if (cell) put(cell);
  }
  let copies = 0;
  for (const [, attributes] of xml.matchAll(tag("mergeCell", "g"))) {
    const [first = "", last = first] = attribute(attributes!, "ref")?.split(":") ?? [];
    const top = cells.get(first);
    // A cell merged down speaks for each of its rows.
    for (let row = top ? Math.min(placeOf(last).row, height) : 0; top && row > top.row; row--) {
      checkArea(++copies, file);
      put({ ...top, row });
    }
  }
  const rows: Placed[][] = Array.from({ length: height }, () => []);
  for (const cell of cells.values()) rows[cell.row - 1]!.push(cell);
  const written = rows.map((row, index) => {
    const inOrder = row.sort((a, b) => a.column - b.column);
    const cellXml = ({ column, attributes, body }: Placed) =>
      `<c r="${columnLetters(column - 1)}${index + 1}"${attributes}>${body}</c>`;
    return `<row r="${index + 1}">${inOrder.map(cellXml).join("")}</row>`;
  });
  return { xml: `<worksheet><sheetData>${written.join("")}</sheetData></worksheet>`, area: height * width };
}

/** The cell that a marked text stands for. Any other text is itself. */
export function unmark(text: string): Cell {
  if (!text.startsWith(MARK)) return text;
  const [, kind, shown = "", formula = ""] = text.split(MARK);
  if (kind === "formula") return { shown, formula };
  if (kind === "error") return shown;
  return { shown: "=", problem: "this formula has no saved result. Open the file in a spreadsheet and save it again." };
}

function filledCell(piece: string): Placed | undefined {
  const head = piece.slice(0, piece.indexOf(">"));
  if (head.endsWith("/")) return undefined;
  const body = piece.slice(head.length + 1, piece.search(CELL_END));
  const [formula, value] = [FORMULA.exec(body)?.[2], VALUE.exec(body)?.[2]];
  if (formula === undefined && !value && !INLINE.test(body)) return undefined;
  const place = placeOf(attribute(head, "r"));
  const [type, style] = [attribute(head, "t"), attribute(head, "s")];
  const marked = (...parts: string[]) => ({
    ...place,
    attributes: ' t="str"',
    body: `<v>${MARK}${parts.join(MARK)}</v>`,
  });
  if (type === "e") return marked("error", value ?? "#N/A");
  if (formula !== undefined && (value === undefined || (value === "" && type !== "str"))) return marked("unsaved");
  if (formula && /^[\d\s+/-]+$/.test(formula)) return marked("formula", value!, formula);
  return { ...place, body, attributes: `${type ? ` t="${type}"` : ""}${style ? ` s="${style}"` : ""}` };
}

function attribute(attributes: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=["']([\\w:]*)`).exec(attributes)?.[1];
}

function placeOf(address = ""): { row: number; column: number } {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d*)$/.exec(address) ?? [];
  if (!letters) throw new Error("a cell has no address");
  return { row: Number(digits), column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) };
}
