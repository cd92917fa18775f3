import { Dice } from "../../dice/dice.ts";
import { listOf, scalar } from "../../document/document.ts";
import type { Entry, Scalar } from "../../document/entry.ts";
import { type Field, isReadable, isWhole } from "../../document/field.ts";
import { at, InputError } from "../../document/input-error.ts";
import { findKey } from "../../document/settings.ts";
import { count } from "../../formula/counts.ts";
import { unique } from "../../study/lists.ts";
import { cellCount, openCell } from "../../study/plan/cells.ts";
import type { Plan } from "../../study/plan/plan.ts";
import { itemsOf, readAxis } from "../../study/read/sweep.ts";
import { withRulesPrefix } from "../../study/read/variants.ts";
import type { Sim } from "../../study/sim.ts";
import { asScalar, resized } from "../rulings/alternatives.ts";

const TUNE_LIMITS = { parameters: 3, candidates: 100_000, candidatesWithBestPlay: 100 };

/** How many values to try on each side of the written one, for one, two and three parameters. */
const REACH = [100, 25, 10];
/** A whole number near zero, such as a bonus, moves by this fraction of "all of it" with each point. */
const LEAST_SCALE = 4;

/** A parameter that may be tuned. */
export interface Dial {
  key: string;
  written: Scalar;
  values: { value: Scalar; distance: number }[];
}

export interface Candidate {
  trying: Record<string, Scalar>;
  /** The sum of each parameter's change, as a share of its written value. */
  distance: number;
}

/** `shortening` divides how far each parameter is tried, where the sim lists no values. */
export function readDials(plan: Plan, shortening = 1): Dial[] {
  const { sim } = plan;
  const entry = sim.tune.parameters;
  const named = (entry ? listOf(entry) : []).flatMap((item): [Entry, Entry | undefined][] =>
    item.value instanceof Map
      ? [...item.value].map(([key, values]) => [{ value: key, origin: values.origin }, values])
      : itemsOf(item).map((key) => [key, undefined]),
  );
  const origin = entry?.origin ?? { file: sim.source.file };
  if (named.length === 0)
    throw new InputError(
      "say what may change, under tune.parameters or with --vary, as in --vary sap.sap_multiplier",
      origin,
    );
  if (named.length > TUNE_LIMITS.parameters)
    throw new InputError(`tune is limited to ${TUNE_LIMITS.parameters} parameters`, origin);

  const dials = named.map(([key, values]) =>
    readDial(sim, key, values, Math.ceil(REACH[named.length - 1]! / shortening)),
  );
  if (unique(dials.map(({ key }) => key)).length < dials.length)
    throw new InputError("a parameter is named twice", origin);
  const candidates = dials.reduce((product, { values }) => product * values.length, 1);
  const playsBest = plan.units.some(({ plansAhead }) => plansAhead);
  const limit = playsBest ? TUNE_LIMITS.candidatesWithBestPlay : TUNE_LIMITS.candidates;
  if (candidates > limit) {
    throw new InputError(
      `this makes ${count(candidates)} sets of values; the limit is ${count(limit)}${playsBest ? " with best play" : ""}. Give each parameter a range`,
      origin,
    );
  }
  return dials;
}

function readDial(sim: Sim, named: Entry, listedValues: Entry | undefined, reach: number): Dial {
  const { subject } = sim.variants[0]!;
  const { origin } = named;
  const { key } = findKey(subject.schema.root, withRulesPrefix(String(scalar(named, "a parameter")), subject), origin);
  const field = subject.schema.field(key);
  if (!field || !key.startsWith("rules."))
    throw new InputError(
      `${key} is not a parameter of a rule, such as sap.to_hit; "quintain rules" lists them`,
      origin,
    );
  if (sim.axes.some((axis) => axis.key === key)) throw new InputError(`${key} is swept, so it cannot be tuned`, origin);

  const valueIn = (cell: number) => openCell(sim, { variant: 0, cell }).resolver.value(key);
  const current = valueIn(0);
  for (let cell = 1; cell < cellCount(sim); cell++) {
    if (asScalar(valueIn(cell)) !== asScalar(current))
      throw new InputError(`${key} follows the sweep, so it has no one value to start from. Give it one`, origin);
  }
  const start = startOf(field, current);
  const given = listedValues?.value ?? undefined;
  const options =
    given === undefined
      ? usualValues(field, start, reach)
      : readAxis(key, listedValues!, subject).points.map(({ label }) => label);
  if (options.length === 0) throw new InputError(`list the values of ${key} to try`, origin);
  const written = asScalar(current);
  const read = (value: Scalar) => at(origin, () => field.read(value));
  const values = unique([written, ...options]).map((value) => ({
    value,
    distance: value === written ? 0 : distanceOf(field, start, read(value)),
  }));
  return { key, written, values };
}

/** A number whose default is a word, as `shield` is, is tuned from what a formula would take it for. */
export function startOf(field: Field, value: unknown): unknown {
  return typeof value === "string" && field.range ? field.inFormula?.(value) : value;
}

export function usualValues(field: Field, written: unknown, reach: number): Scalar[] {
  if (typeof written === "boolean") return [!written];
  if (field.choices) return [...field.choices];
  if (written instanceof Dice) return resized(written);
  if (typeof written !== "number") return [];
  // Round steps, fine enough to matter, that reach at least from nothing to double.
  const least = Math.max(isWhole(field) ? 1 : 0, Math.abs(written || 1) / Math.min(reach, 20));
  const power = 10 ** Math.floor(Math.log10(least));
  const step = (isWhole(field) ? [1, 2, 5, 10] : [1, 2.5, 5, 10])
    .map((each) => each * power)
    .find((each) => each >= least)!;
  const middle = Math.round(written / step);
  return Array.from(
    { length: 2 * reach + 1 },
    (_, i) => Number(((middle + i - reach) * step).toPrecision(12)) + 0,
  ).filter((value) => isReadable(field, value));
}

export function distanceOf(field: Field, written: unknown, other: unknown): number {
  if (written instanceof Dice && other instanceof Dice)
    return Math.max(0.01, Math.abs(other.mean - written.mean) / Math.max(1, Math.abs(written.mean)));
  if (typeof written !== "number" || typeof other !== "number") return 1;
  return (
    Math.abs(other - written) / (isWhole(field) ? Math.max(LEAST_SCALE, Math.abs(written)) : Math.abs(written) || 1)
  );
}

/** The nearest to the written rule first; among equals, the one that changes the fewest parameters. */
export function candidatesOf(dials: Dial[]): Candidate[] {
  const all = dials.reduce<Candidate[]>(
    (sofar, { key, written, values }) =>
      sofar.flatMap(({ trying, distance }) =>
        values.map((each) => ({
          trying: each.value === written ? trying : { ...trying, [key]: each.value },
          distance: Number((distance + each.distance).toFixed(9)),
        })),
      ),
    [{ trying: {}, distance: 0 }],
  );
  return all.sort((a, b) => a.distance - b.distance || Object.keys(a.trying).length - Object.keys(b.trying).length);
}
