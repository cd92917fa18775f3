import { unique } from "../../study/lists.ts";
import type { AxisInfo } from "../../study/results.ts";
import { DESCRIPTION, type Plot, pointOf, seriesColor } from "./points.ts";
import { type Drawn, inPanels, MUTED, valueAxis } from "./style.ts";

const MOST_LINES_TOGETHER = 6;
const DASHES = [
  [1, 0],
  [7, 3],
  [2, 3],
  [9, 3, 2, 3],
  [4, 4],
  [12, 3],
];

/** A line with its interval band for each series. Too many to tell apart get a panel each, beside the first as a yardstick. */
export function lines(plot: Plot, axis: AxisInfo): Drawn & { caption?: string } {
  const { metric, rows, series } = plot;
  const points = rows.map((row) => ({ ...pointOf(plot, row), x: row.cell[axis.key] as number }));
  const xs = unique(points.map(({ x }) => x));
  const isTogether = series.length <= MOST_LINES_TOGETHER;
  const x = {
    field: "x",
    type: "quantitative",
    title: axis.label,
    scale: { zero: false, nice: false, reverse: axis.descending, padding: 8 },
    axis: {
      grid: false,
      format: "~f",
      ...(xs.length <= (isTogether ? 21 : 8) ? { values: xs } : xs.every(Number.isInteger) && { tickMinStep: 1 }),
    },
  };
  const isFlatZero = points.every(({ value, ghost }) => !value && !ghost);
  const y = (field: string) => ({
    field,
    type: "quantitative",
    title: null,
    axis: valueAxis(metric),
    scale: isFlatZero ? { domainMax: 1 } : {},
  });
  const legend =
    series.length > 1
      ? { title: null, symbolStrokeWidth: 2.5, symbolType: "stroke", symbolSize: 700, symbolOpacity: 1 }
      : null;
  const color = seriesColor(plot, isTogether ? legend : null);
  // Dashes keep a line visible where it runs on top of another.
  const dashes = isTogether && {
    strokeDash: { field: "series", type: "nominal", scale: { domain: series, range: DASHES }, legend },
  };
  const goal = (metric.goal ?? []).map((bound) => ({
    mark: { type: "rule", color: MUTED, strokeDash: [2, 2], aria: false },
    encoding: { x: null, y: { datum: bound, type: "quantitative" } },
  }));
  const ghost = {
    mark: { type: "line", strokeWidth: 6, opacity: 0.25, aria: false },
    encoding: { y: y("ghost"), color },
  };
  const layers = [
    ...goal,
    ...(plot.ghost ? [ghost] : []),
    {
      mark: { type: "area", opacity: 0.25, aria: false },
      encoding: { y: y("low"), y2: { field: "high" }, color },
    },
    { mark: { type: "line", strokeWidth: 2, aria: false }, encoding: { y: y("value"), color, ...dashes } },
    {
      mark: { type: "circle", size: isTogether ? 36 : 20, opacity: 1 },
      encoding: { y: y("value"), color, ...DESCRIPTION },
    },
  ];
  const gaps = {
    transform: [{ filter: "datum.value === null" }],
    mark: { type: "text", color: MUTED, fontSize: 9, baseline: "bottom", dy: -2 },
    encoding: { y: { datum: 0, type: "quantitative" }, text: { field: "text" }, ...DESCRIPTION },
  };
  const hasGaps = rows.some(({ missing }) => missing);
  if (isTogether) {
    const tinted = { ...gaps, encoding: { ...gaps.encoding, color } };
    return {
      values: points,
      caption: goal.length > 0 ? "Dotted lines mark the goal." : "",
      body: { width: 520, height: 280, encoding: { x }, layer: hasGaps ? [...layers, tinted] : layers },
    };
  }
  const yardsticks = new Map(
    points.filter((point) => point.series === series[0]).map((point) => [point.x, point.value]),
  );
  const values = points.map((point) => ({
    ...point,
    yardstick: yardsticks.get(point.x),
    panel: point.series,
    panelOrder: series.indexOf(point.series),
  }));
  const yardstick = {
    mark: { type: "line", color: "#9ca3af", strokeDash: [4, 3], strokeWidth: 1.5, aria: false },
    encoding: { y: y("yardstick") },
  };
  const view = { width: 235, height: 130, encoding: { x }, layer: [yardstick, ...layers, ...(hasGaps ? [gaps] : [])] };
  return { values, body: inPanels(series, 3, view), caption: `The dashed line is ${series[0]}.` };
}
