import type { Game } from "../../engine/game.ts";
import { includesNamed } from "../../node/attachments.ts";
import { readDataFiles } from "../../node/data-files.ts";
import { gameSchema, houseRuleSchema, simSchema } from "../../report/schema/json-schema.ts";
import { Library } from "../../study/library.ts";
import { readChoice } from "../flags.ts";
import { print } from "../terminal.ts";

export const SCHEMAS = { sim: simSchema, "house-rules": houseRuleSchema, game: gameSchema };

export async function schema(kind: string, options: { ruleset?: string }): Promise<void> {
  const kinds = Object.keys(SCHEMAS) as (keyof typeof SCHEMAS)[];
  const name = readChoice("the kind of file", kind, kinds);
  const library = new Library(readDataFiles());
  print(JSON.stringify(SCHEMAS[name](library, await ownGameIn(options.ruleset, library))));
}

/** Undefined unless the flag names a game file. */
export async function ownGameIn(flag: string | undefined, library: Library): Promise<Game | undefined> {
  const includes = await includesNamed(["--ruleset", "ruleset", flag]);
  return includes.game && library.gameWith(includes.game.id, includes).game;
}
