import type { Difference } from "../../analysis/compare/paired-tally.ts";
import type { MetricInfo, Outline } from "../../study/results.ts";
import { Z } from "../../study/run/estimate.ts";
import { methodCaption } from "../captions.ts";
import { decimalsForWidth, figure, scaleOf } from "../figures.ts";
import type { Column } from "../tables/csv.ts";

type Kind = MetricInfo["kind"];
type Shift = Pick<Difference, "value" | "low" | "high">;

function decimalsFor({ value, low, high }: Shift, kind: Kind): number {
  const scale = scaleOf(kind);
  const [size, margin] = [Math.abs(value ?? 0) * scale, (((high ?? 0) - (low ?? 0)) * scale) / 2];
  const bySize =
    size === 0 || size >= 100 ? 0 : Math.max(kind === "chance" || size >= 10 ? 1 : 2, -Math.floor(Math.log10(size)));
  return margin > 0 ? Math.max(0, Math.min(6, size === 0 ? 6 : bySize, Math.ceil(-Math.log10(margin)))) : bySize;
}

function signed(value: number, kind: Kind, decimals: number): string {
  const text = Math.abs(value * scaleOf(kind)).toFixed(decimals);
  return Number(text) === 0 ? text : `${value > 0 ? "+" : "−"}${text}`;
}

/** Such as "−18.2". A change of a chance is in points. */
export function shiftFigure(shift: Shift, kind: Kind, mostDecimals = 12): string {
  return shift.value === null ? "n/a" : signed(shift.value, kind, Math.min(mostDecimals, decimalsFor(shift, kind)));
}

/** Such as "18.2 points". */
export function shiftSize(shift: Shift, kind: Kind): string {
  return `${shiftFigure(shift, kind).replace(/^[+−]/, "")}${kind === "chance" ? " points" : ""}`;
}

/** Such as "−18.5 to −17.9"; empty where it is exact. */
export function shiftInterval({ low, high }: Shift, kind: Kind): string {
  if (low === null || high === null || low === high) return "";
  const decimals = decimalsForWidth(high - low, kind);
  return `${signed(low, kind, decimals)} to ${signed(high, kind, decimals)}`;
}

/** The two figures that differ, each to the digits that its own noise allows. */
export function endsOf({ from, to, spread, trials, method }: Difference, kind: Kind): [from: string, to: string] {
  const margin = trials ? Z * Math.max(spread / Math.sqrt(trials), kind === "chance" ? Z / trials : 0) : 0;
  const told = (value: number | null) => {
    const certain = method === "exact" && (value === 0 || value === 1) ? true : undefined;
    const unseen = trials && kind === "chance" && (value === 0 || value === 1) ? Z ** 2 / trials : margin;
    return value === null ? "n/a" : figure({ value, low: value - unseen, high: value + unseen, certain }, kind);
  };
  return [told(from), told(to)];
}

export function differenceCaption({
  rows,
  sampling,
  seed,
}: Pick<Outline, "sampling" | "seed"> & { rows: Difference[] }): string {
  const known = rows.filter(({ value }) => value !== null);
  const tried = known.length > 0 ? known : rows.filter(({ note }) => !note.startsWith("not allowed"));
  const how = methodCaption({ rows: tried, sampling });
  return known.some(({ method }) => method === "sample") ? `${how}, on the same dice, with seed ${seed}` : how;
}

export const DIFFERENCE_COLUMNS: Column<Difference>[] = [
  "from",
  "to",
  ["difference", ({ value }) => value],
  "low",
  "high",
  "trials",
  "method",
  "note",
];
