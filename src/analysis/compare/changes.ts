import { groupBy } from "../../study/lists.ts";
import type { AxisInfo, Row } from "../../study/results.ts";
import { directionOf, sizerFor, wideningFor } from "../significance.ts";
import type { Comparison, DifferenceRow } from "./compare.ts";
import type { Difference } from "./paired-tally.ts";

/** How one metric of one rival differs over the whole sweep. */
export interface Change {
  rows: DifferenceRow[];
  rises: number;
  falls: number;
  /** Of the cells that surely differ; absent where none does. */
  largest?: DifferenceRow;
  breakEvens: BreakEven[];
}

/** A place along a sweep of numbers where the rival and its reference change places. */
export interface BreakEven {
  axis: string;
  /** The values of the other axes. */
  cell: Row["cell"];
  /** The nearest values on each side at which one is surely ahead, and a straight line's estimate between them. */
  between: [number, number];
  at: number;
  /** Whether the rival is ahead at the lower of those. */
  leadsBelow: boolean;
}

/** The same for one metric of one maneuver under one variant, in every cell. */
export function seriesKey({ variant, maneuver, metric }: Pick<Row, "variant" | "maneuver" | "metric">): string {
  return JSON.stringify([variant, maneuver, metric]);
}

/** The largest first. A cell counts as changed only if that holds up against the noise of all the cells together. */
export function changesOf({ rows, axes, metrics }: Pick<Comparison, "rows" | "axes" | "metrics">): Change[] {
  const widening = wideningFor(rows.filter(({ method }) => method === "sample").length);
  const direction = (row: DifferenceRow) => directionOf(row, widening);
  const changes = groupBy(rows, seriesKey).map((group): Change => {
    const sure = group.filter(direction);
    return {
      rows: group,
      rises: sure.filter(({ value }) => value! > 0).length,
      falls: sure.filter(({ value }) => value! < 0).length,
      largest: largestOf(sure),
      breakEvens: axes.map((axis) => breakEvensAlong(axis, group, direction)).find((found) => found.length > 0) ?? [],
    };
  });
  const sizeOf = sizerFor(rows, metrics);
  return changes.sort((a, b) => sizeOf(b.largest) - sizeOf(a.largest));
}

export function largestOf<T extends Difference>(differences: readonly T[]): T | undefined {
  return differences.reduce<T | undefined>(
    (most, each) => (!most || Math.abs(each.value!) > Math.abs(most.value!) ? each : most),
    undefined,
  );
}

function breakEvensAlong(
  { key, values }: AxisInfo,
  rows: DifferenceRow[],
  direction: (row: DifferenceRow) => number,
): BreakEven[] {
  if (values.some((value) => typeof value !== "number")) return [];
  const x = (row: DifferenceRow) => row.cell[key] as number;
  const othersOf = ({ cell: { [key]: _, ...others } }: DifferenceRow) => others;
  return groupBy(rows, (row) => JSON.stringify(othersOf(row))).flatMap((line) => {
    const known = line.filter(({ value }) => value !== null).sort((a, b) => x(a) - x(b));
    const sure = known.filter(direction);
    return sure.slice(1).flatMap((after, index): BreakEven[] => {
      const before = sure[index]!;
      if (direction(before) === direction(after)) return [];
      const turn = known.findIndex((row) => x(row) > x(before) && Math.sign(row.value!) !== direction(before));
      const [a, b] = [known[turn - 1]!, known[turn]!];
      const at = x(a) + ((x(b) - x(a)) * a.value!) / (a.value! - b.value!);
      return [
        {
          axis: key,
          cell: othersOf(before),
          between: [x(before), x(after)],
          at: Number(at.toPrecision(4)),
          leadsBelow: direction(before) > 0,
        },
      ];
    });
  });
}
