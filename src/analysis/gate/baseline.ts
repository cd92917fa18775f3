import { InputError, type Origin } from "../../document/input-error.ts";
import { groupBy } from "../../study/lists.ts";
import type { MetricInfo, Results, Row } from "../../study/results.ts";
import { errorIn } from "../../study/run/estimate.ts";
import { type Heading, rowKey } from "../../study/run/rows.ts";

const BASELINE_FORMAT = "quintain baseline";
const BASELINE_VERSION = 1;

/** One metric of one cell, as a baseline keeps it. */
export interface Recorded {
  value: number;
  /** Absent where it is exact. */
  trials?: number;
  /** For an amount: the spread of one trial, and how far one can be from the mean. */
  sd?: number;
  reach?: number;
}

export interface RecordedCell extends Heading {
  /** Why it is not allowed, if it is not. */
  refusal?: string;
  /** Null for a metric whose condition never held. */
  metrics: Record<string, Recorded | null>;
  verdict?: string;
}

/** What a baseline with best play in it was made by. */
export interface Stamp {
  /** All that decides what a search finds, but for the game. */
  search: string;
  /** A fingerprint of the game: the sim, its house rules and rosters, and the data that Quintain ships for it. */
  rules: string;
}

export interface Baseline {
  /** The sim's file, from the baseline's folder. */
  source: string;
  axes: string[];
  stamp?: Stamp;
  cells: RecordedCell[];
}

export function cellKey(heading: Heading): string {
  return rowKey({ ...heading, metric: "" });
}

/** Rounded as the file has them, so that a run is judged by the very figures that accepting it would record. */
export function recordedCells(
  { rows, verdicts = [] }: Pick<Results, "rows" | "verdicts">,
  origin: Origin,
): RecordedCell[] {
  const verdictAt = new Map(verdicts.map((each) => [cellKey(each), each.verdict]));
  return groupBy(rows, cellKey).map((own) => {
    const { variant, maneuver, cell, missing, note } = own[0]!;
    if (missing === "too large") throw new InputError(`a cell is ${note}. Use --method auto, or sample.`, origin);
    const metrics = own.flatMap((row): [string, Recorded | null][] => {
      if (row.missing === "never happened") return [[row.metric, null]];
      // A sampled figure with no interval cannot be tested.
      return row.value === null || row.low === null ? [] : [[row.metric, recordOf(row)]];
    });
    const refusal = missing === "not allowed" ? note.replace(/^not allowed: /, "") : undefined;
    const verdict = verdictAt.get(cellKey(own[0]!));
    return { variant, maneuver, cell, refusal, metrics: Object.fromEntries(metrics), verdict };
  });
}

function recordOf({ value, low, high, sd, trials, range }: Row): Recorded {
  const digits = (figure: number, count: number) => Number(figure.toPrecision(count));
  const mean = { value: digits(value!, trials === null ? 12 : 7), ...(trials !== null && { trials }) };
  // A balance study's scores come with an interval alone.
  const spread = sd ?? (trials === null ? 0 : errorIn({ value, low, high }) * Math.sqrt(trials));
  const [least, most] = range ?? [value!, value!];
  return { ...mean, sd: digits(spread, 3), reach: digits(Math.max(most - value!, value! - least), 2) };
}

/** A line for each cell, so that a diff shows what moved. A chance needs no spread: its value gives that. */
export function baselineText({ source, axes, stamp, cells }: Baseline, metrics: readonly MetricInfo[]): string {
  const chances = new Set(metrics.flatMap(({ id, kind }) => (kind === "chance" ? id : [])));
  const figure = ([id, recorded]: [string, Recorded | null]) => {
    if (!recorded) return [id, null];
    const { value, sd, reach, trials = [] } = recorded;
    const numbers = [value, chances.has(id) ? [] : [sd, reach], trials].flat();
    return [id, numbers.length === 1 ? value : numbers];
  };
  const line = ({ variant, maneuver, cell, refusal, metrics: own, verdict }: RecordedCell) =>
    JSON.stringify([
      variant,
      maneuver,
      ...axes.map((key) => cell[key]),
      ...(verdict ? [verdict] : []),
      refusal ?? Object.fromEntries(Object.entries(own).map(figure)),
    ]);
  const head = JSON.stringify({ format: BASELINE_FORMAT, version: BASELINE_VERSION, source, axes, ...stamp });
  return `${head.slice(0, -1)},"cells":[\n${cells.map(line).join(",\n")}\n]}\n`;
}

