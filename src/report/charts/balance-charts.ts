import type { Verdict } from "../../analysis/balance/verdict.ts";
import { labelOf, NO_USE_FOUND, pointsText, THRESHOLDS } from "../../analysis/balance/verdict.ts";
import { unique } from "../../study/lists.ts";
import type { AxisInfo, PlacedVerdict, Results, Row } from "../../study/results.ts";
import { rowKey } from "../../study/run/rows.ts";
import { labelIn, nameIn } from "../names.ts";
import { placeOf } from "../places.ts";
import type { Chart } from "./charts.ts";
import { DESCRIPTION } from "./points.ts";
import { type Drawn, finishSpec, inPanels, type Part } from "./style.ts";

export const VERDICT_COLORS: Record<Verdict | typeof NO_USE_FOUND, string> = {
  dominant: "#f0a070",
  "always on": "#f7c05e",
  situational: "#8fd3bc",
  overshadowed: "#b9dcf3",
  "stalls the fight": "#e2b3cd",
  trap: "#c9c3e6",
  [NO_USE_FOUND]: "#e6e2f5",
  neutral: "#dfeee6",
  "too lopsided to judge": "#e4e4e4",
  "not judged": "#f6f6f6",
};

interface Tile {
  x: string;
  y: string;
  kind: string;
  text: string;
  reading: string;
}

type RowOf = (verdict: PlacedVerdict, metric: string) => Row | undefined;

const cellName = (axes: AxisInfo[], row: Pick<Row, "cell">) => axes.map(({ key }) => row.cell[key]).join(", ");

function tiles(
  values: (Tile & { panel: string })[],
  titles: [x: string, y: string],
  color: Part,
  step: [x: number, y: number],
): Drawn {
  const panels = unique(values.map(({ panel }) => panel));
  const position = (field: "x" | "y", title: string) => ({
    field,
    type: "ordinal",
    title: title || null,
    scale: { domain: unique(values.map((value) => value[field])) },
    axis: {
      ticks: false,
      domain: false,
      labelPadding: 5,
      ...(field === "x" && { labelAngle: values.some(({ x }) => x.length * 6 > step[0]) ? -35 : 0 }),
    },
  });
  const view = {
    width: { step: step[0] },
    height: { step: step[1] },
    encoding: { x: position("x", titles[0]), y: position("y", titles[1]) },
    layer: [
      {
        mark: { type: "rect", stroke: "white" },
        encoding: { color: { field: "kind", type: "nominal", ...color }, ...DESCRIPTION },
      },
      { mark: { type: "text", fontSize: 11, color: "#111827", aria: false }, encoding: { text: { field: "text" } } },
    ],
  };
  return {
    values: values.map((value) => ({ ...value, panelOrder: panels.indexOf(value.panel) })),
    body: inPanels(panels, 1, view),
  };
}

/** A grid of every verdict, and a map of which maneuver is best where. */
export function balanceCharts(results: Results): Chart[] {
  const { verdicts = [] } = results;
  const byKey = new Map(results.rows.map((row) => [rowKey(row), row]));
  const rowOf: RowOf = (verdict, metric) => byKey.get(rowKey({ ...verdict, metric }));
  const how = verdicts.some(({ play, goal }) => goal && play === "best found")
    ? "Best found by a search, and judged on fresh dice."
    : "Best play, solved exactly.";

  const chart = (name: string, title: string, caption: string, drawn: Drawn) => ({
    name,
    title,
    spec: finishSpec(title, [`${how} ${caption}`], drawn),
  });
  return [
    chart(
      "verdicts",
      "Verdicts",
      `Each number is the gain over plain attacks, in points of the goal in brackets.${verdicts.some(({ certainty }) => certainty === "unsure") ? " A question mark is for a verdict that is unsure." : ""}`,
      verdictGrid(results, rowOf),
    ),
    chart(
      "best-where",
      "Which maneuver is best where",
      "Each is the single maneuver that gains the most on the sim's own goal, if any gains a point.",
      bestWhere(results, rowOf),
    ),
  ];
}

function variantLabel(results: Results, { variant }: PlacedVerdict): string {
  return results.variants.length > 1 ? labelIn(results, variant) : "";
}

function signed(value: number): string {
  const size = pointsText(Math.abs(value));
  return Number(size) === 0 ? "0" : `${value > 0 ? "+" : "−"}${size}`;
}

function verdictGrid(results: Results, rowOf: RowOf): Drawn {
  const { axes, verdicts = [] } = results;
  const judged = verdicts.filter(({ maneuver }) =>
    verdicts.some((other) => other.maneuver === maneuver && other.verdict !== "not judged"),
  );
  const grid = (judged.length > 0 ? judged : verdicts).map((each) => {
    const gain = rowOf(each, "gain")?.value;
    const isUnsure = each.certainty === "unsure";
    const reason = each.reason.replace(`${NO_USE_FOUND}: `, "");
    return {
      panel: variantLabel(results, each),
      x: cellName(axes, each),
      y: `${nameIn(results, each.maneuver)}${each.goal && ` (${each.goal})`}`,
      kind: labelOf(each),
      text: typeof gain === "number" ? `${signed(gain)}${isUnsure ? "?" : ""}` : "",
      reading: `${[nameIn(results, each.maneuver), ...placeOf(axes, each)].join(", ")}: ${labelOf(each)}${isUnsure ? " (unsure)" : ""}; ${reason}`,
    };
  });
  const present = Object.entries(VERDICT_COLORS).filter(([label]) => grid.some(({ kind }) => kind === label));
  const scale = { domain: present.map(([label]) => label), range: present.map(([, color]) => color) };
  return tiles(grid, [axes.map(({ label }) => label).join(", "), ""], { scale, legend: { title: null } }, [52, 24]);
}

function bestWhere(results: Results, rowOf: RowOf): Drawn {
  const { axes, verdicts = [] } = results;
  const [across, ...others] = axes;
  const places = new Map(verdicts.map((each) => [JSON.stringify([each.variant, each.cell]), each]));
  const best = [false, true].flatMap((isExtra) =>
    [...places.values()].map((place) => {
      const gainOf = (each: PlacedVerdict) => rowOf(each, "goal_gain")?.value ?? 0;
      const here = verdicts.filter(
        (each) =>
          each.variant === place.variant &&
          JSON.stringify(each.cell) === JSON.stringify(place.cell) &&
          each.isExtra === isExtra,
      );
      const [top] = here.filter((each) => gainOf(each) >= THRESHOLDS.useful).sort((a, b) => gainOf(b) - gainOf(a));
      const kind = top ? nameIn(results, top.maneuver) : isExtra ? "Nothing" : "Attack";
      const text = top ? `${kind} ${signed(gainOf(top))}` : kind;
      return {
        panel: [isExtra ? "On top of an attack" : "In place of an attack", variantLabel(results, place)]
          .filter(Boolean)
          .join(", "),
        x: cellName(across ? [across] : [], place),
        y: others.length > 0 ? cellName(others, place) : "",
        kind,
        text,
        reading: [...placeOf(axes, place), text].join(", "),
      };
    }),
  );
  const kinds = unique(["Attack", "Nothing", ...best.map(({ kind }) => kind)]);
  const tints = ["#e4e4e4", "#e4e4e4", "#b9dcf3", "#f0a070", "#8fd3bc", "#e2b3cd", "#f3d37a", "#c9c3e6"];
  return tiles(
    best,
    [across?.label ?? "", others.map(({ label }) => label).join(", ")],
    { scale: { domain: kinds, range: tints }, legend: null },
    [150, 30],
  );
}
