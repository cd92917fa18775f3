import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { packagePath } from "../node/package-paths.ts";
import { PAGE_SCRIPT_FILE, pageScript } from "../node/page-script.ts";

/** The command, its worker, the library and the page's script, as plain JavaScript in one flat folder. */
export function buildProgram(outdir: string): void {
  rmSync(outdir, { recursive: true, force: true });
  buildSync({
    entryPoints: {
      quintain: packagePath("src/cli/quintain.ts"),
      worker: packagePath("src/node/worker.ts"),
      index: packagePath("src/api/index.ts"),
    },
    absWorkingDir: packagePath("."),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    outdir,
    logLevel: "warning",
  });
  writeFileSync(join(outdir, PAGE_SCRIPT_FILE), pageScript());
}
