import type { DifferenceRow } from "../../analysis/compare/compare.ts";
import { unique } from "../../study/lists.ts";
import type { AxisInfo, MetricInfo } from "../../study/results.ts";
import { metricTitle, scaleOf } from "../figures.ts";
import { endsOf, shiftFigure, shiftInterval } from "../gate/shifts.ts";
import { isNumeric, placeOf } from "../places.ts";
import { CHART_POINT_LIMIT, type Chart, fileStem } from "./charts.ts";
import { heatGrid } from "./heat-maps.ts";
import { DESCRIPTION, orderOf } from "./points.ts";
import { finishSpec, INTERVAL_RULE, inPanels, MUTED, PALETTE, type Part } from "./style.ts";

/** Blue and orange, which say "more" and "less" without saying "good" and "bad". */
const HIGHER = PALETTE[0]!;
const LOWER = PALETTE[1]!;
const NEUTRAL = "#f7f7f7";

export function shiftAxis({ kind }: MetricInfo): Part {
  return {
    tickCount: 5,
    format: "+~f",
    labelExpr: "datum.value === 0 ? '0' : datum.label",
    title: kind === "chance" ? "change, in points" : "change",
  };
}

export const SIGN_COLOR = { condition: { test: "datum.value < 0", value: LOWER }, value: HIGHER };
export const ZERO_LINE = { mark: { type: "rule", color: MUTED, aria: false } };

/** How far each rival is above or below the reference: bars from zero, or a two-colored map for a sweep of two keys or more. */
export function divergingChart<R extends DifferenceRow>(
  { rows: all, axes }: { rows: R[]; axes: AxisInfo[] },
  metric: MetricInfo,
  nameOf: (row: R) => string,
  reference: string,
  how: string,
): Chart[] {
  const rows = all.filter((row) => row.metric === metric.id);
  if (rows.length > CHART_POINT_LIMIT || rows.every(({ value }) => value === null)) return [];
  const [across, down, ...others] = axes;
  const scaled = (figure: number | null) =>
    figure === null ? null : Number((figure * scaleOf(metric.kind)).toPrecision(8));
  const series = unique(rows.map(nameOf));
  const panelOf = (row: R) => (across ? [nameOf(row), ...placeOf(others, row)].join(", ") : "");
  const panels = unique(rows.map(panelOf));
  const values = rows.map((row) => {
    const range = shiftInterval(row, metric.kind);
    const told =
      row.value === null
        ? row.note
        : `${shiftFigure(row, metric.kind)}${range && ` (${range})`}, ${endsOf(row, metric.kind).join(" → ")}`;
    return {
      x: across ? String(row.cell[across.key]) : nameOf(row),
      y: down && String(row.cell[down.key]),
      value: scaled(row.value),
      low: scaled(row.low),
      high: scaled(row.high),
      text: shiftFigure(row, metric.kind, metric.kind === "chance" ? 0 : 1),
      reading: `${[nameOf(row), ...placeOf(axes, row)].join(", ")}: ${told}`,
      panel: panelOf(row),
      panelOrder: panels.indexOf(panelOf(row)),
    };
  });

  const reach = values.reduce((most, { value }) => Math.max(most, Math.abs(value ?? 0)), 0) || 1;
  const body =
    across && down
      ? heatGrid(across, down, panels, {
          scale: { domain: [-reach, 0, reach], range: [LOWER, NEUTRAL, HIGHER], interpolate: "lab" },
          legend: { format: "+~f", title: metric.kind === "chance" ? "points" : null },
          isDark: `abs(datum.value) > ${reach * 0.7}`,
        })
      : barsFromZero(
          metric,
          across,
          across ? orderOf(across) : series,
          panels,
          values.every(({ value }) => !value) ? Math.max(1, ...values.map(({ high }) => high ?? 0)) : 0,
        );
  const title = `${metricTitle(metric)}: ${series.length === 1 ? `${series[0]} ` : "change "}against ${reference}`;
  const intervals = !down && rows.some(({ low, high }) => low !== high) ? " Dark rules are 95% intervals." : "";
  const gaps = rows.some(({ value }) => value === null) ? " n/a = one of the two has no value." : "";
  const caption = `${how}. Blue is higher and orange lower.${intervals}${gaps}`;
  return [{ name: fileStem(metric), title, spec: finishSpec(title, [caption], { values, body }) }];
}

/** Numbers run across, and names down. Where nothing differs, `flatReach` gives the axis a length. */
function barsFromZero(
  metric: MetricInfo,
  axis: AxisInfo | undefined,
  order: string[],
  panels: string[],
  flatReach: number,
): Part {
  const isUpright = axis !== undefined && isNumeric(axis);
  const [place, length] = isUpright ? ["x", "y"] : ["y", "x"];
  const columns = Math.min(isUpright ? 2 : 3, panels.length);
  const along = (field: string) => ({
    field,
    type: "quantitative",
    stack: null,
    axis: shiftAxis(metric),
    ...(flatReach > 0 && { scale: { domain: [-flatReach, flatReach] } }),
  });
  const position = {
    [place]: {
      field: "x",
      type: "ordinal",
      scale: { domain: order },
      title: isUpright ? axis.label : null,
      axis: { labelAngle: 0, labelOverlap: isUpright, ticks: false, labelPadding: 6 },
    },
  };
  const layer = [
    {
      mark: { type: "bar" },
      encoding: {
        ...position,
        [length]: along("value"),
        color: SIGN_COLOR,
        ...DESCRIPTION,
      },
    },
    { mark: INTERVAL_RULE, encoding: { ...position, [length]: along("low"), [`${length}2`]: { field: "high" } } },
    { ...ZERO_LINE, encoding: { [length]: { datum: 0, type: "quantitative" } } },
    {
      transform: [{ filter: "datum.value === null" }],
      mark: { type: "text", color: MUTED, fontSize: 9, dx: isUpright ? 0 : 12, dy: isUpright ? -8 : 0 },
      encoding: { ...position, [length]: { datum: 0, type: "quantitative" }, text: { field: "text" }, ...DESCRIPTION },
    },
  ];
  const size = isUpright
    ? { width: columns === 1 ? 560 : 350, height: columns === 1 ? 260 : 170 }
    : { width: 540 / columns, height: { step: 24 } };
  return inPanels(panels, columns, { ...size, layer });
}
