import { labelOf, NO_USE_FOUND, pointsText } from "../../analysis/balance/verdict.ts";
import { reviewOf } from "../../analysis/review/overall.ts";
import { groupBy, unique } from "../../study/lists.ts";
import type { PlacedVerdict, Results, StreamedResults } from "../../study/results.ts";
import { shortKey } from "../figures.ts";
import { labelIn } from "../names.ts";
import { describeCells, placeOf } from "../places.ts";
import { reasonOf, tacticOf } from "../review/words.ts";
import { axisColumns, tableCsv } from "../tables/csv.ts";
import { tacticsOnOneLine } from "./tactics-yaml.ts";

export const VERDICT_KEY =
  "A point is a hundredth of the goal. Gain is what a maneuver adds to plain attacks, worth is what is lost when it alone is forbidden, and margin is what one use changes on its best occasion.";
export const SEARCH_KEY =
  "Best found: the tactics come from a search, and there may be better ones. An unsure verdict could change with another search.";

export interface VerdictLine {
  variant: string;
  id: string;
  maneuver: string;
  goal: string;
  /** Each verdict that it gets, the commonest first, with the cells where it holds and the reason in one of them. */
  findings: { verdict: string; label: string; isUnsure: boolean; where: string; reason: string }[];
  gain: string;
  worth: string;
  margin: string;
  /** For a defense that is judged on hit points: its gain in wins. */
  gainInWins: string;
  replacedBy: string;
  isSearched: boolean;
  rulings: string[];
}

/** A line for each maneuver of each variant, over the whole sweep. Those that were not judged come last. */
export function verdictLines(results: Results): VerdictLine[] {
  const nameOf = (id: string) => results.maneuvers.find((maneuver) => maneuver.id === id)?.name ?? "Attack";
  const review = results.scenarios ? reviewOf(results) : [];
  const lines = groupBy(results.verdicts ?? [], ({ variant, maneuver }) => `${variant} ${maneuver}`).map((all) => {
    const { variant, maneuver, rulings } = all[0]!;
    const spanOf = (metric: string) => {
      const values = results.rows.flatMap((row) =>
        row.variant === variant && row.maneuver === maneuver && row.metric === metric ? (row.value ?? []) : [],
      );
      const ends = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [];
      return unique(ends.map(pointsText)).join(" to ");
    };
    const isSilent = (cells: PlacedVerdict[]) => Number(/^(not judged|too lopsided)/.test(cells[0]!.verdict));
    const findings = groupBy(all, (each) => `${labelOf(each)} ${each.certainty === "unsure"}`)
      .sort((a, b) => isSilent(a) - isSilent(b) || b.length - a.length)
      .map((cells) => {
        const typical = cells[(cells.length - 1) >> 1]!;
        const isOneReason = cells.every(({ reason }) => reason === typical.reason);
        const told = typical.reason.replace(`${NO_USE_FOUND}: `, "");
        const reason = isOneReason ? told : `${told} (for ${placeOf(results.axes, typical).join(", ")})`;
        return findingOf(typical, cells.length === all.length ? "" : describeCells(results.axes, cells), reason);
      });
    const overall = review.find((each) => each.variant === variant && each.maneuver === maneuver);
    const goal = (overall?.judged[0] ?? all.find((each) => each.goal))?.goal ?? "";
    return {
      variant: labelIn(results, variant),
      id: maneuver,
      maneuver: nameOf(maneuver),
      goal,
      findings: overall ? [findingOf(overall, "", `${reasonOf(overall)}. ${tacticOf(overall)}`.trim())] : findings,
      gain: spanOf("gain"),
      worth: spanOf("worth"),
      margin: spanOf("margin"),
      gainInWins: all.some(({ isDefense }) => isDefense) ? spanOf("goal_gain") : "",
      replacedBy: unique(all.flatMap(({ replacedBy }) => (replacedBy ? nameOf(replacedBy) : []))).join(", "),
      isSearched: all.some(({ play, goal }) => goal && play === "best found"),
      rulings: rulings.map(shortKey),
    };
  });
  return lines.toSorted((a, b) => Number(!a.gain) - Number(!b.gain));
}

type Ruled = Pick<PlacedVerdict, "verdict" | "certainty">;

function findingOf(ruled: Ruled, where: string, reason: string): VerdictLine["findings"][number] {
  return { verdict: ruled.verdict, label: labelOf(ruled), isUnsure: ruled.certainty === "unsure", where, reason };
}

/** `verdicts.csv`: a row for each variant, maneuver and cell. */
export function verdictsCsv({ axes, verdicts = [] }: StreamedResults): string {
  return tableCsv(verdicts, [
    "variant",
    "maneuver",
    ...axisColumns(axes),
    "verdict",
    "goal",
    "play",
    ["replaced_by", ({ replacedBy }) => replacedBy],
    ["rulings", ({ rulings }) => rulings.join(" ")],
    "reason",
    "certainty",
    ["tactics", ({ tactics }) => tactics && tacticsOnOneLine(tactics)],
  ]);
}
