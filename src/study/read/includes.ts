import { type Entries, entriesIn, namesIn } from "../../document/description.ts";
import { knownKeys, listOf, parseYaml, scalar } from "../../document/document.ts";
import type { Entry, Settings } from "../../document/entry.ts";
import { InputError, type Origin } from "../../document/input-error.ts";
import { findName, looseName, suggest } from "../../formula/nearest.ts";
import { DATA_KEYS, type OwnData } from "../../rosters/own-data.ts";
import { RULEBOOK_KEYS } from "../../rules/read/rule-keys.ts";
import { nameOfGame } from "../../rulesets/own/game-file.ts";
import type { Library } from "../library.ts";
import type { SimSource, Subject } from "../sim.ts";
import { HOUSE_RULE_KEYS, type INCLUDE_KEYS } from "./described-keys.ts";

const INCLUDE_LIMIT = 200;
/** The folder of a game's data that has the house rules which come with it. */
export const OPTIONS = "options";

export type IncludeKeys = Entries<typeof INCLUDE_KEYS> & { ruleset?: Entry };

/** A game file, or one that is written in place. */
export interface WrittenGame {
  id: string;
  file?: string;
  entry: Entry;
}

export interface HouseRules {
  /** Absent where they are written in place. */
  file?: string;
  /** Where they come with a game: their path under `data/`. */
  shipped?: { path: string; origin: Origin };
  /** The id of the game file that they name, if they name one. */
  game?: string;
  keys: Entries<typeof HOUSE_RULE_KEYS>;
}

/** All that some keys bring in. In both lists, the later wins. */
export interface Includes {
  houseRules: HouseRules[];
  data: OwnData[];
  game?: WrittenGame;
}

/** Whoever has the files can catch this, attach the file, and try again. */
export class MissingAttachment extends InputError {
  constructor(
    readonly file: string,
    origin: Origin,
  ) {
    super(`the file ${file} is not here`, origin);
  }
}

export function attachedTo({ attachments = {} }: Pick<SimSource, "attachments">, written: string, origin: Origin) {
  const file = pathFrom(origin, written);
  if (!Object.hasOwn(attachments, file)) throw new MissingAttachment(file, origin);
  return { file, attachment: attachments[file]! };
}

export function readIncludes(keys: IncludeKeys, source: Pick<SimSource, "attachments">): Includes {
  const includes: Includes = { houseRules: [], data: [] };
  const readHouseRules = (entry: Entry, within: string[]) => {
    const { value, origin } = entry;
    if (includes.houseRules.length >= INCLUDE_LIMIT)
      throw new InputError(`a sim is limited to ${INCLUDE_LIMIT} house-rule files`, origin);
    if (value instanceof Map) return add({ keys: entriesIn(entry, HOUSE_RULE_KEYS) }, within);
    const written = String(scalar(entry, "the path of a house-rule file")).trim();
    const [, ruleset, option] = /^(d20)\/([\w -]+)$/i.exec(written) ?? [];
    if (ruleset && option) {
      const path = `${ruleset.toLowerCase()}/${OPTIONS}/${looseName(option)}.yaml`;
      return add({ shipped: { path, origin }, keys: { ruleset: { value: ruleset, origin } } }, within);
    }
    const { file, attachment } = attachedTo(source, written, origin);
    if (within.includes(file))
      throw new InputError(`the house rules go in a circle: ${[...within, file].join(" → ")}`, origin);
    if (!("text" in attachment))
      throw new InputError("a house-rule file is YAML or JSON; a sheet of creatures goes under roster", origin);
    // A file that two others build on counts once, so that it cannot undo the first of them.
    if (includes.houseRules.some((earlier) => earlier.file === file)) return;
    const parsed = parseYaml(attachment.text, file);
    if (parsed.value instanceof Map && findName("game", [...parsed.value.keys()]))
      throw new InputError(`${file} is a whole game; name it under "ruleset"`, origin);
    add({ file, keys: entriesIn(parsed, HOUSE_RULE_KEYS) }, [...within, file]);
  };

  const add = (houseRules: HouseRules, within: string[]) => {
    const game = visit(houseRules.keys, within);
    includes.houseRules.push(game ? { ...houseRules, game: game.id } : houseRules);
  };

  const dataIn = (kind: OwnData["kind"], entry: Entry, map?: Entry): OwnData => {
    const [written, { origin }] = [String(scalar(entry, "the path of a file")), entry];
    const [, path = written, sheet] = /^(.*\.xls[xm])\s*#(.*)$/i.exec(written) ?? [];
    return { kind, origin, content: { ...attachedTo(source, path, origin), sheet: sheet?.trim() }, map };
  };

  const visit = (own: IncludeKeys, within: string[]): WrittenGame | undefined => {
    const game = own.ruleset && gameNamedBy(own.ruleset, source);
    if (game) includes.game ??= game;
    for (const entry of own.house_rules ? listOf(own.house_rules) : []) readHouseRules(entry, within);
    for (const kind of DATA_KEYS) {
      const entry = own[kind];
      if (!entry || entry.value === null) continue;
      const files = listOf(entry).map(filesNamed);
      if (files.includes(undefined)) includes.data.push({ kind, origin: entry.origin, content: entry });
      else includes.data.push(...files.flatMap((named) => named!.paths.map((path) => dataIn(kind, path, named!.map))));
    }
    return game;
  };

  visit(keys, []);
  return includes;
}

