import { InStepSampler } from "../../chance/in-step-sampler.ts";
import type { Combatant } from "../../engine/battle.ts";
import { Appraiser } from "../exact/appraisal.ts";
import { goalScorer, isForWinning } from "../goal.ts";
import { CountingLedger } from "../ledger.ts";
import type { Matchup } from "../matchup.ts";
import { type Lineup, Scoreboard } from "../scoreboard.ts";
import { Series } from "../series.ts";
import { bindChoices } from "../tactics/bind-choices.ts";
import type { Choice } from "../tactics/choice.ts";
import type { MomentLine } from "../tactics/read-tactic.ts";
import { Tactic } from "../tactics/tactic.ts";
import { gaugeReader, gaugesOf } from "./gauges.ts";
import { linesOfRole, type Plays, roleKey, rolePlace } from "./play.ts";

/** Each holds 4 kB, and a search tries thousands. */
const MOST_MINDS_KEPT = 2000;

/** So many fights between two plays. Any two with the same `dice` meet the same luck, fight for fight. */
export interface Fights {
  plays: Plays;
  dice: string;
  fights: number;
}

/** What a fight is scored on, for the judged side. */
export interface Yardstick {
  goal: string;
  /** The weight of its lead in hit points, which shows a better play in far fewer fights than wins do. */
  lead: number;
}

/** Work is counted in actions and turns, so that every machine stops a search at the same point. */
export interface Worked {
  work: number;
}

/** A matchup staged once, on which one play after another can be tried. */
export class Ring {
  readonly chance = new InStepSampler("");
  readonly matchup: Matchup;
  readonly series: Series;
  /** By creature. */
  readonly rolePlaces: number[];
  private readonly ledger: CountingLedger;
  private readonly scoreboard: Scoreboard;
  private readonly scorers = new Map<string, () => number>();
  private readonly choices = new Map<string, Choice>();
  private readonly minds = new Map<string, Tactic>();
  private readonly gaugeReaders: ((target: Combatant) => number[])[] = [];
  private rounds = 0;

  constructor(
    matchup: Matchup,
    readonly lineup: Lineup,
  ) {
    const tracked = [0, 1].flatMap((side) => matchup.rules.actions.map(({ id }) => ({ side, action: id, name: id })));
    this.matchup = { ...matchup, tracked };
    this.ledger = new CountingLedger(2 * tracked.length);
    this.series = new Series(this.matchup, this.chance);
    this.scoreboard = new Scoreboard(this.series, lineup);
    this.rolePlaces = matchup.entrants.map((entrant) => rolePlace(matchup, entrant));
  }

  /** Each fight's score. */
  score({ fights, yardstick, ...setup }: Fights & { yardstick: Yardstick }): { scores: Float64Array } & Worked {
    this.begin(setup);
    const play = this.player(yardstick);
    const scores = new Float64Array(fights);
    for (let fight = 0; fight < fights; fight++) {
      this.chance.startTrial();
      scores[fight] = play();
    }
    return { scores, work: this.work };
  }

  /** How the fights go, with each goal's scores summed in groups of `group`. */
  appraise({ fights, goals, group, ...setup }: Fights & { goals: readonly string[]; group: number }) {
    const { series, ledger, matchup } = this;
    this.begin(setup);
    const shortcut = series.shortcut();
    const appraiser = new Appraiser("win", series, this.lineup, this.scoreboard);
    const scorers = goals.map((goal) => this.scorerFor(goal));
    const sums = goals.map(() => new Float64Array(Math.ceil(fights / group)));
    const [used, squares] = [new Float64Array(matchup.tracked.length), new Float64Array(matchup.tracked.length)];
    for (let fight = 0; fight < fights; fight++) {
      this.chance.startTrial();
      this.scoreboard.read(series.play(shortcut));
      for (let i = 0; i < used.length; i++) {
        const soFar = ledger.counts[2 * i]!;
        squares[i]! += (soFar - used[i]!) ** 2;
        used[i] = soFar;
      }
      appraiser.add(1);
      for (let i = 0; i < goals.length; i++) sums[i]![Math.floor(fight / group)]! += scorers[i]!();
    }
    const byAction = (totals: Float64Array) =>
      Object.fromEntries(
        matchup.tracked.flatMap(({ side, action }, i) =>
          side === matchup.judged ? [[action, totals[i]! / fights]] : [],
        ),
      );
    return { appraisal: appraiser.result(byAction(used)), meanSquares: appraiser.meanSquares(byAction(squares)), sums };
  }

  /** Gives every creature its role, and starts the dice and the count of work. */
  begin({ plays, dice }: Omit<Fights, "fights">): void {
    if (this.minds.size > MOST_MINDS_KEPT) this.minds.clear();
    const keys = plays.map((play) => play.map(roleKey));
    for (const fighter of this.series.battle.fighters) {
      const { side, index } = fighter;
      const key = `${index} ${keys[side]![this.rolePlaces[index]!]}`;
      if (!this.minds.has(key)) {
        const lines = linesOfRole(this.matchup, plays[side]![this.rolePlaces[index]!]!);
        const choices = lines.map((line) => this.choiceFor(fighter, line));
        this.minds.set(key, new Tactic(this.series.battle, fighter, choices, this.chance));
      }
      fighter.mind = this.minds.get(key)!;
    }
    this.chance.reseed(dice);
    this.ledger.counts.fill(0);
    this.rounds = 0;
  }

  /** Plays one fight with the minds as they are now, and scores it. */
  player({ goal, lead }: Yardstick, mayHurry = true): () => number {
    const { series, scoreboard } = this;
    const shortcut = mayHurry ? series.shortcut() : undefined;
    const score = this.scorerFor(goal);
    const { judged, encounters } = this.matchup;
    const [own, foes] = [series.sides[judged]!, series.sides[1 - judged]!];
    const weight = isForWinning(goal) ? lead : 0;
    return () => {
      const rounds = series.play(shortcut);
      this.rounds += rounds;
      scoreboard.read(rounds);
      const ahead = shareLeft(own) - (shareLeft(foes) + encounters - series.encounter) / encounters;
      return (1 - weight) * score() + weight * ahead;
    };
  }

  get work(): number {
    return this.ledger.counts.reduce(
      (sum, count, at) => (at % 2 === 0 ? sum + count : sum),
      this.rounds * this.matchup.entrants.length,
    );
  }

  choiceFor(fighter: Combatant, line: MomentLine): Choice {
    const { action, options, condition, target, isReaction } = line;
    const key = JSON.stringify([fighter.index, action.id, options, condition, target, isReaction]);
    if (!this.choices.has(key))
      this.choices.set(key, bindChoices(this.matchup, this.series.battle, fighter, [line], this.ledger)[0]!);
    return this.choices.get(key)!;
  }

  gaugeReaderFor(fighter: Combatant): (target: Combatant) => number[] {
    const { matchup, series, gaugeReaders } = this;
    gaugeReaders[fighter.index] ??= gaugeReader(matchup, series.battle, fighter, gaugesOf(matchup));
    return gaugeReaders[fighter.index]!;
  }

  private scorerFor(goal: string): () => number {
    if (!this.scorers.has(goal)) this.scorers.set(goal, goalScorer(goal, this.series, this.lineup, this.scoreboard));
    return this.scorers.get(goal)!;
  }
}

function shareLeft(side: readonly Combatant[]): number {
  let left = 0;
  let whole = 0;
  for (const { hp, wounds, isOut } of side) {
    whole += hp;
    if (!isOut) left += Math.max(0, hp - wounds);
  }
  return left / whole;
}
