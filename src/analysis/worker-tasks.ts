import { InputError, isBadInput } from "../document/input-error.ts";
import type { Library } from "../study/library.ts";
import { type Executor, simReader, type Work } from "../study/run/executor.ts";
import { MEASURING, SEARCHING } from "../study/run/measuring.ts";
import { TRAILING } from "../study/run/shared-precision.ts";
import type { SimSource } from "../study/sim.ts";
import { JUDGING, JUDGING_JOBS } from "./balance/judging.ts";
import { DIFFERENCING } from "./compare/differencing.ts";
import { SCREENING } from "./tune/screening.ts";

const WORKS = [MEASURING, SEARCHING, TRAILING, JUDGING, JUDGING_JOBS, DIFFERENCING, SCREENING] as Work<
  unknown,
  unknown
>[];

/** A batch of work, as plain data that can cross to a worker. */
export interface Task {
  work: string;
  source: SimSource;
  inputs: unknown[];
}

/** Bad input crosses back as text, since an error's class does not survive the trip. */
export type TaskResult = unknown[] | { badInput: string };

/** The worker's end. */
export function taskRunner(library: Library): (task: Task) => TaskResult {
  const simOf = simReader(library);
  return ({ work, source, inputs }) => {
    try {
      return WORKS.find(({ name }) => name === work)!.run(simOf(source), inputs);
    } catch (error) {
      if (isBadInput(error)) return { badInput: error.message };
      throw error;
    }
  };
}

/** The other end. */
export function remoteExecutor(concurrency: number, send: (task: Task) => Promise<TaskResult>): Executor {
  return {
    concurrency,
    async run<Input, Output>({ name }: Work<Input, Output>, source: SimSource, inputs: Input[]) {
      const result = await send({ work: name, source, inputs });
      if ("badInput" in result) throw new InputError(result.badInput);
      return result as Output[];
    },
  };
}
