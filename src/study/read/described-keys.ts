import { type Entries, optional, picked, shaped, words } from "../../document/description.ts";
import { choice, decimal, flag, integer } from "../../document/field.ts";
import { RULEBOOK_KEYS, SCHEMA_KEY } from "../../rules/read/rule-keys.ts";

const FILES = { oneOrMore: ["text", "mapping"] } as const;
const BY_NAME = "a file, a list of files, a mapping by name, or file with a map of where its stats are";

/** The keys that bring in other files, wherever they stand: in a sim, a variant or a house-rule file. */
export const INCLUDE_KEYS = {
  house_rules: shaped("House rules to play under: a file, a list of files, or one written here", FILES),
  roster: shaped(`Your own creatures: ${BY_NAME}`, FILES),
  weapons: shaped(`Your own weapons: ${BY_NAME}`, FILES),
  moves: shaped(`Your own moves: ${BY_NAME}`, FILES),
  classes: shaped(`Your own classes: ${BY_NAME}`, FILES),
};

const trials = (meaning: string) => optional(integer(1, 1, 10_000_000_000, meaning));

export const SAMPLING_KEYS = {
  trials: trials("Trials in each cell: 100,000 by default"),
  precision: optional(decimal(0.001, 0.00001, 0.5, "In place of trials: play until every chance is known to ± this")),
  min_trials: trials("With precision, the fewest trials in a cell: 10,000 by default"),
  max_trials: trials("With precision, the most trials in a cell: 10 million by default"),
};

export const TRIAL_KEYS = {
  actor: "The creature that uses the maneuver: a name, or its stats",
  target: "The creature that the maneuver is used on: a name, or its stats",
  situation: "Facts of the scene",
  rules: "Parameters and rulings, such as sap.to_hit: -2",
};

export const FIGHT_KEYS = {
  ...picked(TRIAL_KEYS, "situation", "rules"),
  encounters: "Fights in a row, in which the judged side keeps its wounds",
  rest_every: "The judged side rests after every so many encounters",
  judge: "Whose fortunes a fight is judged by, and what best play aims for",
};

export const MATCH_KEYS = {
  key: "A number of a creature or of the scene, such as foes.count",
  score: "What plain play is to score: 50% by default",
};

export const SCENARIO_KEYS = {
  about: words("What it stands for"),
  sides: shaped("The two sides of a fight, each a name with a list of creatures", "mapping"),
  ...picked(FIGHT_KEYS, "situation", "encounters", "rest_every", "judge"),
  match: shaped("A key whose value is found so that the fight is even", "text", { keys: MATCH_KEYS }),
};

export const METRIC_KEYS = {
  value: "A formula of metrics, stats and parameters",
  given: "A condition; trials in which it fails are left out",
  label: words("What charts call it"),
};

export const STATEMENT_KEYS = {
  that: "What must hold",
  where: "The cells in which it must",
  variant: "The variant in which it must",
};
const STATEMENTS = { oneOrMore: ["text", { keys: STATEMENT_KEYS }] } as const;

export const TUNE_KEYS = {
  goal: shaped("What must hold: one goal, or a list of them", STATEMENTS),
  parameters: "The rules that may change: a list of keys, or each key with a range or a list",
};

const HEADING_KEYS = {
  title: words("The question, or a house rule's name"),
  about: words("A few sentences for the dashboard"),
  ruleset: "The game, or the path of a game file. Left out, it is the first that has the most of the maneuvers",
};

/** Those that a flag replaces whole. */
export const STUDY_KEYS = {
  ...HEADING_KEYS,
  maneuvers: "What the actor tries, each in trials of its own",
  sides: SCENARIO_KEYS.sides,
  scenarios: shaped("Named fights to judge the maneuvers in", {
    oneOrMore: [{ words: { usual: "Those that come with the game" } }, { byName: [{ keys: SCENARIO_KEYS }] }],
  }),
  match: SCENARIO_KEYS.match,
  balance: optional(flag(false, "Give a verdict on each maneuver of the fight")),
  playbook: shaped("Tactics that a search starts from: a file, a list of files, or plays written here", FILES),
  readings: shaped("For a review: by maneuver, other values of the rules under which it is judged again", "mapping"),
  fixes: shaped("For a review: by maneuver, changes to the rules that are proposed, and played beside it", "mapping"),
  variants: shaped("Alternatives that run beside base, each a name with its changes or a house-rule file", "mapping"),
  games: "The same maneuvers in several rulesets, each with its own keys",
  base_label: words("What charts call the sim as written"),
  sweep: shaped("Keys to vary, each with a list or a range such as 8..18. Every combination is a cell", "mapping"),
  metrics: shaped("Your own measures, each a name with a formula", { byName: ["text", { keys: METRIC_KEYS }] }),
  charts: "The metrics to chart and print. The CSV always has them all",
  dashboard: optional(
    choice(
      "front",
      ["front", "back"],
      "front puts its first chart on the front page; back keeps it out of the findings",
    ),
  ),
  seed: integer(1, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, "Which dice to roll"),
  tune: shaped("Search the rules' parameters for values that meet a goal", { keys: TUNE_KEYS }),
  expect: shaped(
    'What quintain check holds the results to, such as "no cell of sap.knocked_out above 0.6"',
    STATEMENTS,
  ),
  tolerance: shaped(
    "How far a metric may move from its baseline: a number or a percentage, for all or by metric",
    "text",
    "mapping",
  ),
  ...SAMPLING_KEYS,
  ...INCLUDE_KEYS,
};

export const SIM_KEYS = {
  ...STUDY_KEYS,
  ...TRIAL_KEYS,
  ...FIGHT_KEYS,
  set: shaped("Changes to the sim, each taken as its --set would be", "mapping"),
  ...SCHEMA_KEY,
};

export type Keys = Entries<typeof SIM_KEYS>;

/** Of one entry of `games`. */
export const GAME_KEYS = { ...TRIAL_KEYS, ...picked(STUDY_KEYS, "maneuvers", "metrics"), ...INCLUDE_KEYS };

export const HOUSE_RULE_KEYS = {
  ...HEADING_KEYS,
  rules: TRIAL_KEYS.rules,
  ...INCLUDE_KEYS,
  ...RULEBOOK_KEYS,
  ...SCHEMA_KEY,
};
