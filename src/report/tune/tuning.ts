import { stringify } from "yaml";
import type { JudgedClaim } from "../../analysis/judge-claim.ts";
import { TUNED, type Tuning } from "../../analysis/tune/tune.ts";
import type { Scalar } from "../../document/entry.ts";
import { counted } from "../../formula/counts.ts";
import { listed } from "../../study/lists.ts";
import type { Claim } from "../../study/read/claim.ts";
import type { MetricInfo, Outline } from "../../study/results.ts";
import type { Answer } from "../answer.ts";
import { blocksOf } from "../blocks.ts";
import { methodCaption } from "../captions.ts";
import { chartsOf } from "../charts/charts.ts";
import { describeCase } from "../claims.ts";
import { shortKey } from "../figures.ts";
import { type Changes, changesText, houseRuleText } from "../house-rule.ts";
import { resultsCsv } from "../tables/csv.ts";

/** `file` is where the house rule was written. */
export function tuningAnswer(
  tuning: Tuning,
  claims: readonly Claim[],
  file?: { path: string; fromSim: string },
): Answer {
  const { outcome, parameters, confirmation, judgments, runnersUp } = tuning;
  const tried = listed(parameters.map(({ key, tried }) => `${shortKey(key)} ${spanOf(tried)}`));
  const values = changesText(changesIn(tuning));
  const verdict = {
    "already met": "The rule as it stands already meets the goal, so there is nothing to change.",
    met: `The nearest values that meet the goal: ${values}.`,
    "not met": failureOf(tuning, values || "the rule as it stands"),
  }[outcome];
  const isOnEdge = judgments.some(({ result }) => result !== "pass");
  const proof = tuning.isProven
    ? ` Worked out exactly, it holds in every cell${isOnEdge ? ", so near the edge that a sample can fall on either side" : ""}.`
    : "";
  const others = runnersUp.map((trying) =>
    listed(Object.entries(trying).map(([key, value]) => `${shortKey(key)} = ${value}`)),
  );
  const results = {
    ...confirmation,
    metrics: confirmation.metrics.map((metric) => withGoal(metric, claims, judgments)),
  };

  const blocks = blocksOf(
    { heading: confirmation.title, level: 1 },
    { text: `${verdict}${proof}` },
    { text: `On fresh dice (seed ${confirmation.seed}; ${methodCaption(confirmation).toLowerCase()}):` },
    { list: judgments.map((judgment) => judgmentLine(judgment, confirmation)) },
    {
      text: `It could choose ${tried}.${others.length > 0 ? ` Next nearest, and not confirmed: ${others.join("; ")}.` : ""}`,
    },
    file && [
      { text: `The house rule is in ${file.path}. To run it beside the written rule, add this to the sim:` },
      { code: stringify({ variants: { [TUNED]: file.fromSim } }).trim() },
    ],
  );
  const { confirmation: _, judgments: __, ...found } = tuning;
  return {
    kind: "tune",
    outline: confirmation,
    blocks,
    charts: chartsOf(results).charts.filter(({ name }) => !name.endsWith(".spread")),
    data: {
      ...found,
      judgments: judgments.map(({ claim, result, cases }) => ({ claim, result, worst: cases[0]!.row })),
      confirmation,
    },
    csv: [...resultsCsv(confirmation)].join(""),
  };
}

/** It says that nothing meets the goal only where the search was finished, and the closest does not seem to meet it. */
function failureOf({ candidatesTried, obstacle, judgments }: Tuning, closest: string): string {
  const among = `among ${counted(candidatesTried, "set")} of values`;
  const advice = "More trials or a wider goal may settle it.";
  if (obstacle === "no effect")
    return `Nothing meets the goal, ${among}. All miss it by the same amount, so try other parameters.`;
  if (obstacle === "gave up")
    return `The search stopped, as fresh dice kept contradicting what it found ${among}. The closest is ${closest}. ${advice}`;
  const isRuledOut = judgments.some(
    ({ result, cases }) => result === "fail" || cases.some(({ miss }) => miss === Number.POSITIVE_INFINITY),
  );
  return isRuledOut
    ? `Nothing meets the goal, ${among}. The closest is ${closest}.`
    : `Nothing was shown to meet the goal, ${among}. The closest is ${closest}, and fresh dice put it at or near the goal. ${advice}`;
}

function judgmentLine({ claim, result, cases }: JudgedClaim, outline: Outline): string {
  const among = (wanted: string) =>
    cases.length > 1 ? ` in ${cases.filter((each) => each.result === wanted).length} of ${cases.length} cells` : "";
  const worst = describeCase(cases[0]!, outline);
  if (cases[0]!.miss === Number.POSITIVE_INFINITY) return `“${claim}” cannot be judged: ${worst}.`;
  if (result === "pass") return `“${claim}” holds${among("pass")}. Nearest the edge: ${worst}.`;
  // Or the cells that do not surely fail would be taken to pass.
  const hasUnsure = result === "fail" && cases.some((each) => each.result === "too close");
  const unsure = hasUnsure ? `, and is too close to call${among("too close")}` : "";
  return `“${claim}” ${result === "fail" ? "fails" : "is too close to the edge to call at this many trials"}${among(result)}${unsure}. The worst: ${worst}.`;
}

function spanOf(values: Scalar[]): string {
  const numbers = values.filter((value) => typeof value === "number").sort((a, b) => a - b);
  return numbers.length > 6
    ? `from ${numbers[0]} to ${numbers.at(-1)} (${numbers.length} values)`
    : `among ${(numbers.length > 0 ? numbers : values).join(", ")}`;
}

function withGoal(metric: MetricInfo, claims: readonly Claim[], judgments: JudgedClaim[]): MetricInfo {
  const own = claims.filter(
    ({ rival, where }, index) => !rival && !where && judgments[index]!.cases[0]!.row.metric === metric.id,
  );
  return { ...metric, goal: own.flatMap(({ min, max }) => [min, max]).filter(Number.isFinite) };
}

function changesIn({ parameters }: Tuning): Changes {
  return parameters.flatMap(({ key, written, value }) => (written === value ? [] : { key, from: written, to: value }));
}

export function tunedHouseRule(tuning: Tuning): string {
  const { goal, confirmation } = tuning;
  const changes = changesIn(tuning);
  const about = `The values nearest to ${listed(changes.map(({ key, from }) => `${shortKey(key)} = ${from}`))} for which ${listed(goal)}.`;
  return houseRuleText(confirmation, { title: `Tuned for ${confirmation.name}`, about }, changes);
}