export function isBaselineText(text: string): boolean {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${BASELINE_FORMAT}"`).test(text);
}

export function parseBaseline(text: string, file: string): Baseline {
  const refuse = (problem: string): never => {
    throw new InputError(
      `this baseline is damaged: ${problem}. Restore it, or record it again with quintain baseline.`,
      { file },
    );
  };
  if (/^(<{7}|>{7}) /m.test(text)) refuse("it has the marks of a merge conflict");
  if (!isBaselineText(text)) refuse(text.trim() ? "it does not begin as a baseline does" : "it is empty");
  refuseNewer(text, file);
  let parsed: Record<string, unknown> = {};
  try {
    parsed = JSON.parse(text);
  } catch {
    refuse("it is cut short, or is not valid JSON");
  }
  const { version, source, axes, search, rules, cells } = parsed;
  const isText = (each: unknown): each is string => typeof each === "string";
  if (version !== BASELINE_VERSION) refuse("it has no version that Quintain has written");
  if (!isText(source) || !Array.isArray(axes) || !axes.every(isText) || !Array.isArray(cells) || cells.length === 0)
    return refuse("its source, axes or cells are missing");

  const seen = new Set<string>();
  const readCell = (line: unknown, index: number): RecordedCell => {
    const bad = () => refuse(`cell ${index + 1} is not as Quintain writes one`);
    const [variant, maneuver, ...rest] = Array.isArray(line) ? line : bad();
    const labels = rest.splice(0, axes.length);
    const [figures, verdict, stray] = rest.reverse();
    const isShaped =
      isText(variant) && isText(maneuver) && labels.every((label) => typeof label !== "object") && stray === undefined;
    if (
      !isShaped ||
      !(verdict === undefined || isText(verdict)) ||
      !(isText(figures) || (figures && typeof figures === "object" && !Array.isArray(figures)))
    )
      bad();
    const heading = { variant, maneuver, cell: Object.fromEntries(axes.map((key, axis) => [key, labels[axis]])) };
    if (seen.has(cellKey(heading))) refuse(`cell ${index + 1} is there twice`);
    seen.add(cellKey(heading));
    if (isText(figures)) return { ...heading, refusal: figures, metrics: {} };
    return {
      ...heading,
      verdict,
      metrics: Object.fromEntries(
        Object.entries(figures).map(([id, figure]) => [id, figure === null ? null : (readFigure(figure) ?? bad())]),
      ),
    };
  };
  return {
    source,
    axes,
    ...(isText(search) && isText(rules) && { stamp: { search, rules } }),
    cells: cells.map(readCell),
  };
}

/** Neither read nor replaced, since it may hold what this version knows nothing of. */
export function refuseNewer(text: string, file: string): void {
  const version = Number(/"version"\s*:\s*(\d+)/.exec(text.slice(0, 200))?.[1]);
  if (version > BASELINE_VERSION)
    throw new InputError(
      `this baseline has format ${version}, and this Quintain reads up to ${BASELINE_VERSION}. Upgrade Quintain.`,
      { file },
    );
}

function readFigure(figure: unknown): Recorded | undefined {
  const numbers = [figure].flat() as number[];
  if (
    numbers.length < 1 ||
    numbers.length > 4 ||
    !numbers.every(Number.isFinite) ||
    numbers.slice(1).some((each) => each < 0)
  )
    return undefined;
  const trials = numbers.length % 2 === 0 ? numbers.pop() : undefined;
  const [value = 0, sd, reach] = numbers;
  const isValid =
    (trials === undefined || (Number.isInteger(trials) && trials > 0)) &&
    (sd !== undefined || (value >= 0 && value <= 1));
  return isValid ? { value, sd, reach, trials } : undefined;
}
