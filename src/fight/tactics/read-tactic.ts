import { knownKeys, listOf, readField } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { choice, type Field, refuse, text } from "../../document/field.ts";
import { InputError, type Origin } from "../../document/input-error.ts";
import type { ActionInfo } from "../../engine/battle.ts";
import { looseName } from "../../formula/nearest.ts";

/** One line of a tactic. */
export interface Line {
  action: ActionInfo;
  condition?: string;
  target?: string;
  options: Record<string, unknown>;
  /** The options that were written out. Best play chooses the others. */
  given?: readonly string[];
  origin: Origin;
}

/** A tactic as written: a priority list, or `best`. */
export class Lines {
  constructor(
    readonly lines: readonly Line[],
    readonly isBest = false,
  ) {}

  toString(): string {
    return this.isBest ? BEST : this.lines.map(describeLine).join(" / ") || "nothing";
  }

  toJSON(): string {
    return this.toString();
  }
}

export const BEST = "best";
const LINE_LIMIT = 100;
const FORMULA = { ...text("", "A formula"), expected: "a formula" };

/** The options that are not the action's defaults. */
export function chosenOptions({ action, options }: Pick<Line, "action" | "options">): [name: string, value: unknown][] {
  return Object.entries(options).filter(([name, value]) => value !== (action.options![name] as Field).default);
}

export function describeLine(line: Omit<Line, "origin">): string {
  const { action, target, condition } = line;
  const words = [
    action.id,
    ...chosenOptions(line).map(([name, value]) => `${name}=${value}`),
    target && `on ${target}`,
    condition && `if ${condition}`,
  ];
  return words.filter(Boolean).join(" ");
}

export function plainLine(action: ActionInfo, origin: Origin = { file: "the default tactic" }): Line {
  const options = Object.entries(action.options ?? {}).map(([name, field]) => [name, (field as Field).default]);
  return { action, options: Object.fromEntries(options), origin };
}

/** `onRead` hears of every tactic in the sim, in any variant or cell. */
export function tacticField<Default extends Lines | null>(
  initial: Default,
  meaning: string,
  actions: readonly ActionInfo[],
  onRead: (tactic: Lines) => void,
): Field<Lines | Default> {
  const readEntry = (entry: Entry) => {
    const items = linesOfTactic(entry);
    const isBest = initial !== null && items.length === 1 && looseName(String(items[0]!.value)) === BEST;
    const tactic = new Lines(isBest ? [] : items.map((item) => readLine(item, actions)), isBest);
    onRead(tactic);
    return tactic;
  };
  return {
    meaning,
    expected: "a list such as [charge, attack]",
    default: initial,
    readEntry,
    read: () => refuse("a link", "a list such as [charge, attack]"),
    inFormula: String,
  };
}

export function linesOfTactic(entry: Entry): Entry[] {
  const items =
    typeof entry.value === "string" ? entry.value.split(",").map((value) => ({ ...entry, value })) : listOf(entry);
  if (items.length > LINE_LIMIT) throw new InputError(`a tactic is limited to ${LINE_LIMIT} lines`, entry.origin);
  return items;
}

export function readLine(entry: Entry, actions: readonly ActionInfo[]): Line {
  const named = entry.value instanceof Map ? [...entry.value].find(([key]) => looseName(key) === "do")?.[1] : entry;
  if (!named) throw new InputError('"do" is missing; write, say, { do: disarm, if: target.armed }', entry.origin);
  if (looseName(String(named.value)) === BEST)
    throw new InputError('write "tactic: best" alone, and list its maneuvers under judge.maneuvers', entry.origin);
  const ids = actions.map((each) => each.id);
  const id = readField(named, choice("", ids, "An action"));
  const line = plainLine(actions.find((each) => each.id === id)!, entry.origin);
  if (named === entry) return line;
  const keys = knownKeys(entry, ["do", "if", "target", ...Object.keys(line.options)]);
  for (const name of Object.keys(line.options)) {
    if (keys[name]) line.options[name] = readField(keys[name], line.action.options![name] as Field);
  }
  return {
    ...line,
    given: Object.keys(line.options).filter((name) => keys[name]),
    condition: keys.if && readField(keys.if, FORMULA),
    target: keys.target && readField(keys.target, FORMULA),
  };
}

export type MomentLine = Line & { isReaction: boolean };
