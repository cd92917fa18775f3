import { listOf, scalar } from "../../../document/document.ts";
import { type Field, integer, refuse } from "../../../document/field.ts";
import { ValueError } from "../../../document/input-error.ts";
import { LARGEST_SIDE, STRIDE, squareAt } from "./bodies.ts";
import { COVER, Grid, OBJECT, OPEN, SLOW, WALL } from "./grid.ts";

const SYMBOLS: Record<string, number> = { ".": OPEN, A: OPEN, B: OPEN, "+": COVER, "~": SLOW, o: OBJECT, "#": WALL };
const MOST_OBJECTS = 30;
/** Open ground reaches this far behind each side, and to each flank. */
const MARGIN = 30;
export const USUAL_GAP = 6;
export const WIDEST_GAP = LARGEST_SIDE - 2 * MARGIN - 1;

/** A map as it was drawn; with no rows, open ground. */
class Sketch {
  constructor(readonly rows: readonly string[]) {}

  toString(): string {
    return this.rows.join("/") || "open";
  }

  toJSON(): string {
    return this.toString();
  }
}

export const mapField: Field<Sketch> = {
  meaning: "Rows of squares: . open, # wall, + cover, ~ slow ground, o an object, and A and B where each side starts",
  expected: "rows of the symbols . # + ~ o A B",
  default: new Sketch([]),
  inFormula: String,
  read: (raw) => refuse(raw, "rows of the symbols . # + ~ o A B"),
  readEntry(entry) {
    const lines = listOf(entry).flatMap((row) => String(scalar(row, "a row of the map")).split(/[\n/]/));
    const rows = lines.map((line) => line.replace(/\s/g, "")).filter((row) => row && row !== "open");
    for (const [index, row] of rows.entries()) {
      const stray = [...row].find((symbol) => !Object.hasOwn(SYMBOLS, symbol));
      if (stray) throw new ValueError(`row ${index + 1} has "${stray}"; a map is made of . # + ~ o A B`);
      if (row.length !== rows[0]!.length)
        throw new ValueError(`row ${index + 1} has ${row.length} squares, and the first has ${rows[0]!.length}`);
    }
    if (Math.max(rows.length, rows[0]?.length ?? 0) > LARGEST_SIDE)
      throw new ValueError(`a map is limited to ${LARGEST_SIDE} squares a side`);
    if (rows.join("").split("o").length - 1 > MOST_OBJECTS)
      throw new ValueError(`a map is limited to ${MOST_OBJECTS} objects`);
    return new Sketch(rows);
  },
};

const COORDINATE = integer(1, 1, LARGEST_SIDE, "A column or a row");

/** As text, so that it reads well in a sweep; empty where the creature starts with its side. */
export const squareField: Field<string> = {
  meaning: "The square that it starts on, as [column, row] from [1, 1] at the top left",
  expected: "[column, row]",
  default: "",
  read: (raw) => refuse(raw, "[column, row]"),
  readEntry(entry) {
    const parts =
      typeof entry.value === "string"
        ? entry.value.split(/[,\s]+/)
        : listOf(entry).map((part) => scalar(part, "a number"));
    return parts.length === 2
      ? parts.map((part) => COORDINATE.read(part)).join(" ")
      : refuse(parts.join(", "), "[column, row]");
  },
};

export interface Ground {
  grid: Grid;
  /** Where each side would like its creatures, in order. */
  starts: [number[], number[]];
  /** The square that `at` names. */
  locate(at: string): number;
}

export function layGround({ rows }: Sketch, gap: number, diagonalCost: number): Ground {
  const isOpen = rows.length === 0;
  const [width, height] = isOpen ? [2 * MARGIN + gap + 1, 2 * MARGIN + 1] : [rows[0]!.length, rows.length];
  const terrain = new Uint8Array(STRIDE * (height + 2)).fill(WALL);
  const starts: Ground["starts"] = [[], []];
  for (let y = 1; y <= height; y++) {
    terrain.fill(OPEN, squareAt(1, y), squareAt(width + 1, y));
    [...(rows[y - 1] ?? "")].forEach((symbol, column) => {
      terrain[squareAt(column + 1, y)] = SYMBOLS[symbol]!;
      starts["AB".indexOf(symbol)]?.push(squareAt(column + 1, y));
    });
  }
  if (isOpen) {
    // Two lines that face each other, each filled from its middle.
    for (let place = 0; place < MARGIN; place++) {
      const offset = place % 2 === 0 ? -place / 2 : (place + 1) / 2;
      starts[0].push(squareAt(MARGIN + 1, MARGIN + 1 + offset));
      starts[1].push(squareAt(MARGIN + 1 + gap, MARGIN + 1 - offset));
    }
  }
  const grid = new Grid(terrain, diagonalCost, isOpen);
  const locate = (at: string) => {
    const [x = 0, y = 0] = at.split(" ").map(Number);
    // On open ground there is room behind the first column and above the first row.
    const square = isOpen ? squareAt(x + MARGIN / 2, y + MARGIN / 2) : squareAt(x, y);
    if (x > width - (isOpen ? MARGIN / 2 : 0) || !grid.isPassable(square))
      throw new ValueError(`the square [${x}, ${y}] is off the map, or blocked`);
    return square;
  };
  return { grid, starts, locate };
}
