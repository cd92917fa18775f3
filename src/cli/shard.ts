import { hasPassed, type StudyCheck } from "../analysis/gate/gate.ts";
import { type Shard, streamStudy } from "../analysis/studies.ts";
import { InputError } from "../document/input-error.ts";
import { count, counted } from "../formula/counts.ts";
import { hashOf, programFingerprint, sourceFingerprint } from "../node/fingerprint.ts";
import { claimShardFile, shardFile, writeShard } from "../node/shard-files.ts";
import type { UnitStore } from "../node/unit-store.ts";
import { checkWritable } from "../node/whole-files.ts";
import { gateBlocks, gateData } from "../report/gate/gate.ts";
import { CHECK_FAILED } from "./exit-status.ts";
import type { Gate } from "./gate.ts";
import type { Session } from "./session.ts";
import { withStudies } from "./studies.ts";
import { blocksText, print, remark } from "./terminal.ts";

const MOST_SHARDS = 10_000;

function readShardFlag(written: string): Shard {
  const [, number = 0, of = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(written)?.map(Number) ?? [];
  if (number >= 1 && number <= of && of <= MOST_SHARDS) return { number, of };
  throw new InputError(
    `expected I/N such as 2/4, with I from 1 to N and N at most ${count(MOST_SHARDS)}, but got "${written}"`,
    { file: "--shard" },
  );
}

export async function runShard(session: Session, flag: string, gate?: Gate): Promise<void> {
  const { library, plans, method, formats, options } = session;
  const shard = readShardFlag(flag);
  const file = shardFile(options.out, shard);
  checkWritable(options.out);
  claimShardFile(file);
  const sources = plans.map(({ sim }) => sim.source);
  const inputs = {
    Quintain: programFingerprint(library.files),
    command: `${gate ? "check" : "run"} ${method}`,
    "sims or flags": hashOf(sources.map(sourceFingerprint)),
    baseline: gate?.fingerprint ?? "",
  };
  let cells = 0;
  const checks: StudyCheck[] = [];
  await withStudies(session, { shard, gate }, async (studies) => {
    const stores: UnitStore[] = [];
    for await (const { plan, finished } of studies) {
      stores.push(finished);
      const own = { ...plan, units: plan.units.filter(({ index }) => finished.has(index)) };
      cells += own.units.length;
      if (gate && own.units.length > 0) checks.push(gate.checkPart(plan, streamStudy(own, finished).whole()));
    }
    writeShard(file, { ...shard, inputs, formats, method, sources, gate: gate?.setup }, stores);
  });

  const report = gate?.report(checks);
  if (report && !hasPassed(report)) process.exitCode = CHECK_FAILED;
  if (options.json) print(JSON.stringify({ file, ...shard, cells, ...(report && { check: gateData(report) }) }));
  else if (report && !hasPassed(report)) print(blocksText(gateBlocks(report)));
  const rest = gate ? "joins the shards, and judges removed cells and expectations" : "joins the shards";
  if (!options.quiet) remark(`Wrote ${counted(cells, "cell")} to ${file}. "quintain merge" ${rest}.`);
}
