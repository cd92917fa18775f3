import { caveatsOf, gapCaptions, methodCaption } from "../report/captions.ts";
import { count, figure, metricTitle } from "../report/figures.ts";
import { chartedMetrics, pivotTable, type Table, wideTable } from "../report/tables.ts";
import type { VerdictLine } from "../report/verdicts.ts";
import { policyLines, verdictLines } from "../report/verdicts.ts";
import type { Results } from "../study/results.ts";
import { TERMINAL_WIDTH, textTable, wrapped } from "./terminal.ts";

const MOST_LINES = { alone: 40, amongMany: 16 };
const FIGURE_WIDTH = 8;

/** A short table of a study. Among many, it shows only the first charted metric of a sweep. */
export function summaryOf(results: Results, isAlone: boolean): string {
  const rulesets = results.rulesets.map(({ name }) => name).join(" and ");
  const heading = `${results.title}\n  ${results.name} · ${rulesets} · ${methodCaption(results)} · seed ${results.seed}`;
  const policies = policyLines(results).map((line) => wrapped(`Best play for ${line}`, "  "));
  return [
    heading,
    "",
    ...(results.verdicts ? verdictTable(results, isAlone) : figureTables(results, isAlone)),
    ...policies,
    "",
  ].join("\n");
}

function verdictTable(results: Results, isAlone: boolean): string[] {
  const all = verdictLines(results);
  const isJudged = ({ findings }: VerdictLine) => findings.some(({ verdict }) => verdict !== "not judged");
  const nameOf = ({ maneuver, variant }: VerdictLine) =>
    results.variants.length > 1 ? `${maneuver}, ${variant}` : maneuver;
  const lines = all
    .filter((line) => isAlone || isJudged(line))
    .map((line) => {
      const { goal } = line;
      const told = line.findings.map(
        ({ verdict, where, reason }) =>
          `${verdict}${where && ` at ${where}`}${isAlone || goal === "capture" ? `: ${reason}` : ""}`,
      );
      return [
        nameOf(line),
        line.goal,
        line.gain,
        line.worth,
        told.map((text) => wrapped(text, "", Math.max(40, TERMINAL_WIDTH - 60))).join("\n"),
      ];
    });
  return [
    textTable([["", "goal", "gain", "worth", "verdict"], ...lines]),
    "  Gain and worth are in points of the goal. The reports name the rulings that each verdict rests on.",
    ...(all.some(({ isSearched }) => isSearched)
      ? ["  Best found: the tactics come from a search, and there may be better ones."]
      : []),
  ];
}

function figureTables(results: Results, isAlone: boolean): string[] {
  const mostLines = isAlone ? MOST_LINES.alone : MOST_LINES.amongMany;
  const metrics = chartedMetrics(results);
  const [across] = results.axes;
  const shown = results.rows.filter(({ metric }) => results.charts.includes(metric));
  // A line holds one row for each metric at most, so a huge sweep need not be laid out to see that it will not fit.
  const wide = !across || shown.length <= mostLines * metrics.length ? wideTable(results, metrics) : undefined;
  const tables =
    wide && (!across || wide.lines.length <= mostLines)
      ? inBands({ ...wide, columns: wide.columns.map(({ metric }) => ({ heading: metric.id, metric })) }).map((band) =>
          render(band, mostLines),
        )
      : (isAlone ? metrics : metrics.slice(0, 1)).map(
          (metric) =>
            `  ${metricTitle(metric)}, by ${across!.label}${renderThinned(pivotTable(results, metric), mostLines)}`,
        );
  const notes = [...caveatsOf(results, shown), ...gapCaptions(shown)].map((note) => wrapped(note, "  "));
  return [tables.join("\n\n"), ...notes];
}

function roomFor({ stubs, lines }: Table): number {
  const widthOf = (column: number) =>
    lines
      .slice(0, MOST_LINES.alone)
      .reduce((most, line) => Math.max(most, line.stubs[column]!.length), stubs[column]!.length);
  return TERMINAL_WIDTH - stubs.reduce((sum, _, column) => sum + widthOf(column) + 2, 2);
}

function withColumns(table: Table, kept: number[]): Table {
  const lines = table.lines.map(({ stubs, cells }) => ({ stubs, cells: kept.map((column) => cells[column]) }));
  return {
    ...table,
    columns: kept.map((column) => table.columns[column]!),
    lines: lines.filter(({ cells }) => cells.some(Boolean)),
  };
}

/** Splits a table that is too wide into several. */
function inBands(table: Table): Table[] {
  const bands: number[][] = [];
  let left = 0;
  table.columns.forEach(({ heading }, column) => {
    const width = Math.max(FIGURE_WIDTH, heading.length + 2);
    if (width > left) {
      bands.push([]);
      left = roomFor(table);
    }
    bands.at(-1)!.push(column);
    left -= width;
  });
  return bands.map((band) => withColumns(table, band));
}

function renderThinned(table: Table, mostLines: number): string {
  const shown = thinned(table);
  const [kept, all] = [shown.columns.length, table.columns.length];
  return `${kept < all ? ` (${kept} of its ${all} values)` : ""}\n${render(shown, mostLines)}`;
}

/** Keeps evenly spaced columns, as many as fit. */
function thinned(table: Table): Table {
  const width = table.columns.reduce((most, { heading }) => Math.max(most, heading.length + 2), FIGURE_WIDTH);
  const all = table.columns.length;
  const kept = Math.min(all, Math.max(2, Math.floor(roomFor(table) / width)));
  return withColumns(
    table,
    Array.from({ length: kept }, (_, i) => Math.round((i * (all - 1)) / Math.max(1, kept - 1))),
  );
}

function render({ stubs, columns, lines }: Table, mostLines: number): string {
  const body = lines
    .slice(0, mostLines)
    .map((line) => [
      ...line.stubs,
      ...line.cells.map((row, column) => (row ? figure(row, columns[column]!.metric.kind) : "")),
    ]);
  const table = textTable([[...stubs, ...columns.map(({ heading }) => heading)], ...body], stubs.length);
  return lines.length > mostLines ? `${table}\n  … ${count(lines.length - mostLines)} more in the reports` : table;
}
