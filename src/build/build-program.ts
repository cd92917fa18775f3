import { chmodSync, copyFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import manifest from "../../package.json" with { type: "json" };
import { packagePath } from "../node/package-paths.ts";
import { PAGE_SCRIPT_FILE, pageScript } from "../node/page-script.ts";

const PACKAGES = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });

/** The command, its worker, the library and the page's script, as plain JavaScript in one flat folder. */
export async function buildProgram(dir: string, leftOut = PACKAGES): Promise<void> {
  rmSync(dir, { recursive: true, force: true });
  await bundleForNode(
    { quintain: "src/cli/quintain.ts", command: "src/cli/thread/command.ts", index: "src/api/index.ts" },
    dir,
    leftOut,
  );
  // It shares no file with the others, since V8 does not treat what crosses between modules as constant.
  await bundleForNode({ worker: "src/node/worker.ts" }, dir, leftOut);
  // A global install from a checkout links to this very file, and npm makes it runnable only once.
  chmodSync(join(dir, "quintain.js"), 0o755);
  writeFileSync(join(dir, PAGE_SCRIPT_FILE), await pageScript());
}

export async function bundleForNode(input: Record<string, string>, dir: string, leftOut = PACKAGES): Promise<void> {
  await build({
    input,
    cwd: packagePath("."),
    platform: "node",
    external: (id) => leftOut.some((name) => id === name || id.startsWith(`${name}/`)),
    // A constant that is written out takes less of the room that V8 has for inlining.
    optimization: { inlineConst: { mode: "all", pass: 3 } },
    output: { dir, format: "esm" },
  });
}

/** Makes an empty folder stand in for the package, so that a build can go in its `dist`, which this returns. */
export function layOutPackage(root: string): string {
  for (const folder of ["bench", "data", "node_modules", "sims"])
    symlinkSync(packagePath(folder), join(root, folder), "junction");
  copyFileSync(packagePath("package.json"), join(root, "package.json"));
  return join(root, "dist");
}
