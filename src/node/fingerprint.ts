import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { DataFiles } from "../engine/game.ts";
import type { SimSource } from "../study/sim.ts";
import { IS_SOURCE, packagePath } from "./package-paths.ts";

/** The same for a file whose line endings git has changed. */
export function hashOf(pieces: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const piece of pieces) {
    const bytes =
      typeof piece === "string" ? Buffer.from(piece) : Buffer.from(piece.buffer, piece.byteOffset, piece.length);
    // Latin-1 keeps every byte, and replacing in a string is many times quicker than filtering a buffer.
    if (bytes.includes(13)) hash.update(bytes.toString("latin1").replaceAll("\r", ""), "latin1");
    else hash.update(bytes);
  }
  return hash.digest("hex").slice(0, 16);
}

let program: string | undefined;

/** The version is not enough: in a checkout, the rules can change between two runs under one version. */
export function programFingerprint(files: DataFiles): string {
  const folder = packagePath(IS_SOURCE ? "src" : "dist");
  program ??= hashOf(
    readdirSync(folder, { recursive: IS_SOURCE, encoding: "utf8" })
      .filter((file) => /(?<!\.test|\.d)\.[jt]s$/.test(file))
      .sort()
      .map((file) => readFileSync(join(folder, file))),
  );
  const paths = Object.keys(files).sort();
  return hashOf([program, ...paths.map((path) => files[path]!)]);
}

/** Of all that a sim's results depend on, but not of where its files are. */
export function sourceFingerprint({ name, text, overrides, attachments = {} }: SimSource): string {
  const contents = Object.values(attachments).map((each) => ("text" in each ? each.text : JSON.stringify(each)));
  return hashOf([
    JSON.stringify([name, overrides.map(({ key, value }) => [key, value])]),
    text,
    ...contents.flatMap((each) => ["\0", each]),
  ]);
}
