import type { Entry } from "../engine/document.ts";
import type { DataFiles } from "../engine/game.ts";
import { Game } from "../engine/game.ts";
import type { Origin } from "../engine/input-error.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Attachment } from "./attachment.ts";

export const DATA_KEYS = ["roster", "weapons", "moves", "classes"] as const;
export interface OwnData {
  kind: (typeof DATA_KEYS)[number];
  origin: Origin;
  content: Entry | { file: string; sheet?: string; attachment: Attachment };
}
export function gameWith(
  ruleset: Ruleset,
  files: DataFiles,
  _own: readonly OwnData[],
): { game: Game; warnings: string[] } {
  return { game: new Game(ruleset, files), warnings: [] };
}
