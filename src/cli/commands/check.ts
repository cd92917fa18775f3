import { BaselineFolder } from "../../node/baseline-folder.ts";
import { simFolders } from "../../node/sim-files.ts";
import { shellCommand } from "../../report/shell.ts";
import { parseOverride } from "../../study/read/overrides.ts";
import { DEFAULT_BASELINE } from "../defaults.ts";
import { Gate } from "../gate.ts";
import { openSession, type RunOptions } from "../session.ts";
import { runShard } from "../shard.ts";
import { pageLimitFor, runAndReport, type ShardOptions } from "./run.ts";

export interface BaselineOptions extends RunOptions {
  baseline: string;
}

export async function check(paths: string[], options: BaselineOptions & ShardOptions): Promise<void> {
  const session = await openSession(paths, options, [], pageLimitFor(options));
  const { plans, method } = session;
  const removedSims = new BaselineFolder(options.baseline).orphans(
    simFolders(paths, options.set),
    plans.map(({ sim }) => sim.source),
  );
  const setup = { folder: options.baseline, acceptWith: acceptCommand(paths, options), removedSims };
  const gate = new Gate(setup, plans, method);
  await (options.shard === undefined ? runAndReport(session, gate) : runShard(session, options.shard, gate));
}

/**
 * With the flags that change what is recorded. The seed is left out, since a baseline on any other does as well. So are
 * the trials and `--method sample`, or accepting a quick check would weaken the baseline.
 */
function acceptCommand(paths: string[], { baseline, method, set = [] }: BaselineOptions): string {
  const flags = [
    ...(baseline === DEFAULT_BASELINE ? [] : ["--baseline", baseline]),
    ...(method === "exact" ? ["--method", method] : []),
    ...set.filter((each) => parseOverride(each).key.toLowerCase() !== "trials").flatMap((each) => ["--set", each]),
  ];
  const words = paths.some((path) => path.startsWith("-")) ? [...flags, "--", ...paths] : [...paths, ...flags];
  const program = process.env.npm_lifecycle_event === "quintain" ? "npm run -s quintain --" : "quintain";
  return `${program} ${shellCommand(["baseline", ...words])}`;
}
