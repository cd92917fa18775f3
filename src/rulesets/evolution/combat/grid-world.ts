import type { Chance } from "../../../chance/chance.ts";
import { BattleCore } from "../../../combat/battle-core.ts";
import type { Playable } from "../../../combat/bound-action.ts";
import { NOBODY } from "../../../engine/battle.ts";
import { controlsFall } from "../contests.ts";
import type { Fighter, Move } from "../fighter.ts";
import { overwatchShot } from "../maneuvers/overwatch.ts";
import { GRABBED, HELD, LIFTED, OUT, OWING, POISED, PRONE, ROPED, SECURED, SPRINTING, WATCHING } from "../statuses.ts";
import type { World } from "../world.ts";
import { Board } from "./board.ts";
import { type Body, gap, meeting, NOWHERE, span, stepBetween } from "./bodies.ts";
import { type Grid, OBJECT, SLOW } from "./grid.ts";
import { type Incoming, interceptGoal, partWay, takePlaceOf } from "./interception.ts";
import { knockShieldAway, knockWeaponAway } from "./items.ts";
import { separate } from "./room.ts";
import { type Fit, type Options, SHIFT, SWIFT, type Usage } from "./usage.ts";

/** Answers a rule's questions from the grid, and carries out the movement that it asks for. */
export abstract class GridWorld extends BattleCore<Fighter, Usage, Fit, Options> implements World {
  readonly board: Board;
  readonly throwsFromAfar = false;
  protected incoming: Incoming | undefined = undefined;
  private leaving: Fighter | undefined = undefined;

  constructor(
    fighters: readonly Fighter[],
    protected readonly grid: Grid,
    private readonly objectHp: number,
    chance: Chance,
    playables: readonly Playable<Usage>[],
  ) {
    super(fighters, chance, playables, { follow: false, through: false, aim: "weapon" });
    this.board = new Board(grid, fighters);
  }

  abstract announce(attacker: Fighter, target: Fighter, move: Move, isCalled: boolean): Fighter;
  /** Returns whether the foe made an attack of opportunity that hit. */
  protected abstract offerOpportunity(foe: Fighter, actor: Fighter): boolean;

  get follows(): boolean {
    return this.options.follow;
  }

  get aim(): Options["aim"] {
    return this.options.aim;
  }

  distance(from: Fighter, to: Fighter): number {
    return gap(from.placement.square, from.placement.breadth, to.placement);
  }

  isAdjacent(a: Fighter, b: Fighter): boolean {
    return this.distance(a, b) <= 1;
  }

  sees(viewer: Fighter, other: Fighter): boolean {
    return this.grid.isInSight(viewer.placement, other.placement);
  }

  isInRange(actor: Fighter, target: Fighter): boolean {
    return this.distance(actor, target) <= actor.move.range;
  }

  isCovered(target: Fighter, from: Fighter): boolean {
    return this.grid.isCovered(from.placement, target.placement);
  }

  coverAgainst(target: Fighter, from: Fighter): number {
    return this.isCovered(target, from) ? target.core.cover_evasion : 0;
  }

  nearestEnemy(creature: Fighter): number {
    let nearest = Number.POSITIVE_INFINITY;
    for (const other of this.fighters)
      if (other.side !== creature.side && !other.isOut) nearest = Math.min(nearest, this.distance(creature, other));
    return nearest;
  }

  isRestricted(actor: Fighter): boolean {
    return actor.stats.restricted;
  }

  isGrappling(creature: Fighter): boolean {
    return creature.holding !== NOBODY || (creature.is(HELD) && creature.rules.grapple.held_is_grappling);
  }

  holdersOf(held: Fighter): Fighter[] {
    return this.fighters.filter(({ holding }) => holding === held.index);
  }

  isLeaving(creature: Fighter): boolean {
    return creature === this.leaving;
  }

  isMounted(rider: Fighter): boolean {
    return rider.placement.mount !== NOBODY;
  }

  riderOf(mount: Fighter): Fighter | undefined {
    return this.fighters.find(({ placement }) => placement.mount === mount.index);
  }

