import { entriesIn, valuesIn } from "../../document/description.ts";
import { mapOf, readField } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { text } from "../../document/field.ts";
import { at, InputError, type Origin } from "../../document/input-error.ts";
import type { DerivedMetrics } from "../../engine/experiment.ts";
import type { Metrics } from "../../engine/metric.ts";
import { compileNumeric, type Formula, linked, type Numeric, type Scope } from "../../formula/compile-formula.ts";
import { findName, labelFrom } from "../../formula/nearest.ts";
import { FormulaError } from "../../formula/parse-formula.ts";
import { METRIC_KEYS } from "./described-keys.ts";

/** A metric that the designer wrote in the sim file. */
export interface OwnMetric {
  name: string;
  label: string;
  value: string;
  given: string | undefined;
  origin: Origin;
}

const OWN_METRIC_LIMIT = 500;
const EXAMPLE = 'silenced: "knocked_out or dropped"';
const FORMULA = { ...text("", "A formula"), expected: "a formula" };

export function readOwnMetrics(entry: Entry | undefined): OwnMetric[] {
  if (!entry) return [];
  const written = mapOf(entry, EXAMPLE);
  if (written.size > OWN_METRIC_LIMIT)
    throw new InputError(`a sim is limited to ${OWN_METRIC_LIMIT} metrics of its own`, entry.origin);
  const names = [...written.keys()];
  return [...written].map(([name, definition], index) => {
    const { origin } = definition;
    const twin = findName(name, names.slice(0, index));
    if (twin) throw new InputError(`this name is too like "${twin}"; case and separators do not count`, origin);
    if (!/^\p{L}[\p{L}\d_ -]*$/u.test(name)) {
      throw new InputError(
        "a metric's name starts with a letter, and has only letters, digits, spaces, - and _",
        origin,
      );
    }
    const parts = entriesIn(definition, METRIC_KEYS, "value");
    if (!parts.value) throw new InputError('"value" is missing', origin);
    const formula = (part: Entry) => readField(part, FORMULA).replace(/^=/, "");
    const label = valuesIn(parts, METRIC_KEYS).label ?? labelFrom(name);
    return { name, label, value: formula(parts.value), given: parts.given && formula(parts.given), origin };
  });
}

/** `known` is every metric that a formula may name; one that is not in `present` counts as 0. */
export function deriveMetrics(own: OwnMetric[], known: Metrics, present: Metrics, stats: Scope): DerivedMetrics {
  const inputs = new Set<string>();
  const compile = (read: (input: string) => () => number) => {
    const earlier = new Map<string, Numeric>();
    const lookUp = (name: string): Formula => {
      if (earlier.has(name)) return earlier.get(name)!;
      if (!Object.hasOwn(known, name)) return stats.lookUp(name);
      const type = known[name]!.kind === "chance" ? "truth" : "number";
      if (!present[name]) return { type, evaluate: () => 0 };
      inputs.add(name);
      return { type, evaluate: read(name) };
    };
    return own.map((metric) => {
      const names = [...Object.keys(known), ...earlier.keys(), ...stats.names];
      const [value, given] = at(metric.origin, () =>
        [metric.value, metric.given ?? "true"].map((formula) => compileNumeric(formula, { names, lookUp })),
      ) as [Numeric, Numeric];
      const latest = { value: 0 };
      earlier.set(metric.name, { type: value.type, evaluate: () => latest.value });
      return { metric, value, given, latest };
    });
  };

  const metrics: Metrics = {};
  for (const { metric, value } of compile(() => () => 0)) {
    if (findName(metric.name, Object.keys(present))) {
      throw new InputError("a built-in metric has this name; choose another", metric.origin);
    }
    const kind = value.type === "truth" ? "chance" : "amount";
    metrics[metric.name] = { label: metric.label, kind, given: metric.given };
  }
  return {
    metrics,
    inputs: [...inputs],
    bind(read, meters) {
      const bound = compile(read).map(({ metric, value, given, latest }) => ({
        metric,
        value: linked(value),
        given: linked(given),
        latest,
        meter: meters[metric.name]!,
      }));
      return () => {
        for (const { metric, value, given, meter, latest } of bound) {
          try {
            const counts = given() !== 0;
            latest.value = counts ? value() : 0;
            if (counts) meter.note(latest.value);
          } catch (error) {
            if (!(error instanceof FormulaError)) throw error;
            throw new InputError(`${error.message}. A "given" can leave those trials out.`, metric.origin);
          }
        }
      };
    },
  };
}
