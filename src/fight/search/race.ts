import { ask, pieces, type Task } from "../task.ts";
import { type Play, playsOf, sizeOf } from "./play.ts";
import type { Yardstick } from "./ring.ts";

const FIGHTS_IN_A_JOB = 400;
/** What a word of a tactic must earn, so that of two plays that score alike the shorter is taken. */
const PRICE_OF_A_WORD = 0.0002;
/** Where fights are few, a word must earn this many standard errors, or noise would pay for it. */
const PRICE_IN_ERRORS = 0.15;
/** Each lap doubles the fights, and keeps this share of the field. */
const KEPT = 0.42;
const SURELY = 3.5;

/** One side's search: what it plays for, against what, and how much work it has done. */
export class Track {
  spent = 0;
  /** The work of one fight, as last seen. */
  fightCost = 100;
  private laps = 0;

  /** A play is scored against whichever of `against` suits it least. `sign` is −1 for the side that is not judged. */
  constructor(
    private readonly name: string,
    readonly side: number,
    readonly sign: number,
    readonly against: readonly Play[],
  ) {}

  freshDice(): string {
    return `${this.name} ${this.laps++}`;
  }
}

/** How a play stands against the one that it would replace. */
export interface Standing {
  /** Among the challengers. */
  place: number;
  lead: number;
  error: number;
  /** Every fight came out alike. */
  isSame: boolean;
}

/**
 * Plays the challengers beside the holder on the same dice, and drops the worse as it goes. Returns all their
 * standings: first those that lasted longest, the best of them first. Every play gets the `first` fights, and the best
 * get the `most`.
 */
export function* race(
  track: Track,
  yardstick: Yardstick,
  holder: Play,
  challengers: readonly Play[],
  first: number,
  most: number,
): Task<Standing[]> {
  const runnerOf = (play: Play, place: number) => ({ play, place, scores: track.against.map((): number[] => []) });
  const held = runnerOf(holder, -1);
  let field = challengers.map(runnerOf);
  const dropped: Standing[][] = [];
  for (let played = 0; field.length > 0; ) {
    const fights = Math.min(most - played, played || first);
    yield* runLap(track, yardstick, [held, ...field], fights);
    played += fights;

    const standings = field.map(({ play, place, scores }) => {
      const { lead, error, isSame } = standingOf(worstOf(scores), worstOf(held.scores));
      const price = Math.max(PRICE_OF_A_WORD, PRICE_IN_ERRORS * error);
      return { place, lead: lead + price * (sizeOf(holder) - sizeOf(play)), error, isSame };
    });
    const floor = Math.max(0, ...standings.map(({ lead, error }) => lead - 2 * error));
    const hopeful = standings
      .filter(({ lead, error, isSame }) => lead + 2 * error >= floor && !isSame)
      .sort((a, b) => b.lead + b.error / 2 - (a.lead + a.error / 2))
      .slice(0, Math.max(2, Math.ceil(KEPT * field.length)));
    const isSettled = played >= most || (hopeful.length <= 2 && played > first && floor > 0 && isSure(hopeful[0]));
    const kept = new Set(isSettled ? [] : hopeful.map(({ place }) => place));
    dropped.unshift(standings.filter(({ place }) => !kept.has(place)).sort((a, b) => b.lead - a.lead));
    field = field.filter(({ place }) => kept.has(place));
  }
  return dropped.flat();
}

function isSure(standing: Standing | undefined): boolean {
  return standing !== undefined && standing.lead > SURELY * standing.error;
}

function* runLap(
  track: Track,
  yardstick: Yardstick,
  runners: { play: Play; scores: number[][] }[],
  fights: number,
): Task<void> {
  const { side } = track;
  const parts = pieces(fights, FIGHTS_IN_A_JOB).map((size) => ({ dice: track.freshDice(), fights: size }));
  const heats = runners.flatMap(({ play, scores }) =>
    track.against.flatMap((other, place) =>
      parts.map((part) => ({ into: scores[place]!, order: { plays: playsOf(side, play, other), ...part, yardstick } })),
    ),
  );
  const replies = yield* ask(heats.map(({ order }) => ({ kind: "score" as const, size: order.fights, order })));
  replies.forEach(({ scores, work }, place) => {
    for (const score of scores) heats[place]!.into.push(track.sign * score);
    track.spent += work;
  });
  track.fightCost = replies[0]!.work / parts[0]!.fights;
}

function worstOf(series: number[][]): number[] {
  const totals = series.map((scores) => scores.reduce((sum, score) => sum + score, 0));
  return series[totals.indexOf(Math.min(...totals))]!;
}

function standingOf(scores: number[], usual: number[]): Omit<Standing, "place"> {
  const fights = scores.length;
  let [sum, squares] = [0, 0];
  for (let fight = 0; fight < fights; fight++) {
    const change = scores[fight]! - usual[fight]!;
    sum += change;
    squares += change * change;
  }
  const lead = sum / fights;
  return { lead, error: Math.sqrt(Math.max(0, squares / fights - lead ** 2) / fights), isSame: squares === 0 };
}
