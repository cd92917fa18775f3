import { copyFileSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { buildProgram } from "../build/build-program.ts";
import { packagePath } from "../node/package-paths.ts";

/** A build for one test file, which starts much sooner than the source. It is apart from `dist/`, which other tests write. */
export function bundledProgram() {
  const root = mkdtempSync(join(tmpdir(), "quintain-bundle-"));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  for (const folder of ["data", "node_modules", "sims"])
    symlinkSync(packagePath(folder), join(root, folder), "junction");
  copyFileSync(packagePath("package.json"), join(root, "package.json"));
  buildProgram(join(root, "dist"));
  return [join(root, "dist/quintain.js")];
}
