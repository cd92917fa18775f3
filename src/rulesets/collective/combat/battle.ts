import type { Chance } from "../../../chance/chance.ts";
import { BattleCore, NO_OPENINGS } from "../../../combat/battle-core.ts";
import type { BoundAction, Playable } from "../../../combat/bound-action.ts";
import { QuietRounds } from "../../../combat/quiet-rounds.ts";
import type { Battle, FightSetup, Progress, Shortcut } from "../../../engine/battle.ts";
import { GOES_ON, NEW_ROUND, NOBODY, OVER } from "../../../engine/battle.ts";
import { declareState } from "../../../engine/state.ts";
import type { Stateful } from "../../../engine/state-layout.ts";
import type { Stats } from "../creature.ts";
import { Fighter } from "../fighter.ts";
import type { Gear } from "../gear.ts";
import { isBareheaded } from "../maneuvers/disarm.ts";
import { isDisbelieved } from "../maneuvers/disbelieve.ts";
import { MANEUVERS } from "../maneuvers/index.ts";
import type { Rules } from "../parameters.ts";
import { HELD, STUNNED, SURPRISED, UNDECEIVED } from "../statuses.ts";
import type { Tables } from "../tables.ts";
import type { Band, Options, World } from "../world.ts";
import { aftermath, restBetweenFights, standDown, wakeSleepers } from "./aftermath.ts";
import { bandOf, type Mob } from "./band.ts";
import { Clock } from "./clock.ts";
import { describeFighter } from "./describe.ts";
import { hasReached } from "./dropped-items.ts";
import { PLAIN_MOVES } from "./moves.ts";
import { CANNOT_ACT, dropIdlePenalty, openingsOf } from "./openings.ts";
import { mayBeQuiet, quietIn } from "./quiet-rounds.ts";
import type { FightSituation } from "./rules.ts";
import { M, P, V, Z } from "./turn.ts";
import { ATTACK, ATTACKED, BORROWED_V, type Fit, SPARE_P, STEP, TURN, type Usage } from "./usage.ts";

const State = declareState({}, ["clock", "fighters[]", "turns[]"]);

/** A Collective fight: creatures in groups, spending their round's actions a segment at a time. */
export class CollectiveBattle extends BattleCore<Fighter, Usage, Fit, Options> implements Battle, World {
  readonly clock: Clock;
  readonly roundCycle: number;
  readonly keepsAllBruises = false;
  readonly isUndisbelievable: boolean;
  readonly situation: FightSituation;
  readonly hasIllusions: boolean;
  protected readonly state: Stateful;
  /** The band that has paid for the overbear in hand. */
  private gathered: Mob | undefined = undefined;
  private quietRounds: QuietRounds<Fighter, Fit> | undefined = undefined;

  constructor(
    { sides, creatures, situation, added = [] }: FightSetup<Stats, FightSituation, Rules>,
    tables: Tables,
    chance: Chance,
  ) {
    const fighters = creatures.map(({ stats, rules, side }, index) => {
      const attacks = stats.routine.dice.length || stats.attacks;
      return new Fighter({ ...stats, attacks }, rules, tables, index, side);
    });
    const playables = [...PLAIN_MOVES, ...MANEUVERS, ...added] as Playable<Usage>[];
    super(fighters, chance, playables, { aim: "weapon", part: "arm" });
    for (const { turn, stats, core, side } of fighters)
      Object.assign(turn.initial, core.actions, { group: stats.group || (situation.adjacent ? 1 : side + 1) });
    for (const fighter of fighters) fighter.foes = this.sides[1 - fighter.side]!;
    this.situation = situation;
    const [first, surpriser] = [sides.indexOf(situation.first), sides.indexOf(situation.surprise)];
    this.clock = new Clock(fighters, this.sides, first, surpriser, chance);
    this.state = new State({ clock: this.clock, fighters, turns: fighters.map(({ turn }) => turn) });
    this.roundCycle = fighters.every(({ stats }) => Number.isInteger(stats.attacks)) ? 1 : 2;
    const illusions = fighters.filter(({ stats }) => stats.illusory);
    for (const [place, illusion] of illusions.entries()) illusion.illusionBit = 1 << Math.min(place, 31);
    this.hasIllusions = illusions.length > 0;
    this.isUndisbelievable = situation.undisbelievable;
    this.reset();
    this.findWhoIsApart();
    for (const { turn } of fighters) turn.initial.isApart = turn.isApart;
  }

  get half(): number {
    return this.clock.half;
  }

  get isItemAttended(): boolean {
    return this.options.aim !== "dropped";
  }

  get acting(): Fighter {
    return this.clock.acting[this.clock.place]!;
  }

