import type { FightRules } from "../engine/battle.ts";
import type { Origin } from "../engine/input-error.ts";
import type { Formula } from "../formula/compile-formula.ts";
import type { Lines } from "./read-tactic.ts";

/** One creature of a fight, as the sim describes it. */
export interface Entrant {
  side: number;
  /** Empty where the sim gave none. Copies share it. */
  id: string;
  name: string;
  stats: unknown;
  rules: unknown;
  tactic: Lines;
  reactions: Lines | null;
  targeting: string;
  stat(name: string): Formula;
}

/** An action whose uses are counted for one side. */
export interface Tracked {
  side: number;
  action: string;
  name: string;
}

/** Everything about one cell's fight. */
export interface Matchup {
  rules: FightRules;
  sides: readonly [string, string];
  /** The ids that have metrics of their own. */
  ids: readonly string[];
  entrants: readonly Entrant[];
  statNames: readonly string[];
  situation: unknown;
  /** For one encounter; several share as many times this between them. */
  roundLimit: number;
  encounters: number;
  /** The side that is judged, and that carries on from one encounter to the next. */
  judged: number;
  goal: string;
  /** Where the sim sets the goal, for a fault in its formula. */
  goalOrigin?: Origin;
  /** The maneuvers that best play may use, where the sim lists them. */
  repertoire: Lines | null;
  tracked: readonly Tracked[];
}

export function playsBest({ entrants }: Matchup, side: number): boolean {
  return entrants.some((each) => each.side === side && each.tactic.isBest);
}
