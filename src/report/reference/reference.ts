import type { Settings } from "../../document/entry.ts";
import { type Field, type Group, isGroup } from "../../document/field.ts";
import { unlessBadInput } from "../../document/input-error.ts";
import { Resolver } from "../../document/resolver.ts";
import { keysOf } from "../../document/settings.ts";
import type { Game } from "../../engine/game.ts";
import { metricsOf, rulingKeysOf } from "../../engine/maneuver.ts";
import { HIT_POINT_READINGS } from "../../engine/reading.ts";
import { FIGHT_FIELDS, sideField } from "../../study/read/fight-keys.ts";
import { shortKey } from "../figures.ts";
import { dialectReference } from "./dialect-reference.ts";

export interface KeyReference {
  key: string;
  default: string | number | boolean;
  expected: string;
  meaning: string;
  ruling: boolean;
  onlyInFights: boolean;
  aliases: readonly string[];
  choiceAliases: Record<string, string>;
}

function keyReference(key: string, field: Field, isDerived = false): KeyReference {
  const plain = typeof field.default === "object" ? String(field.default) : (field.default as KeyReference["default"]);
  const { expected, meaning, ruling = false, onlyInFights = false, aliases = [], choiceAliases = {} } = field;
  return {
    key,
    default: isDerived ? "derived" : plain,
    expected,
    meaning,
    ruling,
    onlyInFights,
    aliases,
    choiceAliases,
  };
}

function keyReferences(game: Game, owner: string): KeyReference[] {
  const blank = new Resolver(game.schema, new Map());
  const keys = keysOf(game.schema.root.fields[owner] as Group);
  const twinOf = (group: Group) => keys.find(([, other]) => isGroup(other) && other.fields === group.fields)![0];
  const repeats = keys.filter(([key, entry]) => isGroup(entry) && twinOf(entry) !== key).map(([key]) => key);
  return keys.flatMap(([key, entry]) => {
    if (repeats.some((group) => key.startsWith(`${group}.`))) return [];
    if (!isGroup(entry)) return keyReference(key, entry, blank.source(`${owner}.${key}`) === "derived");
    if (!entry.catalog && !repeats.includes(key)) return [];
    const expected = `${entry.catalog ? `a name from ${entry.catalog}, or ` : ""}the keys ${repeats.includes(key) ? `of ${twinOf(entry)}` : "below"}`;
    return {
      key,
      default: entry.defaultEntry ?? "",
      expected,
      meaning: entry.meaning ?? "",
      ruling: false,
      onlyInFights: entry.onlyInFights ?? false,
      aliases: entry.aliases ?? [],
      choiceAliases: {},
    };
  });
}

/** Every entry of a catalog, with its stats worked out. */
function entriesOf(game: Game, catalog: string) {
  const [key] = [...game.schema.slots].find(([, { declared }]) => isGroup(declared) && declared.catalog === catalog)!;
  const entryOf = (name: string) => {
    const origin = { file: catalog };
    const base = game.catalog.template(catalog, name, origin);
    const settings: Settings = new Map([[key, { origin, base }]]);
    const resolver = new Resolver(game.schema, settings);
    const stats: Record<string, string> = {};
    for (const [path, entry] of keysOf(game.schema.slots.get(key)!.declared as Group)) {
      if (!isGroup(entry) || entry.catalog) stats[path] = String(resolver.value(`${key}.${path}`));
    }
    return { name, about: base.about, ruling: base.ruling, stats };
  };
  // A designer's entry that has a fault is left out, and a warning has said so.
  return game.catalog.names(catalog).flatMap((name) => unlessBadInput(() => entryOf(name)) ?? []);
}

function fightReference({ loaded: { fight } }: Game) {
  const situation = fight.situation(sideField(["a side's name"]));
  const keys = (group: Group) => keysOf(group).map(([key, field]) => keyReference(key, field as Field));
  return {
    situation: keys({ fields: { ...situation.fields, max_rounds: FIGHT_FIELDS.max_rounds } }),
    actions: fight.actions.map(({ id, meaning, moment, options = {} }) => ({
      id,
      meaning,
      moment,
      options: keys({ fields: options }),
    })),
    habits: fight.habits,
    signs: Object.entries({ ...HIT_POINT_READINGS, ...fight.signs }).map(([name, { meaning }]) => ({ name, meaning })),
  };
}

/** Everything that a ruleset declares, as plain data. `quintain rules` and the reference pages are made from it. */
export function referenceOf(game: Game) {
  const { id, name, credit, maneuvers, sharedParameters, summaryStats } = game.ruleset;
  const parameters = keyReferences(game, "rules");
  const ownedBy = (owner: string) => parameters.filter(({ key }) => key.startsWith(`${owner}.`));
  return {
    id,
    name,
    credit,
    maneuvers: maneuvers.map((maneuver) => ({
      id: maneuver.id,
      name: maneuver.name,
      rule: maneuver.rule,
      cost: maneuver.cost,
      purpose: maneuver.purpose,
      baseline: maneuver.baseline ?? false,
      caveat: maneuver.caveat,
      unplayed: maneuver.baseline ? undefined : maneuver.unplayed,
      totals: Object.keys(game.loaded.fight.actions.find((action) => action.id === maneuver.id)?.metrics ?? {}),
      parameters: ownedBy(maneuver.id),
      metrics: Object.entries(metricsOf(maneuver)).map(([metric, { label, kind, given }]) => ({
        id: metric,
        label,
        kind,
        given,
      })),
      rulings: rulingKeysOf(maneuver).map((key) => keyReference(shortKey(key), game.schema.field(key)!)),
    })),
    sharedParameters: Object.keys(sharedParameters).flatMap(ownedBy),
    stats: keyReferences(game, "actor"),
    shorthands: Object.entries(game.loaded.creature.shorthands ?? {}).map(([key, field]) => keyReference(key, field)),
    situation: keyReferences(game, "situation"),
    fights: fightReference(game),
    ownRules: dialectReference(game.ruleset),
    catalogs: game.catalog.kinds.map((kind) => ({
      kind,
      summaryStats: summaryStats[kind] ?? [],
      entries: entriesOf(game, kind),
    })),
  };
}

export type Reference = ReturnType<typeof referenceOf>;
