import type { Config, TopLevelSpec } from "vega-lite";
import type { MetricInfo } from "../../study/results.ts";
import { wrap } from "../wrap.ts";

/** Okabe and Ito's colors, which color-blind readers can tell apart, less the yellow that a line loses on white. */
export const PALETTE = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333"];
export const MUTED = "#6b7280";
export const CHART_WIDTH = 760;

export const INK = "#1f2937";
const SUBTITLE_CHARACTERS = 110;

const CONFIG: Config = {
  font: "Helvetica, Arial, sans-serif",
  background: "white",
  padding: 12,
  view: { stroke: null },
  title: {
    anchor: "start",
    color: INK,
    fontSize: 15,
    subtitleColor: MUTED,
    subtitleFontSize: 11,
    subtitlePadding: 6,
    offset: 14,
  },
  axis: {
    labelColor: INK,
    titleColor: INK,
    labelFontSize: 11,
    titleFontSize: 12,
    titleFontWeight: "normal",
    gridColor: "#e5e7eb",
    domainColor: "#9ca3af",
    tickColor: "#9ca3af",
    labelLimit: 320,
  },
  legend: { labelColor: INK, titleColor: INK, labelFontSize: 12, labelLimit: 320, titleFontWeight: "normal" },
  header: {
    labelFontSize: 12,
    labelFontWeight: "bold",
    labelColor: INK,
    labelAnchor: "start",
    labelPadding: 6,
    labelExpr: "split(datum.value, '\\n')",
  },
  facet: { spacing: 22 },
};

/** Vega-Lite's types cannot follow a spec that is built in parts; the tests compile and draw every kind. */
export type Part = Record<string, unknown>;

/** A chart's points, and the marks that show them. */
export interface Drawn {
  values: object[];
  body: Part;
}

/** The mark of a 95% interval. */
export const INTERVAL_RULE = { type: "rule", color: INK, strokeWidth: 1.5, aria: false };

export function finishSpec(title: string, captions: string[], { values, body }: Drawn): TopLevelSpec {
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    title: { text: title, subtitle: captions.flatMap((caption) => wrap(caption, SUBTITLE_CHARACTERS)) },
    ...body,
    config: CONFIG,
    data: { values },
  } as unknown as TopLevelSpec;
}

export function valueAxis({ kind }: MetricInfo): Part {
  return kind === "chance" ? { format: "~%", tickCount: 5 } : { tickCount: 5 };
}

/** Repeats `view` for each value of the `panel` field, unless there is only one. */
export function inPanels(panels: string[], columns: number, view: Part, isAlone = panels.length === 1): Part {
  if (isAlone) return view;
  return {
    // Sorting by a list breaks on layered panels, so each point carries its panel's number.
    facet: { field: "panel", type: "nominal", sort: { field: "panelOrder", op: "min" }, title: null },
    columns,
    spec: view,
    resolve: { axis: { x: "independent" } },
  };
}
