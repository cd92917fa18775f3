import { type Entries, entriesIn, namesIn, type Values, valuesIn } from "../../document/description.ts";
import { knownKeys, listOf, mapOf, parseYaml, readField, requiredKeys } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { choice, type Field, integer } from "../../document/field.ts";
import { InputError, type Origin } from "../../document/input-error.ts";
import { findName, labelFrom, looseName } from "../../formula/nearest.ts";
import type { Dialect } from "../dialect.ts";
import { EVENTS, type Moment, type Role, TIMES } from "../run/blow.ts";
import { type Counter, readCounters } from "./read-counters.ts";
import { checkName, readChoices, readFields, readParameters, TEXT } from "./read-parameters.ts";
import { type RollRule, readRolls } from "./read-rolls.ts";
import { allSteps, assignmentsOf, type Grammar, readSteps, roleOf, type WrittenStep } from "./read-steps.ts";
import {
  CONDITION_KEYS,
  ENDINGS,
  MANEUVER_KEYS,
  NEED_KEYS,
  RULE_KEYS,
  type RulebookKeys,
  TRIGGER_KEYS,
} from "./rule-keys.ts";
import { everyStep, maneuverNamed, shownBy } from "./step-walks.ts";
import { formulasOf } from "./tracking.ts";

const CONDITION_LIMIT = 30;
const RULE_LIMIT = 100;

export interface Rule {
  id: string;
  name: string;
  /** In the designer's words. */
  rule: string;
  origin: Origin;
  parameters: Record<string, Field>;
}

export interface ManeuverRule extends Rule {
  keys: Entries<typeof MANEUVER_KEYS>;
  values: Values<typeof MANEUVER_KEYS>;
  choices: Record<string, number[]>;
  needs: { formula: Entry; reason: string }[];
  steps: WrittenStep[];
  /** Some step offers it, and it is used nowhere else. */
  isOffered: boolean;
}

export interface TriggerRule extends Rule {
  on: Moment[];
  /** Whose rules say whether it is in force, and with what parameters. */
  owner: Role | undefined;
  condition: Entry | undefined;
  steps: WrittenStep[];
}

export const MODIFIERS = {
  to_hit: "Added to its attack rolls",
  damage: "Added to the damage of its hits",
  defense: "Added to what attacks on it need, whichever way AC runs",
  checks: "Added to its checks",
  saves: "Added to its saving throws",
  advantage: "Its attacks have advantage",
  disadvantage: "Its attacks have disadvantage",
  grants_advantage: "Attacks on it have advantage",
  grants_disadvantage: "Attacks on it have disadvantage",
  cannot_act: "It takes no action or reaction",
  priority: "It goes before all with less, whatever their initiative; others have 0",
};

/** What a condition can do in a game. With no attack roll to change, it adds to any stat that is a number or a yes or no. */
export function modifiersIn(
  { flags, written }: Dialect,
  { stats, counters }: Pick<Rulebook, "stats" | "counters">,
): Record<string, string> {
  if (!written) return { ...MODIFIERS, ...flags };
  const changing = [written.hitPoints?.stat, ...counters.map(({ name }) => name)];
  const steady = Object.entries(stats.fields).filter(
    ([name, field]) => !changing.includes(name) && ["number", "boolean"].includes(typeof field.default),
  );
  const { cannot_act, priority } = MODIFIERS;
  return { ...Object.fromEntries(steady.map(([name]) => [name, `Added to its ${name}`])), cannot_act, priority };
}

export interface ConditionRule extends Rule {
  /** By their keys in MODIFIERS, or in the ruleset's own flags. */
  modifiers: Partial<Record<string, Entry>>;
  lasts: Entry | undefined;
  until: (keyof typeof ENDINGS)[];
}

/** All the rules written in YAML that one game is played with. */
export interface Rulebook {
  maneuvers: ManeuverRule[];
  triggers: TriggerRule[];
  conditions: ConditionRule[];
  rolls: RollRule[];
  stats: ReturnType<typeof readFields> & { origins: Map<string, Origin> };
  counters: Counter[];
  /** The names under which offers show values to a tactic. */
  shown: Map<string, Origin>;
  /** What triggers count, by name. */
  tallies: string[];
  tallyOrigins: Map<string, Origin>;
  /** The text of their formulas, which tells what must be kept track of. */
  formulas: string[];
}