  chargeLength({ placement }: Fighter, target: Fighter): number | undefined {
    const { square: from, breadth } = placement;
    const to = meeting(from, breadth, target.placement);
    // A wide body stands on one object for as many steps as it is wide.
    let [meters, objects, previous] = [0, this.options.through ? breadth : 0, from];
    for (let n = 1; n < span(from, to); n++) {
      const square = this.grid.along(from, to, n, breadth);
      const kind = this.grid.at(square, breadth);
      if (kind === OBJECT ? objects-- === 0 : kind === SLOW || !this.board.canEnter(previous, square, placement))
        return undefined;
      meters += this.grid.cost(previous, square, breadth);
      previous = square;
    }
    return meters;
  }

  threat(actor: Fighter): ReturnType<World["threat"]> {
    const { move, isInterrupt } = this.incoming!;
    return {
      meters: this.board.metersTo(actor, interceptGoal(this.board, actor, this.incoming!)),
      autoHit: move.autoHit,
      priority: move.priority || isInterrupt,
    };
  }

  occupy(ally: Fighter): void {
    ally.placement.interrupts = 0;
    ally.afflict(OWING);
  }

  takesSwift({ placement }: Fighter): boolean {
    const hasSwift = (placement.actions & SWIFT) !== 0;
    placement.actions &= ~SWIFT;
    return hasSwift;
  }

  provoke(actor: Fighter, busy?: Fighter): void {
    for (const foe of this.fighters)
      if (foe !== busy && foe.side !== actor.side && this.distance(foe, actor) <= 1) this.offerOpportunity(foe, actor);
  }

  retreat(actor: Fighter, meters: number, provokes: boolean): number {
    if (!provokes)
      for (const { placement } of this.fighters)
        placement.engaged &= placement === actor.placement ? 0 : ~(1 << actor.index);
    return this.walk(actor, meters, () => this.board.stepAway(actor));
  }

  walkToward(actor: Fighter, goal: Body, meters: number, hasArrived: () => boolean): number {
    return this.walk(actor, meters, () => (hasArrived() ? NOWHERE : this.board.stepToward(actor, goal)));
  }

  push(actor: Fighter, target: Fighter, meters: number): number {
    return this.slide(target, stepBetween(actor.placement, target.placement), meters);
  }

  /** Away from the other, or with negative meters toward it. */
  displace(mover: Fighter, other: Fighter, meters: number): void {
    if (meters > 0) this.push(other, mover, meters);
    else
      this.slide(
        mover,
        stepBetween(mover.placement, other.placement),
        Math.min(-meters, this.distance(mover, other) - 1),
      );
  }

  followPush(actor: Fighter, target: Fighter): number {
    const canShift = (actor.placement.actions & SHIFT) !== 0 && !actor.stats.restricted && canMove(actor);
    if (!canShift || this.distance(actor, target) === 0) return 0;
    actor.placement.actions &= ~SHIFT;
    const step = stepBetween(actor.placement, target.placement);
    const pushed = this.slide(target, step, actor.movement);
    if (actor.grip === GRABBED) this.release(actor);
    this.slide(actor, step, this.distance(actor, target) - 1);
    this.drawFire(actor);
    return pushed;
  }

  rush(actor: Fighter, target: Fighter): boolean {
    const { placement } = actor;
    const { square: from, breadth } = placement;
    const to = meeting(from, breadth, target.placement);
    let steps = 0;
    let hasAttack = true;
    this.walk(actor, Number.POSITIVE_INFINITY, () => {
      const next = ++steps < span(from, to) ? this.grid.along(from, to, steps, breadth) : NOWHERE;
      if (next !== NOWHERE && hasAttack && this.grid.at(next, breadth) === OBJECT) {
        hasAttack = false;
        const { dice } = actor.meleeMove ?? actor.struggle;
        if (this.chance.atLeast(dice, this.objectHp - actor.attack, "damage to destroy the object"))
          this.grid.destroy(next, breadth);
      }
      const isOpen = next !== NOWHERE && span(placement.square, next) === 1;
      return isOpen && this.board.canEnter(placement.square, next, placement) ? next : NOWHERE;
    });
    return hasAttack && !actor.isOut && this.distance(actor, target) <= 1;
  }

