import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "simple-statistics";
import { print, textTable } from "../src/cli/terminal.ts";
import { node, Program, RUNS, type Run } from "./built-program.ts";
import { checkMean } from "./harness.ts";
import { KNOCKED_OUT, SAP_CELL } from "./workloads.ts";

const STARTS = 11;
const SAP = { maneuvers: ["sap"], ...SAP_CELL };

/** The costliest cell has four times the creatures of the cheapest, each with sixty times the hit points. */
const UNEQUAL = {
  sides: { a: ["fighter"], b: ["fighter"] },
  sweep: { "a.count": [1, 4], "b.count": [1, 4], "a.hp": [1, 60], "b.hp": [1, 60] },
  trials: 350_000,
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
      await unequalCells(program),
    ];
    print(
      `The built program, on ${availableParallelism()} cores. Start-up is the median of ${STARTS} runs, and the rest of ${RUNS}; * marks a single run.\n`,
    );
    print(textTable([["Workload", "Quintain", "baseline", "against it", "target"], ...lines], 1, ""));
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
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
  const sweepOf = (values: string) => ({ ...sim, sweep: { [key]: values, ...others } });
  const [whole, tenth] = await program.runEach([sweepOf("1..20"), 2], [sweepOf("10..11"), 2]);
  const cells = [whole!, tenth!].map(({ csv }) => csv.split(`,${metric},`).length - 1);
  if (cells.join() !== "100000,10000") throw new Error(`${what}: the CSV files have ${cells.join(" and ")} cells`);
  return growth(what, whole!, tenth!);
}

async function manyTrials(program: Program): Promise<Line[]> {
  const [metric, exact] = KNOCKED_OUT;
  const tasks = [
    [1e9, 2],
    [1e8, 2],
    [1e9, 1],
  ] as const;
  const runs = await program.runEach(
    ...tasks.map(([trials, workers]): [object, number] => [{ ...SAP, trials }, workers]),
  );
  runs.forEach(({ csv }, index) => {
    const value = Number(new RegExp(`,${metric},([^,]+)`).exec(csv)![1]);
    checkMean(metric, value, exact, Math.sqrt((exact * (1 - exact)) / tasks[index]![0]));
  });
  const [whole, tenth, alone] = runs as [Run, Run, Run];
  return [...growth("A billion trials in one cell", whole, tenth), secondWorker("  on two workers", alone, whole)];
}

async function unequalCells(program: Program): Promise<Line> {
  const [one, two] = await program.runEach([UNEQUAL, 1], [UNEQUAL, 2]);
  return secondWorker("16 fights of very unequal cost, on two workers", one!, two!);
}

function growth(what: string, whole: Run, tenth: Run): Line[] {
  const size = ({ megabytes }: Run) => `${megabytes.toFixed(0)} MB`;
  return [
    [what, time(whole), `a tenth: ${time(tenth)}`, ratio(whole.seconds, tenth.seconds), "11× at most"],
    ["  its peak memory", size(whole), `a tenth: ${size(tenth)}`, ratio(whole.megabytes, tenth.megabytes), "500 MB"],
  ];
}

function secondWorker(what: string, one: Run, two: Run): Line {
  if (one.csv !== two.csv) throw new Error(`${what}: one worker and two gave different results`);
  return [what, time(two), `one: ${time(one)}`, ratio(one.seconds, two.seconds), "1.7× at least"];
}

function time({ seconds, isSingle }: Run): string {
  return `${seconds.toFixed(1)} s${isSingle ? "*" : ""}`;
}

function ratio(figure: number, baseline: number): string {
  return `${(figure / baseline).toFixed(2)}×`;
}
