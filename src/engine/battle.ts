import type { Chance } from "../chance/chance.ts";
import type { Dice } from "../dice/dice.ts";
import type { Field, Fields, Group } from "../document/field.ts";
import type { Operand, Worked } from "../form/form.ts";
import type { ManeuverInfo, Outcome, Purpose } from "./maneuver.ts";
import type { Meter, Metrics } from "./metric.ts";
import type { Reading } from "./reading.ts";
import type { Stateful } from "./state-layout.ts";

/** What one step of a fight came to. */
export const GOES_ON = 0;
export const NEW_ROUND = 1;
export const OVER = 2;
export type Progress = typeof GOES_ON | typeof NEW_ROUND | typeof OVER;

export const NOBODY = -1;

/** A ruleset has thirteen bits for its openings. */
export const OPENINGS = 1 << 13;
/** The one opening of a choice that a rule offers as it runs, in any game. */
export const OFFERED = OPENINGS;

export type Fate = "standing" | "dead" | "knocked_out" | "subdued" | "fled";

/** Whom a creature picks among the targets that an action allows. */
export const TARGETING = ["weakest", "strongest", "nearest", "first", "spread", "random"] as const;

/** What the fight loop knows of any ruleset's fighter. */
export interface Combatant {
  readonly index: number;
  readonly side: number;
  /** Set where its hit points are rolled as each fight starts. */
  readonly hitDice: Dice | undefined;
  readonly wounds: number;
  readonly isOut: boolean;
  readonly fate: Fate;
  /** What befalls it does not count against its side, as with an illusion. */
  readonly isNoLoss?: boolean;
  /** What the designer's own rules add to it. */
  readonly extras: { readonly cannotAct: boolean } | undefined;
  hp: number;
  name: string;
  mind: Mind;
}

/** A maneuver or a plain move, made ready for one creature. */
export interface Action {
  readonly id: string;
  /** The openings, as the ruleset's own bits, that must all be there: actions in hand, and the moment. */
  readonly needs: number;
  /** Whom it is used on. One that is used on no one still has the nearest enemy for a tactic to test. */
  readonly aims: "enemy" | "nearest" | "ally";
  /** It can be used on one who is out of the fight. */
  readonly reachesFallen: boolean;
  readonly meters: Partial<Record<string, Meter>>;
}

/** A decision: what to do, and to whom. */
export interface Order<A extends Action = Action, F = Combatant> {
  readonly action: A;
  readonly target: F;
  record(outcome: Outcome): void;
}

/** Makes a creature's decisions: a tactic, a solver trying everything, or the policy that it found. */
export interface Mind {
  /** Undefined is to do nothing. A reaction comes with `other`, the creature that it would answer. */
  choose(openings: number, other?: Combatant): Order | undefined;
  /** The openings needed by whatever it was just free to do, and turned down. A tactic never turns anything down. */
  readonly declined: number;
  /** The `needs` of all its actions together, so that a ruleset can skip a question that it would never answer. */
  readonly interests: number;
  /** By openings: 0 if every action needs more than those, and else the number of the first that does not, from 1. */
  readonly answers: Uint8Array;
  /** Whether it has a line for the action whose condition holds. */
  wouldUse(action: string, target: Combatant): boolean;
  /** For what one of its actions does after it has been performed. */
  metersOf?(action: string): Action["meters"] | undefined;
  /** What it tries before all else at these openings, where that is always the same. */
  firstAt?(openings: number): FirstLine | undefined;
}

export interface FirstLine {
  order: Order;
  candidates: readonly Combatant[];
  /** Gives whether the order can be given, and sets its target. Where `isSure` holds, the battle is not asked. */
  aim(isSure: Operand, areAllStanding: boolean): Worked;
  /** As so many calls of the order's `record`. */
  recordAll(uses: number, worked: number): void;
}

export const MINDLESS: Mind = {
  choose: () => undefined,
  declined: 0,
  interests: 0,
  answers: new Uint8Array(OFFERED + 1),
  wouldUse: () => false,
};

/** Tells the designer's rules of the passing of turns and rounds. Any of its calls may throw dice, and bring creatures down. */
export interface Timekeeper {
  /** Begins a creature's turn, or with NOBODY everyone's, and the round and the fight if they are new. False if one is under way. */
  openTurn(creature: number): boolean;
  endTurn(creature: number): void;
  endRound(): void;
  /** Whether it has done anything since this was last asked. */
  takeNews(): boolean;
}

/** What the designer's own rules keep beside a battle's state. */
export interface Overlay extends Stateful {
  /** All later rounds are alike to its rules. */
  readonly lastDistinctRound?: number;
  /** These two are absent where no rule needs them. */
  readonly timekeeper?: Timekeeper;
  priorityOf?(creature: number): number;
  /** Before `regroup`, where the side that carries on has a rest. */
  rest?(side: number): void;
  /** For a game in which creatures take turns. */
  startTurn(creature: number): void;
  /** After each step. */
  settle(isOver: boolean): void;
  regroup(carriesOn: number): void;
  tallyOf(tally: number, side: number): number;
}

