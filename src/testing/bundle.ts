import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { buildProgram, layOutPackage } from "../build/build-program.ts";

/** A build for one test file, which starts much sooner than the source. It is apart from `dist/`, which other tests write. */
export function bundledProgram() {
  const root = mkdtempSync(join(tmpdir(), "quintain-bundle-"));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  beforeAll(() => buildProgram(layOutPackage(root)));
  return [join(root, "dist/quintain.js")];
}
