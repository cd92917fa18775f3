import type { Chance } from "../chance/chance.ts";
import type { Dice } from "../dice/dice.ts";
import type { Field } from "../document/field.ts";
import type { Fate, InFight } from "../engine/battle.ts";
import type { Reading } from "../engine/reading.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Code, Operand, Variable } from "../form/form.ts";
import type { CreatureRules } from "./run/creature-rules.ts";

/** What a designer's rules know of any ruleset's fighter. */
export interface Creature {
  readonly index: number;
  readonly side: number;
  readonly stats: unknown;
  readonly rules: unknown;
  readonly isOut: boolean;
  readonly fate?: Fate;
  name: string;
  hp: number;
  wounds: number;
  /** Absent where no rule of the designer's is in play, so that the written game pays nothing for them. */
  extras: CreatureRules | undefined;
  /** Damage that has been past the triggers. */
  takeDamage(damage: number): void;
}

/** It is standing or knocked out, and so can still be helped or harmed. */
export function isPresent(creature: Creature): boolean {
  return !creature.isOut || creature.fate === "knocked_out";
}

export interface Arena {
  readonly chance: Chance;
  round?: number;
  /** In a fight: a side is beaten. */
  readonly isDecided?: boolean;
  /** In a fight: asks a creature about the choice that a rule is offering, and performs that if it is taken. */
  offer?(chooser: Creature, other: Creature): boolean;
}

export const REACHES = ["weapon", "melee", "any", "ally"] as const;
export type Reach = (typeof REACHES)[number];

/** The stretches of time that a stat can reset after, the shortest first. */
export const SPANS = {
  turn: "As its own turn starts",
  round: "As a round starts",
  fight: "Between encounters",
  rest: "On a rest",
  day: "Never, in one trial",
};
export type Span = keyof typeof SPANS;

/** How far apart creatures are, and moving them. */
export interface Space<W = Arena, F = Creature> {
  unit: string;
  /** For a game with no way of its own to close in: what that costs, once some rule can part creatures. */
  closingCost?: string;
  closingNeeds?: readonly string[];
  /** Creatures can be apart with no rule to move them. */
  startsApart?: boolean;
  distance(world: W, a: F, b: F): number;
  /** A negative distance is toward the other. */
  moveAway(world: W, mover: F, other: F, distance: number): void;
}

/** What a game that is all YAML adds to a dialect. It has no attack roll, and its conditions change its stats. */
export interface Written<F = Creature> {
  /** The stat that is its hit points, with the field that it takes where it is no formula. */
  hitPoints: { stat: string; field(written: Field): Field } | undefined;
  /** The words for whom a maneuver can be used on. */
  reaches: readonly string[];
  /** Those of the game file's own keys. */
  formulas: readonly string[];
  /** Compiles those for a creature, to find their faults. */
  check(creature: F): void;
  startTurn(creature: F): void;
  endFight(creature: F): void;
}

/** One attack, as a designer's step asks for it. */
export interface AttackOrder {
  toHit: number;
  damageBonus: number;
  /** In place of the weapon's dice and its bonus. */
  dice: Dice | undefined;
  /** It rolls no damage at all. */
  isHarmless: boolean;
  /** The value of the ruleset's own key, or NaN where that is not given. */
  own: number;
  /** Called on a hit with its normal damage, and returns the damage to deal; also where another creature takes the hit. */
  deal(damage: number): number;
}

/** The same order, in the form. */
export interface AttackPlan extends Pick<AttackOrder, "dice" | "isHarmless"> {
  /** These two can be read any number of times. */
  toHit: Operand;
  damageBonus: Operand;
  own: Operand;
  /** What is done on a hit, before its damage is taken. It may read the blow, and change the damage. */
  landing: ((damage: Variable) => Code) | undefined;
}

export interface LoweredAttack {
  code: Code;
  /** To be worked out once, after the code. */
  isHit: Operand;
  /** The rest of a hit, up to the taking of its damage. */
  onHit: Code;
  isCritical: Operand;
  /** Where it is no hit. One that landed on an interceptor is no miss either. */
  isMiss: Operand;
}

export const PLAIN_ATTACK: Readonly<AttackOrder> = {
  toHit: 0,
  damageBonus: 0,
  dice: undefined,
  isHarmless: false,
  own: Number.NaN,
  deal: (damage) => damage,
};

export interface TestKey {
  meaning: string;
  /** A formula; without one, the key must be given. */
  initial?: string;
  /** The key takes one of these words, and the test is told its place in the list. */
  choices?: readonly string[];
}

