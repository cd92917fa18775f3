import type { Change } from "../../analysis/compare/changes.ts";
import type { Comparison, DifferenceRow } from "../../analysis/compare/compare.ts";
import { isLopsided, NEWLY_ALLOWED } from "../../analysis/compare/differencing.ts";
import { counted } from "../../formula/counts.ts";
import { groupBy, listed, unique } from "../../study/lists.ts";
import { type MetricInfo, TOO_LARGE } from "../../study/results.ts";
import { firstFew } from "../blocks.ts";
import { metricTitle } from "../figures.ts";
import { endsOf, shiftInterval, shiftSize } from "../gate/shifts.ts";
import { labelIn, metricIn, nameIn } from "../names.ts";
import { atPlace, placeOf } from "../places.ts";

const MOST_BREAK_EVENS = 4;

function cellsAmong(rows: DifferenceRow[]): string {
  return counted(unique(rows.map(({ cell }) => JSON.stringify(cell))).length, "cell");
}

/** Puts a comparison into plain sentences. */
export class ComparisonWords {
  constructor(
    private readonly comparison: Pick<Comparison, "between" | "rows" | "axes" | "variants" | "maneuvers" | "metrics">,
  ) {}

  metricOf(id: string): MetricInfo {
    return metricIn(this.comparison, id);
  }

  reference(row: DifferenceRow | undefined): string {
    if (!row) return "the other";
    return this.comparison.between === "variants" ? this.variant(row.against) : nameIn(this.comparison, row.against);
  }

  /** Names what is compared, leaving out whichever of the maneuver and the variant is the same throughout. */
  rival({ variant, maneuver }: DifferenceRow): string {
    const { between, variants, maneuvers } = this.comparison;
    if (between === "variants")
      return `${this.variant(variant)}${maneuvers.length > 1 ? ` for ${nameIn(this.comparison, maneuver)}` : ""}`;
    return `${nameIn(this.comparison, maneuver)}${variants.length > 1 ? ` under ${this.variant(variant)}` : ""}`;
  }

  change({ rows, rises, falls, largest }: Change): string {
    const row = largest!;
    const metric = this.metricOf(row.metric);
    const [from, to] = endsOf(row, metric.kind);
    const [isRise, isSwept] = [row.value! > 0, rows.length > 1];
    const size = `${isSwept ? "up to " : ""}${shiftSize(row, metric.kind)}`;
    const range = shiftInterval(row, metric.kind);
    const detail = `${atPlace(this.comparison.axes, row)}${range && ` (95%: ${range})`}`;
    const sentence =
      this.comparison.between === "variants"
        ? `${this.rival(row)} ${isRise ? "raises" : "lowers"} “${metricTitle(metric)}” by ${size}: from ${from} to ${to}${detail}.`
        : `${this.rival(row)} is ${isRise ? "above" : "below"} ${this.reference(row)} on “${metricTitle(metric)}” by ${size}: ${to} against ${from}${detail}.`;
    if (!isSwept) return sentence;
    const [same, opposite] = isRise ? [rises, falls] : [falls, rises];
    const [way, otherWay] = isRise ? ["higher", "lower"] : ["lower", "higher"];
    const known = rows.filter(({ value }) => value !== null).length;
    if (known === 1) return `${sentence} No other cell has a value for both.`;
    const cells = `${known} cells${known < rows.length ? " that have a value for both" : ""}`;
    return `${sentence} It is ${way} in ${same === known ? "all" : `${same} of`} ${cells}${opposite > 0 ? `, and ${otherWay} in ${opposite}` : ""}.`;
  }

