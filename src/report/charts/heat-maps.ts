import type { AxisInfo } from "../../study/results.ts";
import { isNumeric, placeOf } from "../places.ts";
import { DESCRIPTION, inWords, orderOf, type Plot, pointOf } from "./points.ts";
import { CHART_WIDTH, type Drawn, inPanels, type Part } from "./style.ts";

const CELL = { width: 38, height: 22 };
const TALLEST = 660;

/** The first axis runs across and the second down, with a panel for each series and each value of any others. */
export function heatMaps(plot: Plot, [across, down, ...others]: [AxisInfo, AxisInfo, ...AxisInfo[]]): Drawn {
  const { metric, rows, series } = plot;
  const panels = new Map<string, number>();
  const values = rows.map((row) => {
    const point = pointOf(plot, row, metric.kind === "chance" ? 0 : 1);
    const panel = [...(series.length > 1 ? [point.series] : []), ...placeOf(others, row)].join(", ");
    if (!panels.has(panel)) panels.set(panel, panels.size);
    return {
      ...point,
      ...(plot.isRough && !row.missing && { text: "" }),
      x: String(row.cell[across.key]),
      y: String(row.cell[down.key]),
      panel,
      panelOrder: panels.get(panel),
    };
  });
  const known = rows.flatMap(({ value }) => value ?? []);
  const [least, most] = plot.span ?? [
    known.reduce((a, b) => Math.min(a, b), 0),
    known.reduce((a, b) => Math.max(a, b), 0) || 1,
  ];
  const body = heatGrid(across, down, [...panels.keys()], {
    scale: { domain: [least, most], range: ["#f3f8fd", "#8fc1e3", "#2171b5", "#08306b"], interpolate: "lab" },
    legend: metric.kind === "chance" ? { format: "~%" } : {},
    isDark: `datum.value > ${least + (most - least) * 0.52}`,
  });
  return { values, body };
}

interface Shading {
  scale: Part;
  legend: Part;
  /** A test of whether a cell is dark enough to need white text. */
  isDark: string;
}

/** For points with `x`, `y`, `value` and `text`. */
export function heatGrid(across: AxisInfo, down: AxisInfo, panels: string[], { scale, legend, isDark }: Shading): Part {
  const width = Math.min(CHART_WIDTH, across.values.length * CELL.width);
  const height = Math.min(TALLEST, down.values.length * CELL.height);
  const hasRoomForText = width / across.values.length >= 28 && height / down.values.length >= 14;
  const position = (field: string, axis: AxisInfo, labelAngle: number) => ({
    field,
    type: "ordinal",
    title: axis.label,
    scale: { domain: orderOf(axis) },
    axis: { labelAngle, labelOverlap: isNumeric(axis), ticks: false, domain: false, labelPadding: 5, ...inWords(axis) },
  });
  const border = hasRoomForText && { stroke: "white", strokeWidth: 1 };
  const color = {
    field: "value",
    type: "quantitative",
    scale,
    legend: { title: null, gradientLength: Math.min(160, Math.max(80, height)), ...legend },
  };
  const layer = [
    {
      transform: [{ filter: "datum.value === null" }],
      mark: { type: "rect", color: "#d6d3cd", ...border },
      encoding: DESCRIPTION,
    },
    {
      transform: [{ filter: "datum.value !== null" }],
      mark: { type: "rect", ...border },
      encoding: { color, ...DESCRIPTION },
    },
    {
      mark: { type: "text", fontSize: 10, aria: false },
      encoding: { text: { field: "text" }, color: { condition: { test: isDark, value: "white" }, value: "#111827" } },
    },
  ];
  const view = {
    width,
    height,
    encoding: { x: position("x", across, isNumeric(across) ? 0 : -40), y: position("y", down, 0) },
    layer: hasRoomForText ? layer : layer.slice(0, 2),
  };
  return inPanels(panels, Math.max(1, Math.floor((CHART_WIDTH + 100) / (width + 22))), view);
}
