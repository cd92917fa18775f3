import { rmSync } from "node:fs";
import { join } from "node:path";
import { unlessBadInput } from "../document/input-error.ts";
import { hashOf } from "./fingerprint.ts";
import { CHECK_FOLDER, MANIFEST_FILE, readManifest } from "./manifest.ts";
import { unlessRefused } from "./on-disk.ts";
import { piecesOf } from "./read-pieces.ts";

/** After a check that could not be made, an earlier one's files would be taken for its outcome. Edited ones stay. */
export function withdrawCheck(out: string): void {
  const manifest = unlessBadInput(() => readManifest(join(out, MANIFEST_FILE)));
  const { files = [], hashes } = manifest?.get(CHECK_FOLDER) ?? {};
  for (const file of files) {
    const path = join(out, file);
    unlessRefused(() => (!hashes || hashes[file]?.includes(hashOf(piecesOf(path)))) && rmSync(path));
  }
}
