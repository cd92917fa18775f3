import { TooLarge, unlessTooLarge } from "../../chance/enumerator.ts";
import type { Staged } from "../scoreboard.ts";
import { lineOf, type PlayLine } from "../search/play.ts";
import type { Appraisal } from "./appraisal.ts";
import { type OpenDuel, untracked } from "./open-duel.ts";
import { refuseTooLarge, SolvedDuel } from "./solved-duel.ts";

/** By side, what a duelist whose tactic is `best` may add to plain play. */
export interface DuelOrder {
  maneuvers: readonly (readonly PlayLine[])[];
}

/** A maneuver, and the goal that it is judged on. */
export interface Question {
  id: string;
  goal: string;
}

function openDuelOf({ matchup }: Staged, { maneuvers }: DuelOrder): OpenDuel {
  return untracked({ matchup, maneuvers: maneuvers.map((lines) => lines.map((line) => lineOf(matchup, line))) });
}

function withDuel<T>(staged: Staged, order: DuelOrder, use: (duel: SolvedDuel) => T): T | undefined {
  const duel = unlessTooLarge(() => new SolvedDuel(openDuelOf(staged, order), staged.lineup));
  return duel instanceof TooLarge ? undefined : use(duel);
}

/** By an estimate alone. */
export function whyTooLarge(staged: Staged, order: DuelOrder): string | undefined {
  return unlessTooLarge(() => refuseTooLarge(openDuelOf(staged, order)))?.message;
}

export function solveValue(staged: Staged, order: DuelOrder & { goals: readonly string[] }): number[] | undefined {
  return withDuel(staged, order, (duel) => order.goals.map((goal) => duel.solve(goal).value));
}

/** Plain play and the maneuver, on each of `goals`; and on its own goal, the maneuver at every chance and its margin. */
export function solveGains(staged: Staged, order: DuelOrder & Question & { goals: readonly string[] }) {
  const { id, goal, goals } = order;
  return withDuel(staged, order, (duel) => {
    const onEachGoal = (allowed: string[]): Record<string, Appraisal> =>
      Object.fromEntries(goals.map((each) => [each, duel.appraise(each, { allowed })]));
    return {
      plain: onEachGoal([]),
      alone: onEachGoal([id]),
      always: duel.appraise(goal, { allowed: [id], forced: id }),
      margin: duel.marginOf(id, goal),
    };
  });
}

/** For each question, best play with every maneuver, and with all but that one. */
export function solveWorths(staged: Staged, order: DuelOrder & { questions: readonly Question[] }) {
  const ids = order.maneuvers[staged.matchup.judged]!.map((line) => line.do);
  return withDuel(staged, order, (duel) => {
    const goals = new Set(order.questions.map(({ goal }) => goal));
    const alls = new Map([...goals].map((goal) => [goal, duel.appraise(goal, { allowed: ids })]));
    return order.questions.map(({ id, goal }) => {
      const all = alls.get(goal)!;
      // What best play never uses, it cannot miss.
      return {
        all,
        without: all.uses[id] ? duel.appraise(goal, { allowed: ids.filter((other) => other !== id) }) : all,
      };
    });
  });
}