/** A later rule replaces an earlier one of its kind and name. */
export function readRulebook(files: readonly RulebookKeys[], dialect: Dialect): Rulebook {
  const gather = (key: keyof RulebookKeys, limit: number): [string, Entry][] => {
    const all = files.flatMap((keys) => (keys[key] ? [...mapOf(keys[key], "my-rule: { … }")] : []));
    const latest = [...new Map(all.map((named) => [looseName(named[0]), named])).values()];
    if (latest.length > limit)
      throw new InputError(`a game is limited to ${limit} ${key} of your own`, latest.at(-1)![1].origin);
    return latest;
  };
  const rolls = readRolls(gather("rolls", RULE_LIMIT), dialect);
  const grammar = { ...dialect, rolls };
  const triggers = gather("triggers", RULE_LIMIT).map(([name, entry]) => readTrigger(name, entry, grammar));
  const maneuvers = gather("maneuvers", RULE_LIMIT).map(([name, entry]) => readManeuver(name, entry, grammar));
  const written = gather("stats", RULE_LIMIT);
  const stats = {
    ...readFields({ value: new Map(written), origin: { file: "stats" } }),
    origins: new Map(written.map(([name, { origin }]) => [name, origin])),
  };
  const counters = readCounters(stats, dialect);
  const modifiers = Object.keys(modifiersIn(dialect, { stats, counters }));
  const steps = everyStep({ maneuvers, triggers, rolls });
  const offers = steps.filter(({ kind }) => kind === "offer");
  markOffered(maneuvers, offers);
  const closing = closingFor(dialect, steps);
  if (closing && maneuvers.every(({ id }) => id !== CLOSE_IN)) maneuvers.push(readManeuver(CLOSE_IN, closing, grammar));
  const counted = allSteps(triggers.flatMap(({ steps }) => steps)).filter(({ kind }) => kind === "metric");
  const tallyOrigins = new Map(
    counted.flatMap((step) =>
      assignmentsOf(step, true).map(([name, { origin }]) => [checkName(name, origin), origin] as const),
    ),
  );
  const book = {
    maneuvers,
    triggers,
    rolls,
    conditions: gather("conditions", CONDITION_LIMIT).map(([name, entry]) =>
      readCondition(name, entry, modifiers, dialect.written ? Object.keys(stats.fields) : []),
    ),
    stats,
    counters,
    shown: new Map(offers.flatMap(shownBy).map(([name, { origin }]) => [checkName(name, origin), origin])),
    tallies: [...tallyOrigins.keys()],
    tallyOrigins,
  };
  return {
    ...book,
    formulas: [...formulasOf(book).map(({ value }) => String(value)), ...(dialect.written?.formulas ?? [])],
  };
}

function markOffered(maneuvers: readonly ManeuverRule[], offers: readonly WrittenStep[]): void {
  for (const { value } of offers) {
    const maneuver = maneuverNamed(value, { maneuvers });
    if (maneuver.id === "attack")
      throw new InputError(
        'the plain attack cannot be offered; offer a maneuver whose step is "use: attack"',
        value.origin,
      );
    maneuver.isOffered = true;
  }
  const idle = maneuvers.find(({ isOffered, keys }) => !isOffered && !keys.steps);
  if (idle) throw new InputError('"steps" is missing', idle.origin);
}

const CLOSE_IN = "close-in";

/** How creatures that are apart come to blows again, where the game has no way of its own. */
function closingFor({ space }: Dialect, steps: readonly WrittenStep[]): Entry | undefined {
  if (!space?.closingCost || !(space.startsApart || steps.some(({ kind }) => kind === "move"))) return undefined;
  const rule = {
    rule: "It moves one zone closer. A creature does this unbidden, where it can do nothing else and no foe is engaged.",
    purpose: "utility",
    cost: space.closingCost,
    reach: "any",
    habit: "last",
    needs: [{ if: "nearest_foe > 0", else: "needs no foe engaged with it" }, ...(space.closingNeeds ?? [])],
    steps: [{ move: "closer" }],
  };
  return parseYaml(JSON.stringify(rule), `the rule ${CLOSE_IN}`);
}

