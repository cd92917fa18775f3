import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { readDataFiles, STARTER_FOLDER } from "../../node/data-files.ts";
import { packagePath } from "../../node/package-paths.ts";
import { writeTogether } from "../../node/whole-files.ts";
import { Library } from "../../study/library.ts";
import { namesGameFile } from "../../study/read/includes.ts";
import { readChoice } from "../flags.ts";
import { print } from "../terminal.ts";
import { ownGameIn, SCHEMAS } from "./schema.ts";

/** The starter kit for a game of the designer's own, and its game file. */
const OWN = "own";
const GAME_FILE = "game.yaml";

/** Starts a working folder. It adds what is missing, and replaces nothing but its own schemas. */
export async function init(folder: string, options: { ruleset: string }): Promise<void> {
  const library = new Library(readDataFiles());
  const isGameFile = namesGameFile({ value: options.ruleset });
  const kit = isGameFile ? undefined : readChoice("--ruleset", options.ruleset, [...library.ids, OWN]);
  const given = isGameFile ? await ownGameIn(options.ruleset, library) : undefined;
  const starters = [kit ?? [], "common"].flat().flatMap(starterFiles);
  for (const [file, text] of starters) {
    const path = join(folder, file);
    const isKept = existsSync(path);
    if (!isKept) writeTogether([[path, text]]);
    print(`${isKept ? "kept " : "wrote"} ${path}`);
  }
  const own = kit === OWN ? await ownGameIn(join(folder, GAME_FILE), library) : given;
  for (const [name, schemaOf] of Object.entries(SCHEMAS)) {
    if (name === "game" && !own) continue;
    const path = join(folder, ".quintain", `${name}.schema.json`);
    writeTogether([[path, `${JSON.stringify(schemaOf(library, own))}\n`]]);
    print(`wrote ${path}`);
  }
  if (isGameFile) return;
  const [sim] = starters.find(([file]) => file.startsWith("sims"))!;
  const next =
    kit === OWN
      ? `read ${GAME_FILE}, then try "quintain explain ${sim}", "quintain run" and "quintain review ${GAME_FILE}"`
      : `read ${sim}, then try "quintain run", "quintain compare" and "quintain tune"`;
  print(`\nNext${folder === "." ? "" : `, in ${folder}`}: ${next}.`);
}

function starterFiles(kit: string): [file: string, text: string][] {
  const root = packagePath(`${STARTER_FOLDER}/${kit}`);
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) =>
    statSync(join(root, file)).isFile(),
  );
  // npm leaves some files that start with a dot out of a package.
  return files.sort().map((file) => [file.replace(/^dot-/, "."), readFileSync(join(root, file), "utf8")]);
}