/** A roll with a branch for each result: 0 is a failure, 1 a success and 2 a critical one. */
export interface Test<W = Arena, F = Creature> {
  meaning: string;
  /** Who makes it, unless the step says. */
  by: "actor" | "target";
  keys: Record<string, TestKey>;
  branches: readonly [failure: string, success: string];
  restsOn?: readonly string[];
  /** Under its success, `critical` is its own, and not that of an attack. */
  hasCriticals?: boolean;
  /** It can hurt whoever makes it. */
  isRisky?: boolean;
  /** `first` and the rest are the values of its keys, in order. */
  roll(world: W, maker: F, other: F, first: number, second: number, third: number): number;
}

/** A state that the ruleset itself keeps, which a step can bring about. */
export interface Effect<W = Arena, F = Creature> {
  meaning: string;
  /** For one that runs out: how long it lasts unless the step says, and at most, in ticks. */
  ticks?: readonly [usual: number, most: number];
  apply(world: W, source: F, bearer: F, ticks: number): void;
  remove?(bearer: F): void;
}

/** How many of one cost a maneuver takes, given its parameters. */
export type AmountOfCost = (cost: string, parameters: unknown) => number;

/** The words and verbs that one ruleset lends to rules written in YAML. */
export interface Dialect<W = Arena, F = Creature> {
  /** By word, its meaning. The first is the usual cost. */
  costs: Record<string, string>;
  /** The ids of its plain moves, which no maneuver may take. */
  moves: readonly string[];
  /** The cost that is one attack of an action, after which a single trial makes the rest. */
  oneAttack?: string;
  /** How such a maneuver fits into a turn. Throws a ValueError for costs that do not go together. */
  fit(costs: readonly string[], reach: Reach, isAttack: boolean, amountOf?: AmountOfCost): InFight<unknown, unknown>;
  /** Pays a cost in mid-rule, if the creature can. Only a written game is asked for an `amount` other than 1. */
  spend(creature: F, cost: string, onlyAsks?: boolean, amount?: number): boolean;
  space?: Space<W, F>;
  written?: Written<F>;
  /** A key of its own for the attack step, with its meaning. */
  attackKey?: readonly [name: string, meaning: string];
  attack(world: W, actor: F, target: F, order: AttackOrder): boolean;
  /** Where the attack is written in the form, which a step can then take in whole. */
  lowerAttack?(world: W, actor: F, target: F, plan: AttackPlan): LoweredAttack;
  attackRestsOn: readonly string[];
  attacksOf(actor: F): number;
  /** Where the attacks of one action differ: readies the one of this place, from 0, which is the usual one. */
  ready?(actor: F, nth: number): void;
  /** Otherwise "critical" is the highest natural roll, and does nothing of itself. */
  hasCriticals: boolean;
  tests: Record<string, Test<W, F>>;
  effects: Record<string, Effect<W, F>>;
  readings: Record<string, Reading<W, F>>;
  /** What else a condition can do to its bearer in this game, by key. */
  flags: Record<string, string>;
  /** Ticks in each unit of time. Where creatures take turns, a tick is a round, counted from the turn of whoever set it going. */
  ticks: { round: number } & Record<string, number>;
  /** `isBeforehand` is for a single trial, in which whoever attacks in melee has come up by then. */
  isNear(world: W, a: F, b: F, isBeforehand?: boolean): boolean;
  /** Undoes a death by wounds. */
  revive(creature: F): void;
  /** In a single trial, between the maneuver and the rest of its action. */
  afterManeuver?(target: F): void;
}

/** A ruleset that a designer can add to. */
export interface OpenRuleset<W = unknown, F = unknown> extends Ruleset<W, F> {
  dialect: Dialect<never, never>;
  /** Its own maneuvers are in the data file `rules`. */
  hasRuleFile?: boolean;
}

export function isOpen(ruleset: Ruleset): ruleset is OpenRuleset {
  return "dialect" in ruleset;
}

/** A plain attack in a single trial, as the one of its action that has `left` more after it. */
export function plainAttack<W extends Arena, F extends Creature>(
  dialect: Dialect<W, F>,
  world: W,
  by: F,
  on: F,
  left: number,
): boolean {
  if (!dialect.ready) return dialect.attack(world, by, on, PLAIN_ATTACK);
  dialect.ready(by, dialect.attacksOf(by) - 1 - left);
  const isHit = dialect.attack(world, by, on, PLAIN_ATTACK);
  dialect.ready(by, 0);
  return isHit;
}
