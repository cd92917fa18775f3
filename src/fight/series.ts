import type { Chance } from "../chance/chance.ts";
import type { Battle, Combatant, Overlay, Progress, Shortcut } from "../engine/battle.ts";
import { GOES_ON, isBeaten, NEW_ROUND, NOBODY, OVER } from "../engine/battle.ts";
import { bounded, declareState, Totals, whole } from "../engine/state.ts";
import type { Stateful } from "../engine/state-layout.ts";
import { readsOf } from "../formula/reads.ts";
import type { Ledger } from "./ledger.ts";
import { LOSSES, Losses } from "./losses.ts";
import type { Matchup } from "./matchup.ts";
import { bindChoices } from "./tactics/bind-choices.ts";
import { withHabits } from "./tactics/habits.ts";
import { Tactic } from "./tactics/tactic.ts";

const State = declareState(
  { packedRound: whole("day"), encounter: bounded(1, 1000, "day", 1), nextToRoll: bounded(0, 255, "fight") },
  ["battle", "others[]"],
);

/** A whole trial: one encounter or several, each with its hit points rolled and then its battle. */
export class Series extends State {
  readonly battle: Battle;
  readonly sides: readonly [Combatant[], Combatant[]];
  /** The same, without their illusions. */
  readonly real: readonly Combatant[][];
  /** For the side that comes fresh: its losses in earlier encounters, in the order of LOSSES. */
  readonly earlierLosses: Float64Array;
  beforeStep: (() => void) | undefined = undefined;
  /** Rounds past this are alike to every tactic, and are packed as one. */
  private lastDistinctRound: number;
  private readonly overlay: Overlay | undefined;
  protected readonly others: Stateful[];
  private readonly rolled: Combatant[];
  private readonly losses = new Losses();

  constructor(
    readonly matchup: Matchup,
    private readonly chance: Chance,
  ) {
    super();
    const { rules, sides, entrants, situation } = matchup;
    this.battle = rules.stage({ sides, creatures: entrants, situation }, chance);
    const { fighters } = this.battle;
    for (const fighter of fighters) fighter.name = entrants[fighter.index]!.name;
    this.sides = [fighters.filter(({ side }) => side === 0), fighters.filter(({ side }) => side === 1)];
    this.real = this.sides.map((side) => side.filter(({ isNoLoss }) => !isNoLoss));
    this.rolled = fighters.filter(({ hitDice }) => hitDice);
    this.overlay = this.battle.overlay;
    const isSampled = chance.summarize === undefined;
    this.battle.isLeftAsItEnds = isSampled && matchup.encounters === 1 && !this.overlay?.timekeeper;
    this.lastDistinctRound = this.overlay?.lastDistinctRound ?? 0;
    const losses = new Totals(LOSSES.length);
    this.earlierLosses = losses.values;
    this.others = [this.overlay ?? [], matchup.encounters > 1 ? losses : []].flat();
  }

  get roundLimit(): number {
    return this.matchup.roundLimit * this.matchup.encounters;
  }

  /** The side that beat the other, or NOBODY. */
  get winner(): number {
    const first = isBeaten(this.sides[0]);
    return first === isBeaten(this.sides[1]) ? NOBODY : first ? 1 : 0;
  }

  /** Makes a creature follow its tactic and its habits. */
  script(actor: Combatant, ledger: Ledger): void {
    const { matchup, battle, chance } = this;
    const { tactic, reactions } = matchup.entrants[actor.index]!;
    const lines = withHabits(matchup.rules, tactic.lines, reactions?.lines);
    actor.mind = new Tactic(battle, actor, bindChoices(matchup, battle, actor, lines, ledger), chance);
    const formulas = lines.flatMap(({ condition, target }) => [condition ?? [], target ?? []].flat());
    this.lastDistinctRound = Math.min(this.roundLimit, Math.max(this.lastDistinctRound, readsOf(formulas).lastRound));
  }

  override reset(): void {
    super.reset();
    this.beginEncounter(NOBODY);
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
    while (this.nextToRoll < this.rolled.length) this.step();
    let progress: Progress = GOES_ON;
    for (let rounds = 1; ; ) {
      if (shortcut !== undefined && progress === GOES_ON && this.nextToRoll === this.rolled.length) {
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

  /** The whole of it, for `unpack` to put back. */
  snapshot(): Float64Array {
    const state = new Float64Array(this.width);
    this.packedRound = this.battle.round;
    super.pack(state, 0);
    return state;
  }

  /** As a snapshot, but with the earliest round that no rule or tactic can tell from this one, so that equal states merge. */
  override pack(state: Float64Array, at: number): void {
    const { battle, lastDistinctRound } = this;
    const beyond = battle.round - lastDistinctRound - 1;
    this.packedRound = beyond < 0 ? battle.round : lastDistinctRound + 1 + (beyond % battle.roundCycle);
    super.pack(state, at);
  }

  override unpack(state: Float64Array, at: number): void {
    super.unpack(state, at);
    this.battle.round = this.packedRound;
  }

  /** Hit points that are yet to be rolled are 1, whatever they were, so that equal states merge. */
  private beginEncounter(carriesOn: number): void {
    const { rolled } = this;
    for (let i = 0; i < rolled.length; i++) if (rolled[i]!.side !== carriesOn) rolled[i]!.hp = 1;
    this.battle.round = 1;
  }

  private follow(progress: Progress): Progress {
    if (progress === OVER && this.battle.isLeftAsItEnds === true) return OVER;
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
    this.losses
      .count(this.real[1 - judged]!)
      .add(this.earlierLosses)
      .copyTo(this.earlierLosses);
    const { restEvery = 0 } = this.matchup;
    if (restEvery > 0 && this.encounter % restEvery === 0) {
      this.chance.begin?.("A rest", 0);
      this.overlay?.rest?.(judged);
    }
    this.encounter++;
    this.clear("fight");
    this.battle.regroup(judged);
    this.overlay?.regroup(judged);
    this.beginEncounter(judged);
    this.chance.begin?.(`Encounter ${this.encounter}`, 0);
    return NEW_ROUND;
  }
}

/** A series in which every creature follows its tactic. One whose tactic is still `best` only has its habits. */
export function stageScripted(matchup: Matchup, chance: Chance, ledger: Ledger): Series {
  const series = new Series(matchup, chance);
  for (const fighter of series.battle.fighters) series.script(fighter, ledger);
  return series;
}
