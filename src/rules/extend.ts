import { readField } from "../document/document.ts";
import { type Group, integer, labeled } from "../document/field.ts";
import { InputError } from "../document/input-error.ts";
import type { FightRules } from "../engine/battle.ts";
import { rulesOf } from "../engine/game.ts";
import type { Maneuver } from "../engine/maneuver.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { Pair } from "../engine/state.ts";
import { findName } from "../formula/nearest.ts";
import { withActions } from "./added-maneuvers.ts";
import { conditionReadings, counterReadings, shownReadings, startingReadings } from "./book-readings.ts";
import type { FormulaOverride } from "./compile/formula-override.ts";
import { getsAway } from "./compile/traits.ts";
import { COMMON_READINGS, fieldsOf, Vocabulary, valueAt } from "./compile/vocabulary.ts";
import { yamlManeuver } from "./compile/yaml-maneuver.ts";
import { withTallies } from "./compile/yaml-script.ts";
import type { Arena, Creature, Dialect, OpenRuleset } from "./dialect.ts";
import { withAddedStats } from "./read/added-stats.ts";
import { checkMetrics } from "./read/check-metrics.ts";
import { SPAN } from "./read/read-counters.ts";
import type { ManeuverRule, Rulebook } from "./read/rulebook.ts";
import { trackingFor } from "./read/tracking.ts";
import { type Circumstances, Referee } from "./run/referee.ts";
import { Table } from "./run/table.ts";

const ALLIES_ENGAGED = labeled(
  "allies engaged",
  integer(0, 0, 100, "For a rule of your own: the actor's allies that are engaged with the target"),
);

export interface ExtendedRuleset extends OpenRuleset {
  book: Rulebook;
}

export function isExtended(ruleset: Ruleset): ruleset is ExtendedRuleset {
  return "book" in ruleset;
}

/** The ruleset with a rulebook's maneuvers, triggers, conditions and stats as its own. */
export function extendRuleset(core: OpenRuleset, book: Rulebook): ExtendedRuleset {
  const dialect = core.dialect as unknown as Dialect;
  refuseTakenNames(core, book, dialect);
  const own = book.maneuvers.map((rule) => yamlManeuver(rule, book, dialect));
  const shared = [...book.triggers, ...book.conditions].filter(({ parameters }) => Object.keys(parameters).length > 0);
  const rulings = shared.flatMap(({ id, parameters }) =>
    Object.keys(parameters).flatMap((name) => (parameters[name]!.ruling ? `rules.${id}.${name}` : [])),
  );
  const maneuvers = [...(core.maneuvers as Maneuver<Arena, Creature>[]), ...own].map((maneuver) => {
    checkMetrics(maneuver, book);
    return { ...maneuver, restsOn: [...maneuver.restsOn, ...rulings], script: withTallies(maneuver.script, book) };
  });
  const conditions = conditionReadings(book);
  const counters = { ...counterReadings(book), ...startingReadings(book) };
  const ofGame = { ...COMMON_READINGS, ...dialect.readings, ...conditions };
  const readings = { ...ofGame, ...counters };

  const ruleset: ExtendedRuleset = {
    ...core,
    book,
    sharedParameters: {
      ...core.sharedParameters,
      ...Object.fromEntries(shared.map(({ id, parameters }) => [id, parameters])),
    },
    maneuvers: maneuvers as Maneuver<unknown, unknown>[],
    load(dataFile) {
      const loaded = core.load(dataFile);
      const creature = withAddedStats(loaded.creature, book, Object.keys(ofGame), dialect);
      const rules = rulesOf(ruleset);
      const vocabulary = new Vocabulary(creature, rules, readings);
      const table = new Table(book, dialect, vocabulary, own);
      const signs = { ...loaded.fight.signs, ...conditions, ...counters };
      const shown = shownReadings(book, [...Object.keys({ ...signs, ...readings }), ...Object.keys(creature.fields)]);
      const refereeFor = referees(table, rules);
      const [fight, { situation }] = [withActions(loaded.fight, own), loaded];
      return {
        creature,
        situation: { ...situation, fields: { ...situation.fields, allies_engaged: ALLIES_ENGAGED } },
        stage(setup, chance) {
          const staged = loaded.stage(setup, chance);
          const referee = refereeFor(
            staged.world as Arena,
            [staged.actor, staged.target] as Creature[],
            setup.situation as Circumstances,
          );
          return referee && referee.width > 0
            ? { ...staged, state: new Pair({ first: staged.state, second: referee }) }
            : staged;
        },
        fight: {
          ...fight,
          signs: { ...signs, ...shown },
          habits: withHabitsOf(book, fight),
          retreat: dialect.written
            ? book.maneuvers.filter((each) => getsAway(each, book)).map(({ id }) => id)
            : fight.retreat,
          hasRests:
            [...book.stats.resets.values()].some((entry) => readField(entry, SPAN) === "rest") ||
            book.triggers.some(({ on }) => on.includes("rest")),
          tallies: book.tallies,
          restsOn: [...fight.restsOn, ...rulings],
          stage(setup, chance) {
            const battle = fight.stage(setup, chance);
            battle.overlay = refereeFor(
              battle as unknown as Arena,
              battle.fighters as unknown as Creature[],
              setup.situation as Circumstances,
            );
            return battle;
          },
        },
      };
    },
  };
  return ruleset;
}

