import { type Field, text } from "../document/field.ts";
import { at, ValueError } from "../document/input-error.ts";
import { compileNumeric, type Formula, linked } from "../formula/compile-formula.ts";
import { findName, suggest } from "../formula/nearest.ts";
import { endMetrics, type Lineup, type Scoreboard } from "./scoreboard.ts";
import type { Series } from "./series.ts";

/** What best play can aim for. Each scores a fight from 0 to 1 for the judged side. */
export const GOALS = {
  win: "a win, with a draw as half of one",
  "no-deaths": "a win with no one of the side dead",
  hp: "the share of the side's hit points left after a win",
  capture: "the share of the foes taken alive, in a win",
  survive: "the share of the side that is not dead, however the fight ends",
  escape: "the share of the side that gets away",
};

const GOAL_KEY = { file: "judge.goal" };

export function isRetreat(goal: string): boolean {
  return goal === "survive" || goal === "escape";
}

/** Whether it is served by hurting the foe more than one is hurt. */
export function isForWinning(goal: string): boolean {
  return goal === "win" || goal === "no-deaths" || goal === "hp";
}

export const goalField: Field<string> = {
  ...text("win", `What best play aims for: ${Object.keys(GOALS).join(", ")}, or a formula of the metrics`),
  read(raw) {
    const written = String(raw).trim();
    const named = findName(written, Object.keys(GOALS));
    if (!named && /^[\w -]*$/.test(written) && !/^(not |draws|encounters.won)/.test(written)) {
      throw new ValueError(`there is no goal "${written}". ${suggest(written, Object.keys(GOALS))}`);
    }
    return named ?? written;
  },
};

/** Returns a function that scores the series as it stands. The scoreboard must have just been read. */
export function goalScorer(goal: string, series: Series, lineup: Lineup, scoreboard: Scoreboard): () => number {
  const { judged, goalOrigin = GOAL_KEY } = series.matchup;
  const own = (metric: string) => scoreboard.reader(`${lineup.sides[judged]}.${metric}`);
  const foe = (metric: string) => scoreboard.reader(`${lineup.sides[1 - judged]}.${metric}`);
  const [wins, dead, hpLost, fled] = [own("wins"), own("dead"), own("hp_lost"), own("fled")];
  const [draws, subdued, knockedOut] = [scoreboard.reader("draws"), foe("subdued"), foe("knocked_out")];
  const party = series.real[judged]!;
  const [size, foes] = [party.length || 1, (series.real[1 - judged]!.length || 1) * series.matchup.encounters];
  const win = () => wins() + draws() / 2;
  const scorers: Record<keyof typeof GOALS, () => number> = {
    win,
    "no-deaths": () => (dead() > 0 ? 0 : win()),
    hp: () => win() * (1 - hpLost() / (party.reduce((sum, { hp }) => sum + hp, 0) || 1)),
    capture: () => (wins() * (subdued() + knockedOut())) / foes,
    survive: () => 1 - dead() / size,
    escape: () => fled() / size,
  };
  if (Object.hasOwn(scorers, goal)) return scorers[goal as keyof typeof GOALS];
  const metrics = endMetrics(lineup);
  const lookUp = (name: string): Formula => {
    if (name === "rounds")
      throw new ValueError("a goal cannot read rounds; best play already ends a fight as soon as it can");
    return { type: metrics[name]!.kind === "chance" ? "truth" : "number", evaluate: scoreboard.reader(name) };
  };
  const compile = () => compileNumeric(goal, { names: scoreboard.names, lookUp });
  const evaluate = linked(series.matchup.goalOrigin ? at(goalOrigin, compile) : compile());
  return () => at(goalOrigin, evaluate);
}
