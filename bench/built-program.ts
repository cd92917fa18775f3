import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { median } from "simple-statistics";
import { buildProgram, layOutPackage } from "../src/build/build-program.ts";

export const RUNS = 3;
/** A run that takes longer is not repeated. */
const SHORT_SECONDS = 40;

/**
 * Loaded ahead of the program, to tell its peak in KiB. Threads share the process, so that covers the workers. On Linux,
 * maxRSS is inherited across exec, and so never reads below the benchmark's own.
 */
const TELL_PEAK = String.raw`if (require("node:worker_threads").isMainThread)
  process.on("exit", () => {
    const fs = require("node:fs");
    const status = fs.existsSync("/proc/self/status") ? fs.readFileSync("/proc/self/status", "utf8") : "";
    console.error("peak", /^VmHWM:\s*(\d+)/m.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
  });`;

export interface Run {
  seconds: number;
  megabytes: number;
  csv: string;
  isSingle: boolean;
}

/** A fresh build, laid out as the package is. */
export class Program {
  readonly file: string;

  constructor(private readonly root: string) {
    this.file = join(root, "dist/quintain.js");
  }

  async build(): Promise<this> {
    writeFileSync(join(this.root, "peak.cjs"), TELL_PEAK);
    await buildProgram(layOutPackage(this.root));
    return this;
  }

  /** For each, the median time and peak, where they are short enough to repeat. They take turns, so that a slow spell falls on all. */
  async runEach(...tasks: [sim: object, workers: number][]): Promise<Run[]> {
    const runs = tasks.map((): Run[] => []);
    for (let round = 0; round < RUNS; round++) {
      for (const [index, task] of tasks.entries()) runs[index]!.push(await this.runOnce(...task));
      if (runs.some(([first]) => first!.seconds > SHORT_SECONDS)) break;
    }
    return runs.map((each) => {
      const { csv } = each[0]!;
      if (each.some((run) => run.csv !== csv)) throw new Error("two runs of one sim gave different results");
      const medianOf = (figure: "seconds" | "megabytes") => median(each.map((run) => run[figure]));
      return { seconds: medianOf("seconds"), megabytes: medianOf("megabytes"), csv, isSingle: each.length === 1 };
    });
  }

  private async runOnce(sim: object, workers: number): Promise<Run> {
    const out = mkdtempSync(join(this.root, "run-"));
    const file = join(this.root, "sim.json");
    writeFileSync(file, JSON.stringify(sim));
    const flags = ["--format", "csv", "--workers", String(workers), "--out", out];
    const { seconds, stderr } = await node("--require", join(this.root, "peak.cjs"), this.file, "run", file, ...flags);
    const kilobytes = Number(/^peak (\d+)/m.exec(stderr)![1]);
    const csv = readFileSync(join(out, "sim/results.csv"), "utf8");
    rmSync(out, { recursive: true });
    return { seconds, megabytes: (kilobytes * 1024) / 1e6, csv, isSingle: true };
  }
}

export async function node(...args: string[]): Promise<{ seconds: number; stderr: string }> {
  const start = performance.now();
  const { stderr } = await promisify(execFile)(process.execPath, args);
  return { seconds: (performance.now() - start) / 1000, stderr };
}
