import { largestOf, seriesKey } from "../../analysis/compare/changes.ts";
import type { CellChange } from "../../analysis/gate/drift.ts";
import type { StudyCheck } from "../../analysis/gate/gate.ts";
import type { JudgedExpectation } from "../../analysis/gate/judge-expectations.ts";
import type { SearchChange } from "../../analysis/gate/search-drift.ts";
import { sizerFor } from "../../analysis/significance.ts";
import { counted } from "../../formula/counts.ts";
import { groupBy, unique } from "../../study/lists.ts";
import { describeCell } from "../../study/plan/cells.ts";
import { BASE } from "../../study/read/variants.ts";
import type { Outline } from "../../study/results.ts";
import type { Heading } from "../../study/run/rows.ts";
import { describeCase } from "../claims.ts";
import { metricTitle, scaleOf } from "../figures.ts";
import { labelIn, metricIn, nameIn } from "../names.ts";
import { atPlace } from "../places.ts";
import { endsOf, shiftInterval, shiftSize } from "./shifts.ts";

const MOST_CASES = 3;

function seriesName({ variant, maneuver }: Heading, outline: Outline): string {
  return `${nameIn(outline, maneuver)}${variant === BASE ? "" : ` under “${labelIn(outline, variant)}”`}`;
}

function placeText({ cell }: Heading): string {
  return Object.keys(cell).length > 0 ? ` at ${describeCell(cell)}` : "";
}

/** A sentence for each metric of each maneuver that has moved, the largest first. */
export function shiftSentences({ shifts, outline }: Pick<StudyCheck, "shifts" | "outline">): string[] {
  const sizeOf = sizerFor(shifts, outline.metrics);
  return groupBy(shifts, seriesKey)
    .map((group) => ({ largest: largestOf(group)!, moved: group.length }))
    .sort((a, b) => sizeOf(b.largest) - sizeOf(a.largest))
    .map(({ largest, moved }) => {
      const metric = metricIn(outline, largest.metric);
      const range = shiftInterval(largest, metric.kind);
      const size = `${moved > 1 ? "up to " : ""}${shiftSize(largest, metric.kind)}`;
      return `${seriesName(largest, outline)}: “${metricTitle(metric)}” ${largest.value! > 0 ? "rose" : "fell"} by ${size}, from ${endsOf(largest, metric.kind).join(" to ")}${atPlace(outline.axes, largest)}${range && ` (95%: ${range})`}.${moved > 1 ? ` It moved in ${counted(moved, "cell")}.` : ""}`;
    });
}

const CHANGE_WORDS: Record<CellChange["change"], string> = {
  added: "added",
  removed: "removed",
  "now allowed": "became allowed",
  "now not allowed": "became not allowed",
  "metric added": "a new metric",
  "metric removed": "a metric is gone",
  "now happens": "its condition now holds, where it never did",
  "never happens": "its condition no longer ever holds",
  "hardly happens": "its condition now hardly ever holds",
  spread: "the mean is as it was, but not the spread",
  "too few trials": "too few trials to see a drift",
  verdict: "the verdict changed",
};

export function changeSentences(changes: readonly CellChange[], outline: Outline): string[] {
  return groupBy(changes, ({ variant, maneuver, change, detail, metric }) =>
    JSON.stringify([variant, maneuver, change, change === "verdict" && detail, change === "spread" && metric]),
  ).map((group) => {
    const first = group[0]!;
    const metrics = unique(group.flatMap(({ metric }) => metric ?? []));
    const places = unique(group.map(placeText));
    const where = places.length > 1 ? ` in ${counted(places.length, "cell")}, first${places[0]}` : places[0];
    const detail = first.detail || metrics.join(", ");
    return `${seriesName(first, outline)}: ${CHANGE_WORDS[first.change]}${where}${detail && ` (${detail})`}.`;
  });
}

export function searchSentence({ from, to, areRulesSame }: SearchChange): string {
  const change = `The baseline was made by another search (${from ?? "version 1"}) than this run (${to}).`;
  if (areRulesSame === false)
    return `${change} The sim or its rules have changed too, so either could be the cause of any drift.`;
  return areRulesSame
    ? `${change} The sim, its files and the game's data are as they were, so what best play has moved does not fail the check.`
    : `${change} That baseline does not record its rules, so they were checked by the figures that no search changes, and by whether best play does worse. A change to a maneuver could hide behind the better play, so record the baseline again before you change a rule.`;
}

export function expectationSentence(judged: JudgedExpectation, outline: Outline): string {
  const all =
    "cases" in judged
      ? judged.cases.map((each) => ({ result: each.result, told: () => describeCase(each, outline) }))
      : judged.verdicts.map(({ result, verdict }) => ({
          result,
          told: () =>
            `${seriesName(verdict, outline)} is ${verdict.verdict}${atPlace(outline.axes, verdict)} (${verdict.reason})`,
        }));
  if (judged.result === "pass") return `Pass: “${judged.claim}”.`;
  const like = all.filter(({ result }) => result === judged.result);
  const worst = like.slice(0, MOST_CASES).map(({ told }) => told());
  const verdict = judged.result === "fail" ? "Fail" : "Too close to call at this many trials";
  return `${verdict}: “${judged.claim}”${all.length > 1 ? `, in ${like.length} of ${all.length} cases` : ""}. ${like.length > 1 ? "The worst" : "It is"}: ${worst.join("; ")}.`;
}

/** How small a shift could have been seen in one study's sampled figures. Empty where all are exact. */
export function sensitivitySentence({ detectable, outline }: StudyCheck): string {
  const sampled = outline.metrics.filter(({ id }) => Object.hasOwn(detectable, id));
  const charted = sampled.filter(({ id }) => outline.charts.includes(id));
  const told = (charted.length > 0 ? charted : sampled.slice(0, 1)).map(({ id, kind }) => {
    const size = (value: number) =>
      `${Number((value * scaleOf(kind)).toPrecision(2))}${kind === "chance" ? " points" : ""}`;
    const [typical, worst] = [size(detectable[id]!.typical), size(detectable[id]!.worst)];
    return `${id} by ${typical}${worst === typical ? "" : ` (${worst} in the noisiest cell)`}`;
  });
  return told.join("; ");
}
