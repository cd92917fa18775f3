import type { Measured } from "../../fight/search/rating.ts";
import type { PlacedVerdict, Results } from "../../study/results.ts";
import { errorIn } from "../../study/run/estimate.ts";
import { rowKey } from "../../study/run/rows.ts";
import type { Judgment } from "../balance/judgment.ts";

/** How one maneuver did in one scenario, or in one cell of any balance study. */
export type Showing = Omit<PlacedVerdict, "variant" | "rulings"> & Pick<Judgment, "figures">;

const METRICS = ["gain", "worth", "always", "margin", "unaimed_always", "plain"] as const;

export function placeName({ cell }: Pick<Showing, "cell">): string {
  const [first, ...rest] = Object.entries(cell).map(([key, value]) =>
    key === "scenario" ? value : `${key} = ${value}`,
  );
  return rest.length > 0 ? `${first} (${rest.join(", ")})` : String(first ?? "this fight");
}

export function showingsOf({ verdicts = [], rows }: Pick<Results, "verdicts" | "rows">): (Showing & PlacedVerdict)[] {
  const byKey = new Map(rows.map((row) => [rowKey(row), row]));
  return verdicts.map((verdict) => {
    const figures = METRICS.flatMap((metric): [string, Measured][] => {
      const row = byKey.get(rowKey({ ...verdict, metric }));
      return row && row.value !== null ? [[metric, [row.value, errorIn(row)]]] : [];
    });
    return { ...verdict, figures: Object.fromEntries(figures) };
  });
}
