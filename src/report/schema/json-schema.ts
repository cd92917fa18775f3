import { parseYaml } from "../../document/document.ts";
import type { Game } from "../../engine/game.ts";
import type { OpenRuleset } from "../../rules/dialect.ts";
import { GAME_FILE_KEYS } from "../../rulesets/own/game-file.ts";
import type { Library } from "../../study/library.ts";
import { HOUSE_RULE_KEYS, SIM_KEYS } from "../../study/read/described-keys.ts";
import { describedKeys } from "./described.ts";
import { GameSchemas } from "./game.ts";
import { Definitions, inAnySpelling, type JsonSchema, mapping, type Properties, when } from "./parts.ts";
import { rulebookProperties } from "./rulebook.ts";

const TITLES = { sim: "A Quintain sim", houseRule: "A Quintain house rule" };

/** For completion and checks in an editor. It flags less than the program does, which has the last word. */
export function simSchema(library: Library, own?: Game): object {
  const definitions = new Definitions();
  const schemasOf = (id: string) => new GameSchemas(library.game(id), definitions);
  const keys = describedKeys(SIM_KEYS);
  const games = library.rulesets.map(({ id, credit }) => [id, { description: credit, allOf: [schemasOf(id).trial()] }]);
  keys.games = { ...keys.games, ...mapping(Object.fromEntries(games), false) };
  return fileSchema("sim", keys, library, definitions, own);
}

export function houseRuleSchema(library: Library, own?: Game): object {
  return fileSchema("houseRule", describedKeys(HOUSE_RULE_KEYS), library, new Definitions(), own);
}

const BAREST_GAME = "{ game: Any, stats: { hp: 1 }, space: engaged, maneuvers: { attack: { steps: [damage: 1] } } }";

/** With `own`, it knows that game's rolls and stats too. */
export function gameSchema(library: Library, own?: Game): object {
  const definitions = new Definitions();
  const game = { id: "any", entry: parseYaml(BAREST_GAME, "game") };
  const { ruleset } = own ?? library.gameWith(game.id, { houseRules: [], data: [], game }).game;
  const keys = describedKeys(GAME_FILE_KEYS, rulebookProperties(ruleset as OpenRuleset, definitions));
  return finished({ title: "A Quintain game", ...mapping(keys, false) }, definitions);
}

function finished(schema: JsonSchema, definitions: Definitions): object {
  const whole = { $schema: "http://json-schema.org/draft-07/schema#", ...schema, definitions: definitions.all };
  // This drops the keywords that were left undefined.
  return JSON.parse(JSON.stringify(whole));
}

function fileSchema(
  kind: keyof typeof TITLES,
  keys: Properties,
  library: Library,
  definitions: Definitions,
  own: Game | undefined,
): object {
  const { ids, rulesets } = library;
  const schemaOf = (game: Game) => new GameSchemas(game, definitions)[kind]();
  const byRuleset = ids.map((id) => schemaOf(library.game(id)));
  const ofOwn = own ? [schemaOf(own)] : [];
  const gameFile = {
    anyOf: [{ type: "string", pattern: "\\.([yY][aA]?[mM][lL]|[jJ][sS][oO][nN]) *$" }, { type: "object" }],
  };
  const spelling = (names: string[]) => ({ type: "string", pattern: inAnySpelling(names) });
  const naming = (id: string) => ({ required: ["ruleset"], properties: { ruleset: spelling([id]) } });
  const ownGame = own ? { anyOf: [gameFile, spelling([own.ruleset.id])] } : gameFile;
  const ruleset = {
    ...keys.ruleset,
    anyOf: [...rulesets.map(({ id, credit }) => ({ const: id, description: credit })), spelling(ids), ownGame],
  };
  const schema = {
    title: TITLES[kind],
    ...mapping({ ...keys, ruleset }, false),
    allOf: [
      ...ids.map((id, index) => when(naming(id), byRuleset[index]!)),
      ...ofOwn.map((each) => when({ required: ["ruleset"], properties: { ruleset: ownGame } }, each)),
      when({ not: { required: ["ruleset"] } }, { anyOf: [...byRuleset, ...ofOwn] }),
    ],
  };
  return finished(schema, definitions);
}
