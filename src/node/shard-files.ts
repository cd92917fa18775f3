import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Shard } from "../analysis/studies.ts";
import { InputError } from "../document/input-error.ts";
import type { Method } from "../study/run/measure.ts";
import type { SimSource } from "../study/sim.ts";
import { filesAt } from "./find-files.ts";
import { hashOf } from "./fingerprint.ts";
import { NOT_OURS, onDisk } from "./on-disk.ts";
import { linesOf } from "./read-pieces.ts";
import type { Format } from "./report-writer.ts";
import type { UnitStore } from "./unit-store.ts";
import { writeTogether } from "./whole-files.ts";

const FORMAT = "quintain shard";
const VERSION = 1;
const MARK = `{"format":"${FORMAT}"`;
const SHARD_FILE = /^shard-\d+-of-\d+\.jsonl$/;

/** All that `merge` needs to finish the command, with no sim files at hand. */
interface ShardHeader extends Shard {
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

export function shardFile(out: string, { number, of }: Shard): string {
  return join(out, `shard-${number}-of-${of}.jsonl`);
}

export function claimShardFile(file: string): void {
  if (existsSync(file) && !firstLineOf(file).startsWith(MARK)) throw new InputError(NOT_OURS, { file });
}

/** A header, a line for each unit as `[study,index,unit]`, and a hash of all those. There is a store for each study. */
export function writeShard(file: string, header: ShardHeader, stores: readonly UnitStore[]): void {
  function* lines() {
    yield `${JSON.stringify({ format: FORMAT, version: VERSION, ...header })}\n`;
    for (const [study, store] of stores.entries()) yield* store.lines(study);
  }
  function* sealed() {
    yield* lines();
    yield `${JSON.stringify({ hash: hashOf(lines()) })}\n`;
  }
  writeTogether([[file, sealed()]]);
}

/** Refuses a set that is not each shard of one run, once. */
export function readShards(paths: readonly string[]): { header: ShardHeader; files: string[] } {
  const shards = paths.flatMap((path) => filesAt(path, SHARD_FILE)).map((file) => ({ file, header: readShard(file) }));
  const ofAll = { file: paths.join(", ") };
  const [first] = shards;
  if (!first) throw new InputError("there is no shard here; run or check writes one with --shard I/N", ofAll);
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
  const these = missing.length === 1 ? "this is" : "these are";
  if (missing.length > 0) throw new InputError(`of ${of} shards, ${these} missing: ${missing.join(", ")}`, ofAll);
  return { header: shards.find(({ header }) => header.number === 1)!.header, files: shards.map(({ file }) => file) };
}

/** For a file that `readShards` has passed. There is a store for each study. */
export function copyShardUnits(file: string, stores: readonly UnitStore[]): void {
  onDisk(file, "read it", () => {
    for (const line of linesOf(file)) {
      const [, study, index, json] = /^\[(\d+),(\d+),(.*)\]\r?\n$/s.exec(line) ?? [];
      if (json) stores[Number(study)]!.put(Number(index), json);
    }
  });
}

function readShard(file: string): ShardHeader {
  const first = firstLineOf(file);
  if (!first.startsWith(MARK)) throw new InputError("this is not a shard", { file });
  if (!first.startsWith(`${MARK},"version":${VERSION},`))
    throw new InputError("another version of Quintain wrote this shard", { file });
  let last = "";
  function* allButLast() {
    for (const line of linesOf(file)) {
      yield last;
      last = line;
    }
  }
  const hash = onDisk(file, "read it", () => hashOf(allButLast()));
  if (last.trim() !== JSON.stringify({ hash }))
    throw new InputError("this shard is cut short or damaged; run it again", { file });
  return JSON.parse(first);
}

function firstLineOf(file: string): string {
  return onDisk(file, "read it", () => {
    const [first = ""] = linesOf(file);
    return first;
  });
}
