import { Sampler } from "../../chance/sampler.ts";
import { type Action, type ActionInfo, TARGETING } from "../../engine/battle.ts";
import type { Entrant, Matchup } from "../matchup.ts";
import { Series } from "../series.ts";
import { type Line, plainLine } from "../tactics/read-tactic.ts";
import { followUpsOf, linesFor, plainIds, plainMovesFor } from "../tactics/repertoire.ts";
import {
  distinctLines,
  kindsOn,
  lineKey,
  type Play,
  type PlayLine,
  playLineOf,
  type Role,
  writtenPlay,
} from "./play.ts";

/** A probe has a bit for each. */
const MOST_AIMS = 24;

/** All that one side's plays may be made of. */
export class Means {
  readonly kinds: Entrant[];
  /** The places of the roles that are the search's to write. */
  readonly free: number[];
  /** The lines that it may add, with no condition or target. */
  readonly lines: PlayLine[];
  /** What the sim gives the side, which is where a search starts from. */
  readonly written: Play;
  private readonly permitted: Set<string>;
  private readonly aimsOfAction: Map<string, Action["aims"]>;

  /** With no `maneuvers`, the side keeps its written lines, and is free only in whom they aim at. */
  constructor(
    readonly matchup: Matchup,
    readonly side: number,
    readonly maneuvers?: readonly Line[],
  ) {
    const { rules, judged } = matchup;
    const goal = side === judged ? matchup.goal : "win";
    this.kinds = kindsOn(matchup, side);
    this.written = writtenPlay(matchup, side);
    this.free = this.kinds.flatMap(({ tactic }, place) => (tactic.isBest || !maneuvers ? place : []));
    const followUps = followUpsOf(rules, maneuvers?.map(({ action }) => action.id) ?? []);
    const plain = linesFor(rules, [...plainIds(rules, goal), ...plainMovesFor(matchup), ...followUps]);
    const all = distinctLines([...plain, ...(maneuvers ?? [])].map(playLineOf));
    this.permitted = new Set(all.map(lineKey));
    this.lines = maneuvers ? all.filter((line) => !this.isHabit(line.do)) : [];
    const { battle, sides } = new Series(matchup, new Sampler(""));
    this.aimsOfAction = new Map(
      rules.actions.map((action) => [
        action.id,
        battle.bind(sides[side]![0]!, action.id, plainLine(action).options, false).aims,
      ]),
    );
  }

  infoOf(action: string): ActionInfo {
    return this.matchup.rules.actions.find(({ id }) => id === action)!;
  }

  isHabit(action: string): boolean {
    const { first, closeIn, last, reactions } = this.matchup.rules.habits;
    return [...first, closeIn, ...last, ...reactions].includes(action);
  }

  isAtEnemy(line: PlayLine): boolean {
    return this.aimsOfAction.get(line.do) === "enemy" && this.infoOf(line.do).moment !== "reaction";
  }

  isKind(target: string | undefined): boolean {
    return target !== undefined && this.matchup.kinds.includes(target);
  }

  /** The targets worth naming for a line, after the usual one. */
  aimsFor(line: PlayLine): (string | undefined)[] {
    const aims = this.aimsOfAction.get(line.do);
    const side = aims === "ally" ? this.side : 1 - this.side;
    if (this.matchup.entrants.filter((each) => each.side === side).length === 1) return [undefined];
    const kinds = kindsOn(this.matchup, side).map(({ kind }) => kind);
    const ways = TARGETING.filter((way) => way !== "random" && this.kinds.some(({ targeting }) => targeting !== way));
    return [undefined, ...ways, ...(kinds.length > 1 ? kinds : [])].slice(0, MOST_AIMS);
  }

  /** The play less all that is not permitted, and all that can never be reached. */
  fit(play: Play): Play {
    const kept = (lines: readonly PlayLine[]) =>
      lines
        .filter((line) => this.permits(line))
        .filter((line, place, all) => !all.slice(0, place).some((earlier) => this.covers(earlier, line)));
    return play.map((role, place): Role => {
      const written = this.written[place]!;
      if (!this.free.includes(place)) return written;
      if (!this.maneuvers)
        return this.isReaimed(role.tactic, written.tactic) ? { ...written, tactic: role.tactic } : written;
      const tactic = kept(role.tactic);
      const own = kept(role.reactions ?? []);
      const reactions = written.reactions ?? (own.some((line) => !this.isHabit(line.do)) ? own : undefined);
      // What is left of a tactic that leaned on a forbidden maneuver must still fight.
      const isStripped = role.tactic.length === 0 || !role.tactic.every((line) => this.permits(line));
      return { tactic: isStripped ? kept([...tactic, ...written.tactic]) : tactic, ...(reactions && { reactions }) };
    });
  }

  private permits(line: PlayLine): boolean {
    return this.isHabit(line.do) || this.permitted.has(actionKey(line));
  }

  /** Whether the first is open whenever the second is. */
  private covers(first: PlayLine, second: PlayLine): boolean {
    return isNarrowerForm(second, first) && (first.target === second.target || !this.isKind(first.target));
  }

  /** Whether it does just what the written lines do, in their order, but for whom it picks. */
  private isReaimed(tactic: readonly PlayLine[], written: readonly PlayLine[]): boolean {
    const { closeIn } = this.matchup.rules.habits;
    let next = 0;
    for (const line of tactic) {
      const own = written[next];
      if (own && isNarrowerForm(line, own)) {
        if (isNarrowerForm(own, line) && (line.target === own.target || !this.isKind(line.target))) next++;
      } else if (line.do !== closeIn) return false;
    }
    return next === written.length;
  }
}

function actionKey(line: PlayLine): string {
  return lineKey({ ...line, tests: [], target: undefined });
}

function isNarrowerForm(narrow: PlayLine, broad: PlayLine): boolean {
  return (
    narrow.do === broad.do &&
    actionKey(narrow) === actionKey(broad) &&
    broad.tests.every((test) => narrow.tests.includes(test))
  );
}
