import type { Chance } from "../../../chance/chance.ts";
import { NOBODY, type Overlay, type Timekeeper } from "../../../engine/battle.ts";
import { bounded, declareState, truth } from "../../../engine/state.ts";
import { durations } from "../durations.ts";
import { type Fighter, HALVES_A_ROUND, HALVES_A_SEGMENT } from "../fighter.ts";
import { OUT, STUNNED, SURPRISED } from "../statuses.ts";

/** Where a fight stands: rolling for initiative, in a surprise segment, or under way. */
const UNSTARTED = 0;
const SURPRISE = 1;
const RUNNING = 2;

const State = declareState({
  phase: bounded(UNSTARTED, RUNNING, "fight"),
  /** The side that has the initiative. */
  first: bounded(0, 1, "fight"),
  /** A condition's priority has given this round's first half to the other side. */
  isOvertaken: truth("round"),
  /** The half-segment of the round, from 0. */
  half: bounded(0, 31, "round"),
  /** Half-segments in a row, this one too, in which no one has acted. */
  idle: bounded(0, 3, "round", 1),
  /** In its side, of the creature that is acting. */
  place: bounded(0, 255, "round"),
});

/** Whose turn it is, and the passing of segments and rounds. */
export class Clock extends State {
  /** The side whose half it is. */
  acting: readonly Fighter[];

  constructor(
    private readonly fighters: readonly Fighter[],
    private readonly sides: readonly [Fighter[], Fighter[]],
    private readonly fixedFirst: number,
    private readonly surpriser: number,
    private readonly chance: Chance,
  ) {
    super();
    this.acting = sides[0];
  }

  get hasStarted(): boolean {
    return this.phase !== UNSTARTED;
  }

  get isAtTopOfRound(): boolean {
    return this.phase === RUNNING && this.half === 0 && this.place === 0 && this.idle === 1;
  }

  start(overlay: Overlay | undefined): void {
    // A d12 for each side, with ties rolled again, is a toss of a coin.
    this.first = this.fixedFirst === NOBODY ? this.chance.die(2, "side that wins initiative") - 1 : this.fixedFirst;
    this.phase = this.surpriser === NOBODY ? RUNNING : SURPRISE;
    if (this.phase === SURPRISE) for (const fighter of this.sides[1 - this.surpriser]!) fighter.afflict(SURPRISED);
    this.weighPriorities(overlay);
    this.findActing();
  }

  /** Jumps ahead within the round's first segment, to a creature's turn. All who stand before it have acted. */
  setTo(actor: Fighter, hasActed: boolean): void {
    while (this.sideIn(this.half) !== actor.side) this.half++;
    this.findActing();
    this.idle = hasActed ? 0 : 1;
    for (this.place = 0; this.acting[this.place] !== actor; this.place++) {
      if (!this.acting[this.place]!.isOut) this.idle = 0;
    }
  }

  noteAction(): void {
    this.idle = 0;
  }

  yieldTurn(): void {
    this.acting[this.place++]!.turn.attacksLeft = 0;
  }

  /** Moves on to the next half-segment, and returns whether that began a round. */
  nextHalf(hasNoOneAnything: boolean, overlay: Overlay | undefined): boolean {
    const { fighters } = this;
    // A half lost to a stun is not an idle one: the round goes on until the creature has had its turn.
    if (this.idle > 0 && isAnyoneStunned(fighters)) this.idle = 0;
    const isSurpriseOver = this.phase === SURPRISE && this.half === 1;
    const isSpent = this.phase === RUNNING && (hasNoOneAnything || this.idle >= HALVES_A_SEGMENT);
    const isRoundOver = isSpent || this.half === HALVES_A_ROUND - 1;
    const elapsed = isRoundOver ? HALVES_A_ROUND - this.half : 1;
    const timekeeper = isRoundOver ? overlay?.timekeeper : undefined;
    if (timekeeper !== undefined) this.closeRound(timekeeper, elapsed - 1);
    durations.elapse(fighters, timekeeper === undefined ? elapsed : 1);
    if (isRoundOver) beginRound(fighters);
    else for (let i = 0; i < fighters.length; i++) fighters[i]!.turn.spent = 0;
    this.half = isRoundOver ? 0 : this.half + 1;
    this.idle = isRoundOver ? 1 : Math.min(this.idle + 1, HALVES_A_SEGMENT);
    this.place = 0;
    if (isSurpriseOver) this.endSurprise();
    if (isRoundOver) this.weighPriorities(overlay);
    this.findActing();
    return isRoundOver;
  }

  sideIn(half: number): number {
    return (this.phase === SURPRISE ? this.surpriser : this.first ^ (this.isOvertaken ? 1 : 0)) ^ (half & 1);
  }

  override unpack(state: Float64Array, at: number): void {
    super.unpack(state, at);
    this.findActing();
  }

  /** Its triggers fire in the round's last half-segment, once the idle ones before that have passed. */
  private closeRound(timekeeper: Timekeeper, idleHalves: number): void {
    durations.elapse(this.fighters, idleHalves);
    timekeeper.endTurn(NOBODY);
    timekeeper.endRound();
  }

  private weighPriorities(overlay: Overlay | undefined): void {
    if (overlay?.priorityOf === undefined) return;
    const totalOf = (side: number) =>
      this.sides[side]!.reduce((sum, { index, isOut }) => sum + (isOut ? 0 : overlay.priorityOf!(index)), 0);
    this.isOvertaken = totalOf(1 - this.first) > totalOf(this.first);
  }

  private findActing(): void {
    this.acting = this.sides[this.sideIn(this.half)]!;
  }

  private endSurprise(): void {
    this.phase = RUNNING;
    this.idle = 1;
    this.chance.begin?.("The surprise is over", 1);
    for (const fighter of this.fighters) fighter.cure(SURPRISED);
    if (!this.sides[this.surpriser]![0]!.core.surprise_is_free) return;
    this.half = 0;
    beginRound(this.fighters);
  }
}

function isAnyoneStunned(fighters: readonly Fighter[]): boolean {
  for (let i = 0; i < fighters.length; i++) if ((fighters[i]!.status & (STUNNED | OUT)) === STUNNED) return true;
  return false;
}

function beginRound(fighters: readonly Fighter[]): void {
  durations.endRound(fighters);
  for (let i = 0; i < fighters.length; i++) fighters[i]!.turn.refresh();
}
