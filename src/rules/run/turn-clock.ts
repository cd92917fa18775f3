import { NOBODY, type Timekeeper } from "../../engine/battle.ts";
import { declareState, truth } from "../../engine/state.ts";
import { type Creature, isPresent } from "../dialect.ts";
import { MOMENT_NUMBERS, type Time } from "./blow.ts";
import type { Referee } from "./referee.ts";

/** Stands for a creature, as the keeper of a condition that is counted in whole rounds. */
const THE_ROUND = 255;

const State = declareState({ isTurnOpen: truth("turn"), isRoundOpen: truth("round"), isFightOpen: truth("fight") });

/** Fires the triggers of turns and rounds, and gives back what resets with them. */
export class TurnClock extends State implements Timekeeper {
  /** The moment whose triggers are running. */
  private now: Time | undefined = undefined;
  private hasNews = false;

  constructor(private readonly referee: Referee) {
    super();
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
    const { creatures } = this.referee;
    if (!this.isRoundOpen) {
      if (creature !== NOBODY && this.isFightOpen) this.referee.startTurn(THE_ROUND);
      for (const { extras } of creatures) extras!.refresh("round");
      if (!this.isFightOpen) this.fire("fight_start", creatures);
      this.fire("round_start", creatures);
    }
    this.isFightOpen = this.isRoundOpen = this.isTurnOpen = true;
    const starting = this.those(creature);
    for (const { extras } of starting) extras!.refresh("turn");
    this.fire("turn_start", starting);
    // A stat that has come back may put a creature out.
    this.hasNews ||= this.referee.dialect.written !== undefined;
    return true;
  }

  endTurn(creature: number): void {
    if (this.isTurnOpen) this.fire("turn_end", this.those(creature));
    this.isTurnOpen = false;
  }

  endRound(): void {
    if (this.isRoundOpen) this.fire("round_end", this.referee.creatures);
    this.isRoundOpen = false;
  }

  takeNews(): boolean {
    const { hasNews } = this;
    this.hasNews = false;
    return hasNews;
  }

  /** For those that are standing or knocked out. A turn's or a round's stop once the fight is decided. */
  fire(time: Time, creatures: readonly Creature[]): void {
    const moment = MOMENT_NUMBERS[time];
    if (this.referee.table.isHeeded[moment] === true) this.fireFor(time, moment, creatures);
  }

  private fireFor(time: Time, moment: number, creatures: readonly Creature[]): void {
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

  private those(creature: number): readonly Creature[] {
    return creature === NOBODY ? this.referee.creatures : [this.referee.creatures[creature]!];
  }
}
