import { remoteExecutor, type Task, type TaskResult, taskRunner } from "../../analysis/worker-tasks.ts";
import { InputError, isBadInput } from "../../document/input-error.ts";
import { Library } from "../../study/library.ts";
import { readSim } from "../../study/read/read-sim.ts";
import { Helpers } from "./helpers.ts";
import { aimedAtReviewed, type Executors, judgeSim } from "./judge.ts";
import { describeManeuver } from "./maneuver-facts.ts";
import { playSim, solveSim } from "./play.ts";
import type { FromWorker, JobKind, Jobs, ToWorker } from "./protocol.ts";
import { recountFight } from "./told-fight.ts";

/** A job yields its replies, and nothing wherever it can be stopped. */
type Job<Kind extends JobKind> = (
  input: Jobs[Kind]["input"],
  library: Library,
  executors: Executors,
) => Iterable<Jobs[Kind]["reply"] | undefined> | AsyncIterable<Jobs[Kind]["reply"]>;

export const JOBS: { [Kind in JobKind]: Job<Kind> } = {
  play({ source, metric }, library, executors) {
    const sim = readSim(aimedAtReviewed(source), library);
    return sim.isBalance ? judgeSim(sim, metric, library, executors) : playSim(sim, metric);
  },
  recount: (input, library) => [recountFight(input, library)],
  solve: solveSim,
  describe: (input, library) => [describeManeuver(input, library)],
};

const LONGEST_STRETCH_MS = 8;

/** The worker's side: does one job at a time, and drops it when another comes. */
export function listen(): void {
  let library: Library;
  let helpers: Helpers;
  let doTask: (task: Task) => TaskResult;
  let latest = 0;
  const tell = (message: FromWorker) => postMessage(message);
  self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    if ("files" in data) {
      library = new Library(data.files);
      helpers = new Helpers(data);
      doTask = taskRunner(library);
      return;
    }
    if ("task" in data) return postMessage(doTask(data.task));
    const { id, job } = data;
    latest = id;
    helpers.dismiss();
    tell({ id });
    if (!job) return;
    // Of a job that has been dropped, no more is done or heard.
    const here = remoteExecutor(2, async (task) => {
      await pause();
      return id === latest ? doTask(task) : new Promise(() => {});
    });
    const executors = { here, everywhere: helpers.executor() };
    try {
      await pause();
      let since = performance.now();
      for await (const reply of id === latest ? JOBS[job.kind](job.input as never, library, executors) : []) {
        if (reply) tell({ id, reply });
        if (performance.now() - since < LONGEST_STRETCH_MS) continue;
        await pause();
        if (id !== latest) return;
        since = performance.now();
      }
    } catch (error) {
      const message = isBadInput(error) ? error.message : `Quintain could not work this out: ${error}`;
      const origin = error instanceof InputError ? error.origin : undefined;
      tell({ id, fault: { message, origin } });
    }
  };
}

/** Lets other messages in, without the delay that a timer would add. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}
