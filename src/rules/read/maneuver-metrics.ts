import { entriesIn, valuesIn } from "../../document/description.ts";
import { mapOf, readField } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { at, InputError } from "../../document/input-error.ts";
import type { Metrics } from "../../engine/metric.ts";
import { findName, labelFrom, suggest } from "../../formula/nearest.ts";
import { parseFormula } from "../../formula/parse-formula.ts";
import { checkName, TEXT } from "./read-parameters.ts";
import { allSteps, assignmentsOf } from "./read-steps.ts";
import { NOTED_METRIC_KEYS } from "./rule-keys.ts";
import type { ManeuverRule, Rulebook } from "./rulebook.ts";

const TRUTHS = /^(<=?|>=?|[=!]=|and|or|not)$/;

/** A metric is a chance if every step notes it with a condition, unless `metrics` says. */
export function readManeuverMetrics({ steps, keys }: ManeuverRule, book: Rulebook, builtIn: Metrics): Metrics {
  const notes = allSteps(steps).flatMap((step) => (step.kind === "metric" ? assignmentsOf(step, true) : []));
  const described = keys.metrics ? mapOf(keys.metrics, "minutes: { given: a knock-out }") : new Map<string, Entry>();
  for (const [name, { origin }] of described) {
    if (notes.every(([noted]) => noted !== name))
      throw new InputError(
        `no step notes this metric. ${suggest(
          name,
          notes.map(([noted]) => noted),
        )}`.trim(),
        origin,
      );
  }
  const metrics: Metrics = {};
  for (const [name, { origin }] of notes) {
    if (findName(checkName(name, origin), [...Object.keys(builtIn), ...book.tallies]))
      throw new InputError(`"${name}" is already a metric of this trial; choose another name`, origin);
    const { label, given, kind } = valuesIn(
      entriesIn(described.get(name), NOTED_METRIC_KEYS, "label"),
      NOTED_METRIC_KEYS,
    );
    const isChance = notes.every(([other, formula]) => other !== name || isCondition(formula));
    metrics[name] = { label: label ?? labelFrom(name), kind: kind ?? (isChance ? "chance" : "amount"), given };
  }
  return metrics;
}

function isCondition(formula: Entry): boolean {
  const syntax = at(formula.origin, () => parseFormula(readField(formula, TEXT).replace(/^=/, ""), () => false, true));
  if (syntax.kind === "name") return syntax.name === "critical";
  return syntax.kind === "call" ? TRUTHS.test(syntax.callee) : typeof syntax.value === "boolean";
}