/** Makes a referee only where there is something for it to do. It compiles any changed formula at once, to find its faults. */
function referees(table: Table, rules: Group) {
  const { maneuvers, triggers, conditions, counters, rolls } = table.book;
  const paths = [...fieldsOf(rules)].flatMap(([key, field]) => (field.isFormula ? [key.split(".")] : []));
  const usualTracking = trackingFor(table.book.formulas, table.dialect.hasCriticals);
  return (world: Arena, creatures: Creature[], situation: Circumstances): Referee | undefined => {
    const changed = creatures.flatMap((creature) =>
      paths
        .map((path) => valueAt(creature.rules, path) as FormulaOverride)
        .filter(({ entry }) => entry)
        .map((formula) => ({ creature, formula })),
    );
    if (maneuvers.length + triggers.length + conditions.length + counters.length + rolls.length + changed.length === 0)
      return undefined;
    const tracking =
      changed.length === 0
        ? usualTracking
        : trackingFor(
            [...table.book.formulas, ...changed.map(({ formula }) => String(formula))],
            table.dialect.hasCriticals,
          );
    const referee = new Referee(table, world, creatures, tracking, situation);
    for (const { creature, formula } of changed) formula.bind(creature, creature);
    return referee;
  };
}

function withHabitsOf({ maneuvers }: Rulebook, { habits, actions }: FightRules): FightRules["habits"] {
  const own = maneuvers.filter(({ values }) => values.habit);
  const placeOf = ({ id, values }: ManeuverRule) =>
    actions.some((each) => each.id === id && each.moment === "reaction") ? "reactions" : values.habit;
  const at = (place: "first" | "last" | "reactions") => [
    ...new Set([...habits[place], ...own.filter((each) => placeOf(each) === place).map(({ id }) => id)]),
  ];
  return { ...habits, first: at("first"), last: at("last"), reactions: at("reactions") };
}

function refuseTakenNames(core: Ruleset, book: Rulebook, dialect: Dialect): void {
  const taken = [
    ...Object.keys(core.sharedParameters),
    ...core.maneuvers.map(({ id }) => id),
    ...dialect.moves,
    "actor",
    "target",
    "situation",
    "rules",
    "best",
    "fight",
  ];
  const withParameters = book.conditions.filter(({ parameters }) => Object.keys(parameters).length > 0);
  for (const { id, origin } of [...book.maneuvers, ...book.triggers, ...withParameters]) {
    if (findName(id, taken))
      throw new InputError(`this game already has a rule called "${id}"; choose another name`, origin);
    taken.push(id);
  }
  for (const { id, origin } of book.conditions) {
    if (findName(id, [...Object.keys({ ...COMMON_READINGS, ...dialect.readings, ...dialect.effects })])) {
      throw new InputError(`this game already has a state called "${id}"; choose another name`, origin);
    }
  }
}
