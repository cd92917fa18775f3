import { plainDashes } from "../../dice/grammar.ts";
import { entriesIn, valuesIn } from "../../document/description.ts";
import { mapOf, readField } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { InputError, type Origin } from "../../document/input-error.ts";
import { asAmount } from "../../formula/dice-in-formula.ts";
import { findName } from "../../formula/nearest.ts";
import { checkName, TEXT } from "./read-parameters.ts";
import { allSteps, type Grammar, readSteps, stepShapes, type WrittenStep } from "./read-steps.ts";
import { ROLL_KEYS } from "./rule-keys.ts";

/** A roll with a name, which any rule can make as a step. */
export interface RollRule {
  id: string;
  rule: string;
  origin: Origin;
  takes: Record<string, Entry>;
  steps: WrittenStep[];
  total: Entry | undefined;
  outcomes: { name: string; condition: Entry }[];
  table: { name: string; least: number; most: number; steps: WrittenStep[] }[];
}

/** A roll can make those that are written above it, so none can go in a circle. */
export function readRolls(written: readonly [string, Entry][], grammar: Grammar): RollRule[] {
  const rolls: RollRule[] = [];
  for (const [name, entry] of written) rolls.push(readRoll(name, entry, { ...grammar, rolls }));
  const kinds = Object.keys(stepShapes({ ...grammar, rolls }));
  for (const { name, condition } of rolls.flatMap(({ outcomes }) => outcomes))
    if (findName(name, kinds)) throw new InputError(`there is a step "${name}"; choose another name`, condition.origin);
  return rolls;
}

function readRoll(id: string, entry: Entry, grammar: Grammar): RollRule {
  const { origin } = entry;
  const shapes = stepShapes(grammar);
  const taken = Object.entries(shapes).flatMap(([kind, { keys = [], branches = [], value }]) => [
    kind,
    ...(value ? keys : []),
    ...branches,
  ]);
  if (findName(checkName(id, origin), taken))
    throw new InputError(`"${id}" already has a meaning in a step; choose another name`, origin);
  const keys = entriesIn(entry, ROLL_KEYS);
  if (keys.table && keys.outcomes)
    throw new InputError("a roll has outcomes or a table, and not both", keys.table.origin);
  if (keys.table && !keys.total) throw new InputError('a table needs a "total" to look up, such as 2d6', origin);
  if (!keys.total && !keys.outcomes && !keys.steps)
    throw new InputError('expected a "total" such as 2d6, with its "outcomes" or its "table"', origin);

  const takes = [...(keys.takes ? mapOf(keys.takes, "bonus: 0") : [])];
  const outcomes = [...(keys.outcomes ? mapOf(keys.outcomes, "success: total >= 10") : [])];
  const names = ["by"];
  for (const [name, each] of [...takes, ...outcomes]) {
    if (findName(checkName(name, each.origin), names))
      throw new InputError(`"${name}" already has a meaning in this roll; choose another name`, each.origin);
    names.push(name);
  }
  const roll: RollRule = {
    id,
    rule: valuesIn(keys, ROLL_KEYS).rule ?? "",
    origin,
    takes: Object.fromEntries(takes),
    steps: keys.steps ? readSteps(keys.steps, grammar) : [],
    total: keys.total && { ...keys.total, value: asAmount(readField(keys.total, TEXT)) },
    outcomes: outcomes.map(([name, condition], place) => {
      const isOtherwise = condition.value === null || findName(String(condition.value), ["otherwise", "else"]);
      if (isOtherwise && place < outcomes.length - 1)
        throw new InputError("only the last outcome can be otherwise", condition.origin);
      return { name, condition: isOtherwise ? { ...condition, value: true } : condition };
    }),
    table: keys.table ? readTable(keys.table, grammar) : [],
  };
  const metric = allSteps(stepsOfRoll(roll)).find(({ kind }) => kind === "metric");
  if (metric) throw new InputError("a roll notes no metric; note it in the rule that makes the roll", metric.origin);
  return roll;
}

function readTable(table: Entry, grammar: Grammar): RollRule["table"] {
  const rows: RollRule["table"] = [];
  for (const [written, row] of mapOf(table, "2..4: [{ damage: 1 }]")) {
    const [, from, to, end] =
      /^(-?\d+) ?(?:(?:\.\.|-|to) ?(-?\d+)|(\+|-|or more|or less))?$/i.exec(
        plainDashes(written).replace(/(?<!\d)00$/, "100"),
      ) ?? [];
    const least = /^-|less/i.test(end ?? "") ? Number.NEGATIVE_INFINITY : Number(from);
    const most = /\+|more/i.test(end ?? "") ? Number.POSITIVE_INFINITY : Number(to ?? from);
    if (!(least <= most)) throw new InputError("expected totals such as 2, 3..5, 10+ or 6 or less", row.origin);
    if (rows.some((earlier) => earlier.least <= most && least <= earlier.most))
      throw new InputError("an earlier row has some of these totals", row.origin);
    const isEmpty = row.value === null || /^(|nothing|none)$/i.test(String(row.value));
    rows.push({ name: written, least, most, steps: isEmpty ? [] : readSteps(row, grammar) });
  }
  return rows;
}

export function stepsOfRoll({ steps, table }: RollRule): WrittenStep[] {
  return [...steps, ...table.flatMap((row) => row.steps)];
}
