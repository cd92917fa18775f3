import { packagePath } from "../node/package-paths.ts";
import { buildProgram } from "./build-program.ts";

await buildProgram(packagePath("dist"));
