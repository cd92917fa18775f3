import { namesIn } from "../../document/description.ts";
import { mapOf, toPlain } from "../../document/document.ts";
import type { Entry, Settings } from "../../document/entry.ts";
import { describeOrigin, InputError, type Origin } from "../../document/input-error.ts";
import { findName, looseName } from "../../formula/nearest.ts";
import type { Axis, SimSource, Subject, Variant } from "../sim.ts";
import { INCLUDE_KEYS } from "./described-keys.ts";
import { type IncludeKeys, type Includes, newHouseRules, readIncludes, settingsOf } from "./includes.ts";

export const BASE = "base";

/** In a variant or a flag, `sap.to_hit` is short for `rules.sap.to_hit`. */
export function withRulesPrefix(key: string, { schema, game }: Subject): string {
  const [first = ""] = key.split(".");
  const isRule = !findName(first, Object.keys(schema.root.fields)) && findName(first, Object.keys(game.rules.fields));
  return isRule ? `rules.${key}` : key;
}

/** Parts the files that a variant brings in from the keys that it sets. A bare path is a house-rule file. */
export function splitVariant(variant: Entry): { includes: IncludeKeys; changes: [string, Entry][] } {
  if (typeof variant.value === "string" && /\.(ya?ml|json)$/i.test(variant.value.trim()))
    return { includes: { house_rules: variant }, changes: [] };
  const includes: IncludeKeys = {};
  const changes = [...mapOf(variant, "sap.sap_multiplier: 3")].filter(([key, entry]) => {
    const name = findName(key, namesIn(INCLUDE_KEYS)) as keyof IncludeKeys | undefined;
    // A side may be called "roster", and then its changes are keys and values.
    if (!name || (name !== "house_rules" && entry.value instanceof Map)) return true;
    includes[name] = entry;
    return false;
  });
  return { includes, changes };
}

/** `baseWith` gives the base in a game that has any creatures or rules that a variant brings in. */
export function readVariants(
  entry: Entry | undefined,
  base: Variant,
  source: SimSource,
  baseWith: (more: Includes) => Variant,
): Variant[] {
  if (!entry) return [];
  return [...mapOf(entry, "gentle: { sap.sap_multiplier: 3 }")].map(([name, written]) => {
    if (looseName(name) === BASE || name === base.label || !name) {
      throw new InputError(
        `"${name}" is the sim as written, and always runs; give this variant another name`,
        written.origin,
      );
    }
    const parts = splitVariant(written);
    const includes = readIncludes(parts.includes, source);
    const start = baseWith(includes);
    const { subject } = start;
    const own: Settings = new Map();
    for (const [key, change] of parts.changes) {
      for (const [changed, setting] of subject.read(withRulesPrefix(key, subject), change).settings) {
        if (own.has(changed)) throw new InputError(`this variant sets ${changed} twice`, setting.origin);
        own.set(changed, setting);
      }
    }
    const houseRules = newHouseRules(includes.houseRules, base.houseRules);
    const changed = new Map([...settingsOf(houseRules, subject), ...own]);
    const plain = toPlain(written) ?? {};
    return {
      ...start,
      name,
      label: name,
      settings: new Map([...start.settings, ...changed]),
      changed,
      changes: (typeof plain === "string" ? { house_rules: plain } : plain) as Variant["changes"],
      houseRules,
    };
  });
}

/** Two claims on one key would leave rows labeled with a value that was not used. */
export function refuseClashes(axes: Axis[], variants: Variant[]): void {
  const sweptAt = new Map<string, Origin>();
  for (const axis of axes) {
    for (const key of new Set(axis.points.flatMap(({ settings }) => [...settings.keys()]))) {
      const earlier = sweptAt.get(key);
      if (earlier) throw new InputError(`${key} is already swept at ${describeOrigin(earlier)}`, axis.origin);
      sweptAt.set(key, axis.origin);
    }
  }
  for (const { changed } of variants) {
    for (const [key, setting] of changed) {
      const swept = sweptAt.get(key);
      if (swept) {
        throw new InputError(`a variant cannot set ${key}, which is swept at ${describeOrigin(swept)}`, setting.origin);
      }
    }
  }
}
