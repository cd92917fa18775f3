import { type DataFiles, Game } from "../engine/game.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { gameWith } from "../rosters/own-data.ts";
import { RULESETS } from "../rulesets/index.ts";
import type { Includes } from "./includes.ts";
import { changesGame } from "./includes.ts";

/** The games that sims can name, each loaded when first asked for. */
export class Library {
  private readonly games = new Map<Ruleset, Game>();

  constructor(
    readonly files: DataFiles,
    readonly rulesets: readonly Ruleset[] = RULESETS,
  ) {}

  get ids(): string[] {
    return this.rulesets.map(({ id }) => id);
  }

  game(id: string): Game {
    const ruleset = this.rulesets.find((each) => each.id === id)!;
    if (!this.games.has(ruleset)) this.games.set(ruleset, new Game(ruleset, this.files));
    return this.games.get(ruleset)!;
  }

  /** A game with what a designer's own files add to it. */
  gameWith(id: string, includes: Includes): { game: Game; warnings: string[] } {
    const game = this.game(id);
    return changesGame(includes) ? gameWith(game.ruleset, this.files, includes.data) : { game, warnings: [] };
  }
}
