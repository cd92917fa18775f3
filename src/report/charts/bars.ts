import { DESCRIPTION, inWords, orderOf, type Plot, pointOf, seriesColor } from "./points.ts";
import { type Drawn, INTERVAL_RULE, inPanels, MUTED, valueAxis } from "./style.ts";

/** With no sweep, a bar for each series. With one axis of names, a bar for each name and a panel for each series. */
export function bars(plot: Plot): Drawn {
  const { results, metric, rows, series } = plot;
  const [axis] = results.axes;
  const values = rows.map((row) => {
    const point = pointOf(plot, row);
    const bar = axis ? String(row.cell[axis.key]) : point.series;
    const end = Math.max(0, row.high ?? row.value ?? 0, point.ghost ?? 0);
    return { ...point, bar, end, panel: point.series, panelOrder: series.indexOf(point.series) };
  });
  const panels = axis ? series : [""];
  const columns = Math.min(3, panels.length);
  const x = (field: string) => ({ field, type: "quantitative", title: null, axis: valueAxis(metric) });
  const longest = Math.max(...values.map(({ end }) => end));
  const ghost = {
    mark: { type: "bar", height: 23, opacity: 0.25, aria: false },
    encoding: { x: { ...x("ghost"), stack: null }, color: seriesColor(plot) },
  };
  const view = {
    width: panels.length === 1 ? 440 : 540 / columns,
    height: { step: 24 },
    encoding: {
      y: {
        field: "bar",
        type: "nominal",
        scale: { domain: axis ? orderOf(axis) : series },
        title: null,
        axis: { ticks: false, labelPadding: 6, ...(axis && inWords(axis)) },
      },
    },
    layer: [
      ...(plot.ghost ? [ghost] : []),
      {
        mark: { type: "bar", height: 16 },
        encoding: {
          x: { ...x("value"), stack: null, scale: longest > 0 ? {} : { domainMax: 1 } },
          color: seriesColor(plot),
          ...DESCRIPTION,
        },
      },
      { mark: INTERVAL_RULE, encoding: { x: x("low"), x2: { field: "high" } } },
      {
        mark: { type: "text", align: "left", dx: 5, color: MUTED, aria: false },
        encoding: { x: x("end"), text: { field: "text" } },
      },
    ],
  };
  return { values, body: inPanels(panels, columns, view) };
}
