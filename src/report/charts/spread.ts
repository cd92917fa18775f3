import type { Row } from "../../study/results.ts";
import { figure, percent } from "../figures.ts";
import { DESCRIPTION, type Plot, seriesColor } from "./points.ts";
import { type Drawn, inPanels } from "./style.ts";

const MOST_BINS = 60;

/** How an amount is spread over the trials of one cell, in a panel for each series. Undefined if it never varies. */
export function spread(plot: Plot): (Drawn & { rows: Row[] }) | undefined {
  const { metric, rows, nameOf } = plot;
  const shown = rows.filter(({ distribution }) => distribution);
  if (shown.every(({ distribution }) => distribution!.length === 1)) return undefined;
  // An exact distribution runs far past anything that could be seen.
  const amounts = shown.flatMap(({ distribution }) =>
    distribution!.filter(([, share]) => share > 1e-6).map(([amount]) => amount),
  );
  const [least, most] = [amounts.reduce((a, b) => Math.min(a, b)), amounts.reduce((a, b) => Math.max(a, b))];
  const isWhole = amounts.every((amount) => Number.isInteger(amount * 2));
  const width = Math.max(isWhole ? 1 : 0, roundWidth((most - least || 1) / MOST_BINS));
  const panelOf = (row: Row) => `${nameOf(row)}\nmean ${figure(row, "amount")}, sd ${row.sd?.toFixed(1) ?? "unknown"}`;
  const values = shown.flatMap((row, panelOrder) => {
    const bins = new Map<number, number>();
    for (const [amount, share] of row.distribution!) {
      const from = Math.floor(amount / width + 1e-9) * width;
      if (amount >= least && amount <= most) bins.set(from, (bins.get(from) ?? 0) + share);
    }
    return [...bins].map(([from, share]) => {
      const isOneNumber = width === 1 && amounts.every(Number.isInteger);
      const label = isOneNumber ? from : `${tidy(from)} to under ${tidy(from + width)}`;
      const start = isOneNumber ? from - 0.5 : from;
      const reading = `${nameOf(row)}, ${label}: ${percent(share, 1, row.certain)}`;
      return {
        series: nameOf(row),
        panel: panelOf(row),
        panelOrder,
        from: tidy(start + width * 0.06),
        to: tidy(start + width * 0.94),
        share: tidy(share),
        reading,
      };
    });
  });
  const columns = Math.min(shown.length, shown.length > 8 ? 3 : 2);
  const view = {
    width: columns === 3 ? 260 : 370,
    height: 110,
    mark: "rect",
    encoding: {
      x: {
        field: "from",
        type: "quantitative",
        title: metric.label,
        scale: { zero: false, nice: false },
        axis: { grid: false, tickCount: 8, ...(isWhole && { tickMinStep: 1, format: "d" }) },
      },
      x2: { field: "to" },
      y: { field: "share", type: "quantitative", title: null, axis: { format: "~%", tickCount: 4 } },
      y2: { datum: 0 },
      color: seriesColor(plot),
      ...DESCRIPTION,
    },
  };
  return { values, body: inPanels(shown.map(panelOf), columns, view, false), rows: shown };
}

function roundWidth(atLeast: number): number {
  const power = 10 ** Math.floor(Math.log10(atLeast));
  return [1, 2, 5, 10].map((step) => step * power).find((width) => width >= atLeast)!;
}

function tidy(number: number): number {
  return Number(number.toPrecision(8));
}
