import type { Chance } from "../../chance/chance.ts";
import { InputError } from "../../document/input-error.ts";
import { isRetreat } from "../goal.ts";
import type { Ledger } from "../ledger.ts";
import type { Matchup } from "../matchup.ts";
import { Series } from "../series.ts";
import { bindChoices } from "../tactics/bind-choices.ts";
import { atMoments } from "../tactics/habits.ts";
import type { Line } from "../tactics/read-tactic.ts";
import { followUpsOf, linesFor, plainIds } from "../tactics/repertoire.ts";
import { FreeMind, type Picker } from "./free-mind.ts";

/** A duel, and by side, what a duelist whose tactic is `best` may add to plain play. */
export interface OpenDuel {
  matchup: Matchup;
  maneuvers: readonly (readonly Line[])[];
}

export function untracked({ matchup, maneuvers }: OpenDuel): OpenDuel {
  return { matchup: { ...matchup, tracked: [] }, maneuvers };
}

/** Gives each creature whose tactic is `best` a free mind, and the other its script. */
export function stageFreely({ matchup, maneuvers }: OpenDuel, chance: Chance, ledger: Ledger, picker: Picker): Series {
  const { rules, goal, entrants } = matchup;
  const series = new Series(matchup, chance);
  for (const fighter of series.battle.fighters) {
    const { tactic, reactions } = entrants[fighter.index]!;
    if (!tactic.isBest) {
      series.script(fighter, ledger);
      continue;
    }
    const [written] = reactions?.lines ?? [];
    if (written)
      throw new InputError("best play picks its own reactions; list them under judge.maneuvers", written.origin);
    const plain = linesFor(rules, plainIds(rules, fighter.side === matchup.judged ? goal : "win"));
    const own = maneuvers[fighter.side]!;
    const ids = own.map(({ action }) => action.id);
    const lines = [...plain, ...own, ...linesFor(rules, followUpsOf(rules, ids))];
    // Getting a weapon back is no decision, unless a maneuver could want the same action.
    const isContested =
      lines.some(({ action }) => action.purpose && (action.isExtra || action.opensFromAfar)) || isRetreat(goal);
    const automatic = isContested ? [] : rules.habits.first;
    const inReply = lines.filter(({ action }) => action.moment !== "turn");
    const choices = bindChoices(matchup, series.battle, fighter, atMoments(lines, inReply), ledger);
    fighter.mind = new FreeMind(series.battle, fighter, choices, plain.length, automatic, picker);
  }
  return series;
}
