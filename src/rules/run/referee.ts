import type { Chance } from "../../chance/chance.ts";
import { lowestOf } from "../../combat/conditions.ts";
import { readField } from "../../document/document.ts";
import type { Overlay } from "../../engine/battle.ts";
import { declareState } from "../../engine/state.ts";
import { item, member, type Place } from "../../form/form.ts";
import type { Locals } from "../compile/locals.ts";
import type { Stage, Vocabulary } from "../compile/vocabulary.ts";
import type { Arena, Creature, Dialect, Span } from "../dialect.ts";
import { SPAN } from "../read/read-counters.ts";
import type { Rulebook } from "../read/rulebook.ts";
import type { Tracking } from "../read/tracking.ts";
import { BLOW_WIDTH, DAMAGE, ON_DAMAGED, ON_DROPPED, TIMES } from "./blow.ts";
import { CreatureRules } from "./creature-rules.ts";
import { Merger } from "./merger.ts";
import type { Table } from "./table.ts";
import { TurnClock } from "./turn-clock.ts";

/** What a rule takes from the sim's situation: the first in a single trial, and the second in a fight. */
export interface Circumstances {
  allies_engaged?: number;
  max_rounds?: number;
}

/** Keeps all that the designer's rules add to one trial or one fight. */
export class Referee extends declareState({}, ["all[]", "clocks[]"]) implements Overlay {
  readonly book: Rulebook;
  readonly dialect: Dialect;
  readonly vocabulary: Vocabulary;
  readonly chance: Chance;
  /** Absent where dice are only thrown. */
  readonly merger: Merger | undefined;
  /** The attack in hand, by the places in blow.ts. */
  readonly blow = new Float64Array(BLOW_WIDTH);
  /** What the attacker's conditions add to its damage. */
  extraDamage = 0;
  /** The ability that a save in hand is made with. */
  ability = "none";
  /** Of the damage that a step is dealing. An attack's is the attacker's own. */
  damageType: string | undefined = undefined;
  /** The maneuver that a rule is offering, and what it shows, in the order of the book's `shown`. */
  offered: string | undefined = undefined;
  readonly shown: Float64Array;
  /** The offered maneuvers that are being played, none of which is offered again within itself. */
  readonly taking = new Set<string>();
  readonly maneuvers: Table["maneuvers"];
  readonly timekeeper: TurnClock | undefined;
  readonly priorityOf: ((creature: number) => number) | undefined;
  readonly hitPointsReset: Span | undefined;
  readonly resetsEachTurn: boolean;
  readonly resetsEachRound: boolean;
  protected readonly clocks: TurnClock[];
  /** By trigger. One that is running does not fire again, so no two can set each other off for ever. */
  readonly isRunning: Uint8Array;
  /** How many triggers are running, one within another, and how many have fired since the outermost began. */
  depth = 0;
  firings = 0;
  readonly endedBy: Table["endedBy"];
  /** No rule looks at an attack, so one between creatures with no conditions is as in the written game. */
  readonly isIdle: boolean;
  /** Some rule looks at the damage that is taken. */
  readonly heedsDamage: boolean;
  /** No one has a condition that is not among these, so most steps need look at no one. */
  readonly seen = { bits: 0 };
  private readonly all: CreatureRules[];
  /** Conditions are all its state and no one starts with one, so there is nothing to reset until one is given. */
  private readonly keepsOnlyConditions: boolean = false;
  /** A single trial's situation gives this; a fight has none. */
  private readonly alliesInTrial: number | undefined;
  private readonly roundLimit: number;
  readonly lastDistinctRound: number;

  constructor(
    readonly table: Table,
    readonly world: Arena,
    readonly creatures: readonly Creature[],
    readonly tracking: Tracking,
    { allies_engaged, max_rounds = 1 }: Circumstances,
  ) {
    super();
    const { book, dialect, vocabulary, endedBy, maneuvers } = table;
    this.alliesInTrial = allies_engaged;
    this.roundLimit = max_rounds;
    this.lastDistinctRound = Math.min(max_rounds - 1, tracking.lastRound);
    this.chance = world.chance;
    this.merger = world.chance.summarize && new Merger(world.chance);
    this.book = book;
    this.maneuvers = maneuvers;
    this.dialect = dialect;
    this.vocabulary = vocabulary;
    this.isRunning = new Uint8Array(book.triggers.length);
    this.isIdle =
      book.triggers.length === 0 && (!tracking.die || dialect.written !== undefined) && !tracking.engagement;
    this.heedsDamage = table.isHeeded[ON_DAMAGED]! || table.isHeeded[ON_DROPPED]! || endedBy.damaged !== 0;
    this.endedBy = endedBy;
    this.shown = new Float64Array(book.shown.size);
    const resets = book.stats.resets.get(dialect.written?.hitPoints?.stat ?? "");
    this.hitPointsReset = resets && readField(resets, SPAN);
    const spans = [this.hitPointsReset, ...book.counters.map((counter) => counter.resets)];
    this.resetsEachTurn = spans.includes("turn");
    this.resetsEachRound = spans.includes("round");
    const heedsTime = book.triggers.some(({ on }) => on.some((moment) => Object.hasOwn(TIMES, moment)));
    const keepsTime = dialect.written || heedsTime || this.resetsEachTurn || this.resetsEachRound;
    this.timekeeper = this.isFight && keepsTime ? new TurnClock(this) : undefined;
    this.clocks = this.timekeeper ? [this.timekeeper] : [];
    this.priorityOf = book.conditions.some(({ modifiers }) => modifiers.priority)
      ? (creature) => this.all[creature]!.modifier("priority")
      : undefined;
    this.all = creatures.map((creature) => new CreatureRules(this, creature));
    for (const extras of this.all) extras.creature.extras = extras;
    this.reset();
    const widthOfConditions = creatures.length * book.conditions.length;
    this.keepsOnlyConditions = this.seen.bits === 0 && this.width === widthOfConditions;
  }

