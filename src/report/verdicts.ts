import { groupBy } from "../study/lists.ts";
import type { PlacedVerdict, Results, StreamedResults } from "../study/results.ts";
import { csvOf } from "./csv.ts";
import { shortKey } from "./figures.ts";
import { describeCells, placeOf } from "./places.ts";

export interface VerdictLine {
  variant: string;
  id: string;
  maneuver: string;
  goal: string;
  /** Each verdict that it gets, the commonest first, with the cells where it holds and the reason in one of them. */
  findings: { verdict: string; where: string; reason: string }[];
  gain: string;
  worth: string;
  replacedBy: string;
  isSearched: boolean;
  rulings: string[];
}

/** A line for each maneuver of each variant, over the whole sweep. Those that were not judged come last. */
export function verdictLines(results: Results): VerdictLine[] {
  const nameOf = (id: string) => results.maneuvers.find((maneuver) => maneuver.id === id)?.name ?? "Attack";
  const lines = groupBy(results.verdicts ?? [], ({ variant, maneuver }) => `${variant} ${maneuver}`).map((all) => {
    const { variant, maneuver, rulings } = all[0]!;
    const spanOf = (metric: string) => {
      const values = results.rows.flatMap((row) =>
        row.variant === variant && row.maneuver === maneuver && row.metric === metric ? (row.value ?? []) : [],
      );
      const ends = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [];
      return [...new Set(ends.map((end) => (Math.abs(end) < 0.05 ? 0 : end).toFixed(1)))].join(" to ");
    };
    const isSilent = (cells: PlacedVerdict[]) => Number(/^(not judged|too lopsided)/.test(cells[0]!.verdict));
    const findings = groupBy(all, ({ verdict }) => verdict)
      .sort((a, b) => isSilent(a) - isSilent(b) || b.length - a.length)
      .map((cells) => {
        const typical = cells[(cells.length - 1) >> 1]!;
        const isOneReason = cells.every(({ reason }) => reason === typical.reason);
        const reason = isOneReason
          ? typical.reason
          : `${typical.reason} (for ${placeOf(results.axes, typical).join(", ")})`;
        return {
          verdict: typical.verdict,
          where: cells.length === all.length ? "" : describeCells(results.axes, cells),
          reason,
        };
      });
    return {
      variant: results.variants.find(({ name }) => name === variant)!.label,
      id: maneuver,
      maneuver: nameOf(maneuver),
      goal: all.find(({ goal }) => goal)?.goal ?? "",
      findings,
      gain: spanOf("gain"),
      worth: spanOf("worth"),
      replacedBy: [...new Set(all.flatMap(({ replacedBy }) => (replacedBy ? nameOf(replacedBy) : [])))].join(", "),
      isSearched: all.some(({ play, goal }) => goal && play === "best found"),
      rulings: rulings.map(shortKey),
    };
  });
  return lines.toSorted((a, b) => Number(!a.gain) - Number(!b.gain));
}

/** `verdicts.csv`: a row for each variant, maneuver and cell. */
export function verdictsCsv({ axes, verdicts = [] }: StreamedResults): string {
  const keys = axes.map(({ key }) => key);
  return csvOf([
    ["variant", "maneuver", ...keys, "verdict", "goal", "play", "replaced_by", "rulings", "reason"],
    ...verdicts.map((each) => [
      each.variant,
      each.maneuver,
      ...keys.map((key) => each.cell[key]),
      each.verdict,
      each.goal,
      each.play,
      each.replacedBy,
      each.rulings.join(" "),
      each.reason,
    ]),
  ]);
}

/** What best play does, with the cells that share a policy told once. */
export function policyLines({ policies = [], axes, variants }: StreamedResults): string[] {
  return groupBy(policies, ({ variant, side, quality, goal, words }) =>
    JSON.stringify([variant, side, quality, goal, words]),
  ).map((group) => {
    const { variant, side, quality, goal, words } = group[0]!;
    const where = [
      variants.length > 1 && variants.find(({ name }) => name === variant)!.label,
      describeCells(axes, group),
    ]
      .filter(Boolean)
      .join(", ");
    const agreement = Math.min(...group.map((each) => each.agreement ?? 1));
    const caveat = agreement < 0.995 ? ` (this summary matches ${Math.floor(100 * agreement)}% of its decisions)` : "";
    return `${side}${where && `, ${where}`} (${quality}, goal ${goal}): ${words.length > 1 ? "whenever it can act, the first that is open of: " : ""}${words.join("; ") || "do nothing"}${caveat}`;
  });
}
