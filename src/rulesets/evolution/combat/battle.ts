import type { Chance } from "../../../chance/chance.ts";
import { NO_OPENINGS } from "../../../combat/battle-core.ts";
import type { Playable } from "../../../combat/bound-action.ts";
import { lowestOf } from "../../../combat/conditions.ts";
import { type Battle, type FightSetup, GOES_ON, NEW_ROUND, NOBODY, type Progress } from "../../../engine/battle.ts";
import { type Outcome, WORKED } from "../../../engine/maneuver.ts";
import { declareState } from "../../../engine/state.ts";
import type { Stateful } from "../../../engine/state-layout.ts";
import type { Stats } from "../creature.ts";
import type { Fighter, Move } from "../fighter.ts";
import { hasHandsFor } from "../hands.ts";
import { MANEUVERS } from "../maneuvers/index.ts";
import type { Rules } from "../parameters.ts";
import { ESCAPING, HELPLESS, HINDERED, OUT, OWING, PINNED, PRONE, UNARMED } from "../statuses.ts";
import { NOWHERE } from "./bodies.ts";
import { describeFighter } from "./describe.ts";
import { canMove, GridWorld } from "./grid-world.ts";
import { dropSpoils } from "./items.ts";
import { PLAIN_MOVES } from "./moves.ts";
import { muster } from "./muster.ts";
import type { FightSituation } from "./rules.ts";
import { Turns } from "./turns.ts";
import {
  ALLY_ATTACKED,
  CALLED_ON,
  CAN_MOVE,
  type Fit,
  FULL,
  MOMENTS,
  OUT_OF_REACH,
  PROVOKED,
  SHIFT,
  TROUBLED,
  TURN,
  type Usage,
  WHOLE_TURN,
} from "./usage.ts";

const State = declareState({}, ["grid", "turns", "fighters[]", "placements[]"]);

/** An Evolution fight: turns in order of Speed, on a grid. */
export class EvolutionBattle extends GridWorld implements Battle {
  readonly turns: Turns;
  readonly roundCycle = 1;
  protected readonly state: Stateful;
  private isInInterrupt = false;

  constructor(setup: FightSetup<Stats, FightSituation, Rules>, chance: Chance) {
    const { fighters, grid } = muster(setup);
    const playables = [...MANEUVERS, ...(setup.added ?? []), ...PLAIN_MOVES] as Playable<Usage>[];
    super(fighters, grid, setup.situation.object_hp, chance, playables);
    this.turns = new Turns(fighters, setup.sides.indexOf(setup.situation.first), chance);
    const placements = fighters.map(({ placement }) => placement);
    this.state = new State({ grid, turns: this.turns, fighters, placements });
  }

  get acting(): Fighter {
    return this.fighters[this.turns.current]!;
  }

  regroup(carriesOn: number): void {
    for (const fighter of this.fighters) {
      const fate = fighter.side === carriesOn ? fighter.status & OUT : 0;
      fighter.clear(fighter.side === carriesOn ? "fight" : "day");
      fighter.afflict(fate);
      fighter.placement.reset();
    }
    this.grid.reset();
    this.turns.reset();
    if (carriesOn !== NOBODY) this.tidy();
  }

  reaches(actor: Fighter, target: Fighter, reach: Usage["reach"]): boolean {
    if (reach === "any") return true;
    const meters = this.distance(actor, target);
    if (reach === "ally")
      return meters <= 1 || (canMove(actor) && this.board.metersTo(actor, target.placement) <= actor.movement + 1);
    if (reach === "melee" || (reach === "move" && !actor.move.ranged)) return meters <= 1;
    return (
      (reach === "sight" || meters <= (reach === "move" ? actor.move.range : actor.throwingRange)) &&
      this.sees(actor, target)
    );
  }

  private reachesAnEnemy(actor: Fighter): boolean {
    const { engaged } = actor.placement;
    // One that it is Engaged with is by far the likeliest.
    if (engaged !== 0 && this.canStrike(actor, this.fighters[lowestOf(engaged)]!)) return true;
    const enemies = this.sides[1 - actor.side]!;
    for (let i = 0; i < enemies.length; i++) if (this.canStrike(actor, enemies[i]!)) return true;
    return false;
  }

