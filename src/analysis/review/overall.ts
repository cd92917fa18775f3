import { mean, median } from "simple-statistics";
import type { Measured } from "../../fight/search/rating.ts";
import { groupBy } from "../../study/lists.ts";
import type { Results } from "../../study/results.ts";
import { Z } from "../../study/run/estimate.ts";
import { type Certainty, THRESHOLDS, type Verdict } from "../balance/verdict.ts";
import { wideningFor } from "../significance.ts";
import { placeName, type Showing, showingsOf } from "./showing.ts";

/** One maneuver's verdict over all scenarios. Each list has the largest gain first. */
export interface Overall {
  maneuver: string;
  verdict: Verdict;
  certainty: Certainty | undefined;
  all: Showing[];
  /** Where it came up in a fight that could go either way. */
  judged: Showing[];
  /** Of those, where its gain or its worth is beyond the noise of all of them together. */
  useful: Showing[];
}

export type Reviewed = Overall & { variant: string; rulings: string[] };

const OF_USE: readonly string[] = ["dominant", "always on", "situational", "overshadowed", "stalls the fight"];
/** Constant use of a neutral maneuver changes a score by less than this, or than the noise. */
const NEUTRAL = 2;

export const gainOf = ({ figures }: Showing) => figures.gain?.[0] ?? 0;

export const placesIn = ({ verdicts = [] }: Pick<Results, "verdicts">) => new Set(verdicts.map(placeName)).size;

export function reviewOf(results: Pick<Results, "verdicts" | "rows">): Reviewed[] {
  const places = placesIn(results);
  return groupBy(showingsOf(results), ({ variant, maneuver }) => JSON.stringify([variant, maneuver])).map((all) => ({
    ...overallOf(all, places),
    variant: all[0]!.variant,
    rulings: all[0]!.rulings,
  }));
}

/** `places` is how many scenarios the study has, whether or not they ask about this maneuver. */
export function overallOf(all: Showing[], places: number): Overall {
  const judged = all
    .filter(({ figures, verdict }) => figures.gain && verdict !== "too lopsided to judge")
    .sort((a, b) => gainOf(b) - gainOf(a));
  const reach = Z * wideningFor(judged.length);
  const surely = ([value, error]: Measured = [0, 0]) => value - reach * error;
  const leastUse = ({ figures }: Showing) => Math.max(surely(figures.gain), surely(figures.worth));
  const useful = judged.filter((each) => OF_USE.includes(each.verdict) && leastUse(each) > 0);
  const ruled = (verdict: Verdict, isFirm?: boolean): Overall => {
    const isProven = judged.every(({ certainty }) => certainty === "proven");
    const certainty = isFirm === undefined ? undefined : isProven ? "proven" : isFirm ? "likely" : "unsure";
    return { maneuver: all[0]!.maneuver, verdict, certainty, all, judged, useful };
  };
  if (judged.length === 0)
    return ruled(
      all.some(({ verdict }) => verdict === "too lopsided to judge") ? "too lopsided to judge" : "not judged",
    );

  if (useful.length === 0) {
    const isFirm = judged.every(({ figures: { gain } }) => gain![0] < Math.max(THRESHOLDS.useful, Z * gain![1]));
    const isHarmless = ({ isUtility, figures: { unaimed_always: change } }: Showing) =>
      isUtility && change && Math.abs(change[0]) < Math.max(NEUTRAL, reach * change[1]);
    return ruled(judged.every(isHarmless) ? "neutral" : "trap", isFirm);
  }
  const countOf = (...verdicts: Verdict[]) =>
    useful.filter(({ verdict }) => verdicts.includes(verdict as Verdict)).length;
  const isUsual = (count: number) => 2 * count >= judged.length;
  // To rule one scenario is what a maneuver that was written for it should do.
  const isWide = (count: number) => isUsual(count) && count >= Math.min(2, places);
  const isOneFirm = judged.length === 1 && judged[0]!.certainty !== "unsure";
  const [dominant, stalling] = [countOf("dominant"), countOf("stalls the fight")];
  const automatic = judged[0]!.isExtra ? countOf("always on", "dominant") : 0;
  if (isWide(dominant)) return ruled("dominant", isOneFirm || isWide(dominant - 1));
  // An opener such as a charge takes few of the attacks, but is no choice if it pays well in every fight.
  const pays = ({ goal, isExtra }: Showing) => goal !== "capture" && !isExtra;
  const middling = median(judged.map(gainOf));
  if (judged.length > 2 && useful.filter(pays).length === judged.length && middling >= THRESHOLDS.dominant)
    return ruled("dominant", middling >= THRESHOLDS.dominant + reach * meanOf(judged, "gain")![1]);
  if (isWide(stalling)) return ruled("stalls the fight", isOneFirm || isWide(stalling - 1));
  if (isUsual(automatic)) return ruled("always on", isOneFirm || isUsual(automatic - 1));
  if (countOf("overshadowed") === useful.length)
    return ruled("overshadowed", useful.length > 1 || useful[0]!.certainty !== "unsure");
  const couldRule = judged.length > 2 && (isWide(dominant + 1) || (automatic > 0 && isUsual(automatic + 1)));
  return ruled(
    "situational",
    !couldRule && (useful.length > 2 || useful.some((each) => leastUse(each) >= THRESHOLDS.useful)),
  );
}

/** 1 for too strong, −1 for too weak, and 0 where there is nothing to mend. */
export function faultOf({ verdict, judged }: Overall): number {
  if (verdict === "trap") return -1;
  const isTooGood = verdict === "always on" && judged.length > 1 && median(judged.map(gainOf)) >= THRESHOLDS.dominant;
  return verdict === "dominant" || verdict === "stalls the fight" || isTooGood ? 1 : 0;
}

/** The mean of a figure over the scenarios that have it. */
export function meanOf(showings: readonly Showing[], metric: keyof Showing["figures"]): Measured | undefined {
  const all = showings.flatMap(({ figures }) => (figures[metric] ? [figures[metric]] : []));
  if (all.length === 0) return undefined;
  return [mean(all.map(([value]) => value)), Math.hypot(...all.map(([, error]) => error)) / all.length];
}

/** Likewise over those in which it was judged, and 0 where there are none. */
export const meanIn = ({ judged }: Overall, metric: "gain" | "always") => meanOf(judged, metric)?.[0] ?? 0;
