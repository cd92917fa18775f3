import { foesCanAnswer, type Matchup, playsBest } from "../matchup.ts";
import type { Line } from "../tactics/read-tactic.ts";
import { repertoireOf, withEveryOption } from "../tactics/repertoire.ts";
import type { Task } from "../task.ts";
import { type Budget, Climb } from "./climb.ts";
import { aimEdits, grafted, stateAimEdits } from "./edits.ts";
import { Means } from "./means.ts";
import { distinctPlays, linesIn, type Play, type Plays, playKey, playsOf, withPlays, writtenPlay } from "./play.ts";
import { Track } from "./race.ts";
import { startsFor } from "./starts.ts";

/** Raise it with any change that can alter what a search finds, so that `check` does not take that for a changed rule. */
export const SEARCH_VERSION = 2;

/** A whole search. The limit on fights is for those so short that the work would buy more than can be of use. */
const WHOLE: Budget = { work: 13_000_000, fights: 1_000_000 };
/** Shares of a whole search. */
const SHARES = { firstMove: 0.2, foesMove: 0.4, answer: 0.05 };
/** Against foes that answer, a side climbs again once it has seen each answer. These share out its budget. */
const EXCHANGES = [0.35, 0.35, 0.3];
/** Of the budget that a climb would have had. */
const REPLAY_SHARE = 0.06;

/** Of an answer's budget. */
const AIMING_SHARE = 0.3;

/** What a side plays for, and with what. */
export interface Quest {
  goal: string;
  maneuvers: readonly Line[];
  /** Plays to start from beside the pool, which do not join it. */
  hunches?: readonly Play[];
}

/** Finds plays for one matchup. All that it finds goes into one pool, from which every later climb starts. */
export class Search {
  /** What the side that is not judged does, unless it answers. */
  foes: Play;
  private readonly pools: Play[][];
  private readonly answers = new Map<string, Play>();
  private climbs = 0;

  /** `effort` is a share of the usual. No result is measured on the search's `dice`. */
  constructor(
    readonly matchup: Matchup,
    private readonly effort = 1,
    private readonly dice = "search",
  ) {
    this.foes = writtenPlay(matchup, 1 - matchup.judged);
    this.pools = [0, 1].map((side) => [writtenPlay(matchup, side), ...startsFor(matchup, side)]);
  }

  /** Where the foes' tactic is `best`, they meet a first try of the judged side, and keep what they find. */
  *settleFoes(): Task<void> {
    const { matchup } = this;
    const { judged, goal } = matchup;
    if (!playsBest(matchup, 1 - judged)) return;
    const quest = { goal, maneuvers: repertoireOf(matchup) };
    const isContest = playsBest(matchup, judged);
    const own = isContest
      ? yield* this.climb(judged, quest, [this.foes], SHARES.firstMove)
      : writtenPlay(matchup, judged);
    this.foes = yield* this.climb(1 - judged, quest, [own], isContest ? SHARES.foesMove : 1);
  }

  /** The judged side's best play, with what the foes do against it. `from` is kept unless another play does better. */
  *best(quest: Quest, share: number, from?: Play): Task<Plays> {
    const { judged } = this.matchup;
    if (!this.matchup.foesAnswer) {
      return playsOf(judged, yield* this.climb(judged, quest, [this.foes], share, from), this.foes);
    }
    let against = [from ? yield* this.answer(from, quest.goal) : this.foes];
    if (!this.maySearch(quest))
      return yield* this.meeting(yield* this.climb(judged, quest, against, share, from), quest.goal);
    const tried: Play[] = [];
    for (const part of EXCHANGES) {
      tried.unshift(yield* this.climb(judged, quest, against, share * part, tried[0] ?? from));
      against = distinctPlays([...against, yield* this.answer(tried[0]!, quest.goal)]);
    }
    const climb = this.climbOf(this.meansOf(judged, quest), quest.goal, against, share, tried);
    return yield* this.meeting(yield* climb.bestStart(REPLAY_SHARE), quest.goal);
  }

