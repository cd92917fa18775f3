import { type MetricInfo, type Row, TOO_LARGE } from "../study/results.ts";

type Kind = MetricInfo["kind"];
type Figure = Pick<Row, "value" | "low" | "high" | "certain" | "missing">;

export const MISSING_TEXT = { "not allowed": "n/a", "never happened": "–", "too large": "?", "not judged": "n/a" };

export const MISSING_MEANING = {
  "not allowed": "not allowed",
  "never happened": "its condition never held",
  "too large": TOO_LARGE,
  "not judged": "not judged",
};

/** A chance is shown in points. */
export function scaleOf(kind: Kind): number {
  return kind === "chance" ? 100 : 1;
}

/** Never 0% or 100% unless it is certain. */
export function percent(chance: number, decimals: number, isCertain = false): string {
  if (isCertain) return `${Math.round(chance * 100)}%`;
  const least = 10 ** -decimals;
  const text = (chance * 100).toFixed(decimals);
  if (Number(text) === 0) return `<${least.toFixed(decimals)}%`;
  return Number(text) === 100 ? `>${(100 - least).toFixed(decimals)}%` : `${text}%`;
}

/** No finer than the interval can support. */
function decimalsFor({ value, low, high }: Figure, kind: Kind, most: number): number {
  const scale = scaleOf(kind);
  const margin = ((high ?? 0) - (low ?? 0)) * (scale / 2);
  const bySize =
    kind === "chance" ? most : Math.min(most, Math.abs(value!) >= 100 ? 0 : Math.abs(value!) >= 10 ? 1 : 2);
  return margin > 0 ? Math.max(0, Math.min(bySize, Math.ceil(-Math.log10(margin)))) : bySize;
}

export function figure(row: Figure, kind: Kind, mostDecimals = kind === "chance" ? 1 : 2): string {
  const { value, low, high } = row;
  if (value === null) return MISSING_TEXT[row.missing!];
  const decimals = decimalsFor(row, kind, mostDecimals);
  if (kind === "amount") {
    const text = value.toFixed(decimals);
    if (value === 0) return "0";
    return Number(text) === 0 ? value.toPrecision(1) : text;
  }
  // A chance never seen, or never missed, is known only to the width of its interval.
  const roundedUp = (gap: number) => Math.max(1, Math.ceil(gap * 100 * 10 ** decimals)) / 10 ** decimals;
  if (value === 0 && !row.certain) return `<${roundedUp(high!).toFixed(decimals)}%`;
  if (value === 1 && !row.certain) return `>${(100 - roundedUp(1 - low!)).toFixed(decimals)}%`;
  return percent(value, decimals, row.certain);
}

/** Enough to tell the ends of an interval apart. */
export function decimalsForWidth(width: number, kind: Kind): number {
  return Math.min(6, Math.max(0, Math.ceil(-Math.log10(width * scaleOf(kind))) + 1));
}

/** Such as "15.5% to 16.0%"; empty where there is no interval to give. */
export function interval(row: Figure, kind: Kind): string {
  const { low, high } = row;
  if (low === null || high === null || low === high) return "";
  const scale = scaleOf(kind);
  const decimals = decimalsForWidth(high - low, kind);
  return [low, high].map((end) => `${(end * scale).toFixed(decimals)}${kind === "chance" ? "%" : ""}`).join(" to ");
}

export function metricTitle({ label, given }: MetricInfo): string {
  return given ? `${label}, given ${given}` : label;
}

/** A parameter as it is written under `rules`. */
export function shortKey(key: string): string {
  return key.replace(/^rules\./, "");
}
