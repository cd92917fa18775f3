import type { JudgedCase } from "../analysis/judge-claim.ts";
import type { Outline, Row } from "../study/results.ts";
import { figure, interval } from "./figures.ts";
import { metricIn, nameIn } from "./names.ts";
import { atPlace } from "./places.ts";

/** Such as "Sap: 36.2% (35.9% to 36.5%) at Actor level 9". */
export function describeCase({ row, rival }: JudgedCase, outline: Outline): string {
  const told = (each: Row) => {
    const { kind } = metricIn(outline, each.metric);
    const range = interval(each, kind);
    const name = outline.maneuvers.length > 1 ? `${nameIn(outline, each.maneuver)} ` : "";
    return `${name}${each.value === null ? `no value, as ${each.note}` : figure(each, kind)}${range && ` (${range})`}`;
  };
  return `${told(row)}${rival ? ` against ${told(rival)}` : ""}${atPlace(outline.axes, row)}`;
}
