import { labelOf, pointsText, said, THRESHOLDS } from "../../analysis/balance/verdict.ts";
import type { Change } from "../../analysis/review/changes.ts";
import type { Retried } from "../../analysis/review/flips.ts";
import { faultOf, gainOf, meanOf, type Overall } from "../../analysis/review/overall.ts";
import { placeName, type Showing } from "../../analysis/review/showing.ts";
import { counted } from "../../formula/counts.ts";
import { listed } from "../../study/lists.ts";
import type { Outline } from "../../study/results.ts";
import { Z } from "../../study/run/estimate.ts";
import { shortKey } from "../figures.ts";
import { type Changes, changesText } from "../house-rule.ts";
import { nameIn } from "../names.ts";

const UNITS: Record<string, string> = {
  hp: " in hit points kept",
  capture: " in foes taken alive",
  escape: " in getting away",
};

export const REVIEW_KEY =
  "A gain is what a maneuver adds to plain attacks, in points: hundredths of a win, unless it says otherwise. Tactics come from a search, so “no use found” is no proof, and an unsure verdict could change with other dice.";

export function verdictText(overall: Overall): string {
  return `${labelOf(overall)}${overall.certainty === "unsure" ? " (unsure)" : ""}`;
}

export const placesOf = (showings: readonly Showing[]) => showings.map(placeName).join(", ");
export const strongIn = ({ useful }: Overall) => useful.filter((each) => gainOf(each) >= THRESHOLDS.dominant);
export const idleIn = ({ judged, useful }: Overall) => judged.filter((each) => !useful.includes(each));

export function reasonOf(overall: Overall): string {
  const { verdict, all, judged, useful } = overall;
  const [best] = useful;
  if (judged.length === 0) return (all.find((each) => each.verdict === verdict && each.goal) ?? all[0]!).reason;
  const among = judged.length === 1 ? placesOf(judged) : counted(judged.length, "scenario");
  if (!best) {
    const [always] = meanOf(judged, "unaimed_always") ?? meanOf(judged, "always")!;
    if (verdict === "neutral") {
      const [change, error] = meanOf(judged, "unaimed_always")!;
      return `it favors no one: used at every chance, it changes the score by ${pointsText(change)} ± ${pointsText(Z * error)} points`;
    }
    return `no tactic gains beyond the noise in ${among}${always <= -THRESHOLDS.useful ? `, and to use it at every chance loses ${said(always)} on average` : ""}`;
  }
  const countOf = (wanted: string) => useful.filter((each) => each.verdict === wanted).length;
  const most =
    gainOf(best) < THRESHOLDS.useful || best.goal === "capture"
      ? `in ${placeName(best)}, ${best.reason.split(";")[0]}`
      : `at best it gains ${said(gainOf(best))}${UNITS[best.goal] ?? ""}, in ${placeName(best)}`;
  const share = (count: number) => (judged.length === 1 ? "the one scenario that has it" : `${count} of ${among}`);
  const finding: Record<string, string> = {
    dominant:
      2 * countOf("dominant") >= judged.length
        ? `it is dominant in ${share(countOf("dominant"))}`
        : `it pays in all ${among}, and by ${THRESHOLDS.dominant} points or more in ${strongIn(overall).length}`,
    "stalls the fight": `it drags out ${share(countOf("stalls the fight"))}`,
    "always on":
      faultOf(overall) > 0
        ? "it gives up no attack, and is too good for that"
        : "it gives up no attack, so there is nothing to decide",
    overshadowed: `it is of use in ${share(useful.length)}, but another maneuver does better there`,
  };
  const ruled = countOf("dominant") > 0 && judged.length > 1 ? `, and dominant in ${countOf("dominant")}` : "";
  return `${finding[verdict] ?? `it is of use in ${share(useful.length)}${ruled}`}; ${most}`;
}

/** The lines that use it, in the scenario where it gains most. */
export function tacticOf({ maneuver, useful }: Overall): string {
  const best = useful.find(({ tactics }) => tactics);
  const roles = Object.entries(best?.tactics ?? {}).flatMap(([kind, { tactic, reactions = [] }]) => {
    const lines = [...tactic, ...reactions].map((line) => (typeof line === "string" ? { do: line } : line));
    const uses = lines.flatMap(({ do: action, if: condition, target, ...options }: Record<string, unknown>, place) => {
      if (action !== maneuver) return [];
      const isLast = lines.slice(0, place).some((each: Record<string, unknown>) => each.do === "attack" && !each.if);
      const how = [
        ...Object.entries(options).map(([name, value]) => `with ${name} ${value}`),
        target && `on the ${target}`,
        condition && `if ${condition}`,
        isLast && !best!.isExtra && "when it cannot attack",
      ];
      return how.filter(Boolean).join(" ") || "whenever it can";
    });
    return uses.length > 0 ? `the ${kind} uses it ${uses.join(", and else ")}` : [];
  });
  return roles.length > 0 ? `In ${placeName(best!)}, ${roles.join("; ")}.` : "";
}

export function changeText(outline: Pick<Outline, "maneuvers">, { before, after, moved }: Change): string {
  const name = nameIn(outline, after.maneuver);
  if (!before) return `${name} is new. Its verdict is ${verdictText(after)}: ${reasonOf(after)}.`;
  const figures = listed(
    moved.map(({ metric, from, to }) => `its mean ${metric} goes from ${pointsText(from)} to ${pointsText(to)}`),
  );
  const cause =
    moved.length > 0 && moved.every(({ metric }) => metric === "worth")
      ? ", a side effect: alone it does as before"
      : "";
  const verdict =
    before.verdict === after.verdict
      ? `stays ${verdictText(after)}`
      : `goes from ${verdictText(before)} to ${verdictText(after)}`;
  return `${name} ${verdict}${figures ? `; ${figures}${cause}` : ", though no mean has moved beyond the noise"}.`;
}

export const assignments = (changes: Changes) => changes.map(({ key, to }) => `${shortKey(key)}=${to}`).join(" ");

export function flipText(before: Overall, { changes, after }: Retried): string {
  return `goes from ${verdictText(before)} to ${verdictText(after)} with ${changesText(changes)}. The ruling: ${changes[0]!.meaning}.`;
}

export function proposalText(before: Overall, { changes, after }: Retried): string {
  const [from, to] = [before, after].map(({ judged }) => pointsText(meanOf(judged, "gain")![0]));
  const verdict = after.verdict === before.verdict ? "no longer too good" : verdictText(after);
  return `${changesText(changes)} makes it ${verdict}; its mean gain goes from ${from} to ${to}.`;
}
