import { type Change, changesOf } from "../../analysis/compare/changes.ts";
import type { Comparison, DifferenceRow } from "../../analysis/compare/compare.ts";
import { sizerFor } from "../../analysis/significance.ts";
import { unique } from "../../study/lists.ts";
import type { Answer } from "../answer.ts";
import { type Block, blocksOf, firstFew, section } from "../blocks.ts";
import { divergingChart } from "../charts/diverging.ts";
import { DIFFERENCE_COLUMNS, differenceCaption, endsOf, shiftFigure, shiftInterval } from "../gate/shifts.ts";
import { axisColumns, tableCsv } from "../tables/csv.ts";
import { ComparisonWords } from "./comparison-words.ts";

const MOST_SENTENCES = 10;
const MOST_CELLS = 10;

export function comparisonAnswer(comparison: Comparison): Answer {
  const { axes, rows, charts, title } = comparison;
  const all = changesOf(comparison);
  const isCharted = ({ rows }: Change) => charts.includes(rows[0]!.metric);
  const changes = all.some(isCharted) ? all.filter(isCharted) : all;
  const words = new ComparisonWords(comparison);
  const moved = changes.filter(({ largest }) => largest);
  const alsoMoved = unique(
    all.filter((change) => change.largest && !changes.includes(change)).map(({ rows }) => rows[0]!.metric),
  );
  const breakEvens = moved.flatMap((change) => words.breakEvens(change));
  const reference = words.reference(rows[0]);
  const caption = differenceCaption(comparison);
  const sentences = moved.map((change) => words.change(change));

  const blocks = blocksOf(
    { heading: title, level: 1 },
    { text: `Each ${comparison.between.slice(0, -1)} against ${reference}. ${caption}.` },
    {
      list: [
        ...words.refusals(),
        ...firstFew(sentences, MOST_SENTENCES, "compare.csv"),
        ...words.gaps(changes),
        ...words.unmoved(changes),
      ],
    },
    words.unshared(charts).map((text) => ({ text })),
    alsoMoved.length > 0 && { text: `These differ too, and --metric shows them: ${alsoMoved.join(", ")}.` },
    section("Break-even", breakEvens),
    largestCells(comparison, moved, words),
  );
  const found = all.flatMap(({ rows: [row], breakEvens }) =>
    breakEvens.map((each) => ({ variant: row!.variant, maneuver: row!.maneuver, metric: row!.metric, ...each })),
  );
  const shown = unique(changes.map(({ rows }) => rows[0]!.metric)).map((id) => words.metricOf(id));
  return {
    kind: "compare",
    outline: comparison,
    blocks,
    charts: shown.flatMap((metric) =>
      divergingChart(comparison, metric, (row) => words.rival(row), reference, caption),
    ),
    data: { ...comparison, breakEvens: found },
    csv: tableCsv(rows, ["variant", "maneuver", "against", ...axisColumns(axes), "metric", ...DIFFERENCE_COLUMNS]),
  };
}

function largestCells({ axes, rows, metrics }: Comparison, moved: Change[], words: ComparisonWords): Block[] {
  if (axes.length === 0 || moved.length === 0) return [];
  const sizeOf = sizerFor(rows, metrics);
  const cells = moved.flatMap(({ rows }) => rows).sort((a, b) => sizeOf(b) - sizeOf(a));
  const line = (row: DifferenceRow) => {
    const { kind } = words.metricOf(row.metric);
    return [
      words.rival(row),
      row.metric,
      ...axes.map(({ key }) => String(row.cell[key])),
      ...endsOf(row, kind),
      shiftFigure(row, kind),
      shiftInterval(row, kind) || withoutInterval(row),
    ];
  };
  const header = ["", "metric", ...axes.map(({ label }) => label), "from", "to", "change", "95% interval"];
  return [
    { heading: "The cells that differ most", level: 2 },
    { table: [header, ...cells.slice(0, MOST_CELLS).map(line)], firstFigure: 2 },
  ];
}

function withoutInterval({ value, low, method }: DifferenceRow): string {
  if (value === null) return "";
  return method === "exact" ? "exact" : low === null ? "one trial" : "same in every trial";
}
