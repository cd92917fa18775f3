import { type Entries, optional, shaped, words } from "../../document/description.ts";
import { choice, decimal, flag } from "../../document/field.ts";
import { PURPOSES } from "../../engine/maneuver.ts";
import { SPANS } from "../dialect.ts";

/** What follows a maneuver of the designer's in a single trial. */
export const FOLLOW_UPS = {
  rest: "The other attacks of its action; the default for a maneuver that costs one attack",
  attacks: "The actor's whole attack action",
  counterattack: "The target's attack action on the actor; the default for a defense",
  nothing: "Nothing; the default for any other",
};

export const ENDINGS = {
  attacks: "It has made an attack roll",
  attacked: "An attack roll has been made on it",
  damaged: "It has taken damage",
  healed: "It has been healed, or spared",
  source_drops: "Whoever gave it is out of the fight",
};

const WIDEST = 1_000_000;

/** Of a parameter or a stat. */
export const FIELD_KEYS = {
  default: "Its usual value",
  min: decimal(-WIDEST, -WIDEST, WIDEST, "The least that it can be"),
  max: decimal(WIDEST, -WIDEST, WIDEST, "The most that it can be"),
  choices: shaped("The words that it can be", { oneOrMore: ["text"] }),
  meaning: words("What it stands for"),
  ruling: optional(flag(false, "The rule text does not settle it")),
  only_in_fights: flag(false, "It has no part in a single trial"),
  resets: shaped("For a stat that changes in a fight: when it comes back", { words: SPANS }),
};

export const FIELDS = { byName: ["text", { keys: FIELD_KEYS }] } as const;

export const RULE_KEYS = {
  name: words("What charts call it"),
  rule: words("The rule in your words"),
  about: "The same as rule, where that is left out",
  parameters: shaped("Its numbers, each with its default", FIELDS),
};

export const NEED_KEYS = { if: "A condition", else: "The reason that is shown where it fails" };

export const NOTED_METRIC_KEYS = {
  label: words("What charts call it"),
  given: words("For a mean over only the trials that note it: which those are"),
  kind: optional(choice("chance", ["chance", "amount"], "Left out, it is a chance if only conditions are noted")),
};

export const MANEUVER_KEYS = {
  ...RULE_KEYS,
  purpose: optional(choice("damage", PURPOSES, "It picks the goal that the maneuver is judged on")),
  cost: "The actions that it takes, and any stats that it spends",
  reach: "Whom it can be used on",
  choose: shaped("Whole numbers that are picked at each use, each with a range such as 1..5", { byName: ["text"] }),
  needs: shaped("Conditions without which it is not allowed", { oneOrMore: ["text", { keys: NEED_KEYS }] }),
  steps: "What it does",
  metrics: shaped("More on the metrics that its steps note", { byName: ["text", { keys: NOTED_METRIC_KEYS }] }),
  trial: shaped("What follows it in a single trial", { oneOrMore: [{ words: FOLLOW_UPS }] }),
  for_parties: flag(false, "It helps allies, so it is not judged in a duel"),
  baseline: flag(false, "It is a plain deed that others are compared with"),
  habit: optional(choice("first", ["first", "last"], "Creatures use it unbidden, before their tactic or after it")),
  reaches_fallen: flag(false, "It can also be used on one who is knocked out"),
};

export const TRIGGER_KEYS = {
  ...RULE_KEYS,
  on: "When it fires",
  if: "A condition without which it does not fire",
  owner: "Whose rules say whether it is in force: actor or target",
  enabled: flag(true, "The trigger is in force"),
  steps: "What it does",
};

/** With those of its modifiers, which depend on the game. */
export const CONDITION_KEYS = {
  ...RULE_KEYS,
  lasts: "How long, such as 1 round",
  until: shaped("What ends it sooner", { oneOrMore: [{ words: ENDINGS }] }),
};

export const ROLL_KEYS = {
  rule: words("The roll in your words"),
  takes: "What a step hands it, each with its usual value; one left blank must be given",
  steps: "What it works out first. The names that these make are known in its outcomes and their branches",
  total: "A formula, which is then known as total",
  outcomes: "Each with its condition. The first that holds is the outcome, and the last may be otherwise",
  table: "In place of outcomes: totals such as 2, 3..5 or 10+, each with its steps",
};

/** The keys of a house-rule file, or of a game file, that add rules to the game. */
export const RULEBOOK_KEYS = {
  maneuvers: shaped("New maneuvers, by name", { byName: [{ keys: MANEUVER_KEYS }] }),
  triggers: shaped("Rules that fire of themselves, by name", { byName: [{ keys: TRIGGER_KEYS }] }),
  conditions: shaped("States that a step can apply, each a name with its modifiers", { byName: ["mapping"] }),
  stats: shaped("Stats of your own, each a name with its default", FIELDS),
  rolls: shaped("Rolls that a step can make, by name", { byName: [{ keys: ROLL_KEYS }] }),
};

export type RulebookKeys = Entries<typeof RULEBOOK_KEYS>;

export const SCHEMA_KEY = { $schema: shaped("Where an editor finds this file's schema", "text") };
