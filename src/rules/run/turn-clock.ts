import { NOBODY, type Timekeeper } from "../../engine/battle.ts";
import { declareState, truth } from "../../engine/state.ts";
import { type Creature, isPresent } from "../dialect.ts";
import { MOMENT_NUMBERS, TIMES, type Time } from "./blow.ts";
import type { Referee } from "./referee.ts";

/** Stands for a creature, as the keeper of a condition that is counted in whole rounds. */
const THE_ROUND = 255;

const State = declareState({ isTurnOpen: truth("turn"), isRoundOpen: truth("round"), isFightOpen: truth("fight") });

/** Fires the triggers of turns and rounds, and gives back what resets with them. */
export class TurnClock extends State implements Timekeeper {
  /** The moment whose triggers are running. */
  private now: Time | undefined = undefined;
  private hasNews = false;

  /** Which moments have triggers, and each creature as a list of one. Every turn asks for these. */
  private readonly heeds: Record<Time, boolean>;
  private readonly alone: (readonly Creature[])[];

  constructor(private readonly referee: Referee) {
    super();
    const times = Object.keys(TIMES) as Time[];
    this.heeds = Object.fromEntries(times.map((time) => [time, referee.table.isHeeded[MOMENT_NUMBERS[time]]])) as never;
    this.alone = referee.creatures.map((creature) => [creature]);
  }

  /** In whose turn a condition that is given now counts down. */
  keeperFor(actor: Creature): number {
    return this.now === undefined || this.now.startsWith("turn") ? actor.index : THE_ROUND;
  }

  /** A condition that is given just before time passes would otherwise lose that tick. */
  get spareTicks(): number {
    const isCountedByAll = this.referee.dialect.ticks.round > 1;
    return Number(this.now === "round_end" || (this.now === "turn_end" && isCountedByAll));
  }

  openTurn(creature: number): boolean {
    if (this.isTurnOpen) return false;
    if (!this.isRoundOpen) this.openRound(creature !== NOBODY);
    this.isTurnOpen = true;
    const starting = this.those(creature);
    for (let i = 0; i < starting.length; i++) starting[i]!.extras!.startTurn();
    if (this.heeds.turn_start) this.fire("turn_start", starting);
    // A stat that has come back may put a creature out.
    this.hasNews ||= this.referee.dialect.written !== undefined;
    return true;
  }

  endTurn(creature: number): void {
    if (this.isTurnOpen && this.heeds.turn_end) this.fire("turn_end", this.those(creature));
    this.isTurnOpen = false;
  }

  endRound(): void {
    if (this.isRoundOpen && this.heeds.round_end) this.fire("round_end", this.referee.creatures);
    this.isRoundOpen = false;
  }

  takeNews(): boolean {
    const { hasNews } = this;
    this.hasNews = false;
    return hasNews;
  }

  /** For those that are standing or knocked out. A turn's or a round's stop once the fight is decided. */
  fire(time: Time, creatures: readonly Creature[]): void {
    if (!this.heeds[time]) return;
    const moment = MOMENT_NUMBERS[time];
    const isInFight = time !== "fight_end" && time !== "rest";
    if (isInFight && this.referee.world.isDecided) return;
    this.now = time;
    for (const creature of creatures) {
      if (!isPresent(creature)) continue;
      this.referee.clearBlow();
      creature.extras!.fire(moment, creature);
    }
    this.now = undefined;
    this.hasNews = isInFight;
  }

  private openRound(hasOwnTurns: boolean): void {
    const { referee } = this;
    if (hasOwnTurns && this.isFightOpen) referee.startTurn(THE_ROUND);
    if (referee.resetsEachRound) for (const { extras } of referee.creatures) extras!.refresh("round");
    if (!this.isFightOpen && this.heeds.fight_start) this.fire("fight_start", referee.creatures);
    if (this.heeds.round_start) this.fire("round_start", referee.creatures);
    this.isFightOpen = this.isRoundOpen = true;
  }

  private those(creature: number): readonly Creature[] {
    return creature === NOBODY ? this.referee.creatures : this.alone[creature]!;
  }
}