export function namesGameFile({ value }: Pick<Entry, "value">): boolean {
  return value instanceof Map || /\.(ya?ml|json)$/i.test(String(value).trim());
}

function gameNamedBy(named: Entry, source: Pick<SimSource, "attachments">): WrittenGame | undefined {
  if (!namesGameFile(named)) return undefined;
  if (named.value instanceof Map) return { id: nameOfGame(named).id, entry: named };
  const { file, attachment } = attachedTo(source, String(named.value), named.origin);
  const entry = parseYaml("text" in attachment ? attachment.text : "", file);
  return { id: nameOfGame(entry).id, file, entry };
}

/** A path, or `file` with a `map` of where its stats are. Undefined for entries that are written in place. */
function filesNamed(entry: Entry): { paths: Entry[]; map?: Entry } | undefined {
  if (typeof entry.value === "string") return { paths: [entry] };
  const keys = entry.value instanceof Map ? [...entry.value] : [];
  if (!keys.some(([key, { value }]) => findName(key, ["file"]) && !(value instanceof Map))) return undefined;
  const { file, map } = knownKeys(entry, ["file", "map"]);
  return { paths: listOf(file!), map };
}

/** Those of `added` that are not already there. */
export function newHouseRules(added: HouseRules[], present: HouseRules[]): HouseRules[] {
  return added.filter(({ file }) => !file || present.every((earlier) => earlier.file !== file));
}

export function joinIncludes({ houseRules, data, game }: Includes, more: Includes): Includes {
  const added = newHouseRules(more.houseRules, houseRules);
  return { houseRules: [...houseRules, ...added], data: [...data, ...more.data], game };
}

/** The parameters that house rules set, the later file winning. */
export function settingsOf(houseRules: HouseRules[], subject: Pick<Subject, "read">): Settings {
  return new Map(
    houseRules.flatMap(({ keys: { rules } }) => (rules ? [...subject.read("rules", rules).settings] : [])),
  );
}

/** A path is relative to the file that names it. A flag has no line, and its path is relative to the working folder. */
export function pathFrom({ file, line }: Origin, written: string): string {
  const path = written.trim().replaceAll("\\", "/");
  const isRelative = line !== undefined && !/^([a-z]:)?\//i.test(path);
  const parts = [...(isRelative ? file.split(/[\\/]/).slice(0, -1) : []), ...path.split("/")];
  const kept: string[] = [];
  for (const part of parts) {
    if (part === ".." && kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (part !== ".") kept.push(part);
  }
  return kept.join("/");
}

/** Whether they add to the game itself, and do more than set its parameters. */
export function changesGame({ data, houseRules }: Includes): boolean {
  return (
    data.length > 0 ||
    houseRules.some(({ keys, shipped }) => shipped || namesIn(RULEBOOK_KEYS).some((key) => keys[key]))
  );
}

/** `own` is the id of a game file that is in play, which house rules may call by its name. */
export function readRuleset(entry: Entry, { ids }: Pick<Library, "ids">, own?: string): string {
  const known = [...new Set([...ids, ...(own ? [own] : [])])];
  const written = String(scalar(entry, `one of ${known.join(", ")}`));
  const id = findName(written, known);
  if (id) return id;
  throw new InputError(
    `there is no "${written}". ${suggest(written, known)} For a game of your own, give the path of its file, here or with --ruleset.`,
    entry.origin,
  );
}

export function rulesetNamedBy({ houseRules, game }: Includes, library: Pick<Library, "ids">): string | undefined {
  const named = houseRules.find(({ keys }) => keys.ruleset)?.keys.ruleset;
  return game?.id ?? (named && readRuleset(named, library));
}

/** To be asked before their rules are read, whose faults in the wrong game would hide the cause. */
export function refuseOtherGames(
  { houseRules }: Includes,
  id: string,
  library: Pick<Library, "ids">,
  clash = `the sim is played in ${id}`,
): void {
  for (const { game, keys } of houseRules) {
    if (!keys.ruleset) continue;
    const named = game ?? readRuleset(keys.ruleset, library, id);
    if (named !== id) throw new InputError(`these house rules are for ${named}, and ${clash}`, keys.ruleset.origin);
  }
}
