import type { Scalar } from "../../document/entry.ts";
import type { Origin } from "../../document/input-error.ts";
import type { Entrant, Matchup } from "../matchup.ts";
import { withHabits } from "../tactics/habits.ts";
import { chosenOptions, type Line, Lines, type MomentLine, plainLine } from "../tactics/read-tactic.ts";

/** A line of a tactic as plain data, which can cross to a worker. */
export interface PlayLine {
  do: string;
  /** Only those that are not the action's defaults. */
  options?: Record<string, Scalar>;
  /** Formulas that must all hold. */
  tests: readonly string[];
  target?: string;
  /** Where a designer wrote it. */
  origin?: Origin;
}

/** What one kind of creature does. With no `reactions` it has the usual ones. */
export interface Role {
  tactic: readonly PlayLine[];
  reactions?: readonly PlayLine[];
}

/** A role for each of a side's `kindsOn`. */
export type Play = readonly Role[];
/** By side. */
export type Plays = readonly [Play, Play];

/** The first creature of each kind. */
export function kindsOn({ entrants }: Matchup, side: number): Entrant[] {
  return entrants.filter(
    (each, index) =>
      each.side === side && (entrants[index - 1]?.side !== side || entrants[index - 1]!.kind !== each.kind),
  );
}

export function playLineOf(line: Line): PlayLine {
  const { action, condition, target, origin } = line;
  const chosen = chosenOptions(line);
  return {
    do: action.id,
    ...(chosen.length > 0 && { options: Object.fromEntries(chosen) as PlayLine["options"] }),
    tests: condition === undefined ? [] : isOneTest(condition) ? [condition] : condition.split(" and "),
    target,
    origin,
  };
}

/** Whether an "and" in it may be anything but the joint between two tests. */
function isOneTest(formula: string): boolean {
  return /[("'?|]|\bor\b/i.test(formula);
}

export function conditionOf({ tests }: PlayLine): string | undefined {
  if (tests.length < 2) return tests[0];
  return tests.map((test) => (/[?|]|\bor\b/i.test(test) ? `(${test})` : test)).join(" and ");
}

export function lineOf({ rules }: Matchup, line: PlayLine): Line {
  const usual = plainLine(rules.actions.find(({ id }) => id === line.do)!, line.origin);
  return {
    ...usual,
    options: { ...usual.options, ...line.options },
    condition: conditionOf(line),
    target: line.target,
  };
}

/** A role's whole priority list, with the habits worked in. */
export function linesOfRole(matchup: Matchup, { tactic, reactions }: Role): MomentLine[] {
  const linesOf = (lines: readonly PlayLine[]) => lines.map((line) => lineOf(matchup, line));
  return withHabits(matchup.rules, linesOf(tactic), reactions && linesOf(reactions));
}

/** What the sim says that a side does, with plain attacks in place of `best`. */
export function writtenPlay(matchup: Matchup, side: number): Play {
  return kindsOn(matchup, side).map(({ tactic, reactions }) => ({
    tactic: tactic.isBest ? [{ do: "attack", tests: [] }] : tactic.lines.map(playLineOf),
    ...(reactions && { reactions: reactions.lines.map(playLineOf) }),
  }));
}

export function playsOf<T = Play>(side: number, own: T, other: T): readonly [T, T] {
  return side === 0 ? [own, other] : [other, own];
}

/** The matchup as it would be with these plays written into the sim. */
export function withPlays(matchup: Matchup, plays: Plays): Matchup {
  const linesOf = (lines: readonly PlayLine[]) => new Lines(lines.map((line) => lineOf(matchup, line)));
  const entrants = matchup.entrants.map((entrant) => {
    const { tactic, reactions } = plays[entrant.side]![rolePlace(matchup, entrant)]!;
    return { ...entrant, tactic: linesOf(tactic), reactions: reactions ? linesOf(reactions) : null };
  });
  return { ...matchup, entrants };
}

export function rolePlace(matchup: Matchup, { side, kind }: Entrant): number {
  return kindsOn(matchup, side).findIndex((each) => each.kind === kind);
}

export function lineKey({ do: action, options, tests, target }: PlayLine): string {
  return `${action}\0${options ? JSON.stringify(options) : ""}\0${tests.join("\0")}\0\0${target ?? ""}`;
}

export function roleKey({ tactic, reactions }: Role): string {
  return `${tactic.map(lineKey).join("\n")}\t${reactions?.map(lineKey).join("\n") ?? "usual"}`;
}

export function playKey(play: Play): string {
  return play.map(roleKey).join("\f");
}

export function distinctPlays(plays: readonly Play[]): Play[] {
  return [...new Map(plays.map((play) => [playKey(play), play])).values()];
}

export function distinctLines(lines: readonly PlayLine[]): PlayLine[] {
  return [...new Map(lines.map((line) => [lineKey(line), line])).values()];
}

export function linesIn(play: Play): PlayLine[] {
  return play.flatMap(({ tactic, reactions = [] }) => [...tactic, ...reactions]);
}

/** How much there is to read. */
export function sizeOf(play: Play): number {
  const lines = linesIn(play);
  return distinctLines(lines).reduce(
    (sum, { tests, target }) => sum + 1 + tests.flatMap((test) => test.split(" or ")).length + (target ? 0.5 : 0),
    lines.length / 4,
  );
}
