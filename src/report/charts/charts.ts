import type { TopLevelSpec } from "vega-lite";
import { count } from "../../formula/counts.ts";
import { looseName } from "../../formula/nearest.ts";
import { listed } from "../../study/lists.ts";
import type { MetricInfo, Results, Row } from "../../study/results.ts";
import { caveatsOf, gapCaptions, methodCaption } from "../captions.ts";
import { metricTitle } from "../figures.ts";
import { labelIn, nameIn } from "../names.ts";
import { isNumeric, placeOf } from "../places.ts";
import { chartedMetrics } from "../tables/tables.ts";
import { balanceCharts } from "./balance-charts.ts";
import { bars } from "./bars.ts";
import { heatMaps } from "./heat-maps.ts";
import { lines } from "./lines.ts";
import { type Plot, plotOf } from "./points.ts";
import { spread } from "./spread.ts";
import { type Drawn, finishSpec } from "./style.ts";

export const CHART_POINT_LIMIT = 12_000;

export interface Chart {
  /** The stem of its files. */
  name: string;
  title: string;
  spec: TopLevelSpec;
}

/** A chart for each charted metric, then one of the spread of each amount. */
export function chartsOf(results: Results): { charts: Chart[]; warnings: string[] } {
  if (results.verdicts) return { charts: balanceCharts(results), warnings: [] };
  const plots = chartedMetrics(results).map((metric) => plotOf(results, metric));
  const tooLarge = plots.filter(({ rows }) => rows.length > CHART_POINT_LIMIT);
  const charts = [...plots.filter((plot) => !tooLarge.includes(plot)).map(meanChart), ...plots.flatMap(spreadChart)];
  const names = tooLarge.map(({ metric }) => metric.id).join(", ");
  const warning = `${results.name}: no chart of ${names}, since a chart is limited to ${count(CHART_POINT_LIMIT)} cells`;
  return { charts, warnings: tooLarge.length > 0 ? [warning] : [] };
}

export function fileStem(metric: MetricInfo): string {
  return /^[a-z\d_.-]+$/.test(metric.id) ? metric.id : looseName(metric.id);
}

function captionsOf({ results, series }: Plot, rows: Row[], how: string): string[] {
  const subject = series.length === 1 || rows.every(({ maneuver }) => maneuver === rows[0]!.maneuver);
  const isOneVariant = results.variants.length > 1 && rows.every(({ variant }) => variant === rows[0]!.variant);
  const name = [
    subject && `${nameIn(results, rows[0]!.maneuver)}. `,
    isOneVariant && `Under “${labelIn(results, rows[0]!.variant)}”. `,
  ]
    .filter(Boolean)
    .join("");
  const searched = results.policies?.some(({ quality }) => quality === "best found")
    ? " “Best” is the best found by a search."
    : "";
  return [
    `${name}${methodCaption({ ...results, rows })}.${searched} ${how}`.trim(),
    ...caveatsOf(results, rows),
    ...gapCaptions(rows).slice(0, 4),
  ];
}

export function meanChart(plot: Plot): Chart {
  const { results, metric, rows } = plot;
  const [first, second, ...others] = results.axes;
  const isLines = first !== undefined && isNumeric(first) && first.values.length > 1;
  const drawn: Drawn & { caption?: string } =
    first && second ? heatMaps(plot, [first, second, ...others]) : isLines ? lines(plot, first) : bars(plot);
  const hasIntervals = !second && rows.some(({ low, high }) => low !== high);
  const intervals = hasIntervals ? `${isLines ? "Bands" : "Dark rules"} are 95% intervals, often too thin to see.` : "";
  const by = listed(results.axes.map(({ label }) => label));
  const title = `${metricTitle(metric)}${metric.kind === "amount" ? " (mean)" : ""}${by && `, by ${by}`}`;
  const ghost = plot.ghost && !second && `The pale ${isLines ? "line" : "bar"} behind is ${plot.ghost.name}.`;
  const captions = captionsOf(plot, rows, [intervals, drawn.caption, ghost].filter(Boolean).join(" "));
  return { name: fileStem(plot.metric), title, spec: finishSpec(title, captions, drawn) };
}

export function spreadChart(plot: Plot): Chart[] {
  const drawn = spread(plot);
  if (!drawn) return [];
  const place = placeOf(plot.results.axes, plot.results.resolved).join(", ");
  const title = `${metricTitle(plot.metric)}: the spread${place && ` at ${place}`}`;
  const captions = captionsOf(
    plot,
    drawn.rows,
    `Each bar is a share of the trials${plot.metric.given ? " that count" : ""}.`,
  );
  return [{ name: `${fileStem(plot.metric)}.spread`, title, spec: finishSpec(title, captions, drawn) }];
}
