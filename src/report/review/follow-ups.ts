import { labelOf, pointsText } from "../../analysis/balance/verdict.ts";
import { meansIn } from "../../analysis/review/changes.ts";
import type { Fix } from "../../analysis/review/fix.ts";
import { faultOf, meanIn, meanOf, type Overall, reviewOf } from "../../analysis/review/overall.ts";
import { listed } from "../../study/lists.ts";
import type { Outline, Results } from "../../study/results.ts";
import type { Answer } from "../answer.ts";
import { type Block, section } from "../blocks.ts";
import { shortKey } from "../figures.ts";
import { changesText, houseRuleText } from "../house-rule.ts";
import { nameIn } from "../names.ts";
import { tableCsv } from "../tables/csv.ts";
import { changeBlocks, variantBlocks } from "./review.ts";
import { assignments, reasonOf, verdictText } from "./words.ts";

type Row = Record<string, string | number | boolean | undefined>;

export function answerOf(kind: string, outline: Outline, blocks: Block[], columns: string[], rows: Row[]): Answer {
  return { kind, outline, blocks, charts: [], data: { [kind]: rows }, csv: tableCsv(rows, columns) };
}

const meanText = (overall: Overall, metric: "gain" | "always") => pointsText(meanIn(overall, metric));

function fixText(fix: Fix): string {
  const { before, after, outcome, tried } = fix;
  if (outcome === "eased")
    return `no number makes it a choice, since it gives up no attack. With ${changesText(fix.changes)} it is no longer too good: its mean gain goes from ${meanText(before, "gain")} to ${meanText(after!, "gain")}`;
  if (outcome === "mended") return `${changesText(fix.changes)} makes it ${verdictText(after!)}: ${reasonOf(after!)}`;
  if (tried.length === 0) return "it has no number to change, so its rule must be rewritten";
  const keys = listed(tried.map(shortKey));
  if (!after) return `no number will do. None of ${keys} moves it, so what stands in the way is in the rule itself`;
  const [from, to] = [before, after].map((each) => meanText(each, "always"));
  const obstacle =
    faultOf(after) !== faultOf(before)
      ? "the step from too strong to too weak is a single one"
      : faultOf(before) < 0
        ? `it is still not worth what it takes the place of: constant use changes the score by ${to} points, against ${from} as written`
        : reasonOf(after);
  return `no number was found, among ${keys}. The closest is ${changesText(fix.changes)}, under which it is ${verdictText(after)}; ${obstacle}`;
}

/** `whole` is the review with all the fixes, which were written to `file`. */
export function fixAnswer(
  outline: Outline,
  before: readonly Overall[],
  fixes: readonly Fix[],
  written?: { file: string; whole: Overall[] },
): Answer {
  const lineOf = (fix: Fix) =>
    `${nameIn(outline, fix.before.maneuver)} is ${verdictText(fix.before)}: ${fixText(fix)}.`;
  const linesOf = (wanted: Fix["outcome"]) => fixes.filter(({ outcome }) => outcome === wanted).map(lineOf);
  const afterAll = ({ before: { maneuver } }: Fix) => written?.whole.find((each) => each.maneuver === maneuver);
  const relapsed = fixes.filter((fix) => fix.outcome !== "not mended" && faultOf(afterAll(fix)!) !== 0);
  const blocks: Block[] = [
    { heading: "What would fix it", level: 1 },
    {
      text:
        fixes.length > 0
          ? "Each change was tried on fresh dice, with play searched for again."
          : `No maneuver ${before.some(faultOf) ? "that --fix names was found to be" : "here is"} too strong or a trap, so there is nothing to fix.`,
    },
    ...section("Mended", linesOf("mended")),
    ...section("Eased", linesOf("eased")),
    ...section("Not mended", linesOf("not mended")),
  ];
  if (written) {
    blocks.push({ heading: "All the fixes together", level: 2 }, ...changeBlocks(outline, before, written.whole));
    if (relapsed.length > 0)
      blocks.push({
        text: `Here the fix did not hold for ${listed(relapsed.map((fix) => nameIn(outline, fix.before.maneuver)))}: it lies on the edge, so go a step further.`,
      });
    blocks.push({ text: `They are in ${written.file}, which review takes after --house-rules.` });
  }
  const rows = fixes.map((fix) => ({
    maneuver: fix.before.maneuver,
    verdict: fix.before.verdict,
    outcome: fix.outcome,
    change: assignments(fix.changes),
    verdict_after: fix.after?.verdict,
    verdict_with_all: afterAll(fix)?.verdict,
    reason: fixText(fix),
  }));
  const columns = ["maneuver", "verdict", "outcome", "change", "verdict_after", "verdict_with_all", "reason"];
  return answerOf("fix", outline, blocks, columns, rows);
}

/** `buildsOn` are the house rules that were reviewed, by their paths from the new file. */
export function fixedHouseRules(outline: Outline, fixes: readonly Fix[], buildsOn: string[]): string {
  const told = fixes.map(({ before }) => `${nameIn(outline, before.maneuver)} (${labelOf(before)})`);
  const heading = { title: `Fixes from ${outline.name}`, about: `The nearest values found for ${listed(told)}.` };
  const changes = fixes.flatMap((fix) => fix.changes);
  return houseRuleText(outline, heading, changes, buildsOn);
}

/** What `compare` says of a balance study. */
export function verdictComparison(results: Results, against: string): Answer {
  const all = reviewOf(results);
  const rows = all
    .filter(({ variant }) => variant !== against)
    .map((after) => {
      const before = all.find(({ variant, maneuver }) => variant === against && maneuver === after.maneuver);
      const figures = (["gain", "worth"] as const).flatMap((metric) => {
        const [from, to] = before ? meansIn(before, after, metric) : [undefined, meanOf(after.all, metric)];
        return Object.entries({ from, to }).map(([end, mean]) => [
          `${metric}_${end}`,
          mean && Number(mean[0].toFixed(2)),
        ]);
      });
      const { variant, maneuver, verdict } = after;
      return {
        variant,
        maneuver,
        against,
        verdict_from: before?.verdict,
        verdict_to: verdict,
        ...Object.fromEntries(figures),
      };
    });
  const blocks = [{ heading: results.title, level: 1 }, ...variantBlocks(results, against)];
  return answerOf("compare", results, blocks, Object.keys(rows[0]!), rows);
}
