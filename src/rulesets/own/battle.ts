import type { Chance } from "../../chance/chance.ts";
import { BattleCore, NO_OPENINGS } from "../../combat/battle-core.ts";
import type { Playable } from "../../combat/bound-action.ts";
import { type Lull, type Quiet, QuietRounds, STILL_QUIET } from "../../combat/quiet-rounds.ts";
import { TurnOrder } from "../../combat/turn-order.ts";
import { RANGES, zonesBetween } from "../../combat/zones.ts";
import { InputError } from "../../document/input-error.ts";
import {
  type Battle,
  type Fate,
  type FightSetup,
  GOES_ON,
  NEW_ROUND,
  NOBODY,
  type Progress,
  type Shortcut,
} from "../../engine/battle.ts";
import { bounded, declareState, whole } from "../../engine/state.ts";
import { allOf, anyOf, call, input, member, not } from "../../form/form.ts";
import { Fighter } from "./fighter.ts";
import type { GameFile } from "./game-file.ts";

/** Openings. */
const TURN = 1 << 0;
const HAS_ACTION = 1 << 1;
const ATTACKED = 1 << 2;

/** So that a turn ends even where its maneuvers cost nothing, or give back what they cost. */
const MANEUVERS_IN_A_TURN = 40;
/** Each has a bit, for having been used in this turn. */
const FREE_LIMIT = 32;
const FARTHEST: Record<string, number> = { weapon: 0, melee: 0, near: 1 };

export interface Usage {
  actions: number;
  isReaction: boolean;
  /** It can be used once a turn. */
  isFree: boolean;
  reach: string;
  isAttack: boolean;
}

type Fit = Usage & { needs: number; onceBit: number };

export interface Situation {
  first: string;
  distance?: (typeof RANGES)[number];
}

const State = declareState({ taken: bounded(0, MANEUVERS_IN_A_TURN, "turn"), usedOnce: whole("turn") }, [
  "fighters[]",
  "order",
]);

/** A fight in a designer's own game: whole turns, one creature after another. */
export class OwnBattle extends BattleCore<Fighter, Usage, Fit> implements Battle {
  readonly roundCycle = 1;
  protected readonly state: InstanceType<typeof State>;
  private readonly order: TurnOrder<Fighter>;
  private readonly rollsEachRound: boolean;
  /** For the combat log alone. */
  private readonly toldFates = new Map<Fighter, Fate>();
  private readonly freeIds: string[];
  private quietRounds: QuietRounds<Fighter, Fit> | undefined = undefined;

  constructor(
    private readonly game: GameFile,
    { sides, creatures, situation, added = [] }: FightSetup<never, Situation, Record<string, object>>,
    chance: Chance,
  ) {
    const apart = RANGES.indexOf(situation.distance ?? "engaged");
    const fighters = creatures.map(
      ({ stats, rules, side }, index) => new Fighter(game, stats, rules, index, side, side * apart),
    );
    super(fighters, chance, added as Playable<Usage>[], {});
    const named = sides.indexOf(situation.first);
    const firstSide = named === NOBODY && !game.initiative ? 0 : named;
    this.order = new TurnOrder(this, firstSide, (fighter) => this.initiativeOf(fighter), game.isBySide);
    this.rollsEachRound = game.rollsEachRound && firstSide === NOBODY;
    this.freeIds = added.flatMap(({ id, cost }) => (cost.split(" + ").includes("free") ? id : []));
    if (this.freeIds.length > FREE_LIMIT)
      throw new InputError(
        `a game is limited to ${FREE_LIMIT} maneuvers that are free`,
        game.rulebook.maneuvers!.origin,
      );
    this.state = new State({ fighters, order: this.order });
  }

  get acting(): Fighter {
    return this.order.acting;
  }

  regroup(carriesOn: number): void {
    this.state.clear("fight");
    for (const fighter of this.fighters) {
      if (fighter.side === carriesOn) fighter.carryOn();
      else {
        fighter.reset();
        if (this.chance.say) this.toldFates.delete(fighter);
      }
    }
    this.order.reset();
  }

  shortcut(): Shortcut | undefined {
    const { priorityOf, endedBy } = this.fighters[0]!.extras.referee;
    const onlyActs = ({ mind }: Fighter) => mind.answers[TURN] === 0 && (mind.interests & ATTACKED) === 0;
    if (priorityOf || endedBy.source_drops !== 0 || !this.fighters.every(onlyActs)) return undefined;
    this.quietRounds ??= new QuietRounds<Fighter, Fit>(this, this.quiet());
    return this.quietRounds.shortcut();
  }

  distance(from: Fighter, to: Fighter): number {
    return zonesBetween(from, to);
  }

  protected prepare(): Progress | undefined {
    const { order } = this;
    if (order.isSettled) {
      order.begin();
      return undefined;
    }
    order.rollNext();
    if (order.isSettled) {
      order.begin();
      this.overlay!.startTurn(this.acting.index);
    }
    return GOES_ON;
  }

