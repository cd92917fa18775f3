import type { FightRules } from "../../engine/battle.ts";
import type { Line, MomentLine } from "./read-tactic.ts";
import { linesFor } from "./repertoire.ts";

/** A creature's whole priority list: its tactic and its reactions, with the ruleset's habits worked in. */
export function withHabits(
  rules: FightRules,
  tactic: readonly Line[],
  reactions: readonly Line[] | undefined,
): MomentLine[] {
  const { habits } = rules;
  const written = new Set([...tactic, ...(reactions ?? [])].map(({ action }) => action.id));
  const isUnwritten = (id: string) => !written.has(id);
  const implied = (ids: readonly string[]) => linesFor(rules, ids.filter(isUnwritten));
  const last = tactic.findLast(({ action }) => action.moment !== "reaction");
  const afar = tactic.findLastIndex(({ action }) => action.opensFromAfar) + 1;
  const onTurn = [
    ...implied(habits.first),
    ...tactic.slice(0, afar),
    ...implied(habits.closeIn ? [habits.closeIn] : []).map((line) => ({
      ...line,
      target: last?.target,
      origin: last?.origin ?? line.origin,
    })),
    ...tactic.slice(afar),
    ...implied(habits.last),
  ];
  // A parry below a line that always applies is a last resort, so it must not take that line's action first.
  const doubles = (line: Line, index: number) =>
    line.action.moment === "reaction" ||
    (line.action.moment === "either" && tactic.slice(0, index).every(({ condition }) => condition));
  return atMoments(onTurn, [...tactic.filter(doubles), ...(reactions ?? implied(habits.reactions))]);
}

export function atMoments(onTurn: readonly Line[], inReply: readonly Line[]): MomentLine[] {
  return [
    ...onTurn.filter(({ action }) => action.moment !== "reaction").map((line) => ({ ...line, isReaction: false })),
    ...inReply.map((line) => ({ ...line, isReaction: true })),
  ];
}