  /** Says how large a change could have gone unseen, so that "no change" is not read as more than it is. */
  unmoved(changes: Change[]): string[] {
    const still = changes.filter(({ largest, rows }) => !largest && rows.some(({ value }) => value !== null));
    return groupBy(still, ({ rows }) => this.rival(rows[0]!)).map((group) => {
      const told = group.map(({ rows }) => {
        const metric = this.metricOf(rows[0]!.metric);
        const reach = rows.reduce((most, { low, high }) => Math.max(most, Math.abs(low ?? 0), Math.abs(high ?? 0)), 0);
        return `“${metricTitle(metric)}”${reach > 0 ? ` (to within ${shiftSize({ value: reach, low: reach, high: reach }, metric.kind)})` : ""}`;
      });
      const isExact = group.every(({ rows }) => rows.every(({ method }) => method === "exact"));
      return `${this.rival(group[0]!.rows[0]!)} makes no difference ${isExact ? "" : "beyond the noise "}to ${listed(told)}.`;
    });
  }

  /** Cells in which only one of the two is allowed, which no difference can show. */
  refusals(): string[] {
    const { rows } = this.comparison;
    const lopsided = rows.filter(isLopsided);
    return groupBy(lopsided, (row) => `${this.rival(row)} ${row.note.startsWith(NEWLY_ALLOWED)}`).map((group) => {
      const row = group[0]!;
      const pair = [this.rival(row), this.reference(row)];
      const [allowed, refused] = row.note.startsWith(NEWLY_ALLOWED) ? pair : pair.reverse();
      return `In ${cellsAmong(group)}, ${allowed} is allowed and ${refused} is not: ${row.note.replace(/^[^:]*: /, "")}.`;
    });
  }

  /** Cells with no difference to give for another reason, lest silence be read as "no change". */
  gaps(changes: Change[]): string[] {
    const rows = changes.flatMap((change) => change.rows).filter(({ value }) => value === null);
    const unsolved = groupBy(
      rows.filter(({ note }) => note.startsWith(TOO_LARGE)),
      (row) => this.rival(row),
    ).map(
      (group) =>
        `In ${cellsAmong(group)}, ${this.rival(group[0]!)} is not compared, as it is ${TOO_LARGE}. Use --method auto.`,
    );
    const oneSided = groupBy(
      rows.filter(({ from, to }) => from !== null || to !== null),
      (row) => JSON.stringify([this.rival(row), row.metric, row.to === null]),
    ).map((group) => {
      const row = group[0]!;
      const lacking = row.to === null ? this.rival(row) : this.reference(row);
      const other = row.to === null ? this.reference(row) : this.rival(row);
      return `In ${cellsAmong(group)}, ${other} has a value for “${metricTitle(this.metricOf(row.metric))}” and ${lacking} has none: ${row.note}.`;
    });
    return [...unsolved, ...oneSided];
  }

  /** Metrics that were asked for, and that no two of the compared share. */
  unshared(wanted: readonly string[]): string[] {
    const shared = new Set(this.comparison.rows.map(({ metric }) => metric));
    const titles = wanted.filter((id) => !shared.has(id)).map((id) => `“${metricTitle(this.metricOf(id))}”`);
    return titles.length > 0
      ? [`Not compared, as only one side has it: ${listed(titles)}. quintain run shows it.`]
      : [];
  }

  breakEvens({ rows, breakEvens }: Change): string[] {
    const { axes } = this.comparison;
    const row = rows[0]!;
    const lines = breakEvens.map(({ axis, cell, between: [low, high], at, leadsBelow }) => {
      const { label } = axes.find(({ key }) => key === axis)!;
      const place = placeOf(
        axes.filter(({ key }) => key !== axis),
        { cell },
      ).join(", ");
      const [higher, lower] = leadsBelow ? [low, high] : [high, low];
      const near = Number(at.toFixed(Math.max(1, 1 - Math.floor(Math.log10(high - low)))));
      return `${this.rival(row)} and ${this.reference(row)} break even on “${metricTitle(this.metricOf(row.metric))}” near ${label} ${near}${place && `, with ${place}`}: the first is higher at ${higher}, and lower at ${lower}.`;
    });
    return firstFew(lines, MOST_BREAK_EVENS, "compare.json");
  }

  private variant(name: string): string {
    return `“${labelIn(this.comparison, name)}”`;
  }
}
