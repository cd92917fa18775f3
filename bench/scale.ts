import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { median } from "simple-statistics";
import { buildProgram, layOutPackage } from "../src/build/build-program.ts";
import { print, textTable } from "../src/cli/terminal.ts";
import { checkMean } from "./harness.ts";
import { KNOCKED_OUT, SAP_CELL } from "./workloads.ts";

const STARTS = 11;
const RUNS = 3;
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

const SAP = { maneuvers: ["sap"], ...SAP_CELL };

/** The costliest cell has four times the creatures of the cheapest, each with sixty times the hit points. */
const UNEQUAL = {
  sides: { a: ["fighter"], b: ["fighter"] },
  sweep: { "a.count": [1, 4], "b.count": [1, 4], "a.hp": [1, 60], "b.hp": [1, 60] },
  trials: 200_000,
};

/** A sweep of 5,000 cells for each value of one more key, and a metric that every cell has once. */
interface Sweep {
  what: string;
  sim: object;
  key: string;
  others: Record<string, string>;
  metric: string;
}

const SAP_SWEEP: Sweep = {
  what: "100,000 cells of Sap, 1,000 trials each, to CSV",
  sim: { maneuvers: ["sap"], trials: 1000 },
  key: "actor.thac0",
  others: { "target.ac": "-9..10", "target.con": "1..25", "actor.str": "9..18" },
  metric: "knocked_out",
};

const FIGHT_SWEEP: Sweep = {
  what: "100,000 cells of a fight, 20 trials each, to CSV",
  sim: { sides: { a: ["fighter"], b: ["fighter"] }, trials: 20 },
  key: "a.thac0",
  others: { "b.ac": "-9..10", "a.hp": "1..25", "b.hp": "9..18" },
  metric: "draws",
};

interface Run {
  seconds: number;
  megabytes: number;
  csv: string;
  isSingle: boolean;
}

type Line = [what: string, figure: string, baseline: string, against: string, target: string];

/** Start-up, memory, growth and the gain from a second worker, all of the built program in a process of its own. */
export async function benchScale(): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), "quintain-scale-"));
  try {
    const program = await new Program(root).build();
    const lines = [
      ...(await startUp(program)),
      ...(await manyCells(program, SAP_SWEEP)),
      ...(await manyCells(program, FIGHT_SWEEP)),
      ...(await manyTrials(program)),
      await secondWorker(program, "One cell of a billion trials", { ...SAP, trials: 1e9 }),
      await secondWorker(program, "16 fights of very unequal cost", UNEQUAL),
    ];
    print(
      `The built program, on ${availableParallelism()} cores. Start-up is the median of ${STARTS} runs, and the rest of ${RUNS}; * marks a single run.\n`,
    );
    print(textTable([["Workload", "Quintain", "baseline", "against it", "target"], ...lines], 1, ""));
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** A fresh build, laid out as the package is. */
class Program {
  readonly file: string;

  constructor(private readonly root: string) {
    this.file = join(root, "dist/quintain.js");
  }

  async build(): Promise<this> {
    writeFileSync(join(this.root, "peak.cjs"), TELL_PEAK);
    await buildProgram(layOutPackage(this.root));
    return this;
  }

  /** The median time and the median peak, where a run is short enough to repeat. */
  async run(sim: object, workers = 2): Promise<Run> {
    const first = await this.runOnce(sim, workers);
    if (first.seconds > SHORT_SECONDS) return first;
    const runs = [first];
    while (runs.length < RUNS) runs.push(await this.runOnce(sim, workers));
    if (runs.some(({ csv }) => csv !== first.csv)) throw new Error("two runs of one sim gave different results");
    const medianOf = (figure: "seconds" | "megabytes") => median(runs.map((run) => run[figure]));
    return { seconds: medianOf("seconds"), megabytes: medianOf("megabytes"), csv: first.csv, isSingle: false };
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

async function node(...args: string[]): Promise<{ seconds: number; stderr: string }> {
  const start = performance.now();
  const { stderr } = await promisify(execFile)(process.execPath, args);
  return { seconds: (performance.now() - start) / 1000, stderr };
}

async function startUp({ file }: Program): Promise<Line[]> {
  const commands = [
    ["--eval", ""],
    [file, "--help"],
    [file, "dice", "2d6+3"],
  ];
  const times = commands.map((): number[] => []);
  // In turn, so that a slow spell of the machine falls on all alike.
  for (let run = 0; run < STARTS; run++)
    for (const [index, args] of commands.entries()) times[index]!.push((await node(...args)).seconds * 1000);
  const [empty, ...ours] = times.map((each) => Math.round(median(each)));
  return ours.map((time, index) => [
    `quintain ${commands[index + 1]!.slice(1).join(" ")}`,
    `${time} ms`,
    `empty Node: ${empty} ms`,
    `+${time - empty!} ms`,
    "+100 ms at most",
  ]);
}

async function manyCells(program: Program, { what, sim, key, others, metric }: Sweep): Promise<Line[]> {
  const sweepOf = async (values: string, cells: number) => {
    const run = await program.run({ ...sim, sweep: { [key]: values, ...others } });
    const found = run.csv.split(`,${metric},`).length - 1;
    if (found !== cells) throw new Error(`the CSV has ${found} cells, and should have ${cells}`);
    return run;
  };
  const tenth = await sweepOf("10..11", 10_000);
  return growth(what, await sweepOf("1..20", 100_000), tenth);
}

async function manyTrials(program: Program): Promise<Line[]> {
  const cellOf = async (trials: number) => {
    const run = await program.run({ ...SAP, trials });
    const value = Number(/,knocked_out,([^,]+)/.exec(run.csv)![1]);
    const [metric, exact] = KNOCKED_OUT;
    checkMean(metric, value, exact, Math.sqrt((exact * (1 - exact)) / trials));
    return run;
  };
  const tenth = await cellOf(100_000_000);
  return growth("A billion trials in one cell", await cellOf(1_000_000_000), tenth);
}

function growth(what: string, whole: Run, tenth: Run): Line[] {
  const size = ({ megabytes }: Run) => `${megabytes.toFixed(0)} MB`;
  return [
    [what, time(whole), `a tenth: ${time(tenth)}`, ratio(whole.seconds, tenth.seconds), "11× at most"],
    ["  its peak memory", size(whole), `a tenth: ${size(tenth)}`, ratio(whole.megabytes, tenth.megabytes), "500 MB"],
  ];
}

async function secondWorker(program: Program, what: string, sim: object): Promise<Line> {
  const [one, two] = [await program.run(sim, 1), await program.run(sim, 2)];
  if (one.csv !== two.csv) throw new Error(`${what}: one worker and two gave different results`);
  return [`${what}, two workers`, time(two), `one: ${time(one)}`, ratio(one.seconds, two.seconds), "1.7× at least"];
}

function time({ seconds, isSingle }: Run): string {
  return `${seconds.toFixed(1)} s${isSingle ? "*" : ""}`;
}

function ratio(figure: number, baseline: number): string {
  return `${(figure / baseline).toFixed(2)}×`;
}
