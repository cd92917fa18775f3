import { RANGES } from "../../combat/zones.ts";
import { entriesIn, namesIn, optional, shaped, valuesIn, words } from "../../document/description.ts";
import { mapOf, readField } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { choice, type Field } from "../../document/field.ts";
import { InputError } from "../../document/input-error.ts";
import { findName, looseName, suggest } from "../../formula/nearest.ts";
import { readParameters, TEXT } from "../../rules/read/read-parameters.ts";
import { FIELDS, RULEBOOK_KEYS, type RulebookKeys, SCHEMA_KEY } from "../../rules/read/rule-keys.ts";

const TURN_KEYS = {
  actions: "A formula for its actions in a turn: 1 by default",
  reactions: "A formula for its reactions from one turn to its next: 1 by default",
  initiative: "A formula, which may have dice; the highest goes first. Left out, the sides go in the order written",
  rolled: choice("once", ["once", "each round"], "When initiative is worked out", {
    "every round": "each round",
    round: "each round",
  }),
  by: choice("creature", ["creature", "side"], "Who has an initiative; a side's is its first creature's", {
    sides: "side",
    creatures: "creature",
  }),
};

/** The gravest first, which is the one that counts where several hold. */
const OUT_KEYS = {
  dead: "When it is dead: by default hp <= 0",
  fled: "When it has run",
  subdued: "When it has given up",
  knocked_out: "When it is senseless",
};
export const WAYS_OUT = namesIn(OUT_KEYS);

export const GAME_FILE_KEYS = {
  game: shaped("Its name", "text"),
  about: "A few sentences on it",
  credit: words("The game that its rules come from"),
  parameters: shaped("Numbers that all its rules can name, and that a sim sets under rules.core", FIELDS),
  hit_points: shaped("The stat that damage wears down: hp by default", "text"),
  turn: shaped("Who goes when, and what a turn has to spend", { keys: TURN_KEYS }),
  out: shaped("For each way out of a fight, its condition", { keys: OUT_KEYS }),
  space: optional(
    choice("engaged", RANGES, "How far apart the sides start. Left out, everyone can always reach everyone"),
  ),
  creatures: shaped("Creatures by name, each with its stats", "mapping"),
  ...RULEBOOK_KEYS,
  ...SCHEMA_KEY,
};

/** A game as its file writes it. Its formulas are compiled for each creature. */
export interface GameFile {
  id: string;
  name: string;
  credit: string;
  parameters: Record<string, Field>;
  statNames: string[];
  hitPoints: string | undefined;
  actions: Entry;
  reactions: Entry;
  initiative: Entry | undefined;
  rollsEachRound: boolean;
  isBySide: boolean;
  out: Partial<Record<(typeof WAYS_OUT)[number], Entry>>;
  space: (typeof RANGES)[number] | undefined;
  creatures: Entry;
  rulebook: RulebookKeys;
}

export function nameOfGame(file: Entry): { id: string; name: string } {
  const written = [...mapOf(file, "game: My Game")].find(([key]) => findName(key, ["game"]))?.[1];
  if (!written)
    throw new InputError('"game" is missing; a game file starts with its name, as in game: My Game', file.origin);
  const name = readField(written, TEXT);
  const id = looseName(name)
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
  if (!id) throw new InputError("expected a name with letters or digits in it", written.origin);
  return { id, name };
}

export function readGameFile(file: Entry): GameFile {
  const { origin } = file;
  const named = nameOfGame(file);
  const keys = entriesIn(file, GAME_FILE_KEYS);
  const { credit, space } = valuesIn(keys, GAME_FILE_KEYS);
  if (!findName("attack", [...(keys.maneuvers ? mapOf(keys.maneuvers, "attack: { steps: … }").keys() : [])]))
    throw new InputError(
      'a game needs a maneuver "attack", which is what creatures do unless told otherwise. It can go by another name, as with name: Strike',
      keys.maneuvers?.origin ?? origin,
    );
  const parameters = readParameters(keys.parameters);
  if (findName("targeting", Object.keys(parameters)))
    throw new InputError('every game has a parameter "targeting"; choose another name', keys.parameters!.origin);
  const statNames = [...(keys.stats ? mapOf(keys.stats, "hp: 10").keys() : [])];
  const hitPoints = readHitPoints(keys.hit_points, statNames);
  const turn = entriesIn(keys.turn, TURN_KEYS);
  const stray = turn.initiative ? undefined : (turn.rolled ?? turn.by);
  if (stray) throw new InputError('this needs an "initiative" beside it, such as d20 + speed', stray.origin);
  const { rolled, by } = valuesIn(turn, TURN_KEYS);
  const out = keys.out && entriesIn(keys.out, OUT_KEYS);
  const exactly = Object.values(out ?? {}).find(({ value }) =>
    ["hp", hitPoints].includes(/([\w-]+) *==? *0(?![\d.])/.exec(String(value))?.[1] ?? ""),
  );
  if (exactly) throw new InputError("damage can take it past 0; write <= 0", exactly.origin);
  const usualOut = hitPoints ? { dead: { value: "hp <= 0", origin } } : {};
  return {
    ...named,
    credit: credit ?? `the game ${named.name}`,
    parameters,
    statNames,
    hitPoints,
    actions: turn.actions ?? { value: 1, origin },
    reactions: turn.reactions ?? { value: 1, origin },
    initiative: turn.initiative,
    rollsEachRound: rolled === "each round",
    isBySide: by === "side",
    out: out ?? usualOut,
    space,
    creatures: keys.creatures ?? { value: null, origin },
    rulebook: keys,
  };
}

function readHitPoints(entry: Entry | undefined, statNames: string[]): string | undefined {
  if (!entry) return findName("hp", statNames);
  const written = readField(entry, TEXT);
  const stat = findName(written, statNames);
  if (!stat) throw new InputError(`there is no stat "${written}". ${suggest(written, statNames)}`, entry.origin);
  if (findName(stat, ["wounds"]))
    throw new InputError(
      '"wounds" is what a creature has taken; call the most that it can take something else, such as health',
      entry.origin,
    );
  return stat;
}
