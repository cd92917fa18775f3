import type { SwingRow } from "../../analysis/rulings/sensitivity.ts";
import { unique } from "../../study/lists.ts";
import type { AxisInfo, MetricInfo } from "../../study/results.ts";
import { metricTitle, scaleOf, shortKey } from "../figures.ts";
import { endsOf, shiftFigure } from "../gate/shifts.ts";
import { atPlace } from "../places.ts";
import type { Chart } from "./charts.ts";
import { SIGN_COLOR, shiftAxis, ZERO_LINE } from "./diverging.ts";
import { DESCRIPTION } from "./points.ts";
import { finishSpec, INK, INTERVAL_RULE } from "./style.ts";

const MOST_RULINGS = 14;

/** Each ruling's other readings as bars from zero, the widest on top. `bars` has the rulings in that order. */
export function tornadoChart(
  metric: MetricInfo,
  subject: string,
  axes: AxisInfo[],
  bars: SwingRow[][],
  captions: string[],
): Omit<Chart, "name"> {
  const scale = scaleOf(metric.kind);
  const shown = bars.slice(0, MOST_RULINGS);
  const values = shown.flatMap((readings) =>
    readings.map((row) => {
      const isWidest = readings.every(
        (other) => Math.sign(other.value!) !== Math.sign(row.value!) || Math.abs(other.value!) <= Math.abs(row.value!),
      );
      const first = readings.find((other) => other.value === row.value);
      return {
        ruling: shortKey(row.key),
        value: row.value! * scale,
        low: (row.low ?? row.value!) * scale,
        high: (row.high ?? row.value!) * scale,
        text: isWidest && first === row ? `${row.ours} → ${row.tried}` : "",
        reading: `${shortKey(row.key)} = ${row.tried}${atPlace(axes, row)}: ${shiftFigure(row, metric.kind)}, ${endsOf(row, metric.kind).join(" → ")}`,
      };
    }),
  );
  // The labels stand beyond the bars' ends.
  const reach = 1.9 * Math.max(...values.map(({ low, high }) => Math.max(-low, high)));
  const x = (field: string) => ({
    field,
    type: "quantitative",
    stack: null,
    axis: shiftAxis(metric),
    scale: { domain: [-reach, reach], nice: false },
  });
  const y = {
    field: "ruling",
    type: "nominal",
    title: null,
    scale: { domain: unique(values.map(({ ruling }) => ruling)) },
    axis: { ticks: false, domain: false, labelPadding: 8 },
  };
  const label = (test: string, end: string, align: string, dx: number) => ({
    transform: [{ filter: test }],
    mark: { type: "text", align, dx, color: INK, aria: false },
    encoding: { y, x: x(end), text: { field: "text" } },
  });
  const layer = [
    {
      mark: { type: "bar", height: 16, stroke: "white" },
      encoding: { y, x: x("value"), color: SIGN_COLOR, ...DESCRIPTION },
    },
    { mark: INTERVAL_RULE, encoding: { y, x: x("low"), x2: { field: "high" } } },
    { ...ZERO_LINE, encoding: { x: { datum: 0, type: "quantitative" } } },
    label("datum.value < 0", "low", "right", -5),
    label("datum.value > 0", "high", "left", 5),
  ];
  const title = `What moves “${metricTitle(metric)}”${subject && ` for ${subject}`}`;
  const more = bars.length > shown.length ? [`${bars.length - shown.length} smaller ones are left out.`] : [];
  // The longer bar is drawn first, so that it hides no shorter one.
  const inOrder = values.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value));
  const body = { width: 560, height: { step: 26 }, layer };
  return { title, spec: finishSpec(title, [...captions, ...more], { values: inOrder, body }) };
}
