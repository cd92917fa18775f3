import { entriesIn, namesIn } from "../../document/description.ts";
import { listOf, mapOf, parseYaml, toPlain } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { describeOrigin, InputError, isBadInput, type Origin } from "../../document/input-error.ts";
import { readPlaybook, type Suggestion } from "../../fight/tactics/playbook.ts";
import { findName } from "../../formula/nearest.ts";
import { RULEBOOK_KEYS } from "../../rules/read/rule-keys.ts";
import type { Override, SimSource } from "../sim.ts";
import { GAME_KEYS, type Keys, SIM_KEYS, STUDY_KEYS } from "./described-keys.ts";
import { attachedTo, type Includes, MissingAttachment, readIncludes } from "./includes.ts";
import { entryOf, withEntry } from "./overrides.ts";
import { splitVariant } from "./variants.ts";

/** A sim's keys with the flags worked in, but for those flags that set a stat, a rule or one axis of the sweep. */
export function readKeys(source: SimSource): { keys: Keys; origin: Origin; settingFlags: Override[] } {
  const root = parseYaml(source.text, source.file);
  refuseOwnRules(root);
  const { set, ...keys }: Keys = entriesIn(root, SIM_KEYS);
  const overrides = [...overridesIn(set), ...source.overrides];
  const settingFlags = overrides.filter((override) => !overrideStudyKey(keys, override));
  return { keys, origin: root.origin, settingFlags };
}

/** Each is taken as its `--set` would be. */
function overridesIn(set: Entry | undefined): Override[] {
  if (!set) return [];
  return [...mapOf(set, "target.con: 14")].map(([key, entry]) => {
    const plain = toPlain(entry);
    if (plain === null) throw new InputError("expected a value", entry.origin);
    const value = typeof plain === "string" ? plain : JSON.stringify(plain);
    return { flag: describeOrigin(entry.origin), key, value };
  });
}

function refuseOwnRules(root: Entry): void {
  const written = root.value instanceof Map ? [...root.value] : [];
  if (
    written.some(([name]) => findName(name, ["game"])) &&
    written.some(([name, { value }]) => findName(name, ["maneuvers"]) && value instanceof Map)
  )
    throw new InputError(
      'this is a game, and no sim. Name it in a sim under "ruleset", with "sides" for a fight or "scenarios: usual" for a review',
      root.origin,
    );
  for (const [name, entry] of written) {
    const key = findName(name, namesIn(RULEBOOK_KEYS));
    if (key && entry.value instanceof Map)
      throw new InputError(
        'rules of your own belong under "house_rules": put this in a file that it names, or indent it under that key',
        entry.origin,
      );
  }
}

/** What the sim itself brings in, apart from its variants and games. */
export function includesOf(source: SimSource): Includes {
  return readIncludes(readKeys(source).keys, source);
}

/** The plays of the files that the sim names under `playbook`, or that it has in place. */
export function playbookOf({ playbook }: Keys, source: SimSource): Suggestion[] | undefined {
  if (!playbook || playbook.value === null) return undefined;
  const paths = listOf(playbook);
  if (paths.some(({ value }) => typeof value !== "string")) return readPlaybook(playbook);
  return paths.flatMap(({ value, origin }) => {
    const { file, attachment } = attachedTo(source, String(value), origin);
    if (!("text" in attachment) || /\.[ct]sv$/i.test(file)) throw new InputError("a playbook is YAML or JSON", origin);
    return readPlaybook(parseYaml(attachment.text, file));
  });
}

/** The first file that the sim names and that is not yet attached. Other faults are left for `readSim` to report. */
export function missingAttachment(source: SimSource): MissingAttachment | undefined {
  try {
    const { keys } = readKeys(source);
    readIncludes(keys, source);
    playbookOf(keys, source);
    for (const variant of keys.variants ? mapOf(keys.variants).values() : [])
      readIncludes(splitVariant(variant).includes, source);
    for (const game of keys.games ? mapOf(keys.games).values() : []) readIncludes(entriesIn(game, GAME_KEYS), source);
  } catch (error) {
    if (error instanceof MissingAttachment) return error;
    if (!isBadInput(error)) throw error;
  }
  return undefined;
}

function overrideStudyKey(keys: Keys, override: Override): boolean {
  const [first = "", name, ...rest] = override.key.split(".");
  const key = findName(first, namesIn(STUDY_KEYS)) as keyof Keys | undefined;
  if (!key || ((key === "sweep" || key === "sides") && name !== undefined)) return false;
  // Within a variant or a metric, what follows its name is one dotted key.
  const path =
    name === undefined ? [] : key === "games" || rest.length === 0 ? [name, ...rest] : [name, rest.join(".")];
  keys[key] = withEntry(keys[key], path, entryOf(override));
  if (key === "trials") for (const rival of ["precision", "min_trials", "max_trials"] as const) delete keys[rival];
  if (key === "precision") delete keys.trials;
  // The file's choice of charts, and its claims, were made for its own maneuvers.
  if (key === "maneuvers")
    for (const made of ["charts", "tune", "expect", "tolerance"] as const)
      if (keys[made]?.origin.line) delete keys[made];
  return true;
}
