import { stringify } from "yaml";
import type { Scalar } from "../document/entry.ts";
import { listed } from "../study/lists.ts";
import type { Outline } from "../study/results.ts";
import { shortKey } from "./figures.ts";

/** Parameters of the rules, each with a new value. */
export type Changes = readonly { key: string; from: Scalar; to: Scalar }[];

export const changesText = (changes: Changes) =>
  listed(changes.map(({ key, from, to }) => `${shortKey(key)} = ${to} (in place of ${from})`));

/** A file that makes the changes. `buildsOn` are other house rules, by their paths from it. */
export function houseRuleText(
  { rulesets }: Outline,
  heading: { title: string; about: string },
  changes: Changes,
  buildsOn: string[] = [],
): string {
  const rules = Object.fromEntries(changes.map(({ key, to }) => [shortKey(key), to]));
  const included = buildsOn.length > 0 && { house_rules: buildsOn };
  return stringify({ ...heading, ruleset: rulesets[0]!.id, ...included, rules }, { lineWidth: 110 });
}
