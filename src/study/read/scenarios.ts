import { entriesIn, valuesIn } from "../../document/description.ts";
import { listOf, mapOf, readField } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { choice } from "../../document/field.ts";
import { InputError } from "../../document/input-error.ts";
import { findName } from "../../formula/nearest.ts";
import type { Axis, Override, Variant } from "../sim.ts";
import { type Keys, SCENARIO_KEYS } from "./described-keys.ts";
import { entryOf, withEntry } from "./overrides.ts";
import { itemsOf } from "./sweep.ts";

/** The axis that a sim's scenarios make, and the flag that picks some of them. */
export const SCENARIO = "scenario";
const USUAL = "usual";
const SCENARIO_LIMIT = 100;
const EXAMPLE = "duel: { sides: { heroes: [fighter], foes: [ogre] } }";

export interface WrittenScenario {
  name: string;
  about: string;
  entry: Entry;
  /** The sim's keys, with the scenario's own worked in. */
  keys: Keys;
}

export function isScenarioFlag({ key }: Override): boolean {
  return findName(key, [SCENARIO]) !== undefined;
}

/** A later scenario replaces an earlier one of the same name, so that a designer can change one of the usual. */
export function readScenarios(keys: Keys, scenarios: Entry, ofGame: () => Entry): WrittenScenario[] {
  if (keys.sides)
    throw new InputError('with "scenarios", each has its own sides; move these into one', keys.sides.origin);
  const named = new Map<string, Entry>();
  for (const part of listOf(scenarios)) {
    for (const [name, entry] of mapOf(typeof part.value === "string" ? usual(part, ofGame) : part, EXAMPLE)) {
      const earlier = findName(name, [...named.keys()]) ?? name;
      if (entry.value === null) named.delete(earlier);
      else named.set(earlier, entry);
    }
  }
  if (named.size === 0) throw new InputError(`expected some scenarios, such as ${EXAMPLE}`, scenarios.origin);
  if (named.size > SCENARIO_LIMIT)
    throw new InputError(`a sim is limited to ${SCENARIO_LIMIT} scenarios`, scenarios.origin);
  return [...named].map(([name, entry]) => {
    const { about, ...own } = entriesIn(entry, SCENARIO_KEYS);
    if (!own.sides) throw new InputError(`"sides" is missing; write, say, ${EXAMPLE}`, entry.origin);
    const joined = (key: "situation" | "judge") =>
      own[key] && keys[key]
        ? [...mapOf(own[key])].reduce((all, [name, each]) => withEntry(all, [name], each), keys[key])
        : (own[key] ?? keys[key]);
    return {
      name,
      about: valuesIn({ about }, SCENARIO_KEYS).about ?? "",
      entry,
      keys: { ...keys, ...own, situation: joined("situation"), judge: joined("judge") },
    };
  });
}

function usual(word: Entry, ofGame: () => Entry): Entry {
  readField(word, choice(USUAL, [USUAL], "The scenarios that come with the game"));
  return ofGame();
}

export function pickedBy(flag: Override | undefined, all: WrittenScenario[]): WrittenScenario[] {
  const names = all.map(({ name }) => name);
  const picked = flag && itemsOf(entryOf(flag)).map((each) => readField(each, choice("", names, "A scenario")));
  return all.filter(({ name }) => !picked || picked.includes(name));
}

/** Makes one study of the same variants, read once for each scenario. */
export function joinScenarios(
  scenarios: WrittenScenario[],
  studies: { variants: Variant[]; axes: Axis[] }[],
): { variants: Variant[]; axes: Axis[] } {
  const [first] = studies;
  const points = scenarios.map(({ name }) => ({ label: name, settings: new Map() }));
  return {
    axes: [{ key: SCENARIO, origin: scenarios[0]!.entry.origin, points }, ...first!.axes],
    variants: first!.variants.map((variant, place) => ({
      ...variant,
      scenarios: studies.map(({ variants, axes }, index) => ({
        axes,
        ...variants[place]!,
        about: scenarios[index]!.about,
      })),
    })),
  };
}
