import type { Chance } from "../../../chance/chance.ts";
import { NOBODY, type Overlay } from "../../../engine/battle.ts";
import { bounded, declareState, someone } from "../../../engine/state.ts";
import { durations } from "../durations.ts";
import type { Fighter } from "../fighter.ts";
import { endSprintRound } from "../maneuvers/sprint.ts";
import { ESCAPING, FLED, OWING } from "../statuses.ts";
import { END_PHASE, FULL, START_PHASE, SWIFT, TURN } from "./usage.ts";

const PHASES = [START_PHASE, TURN, END_PHASE];
/** More than any Speed, so that the side named to go first does. */
const HEAD_START = 1e6;
/** More than any count, so that a priority from a condition comes before all else. */
const PRIORITY = 1e9;

const State = declareState({
  current: someone("turn"),
  phase: bounded(0, PHASES.length - 1, "turn"),
  /** How many lots have been drawn. */
  drawn: bounded(0, 63, "fight"),
});

/** Initiative, and the phases of each turn. */
export class Turns extends State {
  /** Each creature that must draw a lot, with the earlier ones that it may tie with. */
  private readonly ties: [Fighter, Fighter[]][];

  constructor(
    private readonly fighters: readonly Fighter[],
    private readonly firstSide: number,
    private readonly chance: Chance,
  ) {
    super();
    const speedsChange = fighters.some(({ stats }) => stats.speed_stage !== 0 || stats.move.effect === "lower-speed");
    const mayTie = (a: Fighter, b: Fighter) =>
      (firstSide === NOBODY || a.side === b.side) && (speedsChange || a.speed === b.speed);
    this.ties = fighters
      .map((fighter): [Fighter, Fighter[]] => [
        fighter,
        fighters.slice(0, fighter.index).filter((other) => mayTie(fighter, other)),
      ])
      .filter(([, rivals]) => rivals.length > 0);
  }

  get moment(): number {
    return PHASES[this.phase]!;
  }

  /** A d20 each, rolled again on a tie, puts equals in a random order. So does this, a creature at a time, with no loop. */
  drawLot(): boolean {
    if (this.drawn === this.ties.length) return false;
    const [{ placement, name }, rivals] = this.ties[this.drawn++]!;
    placement.lot =
      this.chance.die(rivals.length + 1, this.chance.say ? `${name}'s lot among equal Speeds` : "lot") - 1;
    for (const rival of rivals) if (rival.placement.lot >= placement.lot) rival.placement.lot++;
    return true;
  }

  /** Starts the next turn, or returns false at the end of the round. One who is out still has its count, for effects that end on it. */
  beginNext(overlay: Overlay | undefined): boolean {
    const { fighters } = this;
    let next: Fighter | undefined;
    let highest = 0;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i]!;
      if (fighter.placement.hasGone === true) continue;
      let count = this.initiative(fighter);
      if (overlay?.priorityOf !== undefined) count += overlay.priorityOf(i) * PRIORITY;
      if (next !== undefined && count <= highest) continue;
      next = fighter;
      highest = count;
    }
    if (!next) {
      for (let i = 0; i < fighters.length; i++) fighters[i]!.placement.hasGone = false;
      return false;
    }
    this.current = next.index;
    this.startPhase(next);
    return true;
  }

  nextPhase(): void {
    if (++this.phase < PHASES.length) return;
    endPhase(this.fighters[this.current]!);
    this.clear("turn");
  }

  private initiative(fighter: Fighter): number {
    const count =
      fighter.delayedBy !== NOBODY ? 0 : 1 + fighter.speed + (fighter.side === this.firstSide ? HEAD_START : 0);
    return count * 64 + fighter.placement.lot;
  }

  private startPhase(actor: Fighter): void {
    const { placement } = actor;
    placement.hasGone = true;
    placement.actions = actor.is(OWING) ? SWIFT : FULL | SWIFT;
    placement.interrupts = actor.core.interrupts;
    durations.startTurn(this.fighters, actor.index);
    if (!actor.is(ESCAPING) || actor.isOut) return;
    actor.afflict(FLED);
    this.chance.begin?.(`${actor.name} has escaped`, 1);
  }
}

function endPhase(actor: Fighter): void {
  durations.endTurn(actor);
  actor.placement.actions = 0;
  endSprintRound(actor);
}
