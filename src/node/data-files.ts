import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { DataFiles } from "../engine/game.ts";
import { packagePath } from "./package-paths.ts";

export const STARTER_FOLDER = "data/starter";

let known: DataFiles | undefined;

/** Always the same object, so that each file is parsed once in a thread. */
export function readDataFiles(): DataFiles {
  known ??= readAll();
  return known;
}

function readAll(): DataFiles {
  const folder = packagePath("data");
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (path) => path.endsWith(".yaml") && !join("data", path).startsWith(join(STARTER_FOLDER)),
  );
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "utf8")]),
  );
}
