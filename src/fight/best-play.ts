import type { Chance } from "../chance/chance.ts";
import { TooLarge, unlessTooLarge } from "../chance/enumerator.ts";
import type { Policy } from "../engine/experiment.ts";
import { SolvedDuel } from "./exact/solved-duel.ts";
import { summarizePolicy } from "./exact/summarize-policy.ts";
import { duelOrder, SOLVE_SIZE, usefulOptions } from "./exact/useful-options.ts";
import { jobDoer } from "./jobs.ts";
import type { Ledger } from "./ledger.ts";
import { foesCanAnswer, type Matchup, playsBest } from "./matchup.ts";
import type { Staged } from "./scoreboard.ts";
import { type Plays, playsOf, withPlays, writtenPlay } from "./search/play.ts";
import { leadOf, rate } from "./search/rating.ts";
import { Search } from "./search/search.ts";
import { foundPolicy } from "./search/write-play.ts";
import { type Series, stageScripted } from "./series.ts";
import { inWords } from "./tactics/advice.ts";
import { describeLine, type Line } from "./tactics/read-tactic.ts";
import { isDuel, repertoireOf } from "./tactics/repertoire.ts";
import { ask, finish, type Task, together } from "./task.ts";

/** For holding one play against another once the search is over. */
const CLOSING_FIGHTS = 3000;
/** A play rests on the foes' script if their answer takes this much off its score. */
const EXPLOITING = 0.05;
/** Of a whole search, for the judged side's last word against foes that are `best` too. */
const LAST_WORD = 0.5;

/** How the creatures whose tactic is `best` play a matchup. */
export interface BestPlay {
  policies: Policy[];
  stage(chance: Chance, ledger: Ledger): Series;
  /** Only a solved duel has this; otherwise `whySearched` says what stood in the way. */
  solved?: { duel: SolvedDuel; policy: Int32Array };
  whySearched?: string;
}

/** What a search came to, as plain data. */
export interface Found {
  plays: Plays;
  why: string;
  caveat?: string;
}

/** The search, unless the matchup looks like one to solve. Its jobs can be shared out, as a solve's graph cannot. */
export function* searchAhead(matchup: Matchup): Task<Found | undefined> {
  const { rules, foesAnswer } = matchup;
  if (!isDuel(matchup)) {
    const why = rules.solvesDuels ? "best play is solved only for a duel" : "best play on a grid is not solved";
    return yield* searchBestPlay(matchup, foesAnswer ? "foes that answer are not solved" : why);
  }
  const usual = repertoireOf(matchup);
  const [excess] = yield* ask([{ kind: "whyTooLarge" as const, size: SOLVE_SIZE, order: duelOrder(0, usual, usual) }]);
  return excess === undefined ? undefined : yield* searchBestPlay(matchup, `best play here has ${excess}`);
}

export function* searchBestPlay(matchup: Matchup, why: string, dice?: string): Task<Found> {
  const { judged, goal, foesAnswer } = matchup;
  const search = new Search(matchup, 1, dice);
  yield* search.settleFoes();
  if (!playsBest(matchup, judged)) return { plays: yield* search.meeting(writtenPlay(matchup, judged), goal), why };
  const share = playsBest(matchup, 1 - judged) ? LAST_WORD : 1;
  const plays = yield* search.best({ goal, maneuvers: repertoireOf(matchup) }, share);
  if (foesAnswer || !foesCanAnswer(matchup)) return { plays, why };

  const answered = playsOf(judged, plays[judged]!, yield* search.answer(plays[judged]!, goal));
  const ratings = yield* together([plays, answered].map((each) => rate(each, [goal], CLOSING_FIGHTS, "closing")));
  const [drop] = leadOf(ratings[0]![0]!, ratings[1]![0]!);
  const caveat = `This rests on foes that keep to their script: it scores about ${(100 * drop).toFixed(0)} points less if they pick their targets in answer. Set judge.foes to answering to play against those.`;
  return { plays, why, ...(drop >= EXPLOITING && { caveat }) };
}

/** `ahead` is what `searchAhead` found, if it has been run elsewhere. */
export function findBestPlay(staged: Staged, ahead?: Found): BestPlay {
  const { matchup, lineup } = staged;
  const doJob = jobDoer(staged);
  const found = ahead ?? finish(searchAhead(matchup), doJob);
  if (found) return searchedPlay(matchup, found);

  const usual = repertoireOf(matchup);
  const options = [0, 1].map((side) =>
    playsBest(matchup, side) ? finish(usefulOptions(matchup, side, usual, [matchup.goal]), doJob) : [],
  );
  const duelWith = (more: Line[][]) =>
    unlessTooLarge(() => new SolvedDuel({ matchup, maneuvers: more.map((lines) => [...usual, ...lines]) }, lineup));
  const whole = duelWith(options);
  if (whole instanceof SolvedDuel) return solvedPlay(whole, options, true);

  const searched = finish(searchBestPlay(matchup, `best play here has ${whole.message}`), doJob);
  const narrow = options.flat().length > 0 ? duelWith([[], []]) : whole;
  if (narrow instanceof TooLarge) return searchedPlay(matchup, searched);
  const isJudgedFree = playsBest(matchup, matchup.judged);
  const [rating] = finish(rate(searched.plays, [matchup.goal], 10 * CLOSING_FIGHTS, "closing"), doJob);
  const [lead, error] = leadOf(rating!, narrow.appraise(matchup.goal));
  const doOptionsPay = freeSides(matchup).length === 1 && (isJudgedFree ? lead : -lead) > 2 * error;
  return doOptionsPay ? searchedPlay(matchup, searched) : solvedPlay(narrow, [[], []], false);
}

function searchedPlay(matchup: Matchup, { plays, why, caveat }: Found): BestPlay {
  const { judged, foesAnswer, goal } = matchup;
  const settled = withPlays(matchup, plays);
  const sides = foesAnswer ? new Set([...freeSides(matchup), 1 - judged]) : freeSides(matchup);
  return {
    policies: [...sides].map((side) => ({
      ...foundPolicy(matchup, side, plays[side]!, goal),
      ...(caveat && side === judged && { caveat }),
    })),
    whySearched: why,
    stage: (chance, ledger) => stageScripted(settled, chance, ledger),
  };
}

/** Without `isWhole`, options that may be of use were left out of the graph. */
function solvedPlay(duel: SolvedDuel, options: Line[][], isWhole: boolean): BestPlay {
  const { matchup } = duel.series;
  const { goal, sides } = matchup;
  const solution = duel.solve(goal);
  const { policy } = solution;
  const quality = isWhole && !duel.playOut(goal, solution).isCutShort ? "solved" : "best found";
  const policies = freeSides(matchup).map((side): Policy => {
    const { advice, agreement } = summarizePolicy(duel, policy, side);
    const unusual = options[side]!.length > 0 && { options: options[side]!.map(describeLine) };
    return { side: sides[side]!, quality, goal, words: advice.map(inWords), agreement, ...unusual };
  });
  return { policies, solved: { duel, policy }, stage: (chance, ledger) => duel.stage(policy, chance, ledger) };
}

/** The judged side first. */
function freeSides(matchup: Matchup): number[] {
  return [matchup.judged, 1 - matchup.judged].filter((side) => playsBest(matchup, side));
}