  /** One who is out still has its count, for the conditions that end on it. */
  protected pass(actor: Fighter): Progress {
    const { order } = this;
    const overlay = this.overlay!;
    const isRoundOver = order.isLast;
    overlay.timekeeper!.endTurn(actor.index);
    if (isRoundOver) overlay.timekeeper!.endRound();
    actor.clear("turn");
    this.state.clear("turn");
    if (isRoundOver && this.rollsEachRound) order.reset();
    else {
      order.advance();
      overlay.startTurn(this.acting.index);
    }
    return isRoundOver ? NEW_ROUND : GOES_ON;
  }

  protected fitOf(usage: Usage, { id }: Playable<Usage>): Fit {
    const needs = usage.isReaction ? ATTACKED : usage.actions > 0 ? TURN | HAS_ACTION : TURN;
    return { ...usage, needs, onceBit: usage.isFree ? 1 << this.freeIds.indexOf(id) : 0 };
  }

  protected openingsOf(actor: Fighter): number {
    const openings = actor.actionsLeft > 0 ? TURN | HAS_ACTION : TURN;
    const isDone = actor.mind.answers[openings] === 0 || this.state.taken === MANEUVERS_IN_A_TURN;
    return isDone || actor.isOut ? NO_OPENINGS : openings;
  }

  protected pay(actor: Fighter, { actions, onceBit }: Fit): void {
    actor.actionsLeft -= actions;
    this.state.usedOnce |= onceBit;
    this.state.taken++;
  }

  protected payForReaction(reactor: Fighter): void {
    reactor.reactionsSpent++;
  }

  protected isOpen(actor: Fighter, { fit }: { fit: Fit }, target: Fighter): boolean {
    if (fit.actions > actor.actionsLeft || this.state.usedOnce & fit.onceBit) return false;
    return zonesBetween(actor, target) <= (FARTHEST[fit.reach] ?? Number.POSITIVE_INFINITY);
  }

  protected leadUp(actor: Fighter, { isAttack }: Fit, target: Fighter): boolean {
    const mayAnswer = isAttack && target.mind.interests & ATTACKED && target.side !== actor.side;
    if (mayAnswer && target.reactionsLeft > 0 && !target.isOut) this.offerReaction(target, ATTACKED, actor);
    return true;
  }

  protected followUp(_actor: Fighter, { isAttack }: Fit, target: Fighter): Progress {
    const { hitPoints } = this.game;
    if (this.chance.say && isAttack && hitPoints && !target.isOut)
      this.chance.say(`${target.name} has ${target.hp - target.wounds} ${hitPoints}`);
    return this.tidy();
  }

  protected override tidy(): Progress {
    if (this.chance.say) this.tellFates();
    return this.endIfDecided();
  }

  protected override standDown(): void {
    this.state.clear("fight");
    this.order.reset();
  }

  /** Where every maneuver costs an action and none is answered, all its rounds are quiet. */
  private quiet(): Quiet<Fighter, Fit> {
    const isAllInReach = !this.game.space;
    const lullAt = (progress: Progress): Lull => (progress === GOES_ON ? STILL_QUIET : progress);
    const pay = (actor: Fighter, fit: Fit) => this.pay(actor, fit);
    const openingsOf = (actor: Fighter) => (actor.extras.cannotAct ? NO_OPENINGS : this.openingsOf(actor));
    const open = ({ index }: Fighter) => {
      this.overlay!.timekeeper!.openTurn(index);
      return lullAt(this.afterNews(GOES_ON));
    };
    const close = (actor: Fighter) => {
      const progress = this.afterNews(this.pass(actor));
      return progress === NEW_ROUND && !this.rollsEachRound ? STILL_QUIET : lullAt(progress);
    };
    return {
      openings: TURN | HAS_ACTION,
      isPlain: ({ reach }) => reach !== "ally",
      isSure: ({ actions }) => isAllInReach && actions === 1,
      isAllInReach,
      lineUp: () => {
        while (!this.order.isSettled) this.prepare();
        return this.order.order;
      },
      timed: { open: (actor) => call(open, input(actor)), close: (actor) => call(close, input(actor)) },
      beginTurn: () => [],
      spend: (actor, fit) => [call(pay, input(actor), fit)],
      putAway: () => [],
      endRound: [],
      openingsLeft: (actor) => call(openingsOf, input(actor)),
      staysQuiet: () => not(anyOf(...this.sides.map((side) => allOf(...side.map((each) => member(each, "isOut")))))),
      follow: () => this.tidy(),
      resume: (actor, order) => (order ? lullAt(this.carryOut(actor, order as never)) : GOES_ON),
    };
  }

  private initiativeOf(fighter: Fighter): number {
    const initiative = fighter.formulas.initiative();
    this.chance.say?.(`${fighter.name}'s ${this.game.isBySide ? "side has" : "initiative is"} ${initiative}`);
    return initiative;
  }

  private tellFates(): void {
    for (const fighter of this.fighters) {
      const { name, fate } = fighter;
      if (fate !== (this.toldFates.get(fighter) ?? "standing"))
        this.chance.say!(fate === "fled" ? `${name} is gone` : `${name} is ${fate.replace("_", " ")}`);
      this.toldFates.set(fighter, fate);
    }
  }
}
