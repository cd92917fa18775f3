import { noteKey } from "../engine/catalog.ts";
import type { Entry } from "../engine/document.ts";
import type { Field, Group } from "../engine/field.ts";
import { at, describeOrigin, InputError, type Origin } from "../engine/input-error.ts";
import { findKey, keysOf, UnknownKey } from "../engine/settings.ts";
import { bareName, suggest } from "../formula/nearest.ts";
import { isBlank, statValue } from "./cell-value.ts";
import { type Cell, columnLetters, type Sheet, textOf } from "./sheet.ts";

/** How many rows in use can come before the header, with it. */
const HEADER_DEPTH = 30;
const SUMMARY = /^((grand |sub)?totals?|sum|average):?$/i;
const OVERLONG =
  "this row is longer than the header, so its cells may be shifted. Put quotes around a value with a comma in it, or give the column a header.";

export interface Layout {
  group: Group;
  /** What the column of names can be called, the likeliest first. */
  nameWords: readonly string[];
}

export interface TableRow {
  /** Empty where the row has none. */
  name: string;
  nameOrigin: Origin;
  origin: Origin;
  /** The filled cells, by their proper keys. */
  cells: Map<string, Entry>;
}

interface Column {
  index: number;
  key: string;
  /** A note has none. */
  declared?: Field | Group;
}

/** Finds the header of a sheet, and reads the rows under it. */
export function readTable(sheet: Sheet, file: string, layout: Layout, warnings: string[]): TableRow[] {
  const top = findHeader(sheet, layout, file);
  const headers = sheet.rows[top]!.map(textOf);
  const place = (row: number, column?: number): Origin => {
    const header = column !== undefined && headers[column] ? ` (${headers[column]})` : "";
    return { file, key: `row ${row + 1}${column === undefined ? "" : `, column ${columnLetters(column)}${header}`}` };
  };
  const warn = (origin: Origin, text: string) => warnings.push(`${describeOrigin(origin)}: ${text}`);
  const nameAt = nameColumn(headers, layout);
  const columns = columnsOf(headers, nameAt, layout.group, (column) => place(top, column), warn);
  const unheaded = new Set<number>();
  const overlong: number[] = [];
  const rows = sheet.rows.flatMap((cells, row): TableRow[] => {
    const repeatsHeader = headers.every((header, column) => header === textOf(cells[column]));
    if (row <= top || repeatsHeader || cells.every(isBlank)) return [];
    cells.forEach((cell, column) => {
      if (headers[column] || isBlank(cell) || unheaded.has(column)) return;
      if (column >= headers.length) throw new InputError(OVERLONG, place(row, column));
      unheaded.add(column);
      warn(place(row, column), "this column has no header, so it is left out.");
    });
    const filled = columns.filter(({ index }) => !isBlank(cells[index]));
    const name = textOf(cells[nameAt]);
    if (filled.length === 0 || SUMMARY.test(name)) {
      warn(place(row), `this row ${filled.length === 0 ? "has no stats" : "sums up the others"}, so it is left out.`);
      return [];
    }
    if (cells.length > headers.length) overlong.push(row);
    const entries = entriesOf(cells, filled, (column) => place(row, column));
    return [{ name, nameOrigin: place(row, nameAt), origin: place(row), cells: entries }];
  });
  if (overlong.length > 0) warn(place(overlong[0]!), OVERLONG);
  if (rows.length === 0) throw new InputError("there are no rows of stats under this header", place(top));
  return rows;
}

function entriesOf(cells: Cell[], columns: Column[], place: (column: number) => Origin): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const { index, key, declared } of columns) {
    const [origin, cell] = [place(index), cells[index]!];
    const note = () => [entries.get(key)?.value, textOf(cell)].filter(Boolean).join(" ");
    entries.set(key, { origin, value: declared ? at(origin, () => statValue(cell, declared)) : note() });
  }
  return entries;
}

function meaningOf(header: string, group: Group): Omit<Column, "index"> | undefined {
  const note = noteKey(header);
  if (note || !header) return note && { key: note };
  try {
    const { key, entry } = findKey(group, header.replace(/\s*[:*]$/, ""), { file: "" });
    return { key: key || "use", declared: entry };
  } catch (error) {
    if (error instanceof UnknownKey) return undefined;
    throw error;
  }
}

function nameColumn(headers: string[], { nameWords }: Layout): number {
  const bare = headers.map(bareName);
  return nameWords.map((word) => bare.indexOf(bareName(word))).find((index) => index >= 0) ?? -1;
}

/** Among the rows with a column of names, the first that has the most keys. */
function findHeader({ rows }: Sheet, layout: Layout, file: string): number {
  const inUse = [...rows.keys()].filter((row) => !rows[row]!.every(isBlank)).slice(0, HEADER_DEPTH);
  const scores = inUse.map((row) => {
    const headers = rows[row]!.map(textOf);
    return nameColumn(headers, layout) < 0 ? 0 : headers.filter((header) => meaningOf(header, layout.group)).length;
  });
  const best = Math.max(0, ...scores);
  if (best > 0) return inUse[scores.indexOf(best)]!;
  const example = Object.keys(layout.group.fields).slice(0, 3).join(", ");
  const wanted = `a row with the column "${layout.nameWords[0]}" and at least one stat, such as ${example}`;
  throw new InputError(`there is no header: expected ${wanted}`, { file });
}

function columnsOf(
  headers: string[],
  nameAt: number,
  group: Group,
  place: (column: number) => Origin,
  warn: (origin: Origin, text: string) => void,
): Column[] {
  const columns: Column[] = [];
  const known = [...keysOf(group).map(([key]) => key), ...Object.keys(group.shorthands ?? {})];
  const twice = (index: number, first: number) =>
    new InputError(
      `this is the same as column ${columnLetters(first)} (${headers[first]}). Remove one of the two.`,
      place(index),
    );
  headers.forEach((header, index) => {
    if (index === nameAt || !header) return;
    if (bareName(header) === bareName(headers[nameAt]!)) throw twice(index, nameAt);
    const meaning = meaningOf(header, group);
    if (!meaning) {
      warn(place(index), `this column is not known, so it is left out. ${suggest(header, known)}`);
      return;
    }
    const earlier = columns.find(({ key }) => key === meaning.key && key !== "about");
    if (earlier) throw twice(index, earlier.index);
    columns.push({ index, ...meaning });
  });
  return columns;
}
