import { labelOf, pointsText, VERDICTS } from "../../analysis/balance/verdict.ts";
import { changesBetween, meansIn } from "../../analysis/review/changes.ts";
import { flipsOf, proposalFor, retriedIn } from "../../analysis/review/flips.ts";
import {
  faultOf,
  gainOf,
  meanIn,
  meanOf,
  type Overall,
  type Reviewed,
  reviewOf,
} from "../../analysis/review/overall.ts";
import { placeName } from "../../analysis/review/showing.ts";
import { counted } from "../../formula/counts.ts";
import { capitalized, groupBy, listed } from "../../study/lists.ts";
import { describeMatch } from "../../study/plan/matches.ts";
import { reviewedAmong } from "../../study/read/readings.ts";
import type { Outline, Results } from "../../study/results.ts";
import { Z } from "../../study/run/estimate.ts";
import { type Block, section } from "../blocks.ts";
import { shortKey } from "../figures.ts";
import { labelIn, nameIn } from "../names.ts";
import { csvOf } from "../tables/csv.ts";
import {
  assignments,
  changeText,
  flipText,
  idleIn,
  placesOf,
  proposalText,
  REVIEW_KEY,
  reasonOf,
  strongIn,
  tacticOf,
} from "./words.ts";

/** In points of plain play's score. Other rules that move it this far leave the fights less even. */
const TILT = 10;

/** By variant, and within each the strongest first. */
export function byVariant(results: Results): Reviewed[][] {
  const rank = ({ verdict }: Overall) => VERDICTS.indexOf(verdict);
  return groupBy(reviewOf(results), ({ variant }) => variant).map((all) =>
    all.sort((a, b) => rank(a) - rank(b) || meanIn(b, "gain") - meanIn(a, "gain")),
  );
}

const subjectOf = (variants: Reviewed[][]) => variants[reviewedAmong(variants)]!;

export function changeBlocks(outline: Outline, before: readonly Overall[], after: readonly Overall[]): Block[] {
  const lines = changesBetween(before, after).map((change) => changeText(outline, change));
  const attackers = after.flatMap((each) => {
    const earlier = before.find(({ maneuver }) => maneuver === each.maneuver);
    return earlier && each.judged.length > 0 && each.judged.every(({ goal }) => goal === "win")
      ? [[earlier, each] as const]
      : [];
  });
  const [widest] = attackers.sort(([, a], [, b]) => b.judged.length - a.judged.length);
  const [from, to] = widest ? meansIn(...widest, "plain") : [];
  if (from && to && Math.abs(to[0] - from[0]) >= TILT)
    lines.push(
      `Against the same foes, plain attacks now score ${pointsText(to[0])} on average, and not ${pointsText(from[0])}.`,
    );
  return [
    lines.length > 0 ? { list: lines } : { text: "No verdict changes, and no gain or worth moves beyond the noise." },
  ];
}

/** What each variant changes, against the one named or else the base. */
export function variantBlocks(results: Results, against = results.variants[0]!.name): Block[] {
  const variants = byVariant(results);
  const base = variants.find(([first]) => first!.variant === against)!;
  return variants
    .filter((each) => each !== base)
    .flatMap((each) => [
      { heading: `What changes under “${labelIn(results, each[0]!.variant)}”`, level: 2 },
      ...changeBlocks(results, base, each),
    ]);
}

/** One line for each verdict, with the maneuvers that have it. */
export function conclusionsOf(results: Results): string[] {
  return groupBy(subjectOf(byVariant(results)), labelOf).map(
    (all) =>
      `${labelOf(all[0]!)}: ${all.map((each) => `${nameIn(results, each.maneuver)}${each.certainty === "unsure" ? "?" : ""}`).join(", ")}`,
  );
}

function proposalBlocks(results: Results, shown: readonly Overall[]): Block[] {
  const faulty = shown.filter((each) => faultOf(each) !== 0);
  const lines = faulty.flatMap((each) => {
    const proposal = proposalFor(results, each);
    return proposal ? `${nameIn(results, each.maneuver)}: ${proposalText(each, proposal)}` : [];
  });
  const open = faulty.filter((each) => !proposalFor(results, each));
  const failed = open.filter(({ maneuver }) =>
    results.readings?.some((each) => each.isFix && each.maneuver === maneuver),
  );
  const namesOf = (some: Overall[]) => listed(some.map(({ maneuver }) => nameIn(results, maneuver)));
  const untried = open.filter((each) => !failed.includes(each));
  const remarks = [
    failed.length > 0 && `What the sim proposes for ${namesOf(failed)} does not hold here.`,
    untried.length > 0 && `The sim proposes no fix for ${namesOf(untried)}.`,
    "quintain review --fix looks for the nearest.",
  ];
  if (faulty.length === 0) return [];
  return [
    { heading: "Proposed fixes", level: 2 },
    ...(lines.length > 0 ? [{ list: lines }] : []),
    ...(open.length > 0 ? [{ text: remarks.filter(Boolean).join(" ") }] : []),
  ];
}