  private canStrike(actor: Fighter, other: Fighter): boolean {
    return other.side !== actor.side && !other.isOut && this.reaches(actor, other, "move") === true;
  }

  announce(attacker: Fighter, target: Fighter, move: Move, isCalled: boolean): Fighter {
    let defender = target;
    for (const ally of this.sides[target.side]!) {
      if (!(ally.mind.interests & ALLY_ATTACKED) || ally === target) continue;
      if (ally.is(OUT | HELPLESS | OWING) || !canMove(ally) || ally.stats.restricted) continue;
      if (this.distance(attacker, target) === 0) continue;
      if (this.distance(ally, target) === 0 && this.board.partyOf(ally).includes(target)) continue;
      if (ally.rules.intercept.takes_interrupt && ally.placement.interrupts === 0) continue;
      this.incoming = { attacker, ally: target, move, isInterrupt: this.isInInterrupt };
      if (this.offerReaction(ally, ALLY_ATTACKED, attacker) !== WORKED || ally.isOut) continue;
      defender = ally;
      break;
    }
    if (isCalled && defender === target) this.interrupt(target, CALLED_ON, attacker);
    if (!move.ranged) this.engage(attacker, defender);
    return defender;
  }

  protected offerOpportunity(foe: Fighter, actor: Fighter): boolean {
    return !actor.isOut && this.interrupt(foe, PROVOKED, actor) === WORKED;
  }

  protected prepare(): Progress | undefined {
    if (this.turns.drawLot()) return GOES_ON;
    const progress = this.beginTurnIfDue();
    return progress === GOES_ON ? undefined : progress;
  }

  protected pass(actor: Fighter, declined: number): Progress {
    const { turns } = this;
    turns.nextPhase();
    const timekeeper = this.overlay?.timekeeper;
    if (turns.current === NOBODY) timekeeper?.endTurn(actor.index);
    if (declined !== 0 || timekeeper !== undefined) return GOES_ON;
    for (;;) {
      const progress = this.beginTurnIfDue();
      if (progress !== GOES_ON || heeds(this.acting, turns.moment)) return progress;
      turns.nextPhase();
    }
  }

  protected fitOf(
    { needs, reach, isWorthDoing, isAttack = false, reachesFallen = false }: Usage,
    playable: Playable<Usage>,
  ): Fit {
    const provokesUnderRuling = "provokesUnderRuling" in playable && playable.provokesUnderRuling === true;
    return {
      needs: needs & MOMENTS ? needs : needs | TURN,
      reach,
      isWorthDoing,
      isAttack,
      reachesFallen,
      provokesUnderRuling,
    };
  }

  protected openingsOf(actor: Fighter): number {
    const { moment } = this.turns;
    if (!heeds(actor, moment)) return NO_OPENINGS;
    const { actions } = actor.placement;
    const isPinned = actor.is(PINNED) || actor.grip === PINNED;
    let openings = moment | (isPinned ? actions & ~SHIFT : actions);
    if ((openings & FULL) === FULL) openings |= WHOLE_TURN;
    if (canMove(actor)) openings |= CAN_MOVE;
    if (openings & SHIFT && actor.mind.interests & OUT_OF_REACH && !this.reachesAnEnemy(actor))
      openings |= OUT_OF_REACH;
    if (actor.is(PRONE | HINDERED | UNARMED) || actor.placement.droppedShield !== NOWHERE) openings |= TROUBLED;
    return actor.mind.answers[openings] === 0 ? NO_OPENINGS : openings;
  }

  protected pay(actor: Fighter, { needs }: Fit): void {
    const takesAll = needs & WHOLE_TURN || (actor.stats.restricted && needs & FULL);
    actor.placement.actions &= ~(takesAll ? needs | FULL : needs);
  }

  protected payForReaction(reactor: Fighter, moment: number): void {
    if (moment !== ALLY_ATTACKED || reactor.rules.intercept.takes_interrupt) reactor.placement.interrupts--;
    if (moment !== ALLY_ATTACKED) return;
    // On its own turn it pays with what is left of that turn as well.
    reactor.placement.actions &= ~FULL;
    reactor.afflict(OWING);
  }

