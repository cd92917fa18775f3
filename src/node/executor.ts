import { availableParallelism } from "node:os";
import { remoteExecutor } from "../analysis/worker-tasks.ts";
import type { Library } from "../study/library.ts";
import { type Executor, inProcess } from "../study/run/executor.ts";
import { WORKER_FILE } from "./package-paths.ts";

/** About a second's work; for less, starting threads costs more than it saves. Tests raise it, since theirs start from source. */
export const threading = { worthwhileWork: 20_000_000 };
/** A trial allocates nothing, so a thread can do with a quarter of Node's usual room for new objects. */
const YOUNG_HEAP_MB = 12;

export type ClosableExecutor = Executor & { close(): Promise<void> };

/** Long work goes to a worker even when only one is asked for, since a worker is bundled for speed. */
export async function openExecutor(
  library: Library,
  work: number,
  workers: number | undefined,
): Promise<ClosableExecutor> {
  if (work < threading.worthwhileWork && (workers ?? 1) === 1) return { ...inProcess(library), close: async () => {} };
  const threads = workers ?? availableParallelism();
  const { Piscina } = await import("piscina");
  const pool = new Piscina({
    filename: WORKER_FILE,
    workerData: library.files,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  // Twice as many tasks as threads, so that the next one is always waiting.
  return { ...remoteExecutor(threads * 2, (task) => pool.run(task)), close: () => pool.destroy() };
}