  /** Holds a champion against all that has been found since, as it is and with the aim of `plain`. */
  *reconsider(quest: Quest, share: number, champion: Plays, plain: Play): Task<Plays> {
    const { judged, foesAnswer } = this.matchup;
    if (!this.maySearch(quest)) return champion;
    const means = this.meansOf(judged, quest);
    const pool = this.pools[judged]!;
    const starts = [champion[judged]!, ...pool, ...pool.map((play) => grafted(means, play)(plain))];
    const against = distinctPlays([champion[1 - judged]!, ...(foesAnswer ? [this.foes] : [])]);
    const climb = this.climbOf(means, quest.goal, against, share, starts);
    return yield* this.meeting(yield* climb.review(), quest.goal);
  }

  /** A play of the judged side, with what the sim has the foes do against it. */
  *meeting(own: Play, goal: string): Task<Plays> {
    const { judged, foesAnswer } = this.matchup;
    return playsOf(judged, own, foesAnswer ? yield* this.answer(own, goal) : this.foes);
  }

  /** The foes' own lines, aimed to do most harm to one play. Every play's answer is sought on the same dice. */
  *answer(own: Play, goal: string): Task<Play> {
    const { matchup, foes } = this;
    const side = 1 - matchup.judged;
    const key = `${goal}\n${playKey(own)}`;
    if (!foesCanAnswer(matchup)) return foes;
    if (!this.answers.has(key)) {
      const means = new Means(withPlays(matchup, playsOf(side, foes, own)), side);
      const climbFrom = (starts: Play[], stage = "") => {
        const track = new Track(`${this.dice} answer${stage}`, side, -1, [own]);
        return new Climb(track, means, goal, this.budgetOf(SHARES.answer), starts);
      };
      let answer = matchup.review ? foes : yield* climbFrom([foes]).summit();
      // A short climb goes by hit points, and so can miss a plain aim that wins more. Each is tried on the goal itself.
      // It is mostly a defense that makes a creature's state worth aiming by, and a review has no time for the rest.
      const isDefended = !matchup.review || linesIn(own).some((line) => means.infoOf(line.do).purpose === "defense");
      for (const [stage, edits] of [aimEdits(means), ...(isDefended ? [stateAimEdits(means)] : [])].entries()) {
        const aimed = edits.map((edit) => edit(stage === 0 ? foes : answer));
        answer = yield* climbFrom([answer, ...aimed], ` ${stage}`).bestStart(AIMING_SHARE);
      }
      this.answers.set(key, answer);
    }
    return this.answers.get(key)!;
  }

  meansOf(side: number, { maneuvers }: Pick<Quest, "maneuvers">): Means {
    return new Means(this.matchup, side, maneuvers.flatMap(withEveryOption));
  }

  trackOf(side: number, against: readonly Play[]): Track {
    return new Track(`${this.dice} ${this.climbs++}`, side, side === this.matchup.judged ? 1 : -1, against);
  }

  private *climb(side: number, quest: Quest, against: Play[], share: number, from?: Play): Task<Play> {
    const pool = this.pools[side]!;
    const maySearch = this.maySearch(quest);
    // In a replay, a play with none of the maneuvers has already had its chance as plain play.
    const isOffered = (play: Play) =>
      linesIn(play).some((line) => quest.maneuvers.some(({ action }) => action.id === line.do));
    const known = maySearch || !from || quest.maneuvers.length === 0 ? pool : pool.filter(isOffered);
    const offered = [...known, ...(quest.hunches ?? [])];
    const means = this.meansOf(side, quest);
    if (from && offered.length === 0) return means.fit(from);
    const climb = this.climbOf(means, quest.goal, against, share, from ? [from, ...offered] : offered);
    const play = yield* maySearch ? climb.summit() : climb.bestStart(REPLAY_SHARE);
    pool.push(play);
    return play;
  }

  private maySearch({ maneuvers }: Quest): boolean {
    const { maySearch, review } = this.matchup;
    return maySearch || (maneuvers.length > 0 && maneuvers.every(({ action }) => review?.changed.includes(action.id)));
  }

  private climbOf(means: Means, goal: string, against: Play[], share: number, starts: Play[]): Climb {
    return new Climb(this.trackOf(means.side, against), means, goal, this.budgetOf(share), distinctPlays(starts));
  }

  private budgetOf(share: number): Budget {
    const { pace = 1 } = this.matchup.rules;
    const effort = this.effort * this.matchup.searchEffort;
    return { work: WHOLE.work * pace * effort * share, fights: WHOLE.fights * effort * share };
  }
}
