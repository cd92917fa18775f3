import { NEWLY_ALLOWED } from "../../analysis/compare/differencing.ts";
import { type RankedRuling, rankRulings } from "../../analysis/rulings/rank-rulings.ts";
import type { Sensitivity, SwingRow } from "../../analysis/rulings/sensitivity.ts";
import { counted } from "../../formula/counts.ts";
import { groupBy, unique } from "../../study/lists.ts";
import { TOO_LARGE } from "../../study/results.ts";
import type { Answer } from "../answer.ts";
import { type Block, blocksOf, firstFew } from "../blocks.ts";
import { type Chart, fileStem } from "../charts/charts.ts";
import { tornadoChart } from "../charts/tornado.ts";
import { metricTitle, shortKey } from "../figures.ts";
import { DIFFERENCE_COLUMNS, differenceCaption, endsOf, shiftSize } from "../gate/shifts.ts";
import { metricIn, nameIn } from "../names.ts";
import { atPlace } from "../places.ts";
import { axisColumns, type Column, tableCsv } from "../tables/csv.ts";
import { chartedMetrics } from "../tables/tables.ts";

const MOST_UPSETS = 3;

export function sensitivityAnswer(sensitivity: Sensitivity): Answer {
  const { axes, rows, charts, title, isBalance, isNarrowed } = sensitivity;
  const ranked = rankRulings(sensitivity, charts);
  const moving = ranked.filter(({ swings, upsets }) => swings.length + upsets.length > 0);
  const otherMetrics = sensitivity.metrics.map(({ id }) => id).filter((id) => !charts.includes(id));
  const elsewhere = rankRulings(sensitivity, otherMetrics).filter(
    ({ key, swings }) => swings.length > 0 && moving.every((each) => each.key !== key),
  );
  const unsolved = unique(rows.filter(({ note }) => note.startsWith(TOO_LARGE)).map(({ key }) => key));
  const still = ranked.filter(
    ({ key }) => !unsolved.includes(key) && [...moving, ...elsewhere].every((each) => each.key !== key),
  );
  const others = elsewhere.map(({ key, swings }) => `${shortKey(key)} (${swings[0]!.metric})`);
  const stillLine = (isSampled: boolean, how: string): Block[] => {
    const keys = still.filter((ruling) => ruling.isSampled === isSampled).map(({ key }) => shortKey(key));
    return keys.length > 0 ? [{ text: `${how}: ${keys.join(", ")}.` }] : [];
  };
  const what = isBalance ? "a verdict or a gain" : new Intl.ListFormat("en", { type: "disjunction" }).format(charts);
  const summary =
    ranked.length === 0
      ? "These results rest on no ruling of ours."
      : `Of the ${counted(ranked.length, "ruling or guess", "rulings and guesses")} that ${isNarrowed ? "--only picks" : "these results can rest on"}, ${counted(moving.length, "moves", "move")} ${what}. Each was varied alone. ${differenceCaption(sensitivity)}.`;

  const verdictColumns: Column<SwingRow>[] = [
    ["verdict_from", ({ verdicts }) => verdicts![0]],
    ["verdict_to", ({ verdicts }) => verdicts![1]],
  ];
  const csv = tableCsv(rows, [
    ["ruling", ({ key }) => key],
    "ours",
    "tried",
    "variant",
    "maneuver",
    ...axisColumns(axes),
    "metric",
    ...DIFFERENCE_COLUMNS,
    ...(isBalance ? verdictColumns : []),
  ]);
  return {
    kind: "rulings",
    outline: sensitivity,
    blocks: blocksOf(
      { heading: title, level: 1 },
      { text: `${summary}${scopeOf(sensitivity)}` },
      { list: moving.map((ruling) => sentenceOn(ruling, sensitivity)) },
      others.length > 0 && { text: `These move only other metrics, which --metric shows: ${others.join(", ")}.` },
      unsolved.length > 0 && {
        text: `Some cells are ${TOO_LARGE}, so these may move more than is shown: ${unsolved.map(shortKey).join(", ")}. Use --method auto.`,
      },
      stillLine(false, "These change nothing here"),
      stillLine(true, "These change nothing beyond the noise"),
    ),
    charts: tornadoes(sensitivity, ranked),
    data: {
      ...sensitivity,
      ranking: ranked.map((ruling) => ({
        key: ruling.key,
        matters: moving.includes(ruling),
        largest: ruling.swings[0] ?? null,
      })),
    },
    csv,
  };
}