  regroup(carriesOn: number): void {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i]!;
      if (fighter.side === carriesOn) restBetweenFights(fighter);
      else fighter.reset();
      fighter.turn.reset();
    }
    this.clock.reset();
    if (carriesOn !== NOBODY) this.findWhoIsApart();
  }

  shortcut(): Shortcut | undefined {
    this.quietRounds ??= new QuietRounds<Fighter, Fit>(this, quietIn(this));
    return mayBeQuiet(this) ? this.quietRounds.shortcut() : undefined;
  }

  goOnAfterBlow(): Progress {
    return this.tidy() === OVER ? OVER : this.advance();
  }

  override lack(actor: Fighter, action: BoundAction<Fighter, Fit, Options>, target: Fighter): string | undefined {
    return action.fit.isJoint ? undefined : super.lack(actor, action, target);
  }

  distance(from: Fighter, to: Fighter): number {
    return this.isAdjacent(from, to) ? 0 : 1;
  }

  isAdjacent(actor: Fighter, target: Fighter): boolean {
    return actor.turn.group === target.turn.group;
  }

  isBehind(target: Fighter): boolean {
    return target.is(target.core.helpless_is_behind ? SURPRISED | STUNNED | HELD : SURPRISED);
  }

  itemOf(target: Fighter, actor = target): Gear | undefined {
    const { aim } = this.options;
    if (aim === "helmet" && isBareheaded(actor, target)) return undefined;
    const item = target.kit.at(aim);
    return aim === "dropped" && item && !hasReached(actor, target, item) ? undefined : item;
  }

  isLinked(actor: Fighter, illusion?: Fighter): boolean {
    const knows = (ally: Fighter) => (illusion ? isDisbelieved(illusion, ally) : ally.is(UNDECEIVED));
    return this.situation.linked && this.sides[actor.side]!.some(knows);
  }

  band(actor: Fighter, target: Fighter): Band {
    return this.gathered ?? bandOf(this.sides[actor.side]!, actor, target);
  }

  hold(target: Fighter, damage: number): void {
    for (const { turn, rules } of this.gathered!.members) {
      turn.holding = target.index;
      turn.holdDamage = rules.overbear.rolls_again ? 0 : damage;
    }
  }

  letGo(holder: Fighter): void {
    const { holding } = holder.turn;
    if (holding === NOBODY) return;
    holder.turn.holding = NOBODY;
    holder.turn.holdDamage = 0;
    if (this.fighters.every(({ turn }) => turn.holding !== holding)) this.fighters[holding]!.cure(HELD);
  }

  moveTo(mover: Fighter, group: number): void {
    this.letGo(mover);
    mover.turn.group = group;
    this.findWhoIsApart();
  }

  emptyGroup(): number {
    let group = 1;
    while (this.fighters.some((each) => !each.isOut && each.turn.group === group)) group++;
    return group;
  }

  protected prepare(): Progress | undefined {
    if (this.clock.hasStarted) return undefined;
    this.clock.start(this.overlay);
    // The first round must be opened even if no one has anything to do in it.
    return this.overlay?.timekeeper === undefined ? this.advance() : GOES_ON;
  }

  /** A creature acts as early as it can, so what it turns down now it gives up for the round. */
  protected pass({ turn }: Fighter, declined: number): Progress {
    this.clock.yieldTurn();
    turn.passedUp |= (declined & (P | ATTACK | SPARE_P) ? P : 0) | (declined & (V | BORROWED_V) ? V : 0);
    return this.advance();
  }

  protected fitOf(usage: Usage, _playable: unknown, isReaction: boolean): Fit {
    const { needs, reach, isAttack, opensAttacks = false, isJoint = false, isWorthDoing } = usage;
    return {
      needs: isReaction ? ATTACKED : needs | TURN,
      cost: (needs & (P | M | V | Z)) | (needs & (STEP | BORROWED_V) ? V : 0),
      reach,
      isAttack: isAttack ?? (reach !== "any" && !(needs & STEP)),
      opensAttacks,
      isJoint,
      isWorthDoing,
    };
  }

  protected openingsOf(actor: Fighter): number {
    return actor.status & CANNOT_ACT ? NO_OPENINGS : openingsOf(actor);
  }

  protected pay(actor: Fighter, { cost, needs, opensAttacks }: Fit): void {
    const { turn } = actor;
    this.clock.noteAction();
    turn.spend(cost);
    if (needs & SPARE_P) turn.forfeit(P);
    if (opensAttacks || (needs & ATTACK && turn.attacksLeft === 0)) {
      if (!opensAttacks) turn.spend(P);
      turn.attacksLeft = actor.attacksIn(this.round);
    }
  }

  /** It comes out of the round's budget, and not out of the segment's. */
  protected payForReaction(reactor: Fighter): void {
    reactor.turn.forfeit(P);
    this.letGo(reactor);
  }

  protected isOpen(actor: Fighter, { fit }: { fit: Fit }, target: Fighter): boolean {
    const { reach } = fit;
    if (reach !== "any") {
      const isNear = this.isAdjacent(actor, target);
      if (reach === "afar" ? isNear : !isNear && (reach !== "weapon" || !actor.weapon.stats.ranged)) return false;
      if (this.hasIllusions && (isDisbelieved(actor, target) || isDisbelieved(target, actor))) return false;
    }
    if (fit.isWorthDoing !== undefined && !fit.isWorthDoing(actor, target)) return false;
    return !fit.isJoint || this.canJoinUp(actor, target);
  }

  protected leadUp(actor: Fighter, fit: Fit, target: Fighter): boolean {
    const { turn, kit } = actor;
    if (fit.isJoint) this.gather(actor, target);
    else if (turn.holding !== NOBODY && fit.needs & (P | ATTACK | SPARE_P)) this.letGo(actor);
    if (fit.isAttack && fit.reach === "afar") this.moveTo(actor, target.turn.group);
    if (
      fit.isAttack &&
      target.mind.interests & ATTACKED &&
      !target.is(CANNOT_ACT) &&
      target.turn.p > 0 &&
      this.isItemAttended &&
      !(fit.reach === "weapon" && actor.weapon.stats.saved_against)
    )
      this.offerReaction(target, ATTACKED, actor);
    if (kit.routine.length > 0 && turn.attacksLeft > 0 && kit.hasMainWeapon)
      actor.weapon = kit.routine[kit.routine.length - turn.attacksLeft]!;
    if (fit.opensAttacks || fit.needs & ATTACK) turn.attacksLeft--;
    return true;
  }

  protected followUp(actor: Fighter, fit: Fit, target: Fighter): Progress {
    this.gathered = undefined;
    dropIdlePenalty(target);
    if (actor.kit.routine.length > 0) actor.weapon = actor.kit.weaponAtHand();
    if (fit.isAttack) this.chance.say?.(describeFighter(target));
    // A trigger can bring down any member of a band.
    const isBandAtRisk = fit.isJoint && this.overlay !== undefined;
    return (target.status | actor.status) & (CANNOT_ACT | UNDECEIVED) || this.situation.morale || isBandAtRisk
      ? this.goOnAfterBlow()
      : this.advance();
  }

  protected override get turnHolder(): number {
    return NOBODY;
  }

  protected override standDown(): void {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) standDown(fighters[i]!);
    this.clock.reset();
  }

  protected override timeInRound(): string {
    return `Segment ${(this.half >> 1) + 1}, `;
  }

  protected override tidy(): Progress {
    aftermath(this);
    if (this.endIfDecided() === OVER) return OVER;
    this.findWhoIsApart();
    return GOES_ON;
  }

  /** The rest of a band pay their share, and come up if they must. */
  private gather(actor: Fighter, target: Fighter): void {
    const isPressing = actor.turn.holding === target.index;
    this.gathered = bandOf(this.sides[actor.side]!, actor, target);
    for (const member of this.gathered.members) {
      if (member === actor || (isPressing && !actor.rules.overbear.all_press)) continue;
      const isAway = !this.isAdjacent(member, target);
      member.turn.spend(member.turn.inHand & (isAway ? P | V : P));
      if (isAway) this.moveTo(member, target.turn.group);
    }
  }

  /** Runs the clock on to a creature that may have something to do, or to the next round. Fewer stops make fewer states. */
  private advance(): Progress {
    const { clock } = this;
    for (;;) {
      if (clock.place < clock.acting.length) {
        const actor = clock.acting[clock.place]!;
        if ((actor.status & CANNOT_ACT) === 0 && actor.mind.answers[openingsOf(actor)] !== 0) return GOES_ON;
        clock.yieldTurn();
      } else if (clock.nextHalf((clock.half & 1) === 1 && this.isRoundSpent(), this.overlay)) {
        if (wakeSleepers(this)) this.findWhoIsApart();
        return NEW_ROUND;
      }
    }
  }

  /** Whether no one could act in a fresh segment. */
  private isRoundSpent(): boolean {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i]!;
      fighter.turn.spent = 0;
      if (!fighter.isOut && fighter.mind.answers[openingsOf(fighter)] !== 0) return false;
    }
    return true;
  }

  /** To be called whenever someone has moved, fallen or seen through an illusion. */
  private findWhoIsApart(): void {
    const { fighters, sides } = this;
    for (let i = 0; i < fighters.length; i++) {
      const actor = fighters[i]!;
      const isApart = !this.hasEnemyNear(actor, sides[1 - actor.side]!);
      // To turn down a charge or a parry is not to turn down a blow that it could not yet strike.
      if (actor.turn.isApart && !isApart) actor.turn.passedUp = 0;
      actor.turn.isApart = isApart;
    }
  }

  private hasEnemyNear(actor: Fighter, enemies: readonly Fighter[]): boolean {
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i]!;
      if (this.isAdjacent(actor, enemy) && !enemy.isOut && !(this.hasIllusions && isDisbelieved(enemy, actor)))
        return true;
    }
    return false;
  }

  private canJoinUp(actor: Fighter, target: Fighter): boolean {
    if (actor.turn.holding !== NOBODY) return actor.turn.holding === target.index;
    return this.band(actor, target).size >= actor.rules.overbear.least_members;
  }
}
