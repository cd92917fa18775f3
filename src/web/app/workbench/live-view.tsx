import { useMemo, useRef } from "preact/hooks";
import { count } from "../../../formula/counts.ts";
import { orderOf } from "../../../report/charts/points.ts";
import { metricTitle } from "../../../report/figures.ts";
import { metricIn } from "../../../report/names.ts";
import { trialsFor } from "../../../study/read/sampling.ts";
import type { Estimate } from "../../worker/protocol.ts";
import { ChartFigure } from "../chart-figure.tsx";
import { NumbersTable } from "../numbers-table.tsx";
import { BestPlay, Fold, Picker, RulingTable, Warnings } from "../parts.tsx";
import { liveCharts, type Span, sliceOf, widenedSpan } from "./live-charts.ts";
import type { BenchState } from "./state.ts";

interface Props {
  estimate: Estimate;
  written: Estimate | undefined;
  /** Whether the estimate is of the sim as it now stands. */
  isCurrent: boolean;
  hasFault: boolean;
  view: Pick<BenchState, "along" | "heldAt">;
  onView(change: Partial<BenchState>): void;
}

export function LiveView({ estimate, written, isCurrent, hasFault, view: { along, heldAt }, onView }: Props) {
  const { results, isFinal } = estimate;
  const metric = metricIn(results, estimate.metric);
  const slice = useMemo(() => sliceOf(results, { along, heldAt }), [results, along, heldAt]);
  const spans = useRef(new Map<string, Span>()).current;
  const charts = useMemo(() => {
    const rows = results.rows.filter((row) => row.metric === metric.id);
    const span = widenedSpan(spans.get(metric.id) ?? [0, 0], rows);
    spans.set(metric.id, span);
    return liveCharts({ results, isFinal }, metric, slice, span, written);
  }, [results, isFinal, metric, slice, spans, written]);
  const status = hasFault
    ? "These charts are of the last sim that worked."
    : !isCurrent
      ? "Working…"
      : isFinal
        ? "Final numbers."
        : `An estimate from ${count(trialsFor(results.sampling))} trials a cell. Sharpening…`;
  return (
    <>
      <div class="row tools">
        <Picker
          label="Metric"
          value={metric.id}
          options={results.metrics.map((each) => [each.id, metricTitle(each)])}
          onPick={(id) => onView({ metric: id })}
        />
        {slice.held.length > 0 && (
          <Picker
            label="Along"
            value={slice.along!.key}
            options={results.axes.map(({ key, label }) => [key, label])}
            onPick={(key) => onView({ along: key })}
          />
        )}
        {slice.held.map((axis) => (
          <Picker
            key={axis.key}
            label={axis.label}
            value={String(slice.cell[axis.key])}
            options={orderOf(axis).map((value) => [value, value])}
            onPick={(value) => onView({ heldAt: { ...heldAt, [axis.key]: value } })}
          />
        ))}
      </div>
      <div class="muted status" role="status" id="bench-status">
        {status}
      </div>
      {charts.map((chart, index) => (
        <ChartFigure key={index} chart={chart} stem="workbench" />
      ))}
      {isFinal && <Warnings lines={results.warnings} />}
      {isFinal && <BestPlay results={results} />}
      <Fold title="The numbers">{() => isFinal && <NumbersTable results={results} metrics={results.metrics} />}</Fold>
      {results.rulings.length > 0 && (
        <Fold title="Rulings of ours that this can rest on">
          {() => <RulingTable valueName="Here" rulings={results.rulings} />}
        </Fold>
      )}
    </>
  );
}
