import { type Dialect, type OpenRuleset, REACHES } from "../../rules/dialect.ts";
import type { ExtendedRuleset } from "../../rules/extend.ts";
import { stepShapes } from "../../rules/read/read-steps.ts";
import { CONDITION_KEYS } from "../../rules/read/rule-keys.ts";
import { modifiersIn, momentsIn } from "../../rules/read/rulebook.ts";
import { EVENTS, TIMES } from "../../rules/run/blow.ts";
import { describedKeys } from "./described.ts";
import { type Definitions, mapping, names, oneOrList, type Properties } from "./parts.ts";

const told = (meanings: Record<string, string | { meaning: string }>): [string, string][] =>
  Object.entries(meanings).map(([name, each]) => [name, typeof each === "string" ? each : each.meaning]);

/** What a game adds to the keys under which a file writes rules of its own. */
export function rulebookProperties(ruleset: OpenRuleset, definitions: Definitions): Properties {
  const { id, book } = ruleset as ExtendedRuleset;
  const dialect = ruleset.dialect as unknown as Dialect;
  const grammar = { ...dialect, rolls: book.rolls };
  const shapes = stepShapes(grammar);
  const moments = { ...Object.fromEntries(told(EVENTS)), ...TIMES } as Record<string, string>;
  const steps = { $ref: `#/definitions/${id}.steps` };
  const stepKeys = Object.entries(shapes).flatMap(([kind, { meaning, keys = [], branches = [], value }]) => [
    [
      kind,
      {
        description: meaning,
        ...(!value && {
          properties: Object.fromEntries(
            keys.map((key) => [key, { description: dialect.tests[kind]?.keys[key]?.meaning }]),
          ),
        }),
      },
    ],
    ...(value ? keys.map((key) => [key, {}]) : []),
    ...branches.map((branch) => [branch, steps]),
  ]);
  definitions.all[`${id}.steps`] = {
    anyOf: [oneOrList({ anyOf: [mapping(Object.fromEntries(stepKeys)), names(told(shapes))] }), { type: "null" }],
  };

  const each = (properties: Properties) => ({ additionalProperties: { properties } });
  return {
    maneuvers: each({
      steps,
      cost: oneOrList(names(told(dialect.costs))),
      reach: names((dialect.written?.reaches ?? REACHES).map((reach) => [reach])),
    }),
    triggers: each({ steps, on: oneOrList(names(Object.keys(momentsIn(grammar)).map((on) => [on, moments[on]]))) }),
    rolls: each({ steps, table: mapping({}, steps) }),
    conditions: each(describedKeys({ ...CONDITION_KEYS, ...modifiersIn(dialect, book) })),
  };
}