function flipBlocks(results: Results, shown: readonly Overall[]): Block[] {
  const lines = shown.flatMap((before) =>
    flipsOf(results, before).map((flip) => `${nameIn(results, before.maneuver)} ${flipText(before, flip)}`),
  );
  const tried = retriedIn(results).filter(({ isFix }) => !isFix).length;
  const scope =
    tried > 0
      ? `Of ${counted(tried, "other reading")} played in full, ${lines.length || "none"} changed a verdict.`
      : "No other reading of a ruling was played in full.";
  return [
    { heading: "Rulings that decide a verdict", level: 2 },
    ...(lines.length > 0 ? [{ list: lines }] : []),
    { text: `${scope} quintain review --rulings looks through them all.` },
  ];
}

/** `isFull` adds each maneuver's tactic and places, and the scenarios. */
export function reviewBlocks(results: Results, isFull: boolean): Block[] {
  const variants = byVariant(results);
  const shown = subjectOf(variants);
  const under = variants.length > 1 ? `, under “${labelIn(results, shown[0]!.variant)}”` : "";
  const lineOf = (each: Overall) => {
    const more = [
      strongIn(each).length > 1 && `Strong in ${placesOf(strongIn(each))}.`,
      each.useful.length > 0 && idleIn(each).length > 0 && `Idle in ${placesOf(idleIn(each))}.`,
      tacticOf(each),
    ];
    const head = `${nameIn(results, each.maneuver)}${each.certainty === "unsure" ? " (unsure)" : ""}: ${reasonOf(each)}.`;
    return [head, ...(isFull ? more : [])].filter(Boolean).join(" ");
  };
  const scenarios = (results.scenarios ?? []).map(({ name, about }) => {
    const matches = results.matches?.filter(({ cell }) => cell.scenario === name).map(describeMatch) ?? [];
    return [name, [about, matches.length > 0 && `Matched: ${listed(matches)}`].filter(Boolean).join(". ")]
      .filter(Boolean)
      .join(": ");
  });
  return [
    { heading: results.title, level: 1 },
    ...variantBlocks(results),
    ...groupBy(shown, labelOf).flatMap((all) => section(`${capitalized(labelOf(all[0]!))}${under}`, all.map(lineOf))),
    ...proposalBlocks(results, shown),
    ...flipBlocks(results, shown),
    { text: REVIEW_KEY },
    ...(isFull ? [{ heading: "Scenarios", level: 2 }, { list: scenarios }] : []),
  ];
}

/** `review.csv`: a row for each maneuver. */
export function reviewCsv(results: Results): string {
  const variants = byVariant(results);
  const shown = subjectOf(variants);
  const written = shown === variants[0] ? undefined : variants[0]!;
  const rounded = (value: number | undefined) => value && Number(value.toFixed(2));
  const rows = shown.map((each) => {
    const best = each.useful[0] ?? each.judged[0];
    const before = written?.find(({ maneuver }) => maneuver === each.maneuver);
    return {
      maneuver: each.maneuver,
      verdict: each.verdict,
      certainty: each.certainty,
      reason: reasonOf(each),
      best_scenario: best && placeName(best),
      goal: best?.goal,
      best_gain: best && rounded(gainOf(best)),
      plus_or_minus: best && rounded(Z * best.figures.gain![1]),
      mean_gain: rounded(meanOf(each.judged, "gain")?.[0]),
      strong_in: placesOf(strongIn(each)),
      useful_in: placesOf(each.useful),
      idle_in: placesOf(idleIn(each)),
      tactic: tacticOf(each),
      flips: flipsOf(results, each)
        .map(({ changes, after }) => `${assignments(changes)}: ${after.verdict}`)
        .join("; "),
      fix: assignments(proposalFor(results, each)?.changes ?? []),
      rulings: each.rulings.map(shortKey).join(" "),
      ...(written && {
        base_verdict: before?.verdict,
        base_mean_gain: before && rounded(meanOf(before.judged, "gain")?.[0]),
      }),
    };
  });
  return csvOf([Object.keys(rows[0]!), ...rows.map((row) => Object.values(row))]);
}
