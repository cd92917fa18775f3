import QuickLRU from "quick-lru";
import type { Library } from "../library.ts";
import { readSim } from "../read/read-sim.ts";
import type { Sim, SimSource } from "../sim.ts";

/** A kind of job that can be done in any thread. Its input and output are plain data. */
export interface Work<Input, Output> {
  name: string;
  run(sim: Sim, inputs: Input[]): Output[];
}

export interface Executor {
  /** How many batches it can work on at once. */
  concurrency: number;
  run<Input, Output>(work: Work<Input, Output>, source: SimSource, inputs: Input[]): Promise<Output[]>;
}

/** Work is counted in attacks, of which one thread plays some twenty million a second. */
export const BATCH_COST = 3_000_000;
/** So that the outputs of many small jobs are used and dropped while they are still cheap to collect. */
const BATCH_JOBS = 100;
const SIMS_KEPT = 2;

/** Told of each piece of work as it is done, by its cost. */
export type OnWork = (cost: number) => void;

export function workOnEach<Input, Output>(name: string, run: (sim: Sim, input: Input) => Output): Work<Input, Output> {
  return { name, run: (sim, inputs) => inputs.map((input) => run(sim, input)) };
}

/** Batches come from only a few sims at a time, so the latest are kept. */
export function simReader(library: Library): (source: SimSource) => Sim {
  const latest = new QuickLRU<string, Sim>({ maxSize: SIMS_KEPT });
  return (source) => {
    const key = JSON.stringify(source);
    if (!latest.has(key)) latest.set(key, library.sims.get(source) ?? readSim(source, library));
    return latest.get(key)!;
  };
}

export function inProcess(library: Library): Executor {
  const simOf = simReader(library);
  return {
    concurrency: 1,
    async run(work, source, inputs) {
      // Lets a progress bar draw, and a stopped run save its finished cells.
      await new Promise((resume) => setTimeout(resume));
      return work.run(simOf(source), inputs);
    },
  };
}

export interface Costed<Input> {
  input: Input;
  cost: number;
}

/** Does the jobs in batches of about equal cost, and hands over each output as it comes. */
export async function workThrough<Input, Output, Job extends Costed<Input>>(
  executor: Executor,
  work: Work<Input, Output>,
  source: SimSource,
  jobs: Iterable<Job>,
  take: (job: Job, output: Output) => void,
): Promise<void> {
  const queue = batches(jobs);
  const drain = async () => {
    for (const batch of queue) {
      const inputs = batch.map(({ input }) => input);
      const outputs = await executor.run(work, source, inputs);
      for (const [index, job] of batch.entries()) take(job, outputs[index]!);
    }
  };
  await Promise.all(Array.from({ length: executor.concurrency }, drain));
}

/** As `workThrough`, where all the outputs are wanted, in order. */
export async function outputsOf<Input, Output>(
  executor: Executor,
  work: Work<Input, Output>,
  source: SimSource,
  jobs: Costed<Input>[],
  onWork?: OnWork,
): Promise<Output[]> {
  const outputs = new Map<Costed<Input>, Output>();
  await workThrough(executor, work, source, jobs, (job, output) => {
    outputs.set(job, output);
    onWork?.(job.cost);
  });
  return jobs.map((job) => outputs.get(job)!);
}

export function costOf(jobs: readonly Costed<unknown>[]): number {
  return jobs.reduce((sum, { cost }) => sum + cost, 0);
}

function* batches<Job extends Costed<unknown>>(jobs: Iterable<Job>): Generator<Job[]> {
  let batch: Job[] = [];
  let cost = 0;
  for (const job of jobs) {
    batch.push(job);
    cost += job.cost;
    if (cost < BATCH_COST && batch.length < BATCH_JOBS) continue;
    yield batch;
    [batch, cost] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
