import { namesIn } from "../../document/description.ts";
import { isBadInput, unlessBadInput } from "../../document/input-error.ts";
import type { Note } from "../../document/listed.ts";
import { Resolver } from "../../document/resolver.ts";
import { findName } from "../../formula/nearest.ts";
import { parseData } from "../../rosters/json-entry.ts";
import type { Library } from "../library.ts";
import { unique } from "../lists.ts";
import { HOUSE_RULE_KEYS, SIM_KEYS } from "./described-keys.ts";
import { type Includes, readRuleset, refuseOtherGames, settingsOf, type WrittenGame } from "./includes.ts";
import { doubtsIn } from "./input-notes.ts";
import { readKey } from "./trial-subject.ts";

export type FileKind = "sim" | "game" | "house rules" | "playbook" | "data";

/** What a file is, by its name and its keys. One that cannot be read at all is taken for a sim. */
export function kindOfFile(file: string, text: () => string): FileKind {
  if (!/\.(ya?ml|json)$/i.test(file)) return "data";
  const value = unlessBadInput(() => parseData(text(), file).value);
  if (!(value instanceof Map)) return Array.isArray(value) ? "data" : "sim";
  const names = [...value.keys()];
  const isAmong = (keys: readonly string[]) => (name: string) => findName(name, keys) !== undefined;
  if (names.some(isAmong(["game"])) && names.some(isAmong(["stats", "turn", "rolls", "out"]))) return "game";
  if (names.some(isAmong(["plays"]))) return "playbook";
  if (names.some(isAmong(namesIn(SIM_KEYS).filter((key) => !(key in HOUSE_RULE_KEYS))))) return "sim";
  // A sim lists its maneuvers, where a house rule defines each under its name.
  if ([...value].some(([name, entry]) => isAmong(["maneuvers"])(name) && !(entry.value instanceof Map))) return "sim";
  if (!names.some(isAmong(namesIn(HOUSE_RULE_KEYS)))) return "data";
  // A sim whose "maneuvers" is misspelled must be refused, and not passed over as house rules.
  return names.every(isAmong(namesIn(HOUSE_RULE_KEYS))) || names.some(isAmong(["rules"])) ? "house rules" : "sim";
}

/**
 * Checks what some keys bring in, with no sim around it. Where no ruleset is named it takes the one that knows the
 * most columns, and between equals the first of `likely`. `games` are the game files that are known, which house rules may
 * call by name.
 */
export function checkIncludes(
  includes: Includes,
  library: Library,
  ruleset?: string,
  likely: string[] = [],
  games: readonly WrittenGame[] = [],
): { notes: Note[]; guessed?: string } {
  const named = includes.houseRules.findLast(({ keys }) => keys.ruleset)?.keys.ruleset;
  const chosen =
    includes.game?.id ??
    (named ? readRuleset(named, { ids: [...library.ids, ...games.map(({ id }) => id)] }) : ruleset);
  const attempts = (chosen ? [chosen] : unique([...likely, ...library.ids])).map((id) => {
    try {
      refuseOtherGames(includes, id, library);
      const written = includes.game ?? games.find((each) => each.id === id);
      const { game, notes } = library.gameWith(id, { ...includes, game: written });
      const settings = settingsOf(includes.houseRules, { read: (key, entry) => readKey(game, key, entry) });
      new Resolver(game.schema, settings).values("rules");
      return { id, notes: [...doubtsIn(settings), ...notes()] };
    } catch (error) {
      if (isBadInput(error)) return error;
      throw error;
    }
  });
  const [fitting] = attempts
    .filter((attempt): attempt is { id: string; notes: Note[] } => !(attempt instanceof Error))
    .sort((a, b) => misfitOf(a.notes) - misfitOf(b.notes));
  // A wrong value in the right game says more than a warning for every column in the wrong one.
  const [first] = attempts;
  if (first instanceof Error && (!fitting || misfitOf(fitting.notes) > 0)) throw first;
  return { notes: fitting!.notes, guessed: chosen || includes.data.length === 0 ? undefined : fitting!.id };
}

/** The unknown columns, and then, as a fraction, the faults. */
function misfitOf(notes: Note[]): number {
  const [spare, faults] = ["spare", "fault"].map((kind) => notes.filter(({ weight }) => weight === kind).length);
  return spare! + faults! / (faults! + 1);
}
