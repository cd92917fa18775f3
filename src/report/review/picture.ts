import { labelOf } from "../../analysis/balance/verdict.ts";
import { flipsOf, proposalFor } from "../../analysis/review/flips.ts";
import { faultOf, type Overall } from "../../analysis/review/overall.ts";
import { placeName, type Showing } from "../../analysis/review/showing.ts";
import { unique } from "../../study/lists.ts";
import { reviewedAmong } from "../../study/read/readings.ts";
import { SCENARIO } from "../../study/read/scenarios.ts";
import type { Results } from "../../study/results.ts";
import { nameIn } from "../names.ts";
import { byVariant } from "./review.ts";
import { flipText, proposalText, reasonOf, tacticOf } from "./words.ts";

/** A review as the page shows it. */
export interface ReviewPicture {
  /** The variant that it is of, where the sim has others. */
  variant?: { name: string; label: string };
  places: { name: string; about: string }[];
  lines: ReviewLine[];
}

export interface ReviewLine {
  id: string;
  name: string;
  label: string;
  isUnsure: boolean;
  isFaulty: boolean;
  reason: string;
  tactic: string;
  /** Those in which it was judged, the largest gain first. A gain that may be luck is labeled as no use. */
  showings: (Pick<Showing, "cell" | "goal" | "figures" | "tactics"> & { place: string; label: string })[];
  flips: string[];
  /** Its `sets` make the change, in the scenario where it is then of most use. */
  fix?: { text: string; sets: [key: string, value: string][] };
}

export function pictureOf(results: Results): ReviewPicture {
  const reviewed = reviewedAmong(results.variants);
  const { name, label } = results.variants[reviewed]!;
  const places = unique(results.verdicts!.map(placeName));
  const scenarios = results.scenarios!;
  const scenarioAt = (place: string) => scenarios.findIndex((each) => `${place} (`.startsWith(`${each.name} (`));
  return {
    ...(results.variants.length > 1 && { variant: { name, label } }),
    places: places
      .sort((a, b) => scenarioAt(a) - scenarioAt(b))
      .map((place) => ({ name: place, about: scenarios[scenarioAt(place)]!.about })),
    lines: byVariant(results)[reviewed]!.map((overall) => lineOf(results, overall)),
  };
}

function lineOf(results: Results, overall: Overall): ReviewLine {
  const { maneuver, judged, useful } = overall;
  const proposal = proposalFor(results, overall);
  return {
    id: maneuver,
    name: nameIn(results, maneuver),
    label: labelOf(overall),
    isUnsure: overall.certainty === "unsure",
    isFaulty: faultOf(overall) !== 0,
    reason: reasonOf(overall),
    tactic: tacticOf(overall),
    showings: judged.map((each) => ({
      place: placeName(each),
      cell: each.cell,
      goal: each.goal,
      figures: each.figures,
      tactics: each.tactics,
      label: labelOf(useful.includes(each) ? each : { verdict: overall.verdict === "neutral" ? "neutral" : "trap" }),
    })),
    flips: flipsOf(results, overall).map((flip) => `It ${flipText(overall, flip)}`),
    fix: proposal && {
      text: proposalText(overall, proposal),
      sets: [
        [SCENARIO, String(proposal.after.useful[0]!.cell[SCENARIO])],
        ...proposal.changes.map(({ key, to }): [string, string] => [key, String(to)]),
      ],
    },
  };
}
