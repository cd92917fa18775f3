import { type Group, isGroup } from "../../document/field.ts";
import { keysOf } from "../../document/settings.ts";
import type { Game } from "../../engine/game.ts";
import { metricsOf } from "../../engine/maneuver.ts";
import { isOpen } from "../../rules/dialect.ts";
import { HOUSE_RULE_KEYS, INCLUDE_KEYS } from "../../study/read/described-keys.ts";
import { describedKeys } from "./described.ts";
import { fightParts } from "./fight.ts";
import { GroupSchemas } from "./group.ts";
import {
  type Definitions,
  type JsonSchema,
  mapping,
  names,
  offered,
  oneOrList,
  PATH,
  type Properties,
  TEXT,
  when,
} from "./parts.ts";
import { rulebookProperties } from "./rulebook.ts";

const ENTRY_NOTES = {
  about: { description: "A few words on this entry", ...TEXT },
  ruling: { description: "What in this entry is an assumption", ...TEXT },
};

/** What one ruleset adds to the top-level keys. */
export class GameSchemas {
  private readonly groups: GroupSchemas;

  constructor(
    private readonly game: Game,
    private readonly definitions: Definitions,
  ) {
    this.groups = new GroupSchemas(game, definitions);
  }

  houseRule(): JsonSchema {
    const { ruleset } = this.game;
    return this.define("house-rule", {
      allOf: [this.sharedKeys()],
      properties: isOpen(ruleset) ? rulebookProperties(ruleset, this.definitions) : {},
    });
  }

  /** Those that a sim and a house-rule file both have. */
  private sharedKeys(): JsonSchema {
    return this.define("shared-keys", {
      properties: { rules: this.groups.value("rules", this.game.rules), ...this.catalogs() },
    });
  }

  /** The keys of a single trial, which are also those of an entry of `games`. */
  trial(): JsonSchema {
    const maneuvers = oneOrList(
      this.define("maneuver", names(this.game.ruleset.maneuvers.map(({ id, rule }) => [id, rule]))),
    );
    return this.define("trial", { properties: { maneuvers, ...this.topKeys(this.game.schema.root) } });
  }

  sim(): JsonSchema {
    const { game, groups } = this;
    const metrics = new Map(game.ruleset.maneuvers.flatMap((each) => Object.entries(metricsOf(each))));
    const charts = oneOrList(this.define("metric", names([...metrics].map(([id, { label }]) => [id, label]))));
    const trial = { allOf: [this.trial()], properties: { charts, ...this.changes(game.schema.root) } };
    const { root, member, sides } = fightParts(game, groups, this.definitions);
    const fight = { properties: { sides, ...this.topKeys(root), ...this.changes(root, member) } };
    return this.define("sim", {
      allOf: [this.sharedKeys(), when({ anyOf: [{ required: ["sides"] }, { required: ["scenarios"] }] }, fight, trial)],
      properties: { house_rules: this.inlineHouseRule(), tune: this.tune() },
    });
  }

  private inlineHouseRule(): JsonSchema {
    const keys = this.definitions.ref("house-rule-keys", { properties: describedKeys(HOUSE_RULE_KEYS) });
    return { allOf: [keys, this.houseRule()] };
  }

  private topKeys({ fields }: Group): Properties {
    return Object.fromEntries(Object.entries(fields).map(([key, declared]) => [key, this.groups.value(key, declared)]));
  }

  /** In a fight, any other key may be a side or an id, and so stand for `member`. */
  private changes(root: Group, member?: Group): Properties {
    const { game, groups } = this;
    const own = { ...describedKeys(INCLUDE_KEYS).house_rules, ...this.inlineHouseRule() };
    const changes = mapping(
      { house_rules: own, ...groups.properties(game.rules), ...groups.properties(root) },
      member && offered(groups.value("creature", member)),
    );
    const axes = member && offered(this.definitions.ref("creature.axes", mapping(groups.sweptProperties(member))));
    return {
      variants: { additionalProperties: { anyOf: [changes, PATH] } },
      sweep: mapping(groups.sweptProperties(root), axes),
    };
  }

  /** The designer's own entries, under each catalog's key. */
  private catalogs(): Properties {
    const groups = keysOf(this.game.schema.root).flatMap(([, each]) => (isGroup(each) && each.catalog ? each : []));
    return Object.fromEntries(
      groups.map((group) => {
        const entry = { properties: { ...ENTRY_NOTES, ...this.groups.properties(group) } };
        return [
          group.catalog === "creatures" ? "roster" : group.catalog,
          { properties: { map: {} }, additionalProperties: entry },
        ];
      }),
    );
  }

  private tune(): JsonSchema {
    const { rules } = this.game;
    const swept = this.groups.sweptProperties(rules);
    const keys = keysOf(rules).flatMap(([key, declared]): [string, string][] =>
      isGroup(declared) ? [] : [[key, declared.meaning]],
    );
    const ranges = keys.map(([key, description]) => [key, { description, anyOf: [swept[key], { type: "null" }] }]);
    const key = this.define("rule-key", names(keys));
    return { properties: { parameters: { anyOf: [oneOrList(key), mapping(Object.fromEntries(ranges))] } } };
  }

  private define(name: string, schema: JsonSchema): JsonSchema {
    return this.definitions.ref(`${this.game.ruleset.id}.${name}`, schema);
  }
}
