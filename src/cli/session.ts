import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { integer } from "../document/field.ts";
import { readDataFiles } from "../node/data-files.ts";
import { openExecutor } from "../node/executor.ts";
import { DASHBOARD_FILE, FORMATS, type Format } from "../node/report-writer.ts";
import { loadSims } from "../node/sim-files.ts";
import { Library } from "../study/library.ts";
import type { Plan } from "../study/plan/plan.ts";
import { planSims } from "../study/plan/plan-sims.ts";
import type { SizeCheck } from "../study/plan/sizes.ts";
import type { Executor, OnWork } from "../study/run/executor.ts";
import { METHODS, type Method } from "../study/run/measure.ts";
import type { Override } from "../study/sim.ts";
import { overridesOf, readChoice, readFlag } from "./flags.ts";
import { startProgress } from "./progress.ts";
import { remark } from "./terminal.ts";

/** The flags that every command that runs sims takes. */
export interface RunOptions {
  out: string;
  method: string;
  format: string;
  trials?: string;
  seed?: string;
  workers?: string;
  set?: string[];
  json?: boolean;
  quiet?: boolean;
}

/** The sims of one command, read and checked, with its flags. */
export interface Session {
  library: Library;
  plans: Plan[];
  method: Method;
  formats: Format[];
  workers: number | undefined;
  options: RunOptions;
}

/** Where results go, and how much is said of them. */
export type Outlet = Pick<Session, "formats"> & { options: Pick<RunOptions, "out" | "json" | "quiet"> };

export async function openSession(
  paths: string[],
  options: RunOptions,
  more: Override[] = [],
  checkSize?: SizeCheck,
): Promise<Session> {
  const method = readChoice("--method", options.method, METHODS);
  const formats = readFormats(options.format);
  const workers =
    options.workers === undefined ? undefined : readFlag("--workers", options.workers, integer(1, 1, 256, "Threads"));
  const library = new Library(readDataFiles());
  const sources = await loadSims(paths, [...overridesOf(options), ...more], options.out);
  return { library, plans: planSims(sources, library, checkSize), method, formats, workers, options };
}

export function readFormats(list: string): Format[] {
  return list.split(",").map((format) => readChoice("--format", format, FORMATS));
}

/** Does work of a known cost, with threads if it is worth them, and a progress bar. */
export async function working<T>(
  { library, workers, options }: Session,
  cost: number,
  work: (executor: Executor, progressOf: (plan: Plan) => OnWork) => Promise<T>,
): Promise<T> {
  const executor = await openExecutor(library, cost, workers);
  const progress = startProgress(cost, options.quiet ?? false);
  try {
    return await work(executor, (plan) => (done) => progress.advance(done, plan.sim.source.name));
  } finally {
    progress.stop();
    await executor.close();
  }
}

export function sayDone({ formats, options }: Outlet, what: string, folder = ""): void {
  if (options.quiet) return;
  const place = formats.includes("html")
    ? `Open ${pathToFileURL(resolve(options.out, folder, DASHBOARD_FILE))}`
    : `The results are in ${join(options.out, folder, "/")}`;
  remark(`${what} in ${process.uptime().toFixed(1)} s. ${place}`);
}
