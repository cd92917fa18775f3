import type { TopLevelSpec } from "vega-lite";
import { INK, MUTED, type Part } from "../../report/charts/style.ts";

export const DATA_NAME = "points";

/** What lies on the page's own background. Text on a colored cell keeps its color. */
const IN_THE_DARK: Record<string, string> = {
  [INK]: "#e5e7eb",
  [MUTED]: "#a7b0bd",
  "#e5e7eb": "#333d4b",
  "#333333": "#d5d5d5",
  "#0072b2": "#2f8fd8",
};

const NARROW = 620;
const NARROWEST_CELL = 30;
const WIDEST_CELL = 72;
const PANEL_GAP = 22;
const AXIS_ROOM = 70;
const LEGEND_ROOM = 230;

/** A chart's body as the page draws it: with no title or data of its own, in the page's colors, and within `room` pixels where it can shrink. */
export function fitSpec(spec: TopLevelSpec, room: number, isDark: boolean): Part {
  const { title: _, data: __, ...rest } = spec;
  const recolored = (key: string, value: unknown) =>
    isDark && typeof value === "string" && key !== "field" && Object.hasOwn(IN_THE_DARK, value)
      ? IN_THE_DARK[value]
      : value;
  const body = JSON.parse(JSON.stringify(rest), recolored);
  const view = body.spec ?? body;
  const isNarrow = room < NARROW;
  body.config.background = null;
  body.config.padding = 4;
  if (isNarrow) {
    Object.assign(body.config.legend, {
      orient: "bottom",
      columns: 1,
      labelLimit: room - 60,
      symbolDirection: "vertical",
    });
    body.config.axis.labelLimit = 130;
    body.config.header.labelLimit = room - AXIS_ROOM;
  }
  body.data = { name: DATA_NAME };
  if (typeof view.width !== "number") return body;

  const hasNamesDown = view.encoding?.y?.type === "nominal";
  const beside = AXIS_ROOM + (hasNamesDown ? 120 : 0);
  const points = (spec.data as { values: { panel?: string; series?: string }[] }).values;
  const legend = isNarrow ? 0 : legendRoomOf(view, new Set(points.map(({ series }) => series)).size);
  if (body.columns) {
    const panels = new Set(points.map(({ panel }) => panel)).size;
    body.columns = Math.max(1, Math.min(panels, Math.floor((room - beside - legend) / (view.width + PANEL_GAP))));
  }
  const forPanels = Math.floor((room - beside - legend) / body.columns - (hasNamesDown ? 3 : 1) * PANEL_GAP) || 0;
  if (view.encoding?.x?.type === "ordinal") {
    const cells = view.encoding.x.scale.domain.length;
    const least = body.spec ? view.width : Math.min(view.width, cells * NARROWEST_CELL);
    view.width = Math.max(least, Math.min(cells * WIDEST_CELL, body.spec ? forPanels : room - LEGEND_ROOM));
  } else {
    const alone = room - beside - (hasNamesDown && !isNarrow ? AXIS_ROOM : legend);
    view.width = Math.max(110, body.spec ? Math.max(Math.min(view.width, room - beside), forPanels) : alone);
  }
  return body;
}

/** A heat map has a scale and names down its side, and lines may have a legend. */
function legendRoomOf(view: Part, series: number): number {
  const text = JSON.stringify(view);
  return /"gradientLength"/.test(text) ? 2 * AXIS_ROOM : series > 1 && /"legend":\{/.test(text) ? LEGEND_ROOM : 0;
}
