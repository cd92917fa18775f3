import type { MetricInfo, Outline, Results, Row } from "../../study/results.ts";
import { seriesNamer } from "../captions.ts";
import { metricTitle } from "../figures.ts";
import { metricIn } from "../names.ts";

export interface Table {
  /** The headings of the columns that name a line. */
  stubs: string[];
  columns: { heading: string; metric: MetricInfo }[];
  lines: { stubs: string[]; cells: (Row | undefined)[] }[];
}

function gather(
  rows: Row[],
  stubsOf: (row: Row) => string[],
  columnOf: (row: Row) => number,
  width: number,
): Table["lines"] {
  const lines = new Map<string, Table["lines"][number]>();
  for (const row of rows) {
    const stubs = stubsOf(row);
    const key = JSON.stringify(stubs);
    if (!lines.has(key)) lines.set(key, { stubs, cells: new Array(width).fill(undefined) });
    lines.get(key)!.cells[columnOf(row)] = row;
  }
  return [...lines.values()];
}

/** A line for each cell, and a column for each metric. */
export function wideTable(results: Results, metrics: MetricInfo[]): Table {
  const ids = metrics.map(({ id }) => id);
  const rows = results.rows.filter(({ metric }) => ids.includes(metric));
  const nameOf = seriesNamer(results, rows);
  const stubsOf = (row: Row) => [nameOf(row), ...results.axes.map(({ key }) => String(row.cell[key]))];
  return {
    stubs: ["", ...results.axes.map(({ label }) => label)],
    columns: metrics.map((metric) => ({ heading: metricTitle(metric), metric })),
    lines: gather(rows, stubsOf, ({ metric }) => ids.indexOf(metric), ids.length),
  };
}

/** One metric, with a column for each value of the first axis. */
export function pivotTable(results: Results, metric: MetricInfo): Table {
  const [across, ...others] = results.axes;
  const rows = results.rows.filter((row) => row.metric === metric.id);
  const nameOf = seriesNamer(results, rows);
  const positions = new Map(across!.values.map((value, index) => [value, index]));
  const stubsOf = (row: Row) => [nameOf(row), ...others.map(({ key }) => String(row.cell[key]))];
  return {
    stubs: ["", ...others.map(({ label }) => label)],
    columns: across!.values.map((value) => ({ heading: String(value), metric })),
    lines: gather(rows, stubsOf, ({ cell }) => positions.get(cell[across!.key]!)!, positions.size),
  };
}

export function chartedMetrics(outline: Outline): MetricInfo[] {
  return outline.charts.map((id) => metricIn(outline, id));
}
