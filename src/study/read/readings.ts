import { mapOf, readField, scalar } from "../../document/document.ts";
import type { Entry, Scalar } from "../../document/entry.ts";
import { choice } from "../../document/field.ts";
import { InputError } from "../../document/input-error.ts";
import { findKey } from "../../document/settings.ts";
import type { Sim, Variant } from "../sim.ts";
import type { Keys } from "./described-keys.ts";
import { itemsOf } from "./sweep.ts";
import { withRulesPrefix } from "./variants.ts";

const EXAMPLE = "disarm: { disarm.others_take: false }";
const READING_LIMIT = 200;

/** Other values of some rules, under which one maneuver is judged again. */
export interface Reading {
  maneuver: string;
  trying: Record<string, Scalar>;
  /** It is proposed as a change to the game, and is not another reading of it. */
  isFix?: true;
}

/** A review of house rules is about those, with the written game beside them. With several, it is about the base. */
export function reviewedAmong(variants: readonly unknown[]): number {
  return variants.length === 2 ? 1 : 0;
}

/** Each value under `readings` is tried by itself, and those of a fix together. */
export function readReadings({ readings, fixes }: Keys, variants: Variant[]): Sim["readings"] {
  const all = [
    ...valuesIn(readings, variants).flatMap(([maneuver, values]) =>
      values.map(([key, to]): Reading => ({ maneuver, trying: { [key]: to } })),
    ),
    ...valuesIn(fixes, variants).flatMap(([maneuver, values]): Reading[] => {
      const trying = Object.fromEntries(values);
      if (Object.keys(trying).length < values.length)
        throw new InputError(`the fix of ${maneuver} must give each rule one value`, fixes!.origin);
      return values.length > 0 ? [{ maneuver, trying, isFix: true }] : [];
    }),
  ];
  if (all.length > READING_LIMIT)
    throw new InputError(`a review is limited to ${READING_LIMIT} readings and fixes`, (readings ?? fixes)!.origin);
  return all.length > 0 ? all : undefined;
}

/** A rule that the house rules have replaced is left out. */
function valuesIn(entry: Entry | undefined, variants: Variant[]): [maneuver: string, [key: string, Scalar][]][] {
  if (!entry || entry.value === null) return [];
  const [base, reviewed] = [variants[0]!, variants[reviewedAmong(variants)]!];
  if (!base.scenarios) throw new InputError('this key belongs to a review, which has "scenarios"', entry.origin);
  const ids = reviewed.subject.game.ruleset.maneuvers.map(({ id }) => id);
  return [...mapOf(entry, EXAMPLE)].map(([name, own]) => [
    readField({ value: name, origin: own.origin }, choice("", ids, "A maneuver")),
    [...mapOf(own, EXAMPLE)].flatMap(([written, values]) => {
      const { subject } = base.subject.schema.field(`rules.${written}`) ? base : reviewed;
      const { key } = findKey(subject.schema.root, withRulesPrefix(written, subject), values.origin);
      const field = subject.schema.field(key);
      if (!field || !key.startsWith("rules."))
        throw new InputError(`${key} is not a parameter of a rule; "quintain rules" lists them`, values.origin);
      return itemsOf(values).flatMap((value): [string, Scalar][] => {
        readField(value, field);
        return reviewed.subject.schema.field(key) ? [[key, scalar(value, "a value")!]] : [];
      });
    }),
  ]);
}
