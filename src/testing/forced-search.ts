import type { Judgment } from "../analysis/balance/judgment.ts";
import { freed, judgeMatchup } from "../analysis/balance/restricted-play.ts";
import { findBestPlay, searchBestPlay } from "../fight/best-play.ts";
import { jobDoer } from "../fight/jobs.ts";
import type { Staged } from "../fight/scoreboard.ts";
import { rate } from "../fight/search/rating.ts";
import { followUpsOf, plainIds } from "../fight/tactics/repertoire.ts";
import { finish } from "../fight/task.ts";

/** A duel as if it could not be solved, with no move that the solver lacks. */
function unsolvable({ matchup, lineup }: Staged): Staged {
  const { rules, goal } = matchup;
  const maneuvers = rules.actions.flatMap(({ id, purpose }) => (purpose ? id : []));
  const kept = [...maneuvers, ...plainIds(rules, goal), ...followUpsOf(rules, maneuvers)];
  const actions = rules.actions.filter(({ id }) => kept.includes(id));
  return { matchup: { ...matchup, rules: { ...rules, actions, solvesDuels: false } }, lineup };
}

/** In points, what the solver scores and what the search does, with every listed maneuver. */
export function bestBothWays({ matchup, lineup }: Staged, fights: number): { solved: number; searched: number } {
  const staged = { matchup: freed(matchup), lineup };
  const doJob = jobDoer(staged);
  const { plays } = finish(searchBestPlay(staged.matchup, "it is forced"), doJob);
  const [rating] = finish(rate(plays, [matchup.goal], fights, "fresh"), doJob);
  const { solved, whySearched } = findBestPlay(staged);
  if (!solved) throw new Error(whySearched);
  return { solved: 100 * solved.duel.appraise(matchup.goal).score, searched: 100 * rating!.score };
}

/** Each maneuver's judgment by the solver, and by the search. */
export function judgedBothWays(
  { matchup, lineup }: Staged,
  trials: number,
): { solved: Judgment; searched: Judgment }[] {
  const staged = { matchup: freed(matchup), lineup };
  const [solved, searched] = [staged, unsolvable(staged)].map(
    (each) => finish(judgeMatchup(each.matchup, { trials, stream: "fresh" }), jobDoer(each)).judgments,
  );
  return solved!.map((each, place) => ({ solved: each, searched: searched![place]! }));
}
