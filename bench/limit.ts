import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../src/node/package-paths.ts";
import { checkMean } from "./harness.ts";
import { FIRST_WINS, KNOCKED_OUT } from "./workloads.ts";

/** Trials a second. */
export interface Limits {
  sap: number;
  duel: number;
}

/** The flags that choose each of limit.c's generators. */
const GENERATORS = [[], ["-DXORO"]];

/** The fastest variant of each workload in limit.c. Undefined where there is no C compiler. */
export function limitsInC(): Limits | undefined {
  const folder = mkdtempSync(join(tmpdir(), "quintain-bench-"));
  const program = join(folder, "limit");
  try {
    const printed = GENERATORS.map((flags) => {
      execFileSync("cc", ["-O3", "-march=native", "-w", ...flags, packagePath("bench/limit.c"), "-lm", "-o", program]);
      return execFileSync(program, { encoding: "utf8" });
    });
    return readLimits(printed.join(""));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function readLimits(printed: string): Limits {
  const [, knockedOut, firstWins] = /^exact A \S+ (\S+) .* B (\S+)/m.exec(printed) ?? [];
  checkMean("limit.c's exact Sap", Number(knockedOut), KNOCKED_OUT[1], 0);
  checkMean("limit.c's exact duel", Number(firstWins), FIRST_WINS[1], 0);
  const limits = { sap: 0, duel: 0 };
  for (const [line, workload, millions, misfit] of printed.matchAll(/^([AB])\D+([\d.]+) M\/s .*=(\S+)$/gm)) {
    checkMean(`the z of limit.c's "${line}"`, Number(misfit), 0, 1);
    const name = workload === "A" ? "sap" : "duel";
    limits[name] = Math.max(limits[name], Number(millions) * 1e6);
  }
  return limits;
}