function readRule(id: string, { origin }: Entry, keys: Entries<typeof RULE_KEYS>): Rule {
  const { name, rule = "" } = valuesIn({ name: keys.name, rule: keys.rule ?? keys.about }, RULE_KEYS);
  return {
    id: checkName(id, origin),
    name: name ?? labelFrom(id.replaceAll("-", " ")),
    rule,
    origin,
    parameters: readParameters(keys.parameters),
  };
}

function readManeuver(name: string, entry: Entry, grammar: Grammar): ManeuverRule {
  const keys = entriesIn(entry, MANEUVER_KEYS);
  const rule = readRule(looseName(name), entry, keys);
  const choices = readChoices(keys.choose);
  for (const [chosen, values] of Object.entries(choices)) {
    if (findName(chosen, Object.keys(rule.parameters)))
      throw new InputError(`"${chosen}" is also a parameter`, keys.choose!.origin);
    rule.parameters[chosen] = integer(
      values[0]!,
      values[0]!,
      values.at(-1)!,
      "Chosen each time: by a tactic, by best play, or else by this",
    );
  }
  const needs = (keys.needs ? listOf(keys.needs) : []).map((need) => {
    const { if: formula, else: reason } =
      need.value instanceof Map ? requiredKeys(need, namesIn(NEED_KEYS)) : { if: need, else: undefined };
    return { formula, reason: reason ? readField(reason, TEXT) : `needs ${readField(formula, TEXT)}` };
  });
  const steps = keys.steps ? readSteps(keys.steps, grammar) : [];
  return { ...rule, keys, values: valuesIn(keys, MANEUVER_KEYS), choices, needs, steps, isOffered: false };
}

/** By the word for it, the moments that it stands for. An outcome's bare name is that outcome of any roll. */
export function momentsIn({ written, rolls = [] }: Grammar): Record<string, Moment[]> {
  const own = [
    ...Object.keys(EVENTS).filter((each) => !written || !["hit", "miss"].includes(each)),
    ...Object.keys(TIMES),
  ];
  const moments: Record<string, Moment[]> = Object.fromEntries(own.map((each) => [each, [each]]));
  for (const { id, outcomes } of rolls) {
    for (const { name } of outcomes) {
      moments[`${id}.${name}`] = [`${id}.${name}`];
      if (!own.includes(name)) moments[name] = [...(moments[name] ?? []), `${id}.${name}`];
    }
  }
  return moments;
}

function readTrigger(name: string, entry: Entry, grammar: Grammar): TriggerRule {
  const keys = entriesIn(entry, TRIGGER_KEYS);
  const moments = momentsIn(grammar);
  const moment = choice("", Object.keys(moments), "A moment");
  const on = (keys.on ? listOf(keys.on) : []).flatMap((each) => moments[readField(each, moment)]!);
  if (on.length === 0) throw new InputError(`"on" is missing; give ${moment.expected}`, entry.origin);
  if (!keys.steps) throw new InputError('"steps" is missing', entry.origin);
  const rule = readRule(looseName(name), entry, keys);
  rule.parameters.enabled = { ...TRIGGER_KEYS.enabled, default: valuesIn(keys, TRIGGER_KEYS).enabled };
  return {
    ...rule,
    on,
    owner: keys.owner && roleOf(keys.owner, "actor"),
    condition: keys.if,
    steps: readSteps(keys.steps, grammar),
  };
}

function readCondition(name: string, entry: Entry, modifiers: readonly string[], stats: string[]): ConditionRule {
  for (const [key, { origin }] of mapOf(entry, "lasts: 1 round")) {
    if (findName(key, stats) && !findName(key, [...namesIn(CONDITION_KEYS), ...modifiers]))
      throw new InputError(
        `a condition adds only to a number that does not reset, and not to hit points. Have a step ask about it, as in if(actor.${name}, d4, 0)`,
        origin,
      );
  }
  const keys = knownKeys(entry, [...namesIn(CONDITION_KEYS), ...modifiers]);
  const ending = choice("attacks", Object.keys(ENDINGS) as ConditionRule["until"], "What ends it");
  return {
    ...readRule(name, entry, keys),
    modifiers: Object.fromEntries(modifiers.flatMap((key) => (keys[key] ? [[key, keys[key]]] : []))),
    lasts: keys.lasts,
    until: (keys.until ? listOf(keys.until) : []).map((each) => readField(each, ending)),
  };
}