  stepIn(actor: Fighter, meters: number, arrives: boolean): boolean {
    const { board } = this;
    const { placement } = actor;
    const incoming = this.incoming!;
    const goal = interceptGoal(board, actor, incoming);
    if (actor.grip === GRABBED) this.release(actor);
    const { square: from, breadth } = placement;
    const square = meeting(from, breadth, goal);
    const end = arrives ? square : partWay(board, actor, goal, meters);
    if (actor.rules.intercept.provokes && (this.isStoppedLeaving(actor, end) || placement.square !== from)) return true;
    if (!arrives) {
      if (end !== from && !board.isTaken(end, breadth, from)) board.carry(actor, end);
    } else if (goal === incoming.ally.placement) takePlaceOf(board, actor, incoming);
    else if (board.hasRoomAt(square, breadth, from)) board.carry(actor, square);
    if (placement.square !== from) this.drawFire(actor);
    return false;
  }

  fall(creature: Fighter, dc: number): void {
    creature.cure(POISED);
    if (controlsFall(this, creature, dc)) creature.afflict(POISED);
  }

  join(guest: Fighter, host: Fighter): void {
    this.board.carry(guest, host.placement.square, host.placement.breadth);
  }

  release(holder: Fighter, beside?: Fighter): void {
    const held = this.fighters[holder.holding];
    if (!held) return;
    const guest = holder.grip === GRABBED ? holder : held;
    const wasAirborne = held.is(LIFTED);
    holder.holding = NOBODY;
    holder.grip = 0;
    holder.burden = 0;
    holder.cure(SECURED);
    held.cure(HELD);
    for (const other of this.holdersOf(held)) held.afflict(other.grip);
    separate(this.board, guest, beside?.placement);
    if (wasAirborne && !held.is(LIFTED | PRONE | OUT) && !controlsFall(this, held, held.rules.lift.fall_dc))
      held.afflict(PRONE);
  }

  unseat(rider: Fighter, beside?: Fighter): void {
    rider.placement.mount = NOBODY;
    separate(this.board, rider, beside?.placement);
  }

  dropItem(target: Fighter, takenBy: Fighter | undefined, aim: Options["aim"] = "weapon"): void {
    (aim === "weapon" ? knockWeaponAway : knockShieldAway)(this, target, takenBy);
  }

  /** Straight on, until something is in the way. Returns the meters covered. */
  private slide(mover: Fighter, step: number, meters: number): number {
    const { placement } = mover;
    let moved = 0;
    while (step !== 0 && moved < meters && this.board.canEnter(placement.square, placement.square + step, placement)) {
      this.board.carry(mover, placement.square + step);
      moved++;
    }
    return moved;
  }

  /** Steps while `next` gives a square. Leaving an Engaged foe provokes, and a hit ends the walk; overwatch fires on each step. */
  private walk(actor: Fighter, meters: number, next: () => number): number {
    if (actor.grip === GRABBED) this.release(actor);
    let moved = 0;
    for (let to = next(); to !== NOWHERE; to = next()) {
      const { square: from, breadth } = actor.placement;
      const cost = this.grid.cost(from, to, breadth);
      if (moved + cost > meters) break;
      if (actor.placement.engaged !== 0 && this.isStoppedLeaving(actor, to)) break;
      if (actor.placement.square !== from || this.board.isTaken(to, breadth, from)) break;
      this.board.carry(actor, to);
      moved += cost;
      this.drawFire(actor);
      if (actor.isOut) break;
    }
    this.chance.say?.(`moves ${moved} m`);
    if (actor.is(SPRINTING)) actor.mind.metersOf?.("sprint")?.meters?.note(moved);
    return moved;
  }

  private drawFire(actor: Fighter): void {
    for (const watcher of this.fighters) {
      if (!watcher.is(WATCHING) || watcher.side === actor.side || watcher.isOut || actor.isOut) continue;
      if (!watcher.extras?.cannotAct) overwatchShot(this, watcher, actor);
    }
  }

  private isStoppedLeaving(actor: Fighter, to: number): boolean {
    const { breadth, engaged } = actor.placement;
    for (const foe of this.fighters) {
      const isLeft =
        engaged & (1 << foe.index) && this.distance(actor, foe) === 1 && gap(to, breadth, foe.placement) > 1;
      if (!isLeft) continue;
      this.leaving = actor;
      const isHit = this.offerOpportunity(foe, actor);
      this.leaving = undefined;
      if (isHit) return true;
    }
    return false;
  }
}

export function canMove(creature: Fighter): boolean {
  return !creature.is(PRONE | ROPED) && creature.placement.mount === NOBODY && creature.movement > 0;
}