/**
 * For the sampler: may play several steps, and up to so many whole rounds, which it adds to `round`, with the same odds.
 * The dice are the same too, but that a target picked at random may be picked again.
 */
export type Shortcut = (mostRounds: number) => Progress;

/** A ruleset's turn order, over its own fighters. All that changes in a fight is in what it packs, but the round. */
export interface Battle extends Stateful {
  readonly fighters: readonly Combatant[];
  /** The rules tell rounds apart only by their remainder on this. */
  readonly roundCycle: number;
  round: number;
  overlay: Overlay | undefined;
  isLeftAsItEnds?: boolean;
  /** Plays up to and including one action. It must not loop on luck, nor pass the end of a round. */
  step(): Progress;
  /** To be asked once every creature has its mind. */
  shortcut?(): Shortcut | undefined;
  /** Starts another fight. The side that carries on keeps its wounds and broken gear. */
  regroup(carriesOn: number): void;
  bind(
    actor: Combatant,
    action: string,
    options: Record<string, unknown>,
    isReaction: boolean,
    meters?: Action["meters"],
  ): Action;
  allows(actor: Combatant, action: Action, target: Combatant): boolean;
  /** What the action's own rule says is lacking, in the words of its refusal. */
  lack?(actor: Combatant, action: Action, target: Combatant): string | undefined;
  distance(from: Combatant, to: Combatant): number;
}

export interface ActionInfo {
  id: string;
  /** For a plain move; a maneuver has its rule. */
  meaning?: string;
  moment: "turn" | "reaction" | "either";
  options?: Fields;
  /** The values of the options that best play chooses for itself. */
  choices?: Record<string, readonly number[]>;
  /** Creatures close in only after any such action in their tactic has been passed over. */
  opensFromAfar?: boolean;
  /** These two are absent for a plain move. */
  name?: string;
  purpose?: Purpose;
  /** It costs nothing that a plain attack needs, so it can come on top of one. */
  isExtra?: boolean;
  /** It spends something that does not come back within a fight, so it is not free even as an extra. */
  isRationed?: boolean;
  /** For such an extra: whether these parameters make it cost an attack after all. */
  costsAttack?(parameters: Record<string, unknown>): boolean;
  /** It is no way to win sooner, and best play leaves it out unless the goal could call for it. */
  isOnlyForCapture?: boolean;
  /** Only a creature in one of the designer's conditions can use it, so no other need be asked. */
  needsCondition?: boolean;
  /** It is used only where another rule offers it. */
  isOffered?: boolean;
  /** It can be used on one who is knocked out. */
  reachesFallen?: boolean;
  /** It is there to help allies, so a lone creature is no test of it. */
  isForParties?: boolean;
  /** A plain move that counts among the attacks. */
  isAttack?: boolean;
  /** @deprecated It is not read: a search derives its conditions from the rules. */
  cue?: readonly [formula: string, words: string];
  /** Those that are totaled over a fight. In `inFight`, those that only a fight notes. */
  metrics?: Metrics;
  /** The plain moves that make use of it. */
  followUps?: readonly string[];
}

/** What a maneuver declares for fights. `usage` says how it fits the ruleset's own turn. */
export interface InFight<Parameters, Usage> extends Partial<Omit<ActionInfo, "id" | "name" | "meaning" | "purpose">> {
  usage(parameters: Parameters): Usage;
}

export interface FightSetup<Stats = unknown, Situation = unknown, Rules = unknown> {
  sides: readonly [string, string];
  /** In the order of the sides. `id` is empty where the sim gave none. */
  creatures: readonly { side: number; id: string; stats: Stats; rules: Rules }[];
  situation: Situation;
  /** Maneuvers that the ruleset did not come with. */
  added?: readonly ManeuverInfo[];
}

export interface FightRules {
  /** `side` makes a field that names one of the two sides, or has the value `neither`. */
  situation(side: (neither: string, meaning: string) => Field<string>): Group;
  actions: readonly ActionInfo[];
  /** What creatures do without being told, unless their tactic names the action itself. */
  habits: { first: readonly string[]; closeIn?: string; last: readonly string[]; reactions: readonly string[] };
  /** The actions that get a creature out of the fight, and out of a hold. */
  retreat: readonly string[];
  recoveries: readonly string[];
  /** Its duels are small enough to solve, and throw no die in a step before that step's decisions, but for offered ones. */
  solvesDuels: boolean;
  /** Some rule gives something back on a rest. */
  hasRests?: boolean;
  /** How many actions it plays in the time that a typical game plays one. A search is given that many times the work. */
  pace?: number;
  /** What a tactic can test. */
  signs: Record<string, Reading>;
  /** What the designer's triggers count. */
  tallies?: readonly string[];
  mostCreatures: number;
  /** The rulings that any fight can rest on, beyond those of the maneuvers used in it. */
  restsOn: readonly string[];
  stage(setup: FightSetup, chance: Chance): Battle;
}

export function isBeaten(side: readonly { readonly isOut: boolean }[]): boolean {
  for (let i = 0; i < side.length; i++) if (!side[i]!.isOut) return false;
  return true;
}
