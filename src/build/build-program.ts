import { rmSync } from "node:fs";
import { buildSync } from "esbuild";
import { packagePath } from "../node/package-paths.ts";

/** The command, its worker and the library, as plain JavaScript in one flat folder. */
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
}
