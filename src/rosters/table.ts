import { InputError, type Origin } from "../document/input-error.ts";
import { Listed, type Note } from "../document/listed.ts";
import { bareName } from "../formula/nearest.ts";
import { isBlank, putCell } from "./cell-value.ts";
import { columnsOf, type Headers, isKnown, type Layout, nameColumn, spareNotes } from "./columns.ts";
import type { Source } from "./paths.ts";
import { type Cell, columnLetters, type Sheet, textOf } from "./sheet.ts";

/** How many rows in use can come before the header, with it. */
const HEADER_DEPTH = 30;
const SUMMARY = /^((grand |sub)?totals?|sum|average):?$/i;
const UNHEADED = "this column has no header, so it is left out.";
const OVERLONG =
  "this row is longer than the header, so its cells may be shifted. Put quotes around a value with a comma in it, or give the column a header.";

/** One entry of a file. Its values are read only when it is wanted, since a sim uses few of a bestiary's. */
export interface Row {
  /** Empty where the row has none. */
  name: string;
  nameOrigin: Origin;
  read(): Listed;
}

/** Among the rows with a column of names, the first that has the most keys. */
export function findHeader({ rows }: Sheet, layout: Layout, file: string): number {
  const inUse = [...rows.keys()].filter((row) => !rows[row]!.every(isBlank)).slice(0, HEADER_DEPTH);
  const scores = inUse.map((row) => keysIn(rows[row]!, layout));
  const best = Math.max(0, ...scores);
  if (best > 0) return inUse[scores.indexOf(best)]!;
  const example = Object.keys(layout.group.fields).slice(0, 3).join(", ");
  const name = layout.map?.nameWords[0] ?? layout.nameWords[0];
  throw new InputError(
    `there is no header: expected a row with the column "${name}" and at least one stat, such as ${example}`,
    { file },
  );
}

function keysIn(cells: Cell[], layout: Layout): number {
  const headers = cells.map(textOf);
  const nameAt = nameColumn(headers, layout);
  return nameAt < 0 ? 0 : headers.filter((header, index) => index !== nameAt && isKnown(header, layout)).length;
}

/** Reads the rows under the header at `top`. A later header, the same or another, holds for the rows under it. */
export function readTable(sheet: Sheet, top: number, file: string, layout: Layout, notes: Note[]): Row[] {
  const nameWords = new Set([...(layout.map?.nameWords ?? []), ...layout.nameWords].map(bareName));
  const isHeader = (cells: Cell[]) =>
    cells.some((cell) => typeof cell === "string" && /^\D+$/.test(cell) && nameWords.has(bareName(cell))) &&
    keysIn(cells, layout) * 2 >= Math.min(keysIn(sheet.rows[top]!, layout) + 1, 4);
  const wordsAt = (row: number) =>
    sheet.rows[row]!.map((cell) => bareName(textOf(cell)))
      .join()
      .replace(/,+$/, "");
  const sections = new Map<string, { top: number; rows: number[] }>([[wordsAt(top), { top, rows: [] }]]);
  let section = sections.get(wordsAt(top))!;
  for (const [row, cells] of sheet.rows.entries()) {
    if (row <= top || cells.every(isBlank)) continue;
    if (isHeader(cells)) {
      section = sections.get(wordsAt(row)) ?? { top: row, rows: [] };
      sections.set(wordsAt(row), section);
    } else section.rows.push(row);
  }
  const rows = [...sections.values()].flatMap((each) => readSection(sheet, each, file, layout, notes));
  if (rows.length === 0)
    throw new InputError("there are no rows of stats under this header", { file, key: `row ${top + 1}` });
  return rows;
}

function readSection(
  sheet: Sheet,
  { top, rows }: { top: number; rows: number[] },
  file: string,
  layout: Layout,
  notes: Note[],
): Row[] {
  const words = sheet.rows[top]!.map(textOf);
  const describe = (column: number) => `column ${columnLetters(column)}${words[column] ? ` (${words[column]})` : ""}`;
  const place = (row: number, column?: number): Origin => ({
    file,
    key: `row ${row + 1}${column === undefined ? "" : `, ${describe(column)}`}`,
  });
  const headers: Headers = {
    words,
    noun: "column",
    describe,
    place: (column) => place(top, column),
    textsUnder: (column) =>
      rows.map((row) => sheet.rows[row]![column]).flatMap((cell) => (isBlank(cell) ? [] : textOf(cell))),
  };
  const { map, group } = layout;
  const { columns, spare } = columnsOf(headers, layout, notes);
  notes.push(...spareNotes(headers, spare, layout, columns));
  const nameAt = nameColumn(words, layout);
  const inUse = [
    ...columns.map(({ index }) => index),
    ...[...words.keys()].filter((index) => index !== nameAt && map?.reads(words[index]!)),
  ];
  const sourceOf = (row: number) => rowSource(words, sheet.rows[row]!, (column) => place(row, column));
  map?.check(rows.map(sourceOf), file, words);

  const unheaded = new Set<number>();
  let overlong: number | undefined;
  const read = rows.flatMap((row): Row[] => {
    const cells = sheet.rows[row]!;
    cells.slice(0, words.length).forEach((cell, column) => {
      if (words[column] || isBlank(cell) || unheaded.has(column)) return;
      unheaded.add(column);
      notes.push({ weight: "spare", origin: place(row, column), cause: UNHEADED });
    });
    const name = textOf(cells[nameAt]);
    const isEmpty = inUse.every((index) => isBlank(cells[index]));
    if (isEmpty || SUMMARY.test(name)) {
      const cause = `this row ${isEmpty ? "has no stats" : "sums up the others"}, so it is left out.`;
      notes.push({ weight: "spare", origin: place(row), cause, name: name || `row ${row + 1}` });
      return [];
    }
    const stray = cells.findIndex((cell, column) => column >= words.length && !isBlank(cell));
    if (stray < 0 && cells.length > words.length) overlong ??= row;
    const readRow = () => {
      const listed = new Listed(group, name, place(row));
      if (stray >= 0) listed.fault(place(row, stray), OVERLONG);
      else {
        for (const column of columns) putCell(listed, column, cells[column.index], place(row, column.index));
        map?.apply(sourceOf(row), listed);
      }
      return listed;
    };
    return [{ name, nameOrigin: place(row, nameAt), read: readRow }];
  });
  if (overlong !== undefined) notes.push({ weight: "result", origin: place(overlong), cause: OVERLONG });
  return read;
}

export function rowSource(headers: Cell[], cells: Cell[], place: (column: number) => Origin): Source {
  const words = headers.map(textOf);
  return {
    data: Object.fromEntries(words.map((word, column) => [word, cells[column] ?? null])),
    originOf: (word) => place(words.indexOf(word)),
  };
}
