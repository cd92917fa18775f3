import type { Chance } from "../chance/chance.ts";
import type { Battle, Combatant, Overlay, Progress, Shortcut } from "../engine/battle.ts";
import { GOES_ON, isBeaten, NEW_ROUND, NOBODY, OVER } from "../engine/battle.ts";
import type { Stateful } from "../engine/ruleset.ts";
import { bindChoices } from "./bind-choices.ts";
import { lastRoundThatMatters } from "./conditions.ts";
import type { MomentLine } from "./habits.ts";
import { withHabits } from "./habits.ts";
import type { Ledger } from "./ledger.ts";
import { addLossesOf, LOSSES } from "./losses.ts";
import type { Matchup } from "./matchup.ts";
import { Tactic } from "./tactic.ts";

/** A whole trial: one encounter or several, each with its hit points rolled and then its battle. */
export class Bout implements Stateful {
  readonly battle: Battle;
  readonly width: number;
  readonly sides: readonly [Combatant[], Combatant[]];
  /** For the side that comes fresh: its losses in earlier encounters, in the order of LOSSES. */
  readonly earlierLosses = new Float64Array(LOSSES.length);
  encounter = 1;
  beforeStep: (() => void) | undefined = undefined;
  /** Rounds past this are alike to every tactic, and are packed as one. */
  private lastDistinctRound = 0;
  private readonly overlay: Overlay | undefined;
  /** Of the battle and its overlay together. */
  private readonly packedWidth: number;
  private readonly rolled: Combatant[];
  private nextToRoll = 0;

  constructor(
    readonly matchup: Matchup,
    private readonly chance: Chance,
  ) {
    const { rules, sides, entrants, situation } = matchup;
    this.battle = rules.stage({ sides, creatures: entrants, situation }, chance);
    const { fighters } = this.battle;
    for (const fighter of fighters) fighter.name = entrants[fighter.index]!.name;
    this.sides = [fighters.filter(({ side }) => side === 0), fighters.filter(({ side }) => side === 1)];
    this.rolled = fighters.filter(({ hitDice }) => hitDice);
    this.overlay = this.battle.overlay;
    this.packedWidth = this.battle.width + (this.overlay?.width ?? 0);
    this.width = this.packedWidth + 3 + (matchup.encounters > 1 ? LOSSES.length : 0);
  }

  get roundLimit(): number {
    return this.matchup.roundLimit * this.matchup.encounters;
  }

  /** The side that beat the other, or NOBODY. */
  get winner(): number {
    const first = isBeaten(this.sides[0]);
    return first === isBeaten(this.sides[1]) ? NOBODY : first ? 1 : 0;
  }

  /** Makes a creature follow a priority list. */
  script(actor: Combatant, lines: readonly MomentLine[], ledger: Ledger): void {
    actor.mind = new Tactic(
      this.battle,
      actor,
      bindChoices(this.matchup, this.battle, actor, lines, ledger),
      this.chance,
    );
    const formulas = lines.flatMap(({ condition, target }) => [condition ?? [], target ?? []].flat());
    this.lastDistinctRound = Math.min(
      this.roundLimit,
      Math.max(this.lastDistinctRound, ...formulas.map(lastRoundThatMatters)),
    );
  }

  reset(): void {
    this.battle.reset();
    this.overlay?.reset();
    this.battle.round = 1;
    this.encounter = 1;
    this.nextToRoll = 0;
    if (this.matchup.encounters > 1) this.earlierLosses.fill(0);
  }

  step(): Progress {
    this.beforeStep?.();
    if (this.nextToRoll < this.rolled.length) return this.rollHitPoints();
    return this.follow(this.battle.step());
  }

  /** A log and a solved policy both need to see every step, so they have none. */
  shortcut(): Shortcut | undefined {
    return this.chance.say === undefined && this.beforeStep === undefined ? this.battle.shortcut?.() : undefined;
  }

  /** Plays to the end or to the round limit, and returns the number of rounds. */
  play(shortcut?: Shortcut): number {
    const { chance, roundLimit, battle } = this;
    this.reset();
    chance.begin?.("Round 1", 0);
    let progress = this.step();
    for (let rounds = 1; ; ) {
      if (shortcut !== undefined && progress === GOES_ON) {
        const { round } = battle;
        progress = shortcut(roundLimit - rounds);
        rounds += battle.round - round;
        progress = this.follow(progress);
      }
      while (progress === GOES_ON) progress = this.step();
      if (progress === OVER || rounds === roundLimit) return rounds;
      rounds++;
      progress = GOES_ON;
      chance.begin?.(`Round ${battle.round}`, 0);
    }
  }

  /** Adds what a side has lost in this encounter to `into`, from `at` on, in the order of LOSSES. */
  addLosses(side: number, into: Float64Array, at = 0): void {
    const members = this.sides[side]!;
    for (let i = 0; i < members.length; i++) addLossesOf(members[i]!, into, at);
  }

  pack(state: Float64Array, at: number): void {
    const { battle, lastDistinctRound } = this;
    const beyond = battle.round - lastDistinctRound - 1;
    state[at] = beyond < 0 ? battle.round : lastDistinctRound + 1 + (beyond % battle.roundCycle);
    state[at + 1] = this.encounter;
    state[at + 2] = this.nextToRoll;
    battle.pack(state, at + 3);
    this.overlay?.pack(state, at + 3 + battle.width);
    if (this.matchup.encounters > 1) state.set(this.earlierLosses, at + 3 + this.packedWidth);
  }

  unpack(state: Float64Array, at: number): void {
    this.battle.round = state[at]! | 0;
    this.encounter = state[at + 1]! | 0;
    this.nextToRoll = state[at + 2]! | 0;
    this.battle.unpack(state, at + 3);
    this.overlay?.unpack(state, at + 3 + this.battle.width);
    if (this.matchup.encounters > 1) this.earlierLosses.set(state.subarray(at + 3 + this.packedWidth, at + this.width));
  }

  private follow(progress: Progress): Progress {
    this.overlay?.settle(progress === OVER);
    if (progress === NEW_ROUND) this.battle.round++;
    return progress === OVER && this.encounter < this.matchup.encounters ? this.goOn() : progress;
  }

  private rollHitPoints(): Progress {
    const fighter = this.rolled[this.nextToRoll++]!;
    if (this.encounter === 1 || fighter.side !== this.matchup.judged) {
      fighter.hp = Math.max(1, this.chance.roll(fighter.hitDice!, `${fighter.name}'s hp`));
    }
    return GOES_ON;
  }

  private goOn(): Progress {
    const { judged } = this.matchup;
    if (this.winner !== judged) return OVER;
    this.addLosses(1 - judged, this.earlierLosses);
    this.encounter++;
    this.nextToRoll = 0;
    this.battle.regroup(judged);
    this.overlay?.regroup(judged);
    this.battle.round = 1;
    this.chance.begin?.(`Encounter ${this.encounter}`, 0);
    return NEW_ROUND;
  }
}

/** A bout in which every creature follows its tactic. One whose tactic is still `best` only has its habits. */
export function stageScripted(matchup: Matchup, chance: Chance, ledger: Ledger): Bout {
  const bout = new Bout(matchup, chance);
  for (const fighter of bout.battle.fighters) {
    const { tactic, reactions } = matchup.entrants[fighter.index]!;
    bout.script(fighter, withHabits(matchup.rules, tactic.lines, reactions?.lines), ledger);
  }
  return bout;
}