/** Names the variant, where a reader could take the answer for that of the whole sim. */
function scopeOf({ variants, rulesets, rows: [row] }: Sensitivity): string {
  const variant = variants.find(({ name }) => name === row?.variant);
  if (!variant || (variant === variants[0] && rulesets.length === 1)) return "";
  return ` This is for “${variant.label}” only; --variant picks another.`;
}

function sentenceOn({ key, swings: [largest], upsets }: RankedRuling, sensitivity: Sensitivity): string {
  const { axes, maneuvers, meanings, isBalance } = sensitivity;
  const nameOf = (id: string) => nameIn(sensitivity, id);
  const reading = ({ tried, ours }: SwingRow) => `With ${tried} in place of ${ours}`;
  const upset = groupBy(upsets, ({ maneuver, alternative, verdicts, note }) =>
    JSON.stringify([maneuver, alternative, verdicts ?? note.startsWith(NEWLY_ALLOWED)]),
  ).map((group) => {
    const row = group[0]!;
    const cells = groupBy(group, ({ cell }) => JSON.stringify(cell)).length;
    const where = cells > 1 ? ` in ${cells} cells` : atPlace(axes, row);
    const doubt = row.verdicts && row.method === "sample" ? " (best found, so noise can do this near a threshold)" : "";
    return `${reading(row)}, ${nameOf(row.maneuver)} ${row.verdicts ? `goes from ${row.verdicts.join(" to ")}` : row.note.startsWith(NEWLY_ALLOWED) ? "becomes allowed" : "is not allowed"}${where}${doubt}.`;
  });
  const swing = (row: SwingRow) => {
    const metric = metricIn(sensitivity, row.metric);
    const subject = isBalance
      ? `the gain of ${nameOf(row.maneuver)}`
      : `“${metricTitle(metric)}”${maneuvers.length > 1 ? ` for ${nameOf(row.maneuver)}` : ""}`;
    const size = `${axes.length > 0 ? "up to " : ""}${shiftSize(row, metric.kind)}${isBalance ? " points" : ""}`;
    return `${reading(row)}, ${subject} ${row.value! > 0 ? "rises" : "falls"} by ${size}: from ${endsOf(row, metric.kind).join(" to ")}${atPlace(axes, row)}.`;
  };
  return [
    `${shortKey(key)} (${meanings[key]}).`,
    ...firstFew(upset, MOST_UPSETS, "rulings.csv."),
    ...(largest ? [swing(largest)] : []),
  ].join(" ");
}

function tornadoes(sensitivity: Sensitivity, ranked: RankedRuling[]): Chart[] {
  const { maneuvers, axes } = sensitivity;
  const captions = [
    `${differenceCaption(sensitivity)}. Each bar is one other reading${axes.length > 0 ? ", in the cell that it moves most" : ""}.`,
  ];
  return maneuvers.flatMap(({ id, name }) =>
    chartedMetrics(sensitivity).flatMap((metric) => {
      const widthOf = (bars: SwingRow[]) =>
        Math.max(0, ...bars.map(({ value }) => value!)) - Math.min(0, ...bars.map(({ value }) => value!));
      const bars = ranked
        .map(({ swings }) => swings.filter((row) => row.maneuver === id && row.metric === metric.id))
        .filter((readings) => readings.length > 0)
        .sort((a, b) => widthOf(b) - widthOf(a));
      return bars.length > 0
        ? {
            name: `${id}.${fileStem(metric)}`,
            ...tornadoChart(metric, id === "fight" ? "" : name, axes, bars, captions),
          }
        : [];
    }),
  );
}
