import type { ActionInfo } from "../engine/battle.ts";
import type { Appraisal, Strategist } from "../fight/appraisal.ts";
import type { Fight } from "../fight/fight.ts";
import { GOALS } from "../fight/goal.ts";
import type { Matchup } from "../fight/matchup.ts";
import { playsBest } from "../fight/matchup.ts";
import type { Line } from "../fight/read-tactic.ts";
import { plainLine } from "../fight/read-tactic.ts";
import { isAlternative, needsRetreatGoal, servesGoals } from "../fight/repertoire.ts";
import { strategistFor } from "./strategists.ts";
import type { Verdict } from "./verdict.ts";
import { CUT_SHORT, points, THRESHOLDS, verdictOn, verdictOnCapture } from "./verdict.ts";

/** A figure with its standard error. */
export type Measured = [value: number, error: number];

/** What one maneuver is worth in one matchup. */
export interface Judgment {
  maneuver: string;
  verdict: Verdict;
  reason: string;
  /** The goal that it was judged on, and whether best play was solved or searched for. */
  goal: string;
  isExact: boolean;
  isExtra: boolean;
  /** What is used most in its place when it is forbidden. */
  replacedBy?: string;
  /** By the ids of BALANCE_METRICS. Empty where it was not judged. */
  figures: Partial<Record<keyof typeof BALANCE_METRICS, Measured>>;
}

export const BALANCE_METRICS = {
  gain: "Gain as the only maneuver, in points",
  worth: "Loss when it alone is forbidden, in points",
  always: "Gain when used at every chance, in points",
  goal_gain: "Gain on the sim's own goal, in points",
  price: "Wins given up to take the foe alive, in points",
  uses: "Uses a fight, with every maneuver allowed",
  uses_alone: "Uses a fight, as the only maneuver",
  rounds_change: "Change in rounds",
  hp_lost_change: "Change in hit points lost",
  death_change: "Change in the risk of a death, in points",
  plain: "Score of plain attacks, in points",
};

/** The maneuvers that a sim asks about: those it lists, or else all that a fight can use. */
export function linesToJudge({ rules, repertoire }: Matchup): Line[] {
  const all = repertoire?.lines ?? rules.actions.map((action) => plainLine(action));
  return all.filter(({ action }) => isAlternative(action));
}

/** Restricted play, after Jaffe and others (AIIDE 2012): a maneuver is worth what is lost when best play may not use it. */
export function judgeMatchup(fight: Fight, trials: number, stream: string): Judgment[] {
  const { matchup } = fight;
  const lines = linesToJudge(matchup);
  const excuse = (line: Line) => whyNotJudged(line.action, matchup);
  const main = lines.filter((line) => !excuse(line) && (!line.action.isOnlyForCapture || matchup.goal === "capture"));
  const strategist = strategistFor(fight, main, trials, stream);
  // A foe that plays best shares the list of maneuvers, and must not lose any of it.
  const isFoeFree = playsBest(matchup, 1 - matchup.judged);
  const actions = [...new Map(lines.map((line) => [line.action.id, line])).values()];
  return actions.map((line): Judgment => {
    const { purpose } = line.action;
    const reason = excuse(line);
    if (reason) return unjudged(line.action, reason, strategist.isExact);
    // With a goal of the sim's own, that is the yardstick; `win` is a poor one for a defense.
    const goal =
      purpose === "capture" ? "capture" : purpose === "defense" && matchup.goal === "win" ? "hp" : matchup.goal;
    if (main.includes(line)) return judge(line.action, goal, matchup.goal, strategist, main);
    return judge(
      line.action,
      goal,
      matchup.goal,
      strategistFor(fight, isFoeFree ? [...main, line] : [line], trials, stream),
      [line],
    );
  });
}

export function unjudged({ id, isExtra = false }: ActionInfo, reason: string, isExact: boolean): Judgment {
  return { maneuver: id, verdict: "not judged", reason, goal: "", isExact, isExtra, figures: {} };
}

function whyNotJudged(action: ActionInfo, { goal, rules, entrants, judged }: Matchup): string | undefined {
  const { id, isForParties } = action;
  if (needsRetreatGoal(action, goal)) return "it is for getting away; set judge.goal to escape or survive";
  if (rules.habits.reactions.includes(id) || rules.retreat.includes(id)) return "it is part of plain play";
  if (!servesGoals(action)) return "its use is not to win a fight; study it in single trials, or with a tactic";
  return isForParties && entrants.filter(({ side }) => side === judged).length === 1
    ? "it helps allies; judge it in a party"
    : undefined;
}

function judge(
  { id, purpose, isExtra = false }: ActionInfo,
  goal: string,
  simGoal: string,
  strategist: Strategist,
  among: Line[],
): Judgment {
  const ids = [...new Set(among.map(({ action }) => action.id))];
  const play = (allowed: string[], aim = goal) => strategist.appraise(aim, { allowed });
  const isCapture = purpose === "capture";
  // Against a capture, the yardstick is fighting to win.
  const plain = play([], isCapture ? "win" : goal);
  const [alone, all] = [play([id]), play(ids)];
  const always = strategist.appraise(goal, { allowed: [id], forced: id });
  const usesIn = ({ uses }: Appraisal, action = id) => uses[action] ?? 0;
  // What best play never uses, it cannot miss.
  const without = usesIn(all) === 0 ? all : play(ids.filter((other) => other !== id));
  const rise = (action: string) => usesIn(without, action) - usesIn(all, action);
  const [replacedBy] = ["attack", ...ids]
    .filter((action) => action !== id && rise(action) > 0.1 * usesIn(all))
    .sort((a, b) => rise(b) - rise(a));
  const rivals = among
    .filter(({ action }) => (action.isExtra ?? false) === isExtra && usesIn(all, action.id) > 0.1)
    .map(({ action }) => action);
  const worth = points(all.score - without.score);
  const betterRival =
    worth < THRESHOLDS.useful / 2
      ? rivals.find((rival) => points(play([rival.id]).score - alone.score) >= THRESHOLDS.useful)?.name
      : undefined;
  const uses = { alone: usesIn(alone), always: usesIn(always), amongAll: usesIn(all) };
  const [verdict, reason] = (isCapture ? verdictOnCapture : verdictOn)({
    isExtra,
    plain,
    alone,
    always,
    uses,
    worth,
    betterRival,
    isFormula: !Object.hasOwn(GOALS, goal),
  });

  const lead = (a: Appraisal, b: Appraisal): Measured => [
    points(a.score - b.score),
    a === b ? 0 : points(Math.hypot(a.error, b.error)),
  ];
  const rough = (value: number): Measured => [value, strategist.isExact ? 0 : Number.NaN];
  const figures: Judgment["figures"] = {
    gain: lead(alone, play([])),
    worth: lead(all, without),
    always: lead(always, play([])),
    goal_gain: lead(play([id], simGoal), play([], simGoal)),
    ...(isCapture && { price: rough(points(plain.win - alone.win)) }),
    uses: rough(uses.amongAll),
    uses_alone: rough(uses.alone),
    rounds_change: rough(alone.rounds - plain.rounds),
    hp_lost_change: rough(alone.hpLost - plain.hpLost),
    death_change: rough(points(alone.death - plain.death)),
    plain: [points(play([]).score), points(play([]).error)],
  };
  const isAbsent = verdict === "not judged" && (uses.always + uses.amongAll < 1e-3 || reason === CUT_SHORT);
  return {
    maneuver: id,
    verdict,
    reason,
    goal,
    isExact: strategist.isExact,
    isExtra,
    replacedBy,
    figures: isAbsent ? {} : figures,
  };
}