  protected isOpen(actor: Fighter, { fit }: { fit: Fit }, target: Fighter): boolean {
    if (actor.stats.restricted && (fit.needs & FULL) === FULL) return false;
    if (fit.isAttack && !hasHandsFor(actor, 1)) return false;
    return this.reaches(actor, target, fit.reach) && (!fit.isWorthDoing || fit.isWorthDoing(this, actor, target));
  }

  protected leadUp(actor: Fighter, { reach, provokesUnderRuling }: Fit, target: Fighter): boolean {
    if (reach === "melee") this.engage(actor, target);
    if (reach === "move" && actor.move.ranged) this.provoke(actor, target);
    if (provokesUnderRuling && actor.core.all_maneuvers_provoke) this.provoke(actor);
    if (reach !== "ally") return true;
    this.walkToward(actor, target.placement, actor.movement, () => this.distance(actor, target) <= 1);
    return this.distance(actor, target) <= 1;
  }

  protected followUp(actor: Fighter, { reach }: Fit, target: Fighter): Progress {
    const progress = this.tidy();
    if (reach !== "any") this.chance.say?.(`${describeFighter(target)}; ${describeFighter(actor)}`);
    return progress;
  }

  private beginTurnIfDue(): Progress {
    const { turns } = this;
    if (turns.current !== NOBODY) return GOES_ON;
    if (!turns.beginNext(this.overlay)) {
      this.overlay?.timekeeper?.endRound();
      return NEW_ROUND;
    }
    this.overlay?.startTurn(turns.current);
    return this.acting.is(ESCAPING) ? this.tidy() : GOES_ON;
  }

  private interrupt(reactor: Fighter, moment: number, other: Fighter): Outcome | undefined {
    if (reactor.placement.interrupts <= 0 || reactor.is(OUT | HELPLESS)) return undefined;
    const { isInInterrupt } = this;
    this.isInInterrupt = true;
    const outcome = this.offerReaction(reactor, moment, other);
    this.isInInterrupt = isInInterrupt;
    return outcome;
  }

  private engage(a: Fighter, b: Fighter): void {
    a.placement.engaged |= 1 << b.index;
    b.placement.engaged |= 1 << a.index;
  }

  private disengage(a: Fighter, b: Fighter): void {
    a.placement.engaged &= ~(1 << b.index);
    b.placement.engaged &= ~(1 << a.index);
  }

  /** Ends whatever the last action has made impossible. */
  protected override tidy(): Progress {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i]!;
      const { holding, takenWeapon, shieldOf, placement } = fighter;
      if (holding !== NOBODY || takenWeapon !== NOBODY || shieldOf !== NOBODY || placement.mount !== NOBODY)
        this.loosenTies(fighter);
    }
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i]!;
      // To be Engaged is mutual, so each pair is looked at once.
      for (let left = fighter.placement.engaged & ((1 << i) - 1); left !== 0; left &= left - 1) {
        const other = fighters[lowestOf(left)]!;
        if (fighter.isOut || other.isOut || this.distance(fighter, other) > 1) this.disengage(fighter, other);
      }
      if (fighter.is(ESCAPING) && (fighter.isOut || this.nearestEnemy(fighter) <= fighter.rules.escape.clearance))
        fighter.cure(ESCAPING);
    }
    return this.endIfDecided();
  }

  /** Its hold, its spoils and its saddle. */
  private loosenTies(fighter: Fighter): void {
    const { fighters } = this;
    const { placement } = fighter;
    if (fighter.holding !== NOBODY) {
      const held = fighters[fighter.holding]!;
      if (fighter.isOut || held.isOut || this.distance(fighter, held) > (fighter.grip === PINNED ? 1 : 0))
        this.release(fighter);
    }
    if (fighter.isOut && (fighter.takenWeapon !== NOBODY || fighter.shieldOf !== NOBODY)) dropSpoils(fighter);
    if (placement.mount !== NOBODY && (fighter.isOut || fighters[placement.mount]!.isOut)) this.unseat(fighter);
  }
}

function heeds(actor: Fighter, moment: number): boolean {
  return (actor.mind.interests & moment) !== 0 && !actor.is(OUT | HELPLESS);
}
