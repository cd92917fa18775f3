import { pointsText } from "../../analysis/balance/verdict.ts";
import type { Trying } from "../../analysis/review/retrial.ts";
import { placeName } from "../../analysis/review/showing.ts";
import type { Dial } from "../../analysis/tune/tune-space.ts";
import { FIGURES, type VerdictTuning, type VerdictTuningPlan } from "../../analysis/tune/tune-verdicts.ts";
import { counted } from "../../formula/counts.ts";
import { listed } from "../../study/lists.ts";
import type { Outline } from "../../study/results.ts";
import type { Answer } from "../answer.ts";
import type { Block } from "../blocks.ts";
import { type Changes, changesText, houseRuleText } from "../house-rule.ts";
import { nameIn } from "../names.ts";
import { answerOf } from "../review/follow-ups.ts";
import { reasonOf, verdictText } from "../review/words.ts";

/** `file` is where the house rule was written. */
export function verdictTuningAnswer(
  outline: Outline,
  { aims, dials, candidates }: VerdictTuningPlan,
  { found, shown, candidatesTried }: VerdictTuning,
  file?: string,
): Answer {
  const values = changesText(changesIn(dials, shown.trying));
  const among = `among ${counted(candidatesTried, "set")} of values`;
  const failure =
    candidatesTried < candidates.length
      ? `The search stopped, as fresh dice kept contradicting what it found ${among}. More trials or a wider goal may settle it.`
      : `Nothing was shown to meet the goal, ${among}.`;
  const success = values
    ? `The nearest values that meet the goal: ${values}.`
    : "The rule as it stands already meets the goal.";
  // Without its rivals, a maneuver's worth is only its gain again.
  const figures = FIGURES.filter(
    (figure) =>
      (figure !== "worth" || aims.some(({ needsRivals }) => needsRivals)) &&
      shown.overalls.some(({ judged }) => judged.some((each) => each.figures[figure])),
  );
  const rows = shown.overalls.flatMap(({ maneuver, judged }) =>
    judged.map((each) => ({
      maneuver,
      place: placeName(each),
      verdict: each.verdict,
      ...Object.fromEntries(figures.map((figure) => [figure, each.figures[figure]?.[0]])),
    })),
  );
  const columns = ["maneuver", "place", "verdict", ...figures];
  const cellText = (value: unknown) => (typeof value === "number" ? pointsText(value) : String(value ?? ""));
  const blocks: Block[] = [
    { heading: outline.title, level: 1 },
    { text: found ? success : failure },
    { text: `On fresh dice, ${values ? `with ${values}` : "as written"}:` },
    {
      list: shown.overalls.map(
        (each) => `${nameIn(outline, each.maneuver)} is ${verdictText(each)}: ${reasonOf(each)}.`,
      ),
    },
    { table: [columns, ...rows.map((row) => Object.values(row).map(cellText))], firstFigure: 3 },
    ...(file ? [{ text: `The house rule is in ${file}.` }] : []),
  ];
  const outcome = !found ? "not met" : values ? "met" : "already met";
  const data = { goal: aims.map(({ text }) => text), outcome, values: shown.trying, candidatesTried, rows };
  return { ...answerOf("tune", outline, blocks, columns, rows), data };
}

function changesIn(dials: Dial[], trying: Trying): Changes {
  return dials.flatMap(({ key, written }) => (key in trying ? { key, from: written, to: trying[key]! } : []));
}

export function verdictHouseRule(outline: Outline, { aims, dials }: VerdictTuningPlan, found: Trying): string {
  const about = `The nearest values for which ${listed(aims.map(({ text }) => text))}.`;
  return houseRuleText(outline, { title: `Tuned for ${outline.name}`, about }, changesIn(dials, found));
}
