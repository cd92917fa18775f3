import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Shard } from "../analysis/studies.ts";
import { InputError } from "../engine/input-error.ts";
import type { Method } from "../study/measure.ts";
import type { Finished } from "../study/run-study.ts";
import type { SimSource } from "../study/sim.ts";
import { filesAt } from "./find-files.ts";
import { hashOf } from "./fingerprint.ts";
import { onDisk } from "./read-text.ts";
import type { Format } from "./report-writer.ts";
import { writeTogether } from "./whole-files.ts";

const FORMAT = "quintain shard";
const VERSION = 1;
const MARK = `{"format":"${FORMAT}"`;
const SHARD_FILE = /^shard-\d+-of-\d+\.jsonl$/;

/** All that `merge` needs to finish the command, with no sim files at hand. */
export interface ShardHeader extends Shard {
  /** Each must be the same in every shard. */
  inputs: Record<"Quintain" | "sims or flags" | "command" | "baseline", string>;
  formats: Format[];
  method: Method;
  sources: SimSource[];
  gate?: GateSetup;
}

/** How a check was asked for. */
export interface GateSetup {
  folder: string;
  acceptWith: string;
  removedSims: string[];
}

export type FinishedUnit = [study: number, unit: number, finished: Finished];

export function shardFile(out: string, { number, of }: Shard): string {
  return join(out, `shard-${number}-of-${of}.jsonl`);
}

export function claimShardFile(file: string): void {
  if (existsSync(file) && !onDisk(file, "read it", () => readFileSync(file, "utf8")).startsWith(MARK)) {
    throw new InputError(
      "Quintain did not write this file, and will not replace it. Move it, or choose another --out.",
      { file },
    );
  }
}

export function writeShard(file: string, header: ShardHeader, units: FinishedUnit[]): void {
  const lines = [{ format: FORMAT, version: VERSION, ...header }, ...units].map((line) => `${JSON.stringify(line)}\n`);
  writeTogether([[file, [...lines, `${JSON.stringify({ hash: hashOf(lines) })}\n`]]]);
}

/** Refuses a set that is not each shard of one run, once. */
export function readShards(paths: readonly string[]): { header: ShardHeader; units: FinishedUnit[] } {
  const shards = paths.flatMap((path) => filesAt(path, SHARD_FILE)).map((file) => ({ file, ...readShard(file) }));
  const [first] = shards;
  if (!first)
    throw new InputError("there is no shard here; run or check writes one with --shard I/N", {
      file: paths.join(", "),
    });
  const { of, inputs } = first.header;
  const seen = new Map<number, string>();
  for (const { file, header } of shards) {
    const [differing] =
      Object.entries(inputs).find(([name, mark]) => header.inputs[name as keyof typeof inputs] !== mark) ?? [];
    if (differing)
      throw new InputError(`this and ${first.file} are from other inputs: they differ in their ${differing}`, { file });
    if (header.of !== of)
      throw new InputError(`this is one of ${header.of} shards, and ${first.file} is one of ${of}`, { file });
    if (seen.has(header.number))
      throw new InputError(`shard ${header.number} is here twice; the other is ${seen.get(header.number)}`, { file });
    seen.set(header.number, file);
  }
  const missing = Array.from({ length: of }, (_, index) => index + 1).filter((number) => !seen.has(number));
  if (missing.length > 0)
    throw new InputError(
      `of ${of} shards, ${missing.length === 1 ? "this is" : "these are"} missing: ${missing.join(", ")}`,
      { file: paths.join(", ") },
    );
  return {
    header: shards.find(({ header }) => header.number === 1)!.header,
    units: shards.flatMap(({ units }) => units),
  };
}

function readShard(file: string): { header: ShardHeader; units: FinishedUnit[] } {
  const lines = onDisk(file, "read it", () => readFileSync(file, "utf8")).split(/(?<=\n)/);
  if (!lines[0]?.startsWith(MARK)) throw new InputError("this is not a shard", { file });
  if (!lines[0].startsWith(`${MARK},"version":${VERSION},`))
    throw new InputError("another version of Quintain wrote this shard", { file });
  if (lines.pop()?.trim() !== JSON.stringify({ hash: hashOf(lines) }))
    throw new InputError("this shard is cut short or damaged; run it again", { file });
  const [header, ...units] = lines.map((line) => JSON.parse(line));
  return { header, units };
}