  /** @deprecated It is `tracking`. */
  get watches(): Tracking {
    return this.tracking;
  }

  get isFight(): boolean {
    return this.alliesInTrial === undefined;
  }

  /** It stops at the limit of one encounter, so that the exact method has an end to the rounds it must tell apart. */
  get round(): number {
    return Math.min(this.world.round ?? 1, this.roundLimit);
  }

  stageFor(roles: Stage["roles"], owner: Creature, mayRoll = true): Stage {
    return { referee: this, roles, owner, mayRoll };
  }

  parametersOf(stage: Stage, id: string, owner: Creature): Locals {
    return this.vocabulary.localsOf(stage, id, (owner.rules as Record<string, unknown>)[id]);
  }

  alliesEngaged(actor: Creature, target: Creature): number {
    if (this.alliesInTrial !== undefined) return actor.index === 0 ? this.alliesInTrial : 0;
    let count = 0;
    for (const { creature, engagedWith } of this.all) {
      const isAlly = creature !== actor && creature.side === actor.side && !creature.isOut;
      if (isAlly && engagedWith === target.index && this.dialect.isNear(this.world, creature, target)) count++;
    }
    return count;
  }

  /** 0 where it has none. */
  nearestFoeOf(creature: Creature): number {
    const foes = this.creatures.filter(({ side, isOut }) => side !== creature.side && !isOut);
    const distances = foes.map((foe) => this.dialect.space?.distance(this.world, creature, foe) ?? 0);
    return distances.length > 0 ? Math.min(...distances) : 0;
  }

  clearBlow(): void {
    const { blow } = this;
    for (let place = 0; place < BLOW_WIDTH; place++) blow[place] = 0;
    this.extraDamage = 0;
  }

  /** What a rule that cuts in must put back, since an attack of its own would write over it. */
  get attackInHand(): Place[] {
    // Where there is no attack roll, only the damage is known.
    const places = this.dialect.written ? [DAMAGE] : [...this.blow.keys()];
    return [
      ...places.map((place) => item(this.blow, place)),
      member<Referee>(this, "extraDamage"),
      member<Referee>(this, "damageType"),
    ];
  }

  /** For a game in which creatures take turns. */
  startTurn(creature: number): void {
    if (this.seen.bits === 0) return;
    const { all } = this;
    let left = 0;
    for (let i = 0; i < all.length; i++) {
      const { conditions } = all[i]!;
      if (conditions.present !== 0) conditions.elapse(1, creature);
      left |= conditions.present;
    }
    this.seen.bits = left;
  }

  settle(isOver: boolean): void {
    if (!isOver && (this.seen.bits & this.endedBy.source_drops) === 0) return;
    const { all } = this;
    if (isOver && this.timekeeper !== undefined) this.closeFight(this.timekeeper);
    for (let i = 0; i < all.length; i++) {
      const { conditions } = all[i]!;
      if (isOver) all[i]!.endFight();
      for (let left = conditions.present & this.endedBy.source_drops; left !== 0; left &= left - 1) {
        if (this.creatures[conditions.sourceOf(lowestOf(left))]!.isOut) conditions.end(left & -left);
      }
    }
  }

  rest(side: number): void {
    const resting = this.creatures.filter((each) => each.side === side);
    for (const { extras } of resting) extras!.refresh("rest");
    this.timekeeper?.fire("rest", resting);
  }

  regroup(carriesOn: number): void {
    for (const extras of this.all) extras.beginFight(extras.creature.side === carriesOn);
  }

  override reset(): void {
    if (this.seen.bits === 0 && this.keepsOnlyConditions === true) return;
    this.seen.bits = 0;
    super.reset();
  }

  tallyOf(tally: number, side?: number): number {
    let sum = 0;
    for (const { creature, tallies } of this.all)
      if (side === undefined || creature.side === side) sum += tallies[tally]!;
    return sum;
  }

  private closeFight(clock: TurnClock): void {
    clock.fire("fight_end", this.creatures);
    clock.reset();
    for (const creature of this.creatures) this.dialect.written?.endFight(creature);
  }
}
