import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { hashOf } from "./fingerprint.ts";
import { onDisk } from "./on-disk.ts";

export type Content = string | Uint8Array | Iterable<string>;

const WRITE_SIZE = 1 << 16;
const HOST = hashOf([hostname()]).slice(0, 8);
/** Starts the name of whatever this process has not finished writing. */
export const UNFINISHED = `.quintain-unfinished-${HOST}-${process.pid}-`;

/** Removes what a killed run left. Another machine that shares the folder may still be writing its own. */
export function sweepUnfinished(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = new RegExp(`^\\.quintain-unfinished-${HOST}-(\\d+)-`).exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** In pieces, so that a huge file is never all in memory. */
export function writeContent(path: string, content: Content, mustLast = false): void {
  const handle = openSync(path, "w");
  try {
    const isWhole = typeof content === "string" || content instanceof Uint8Array;
    for (const piece of isWhole ? [content] : inLargePieces(content)) writeFileSync(handle, piece);
    if (mustLast) fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** Joins small pieces, since each write is a call to the system. */
export function* inLargePieces(pieces: Iterable<string>): Generator<string> {
  let pending = "";
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < WRITE_SIZE) continue;
    yield pending;
    pending = "";
  }
  yield pending;
}

/** Each file is either as it was or whole, whatever goes wrong, and none is replaced until all are written. */
export function writeTogether(files: readonly [file: string, content: Content][]): void {
  const beside = (file: string) => join(dirname(file), UNFINISHED + basename(file));
  const begun: string[] = [];
  try {
    for (const [file, content] of files) {
      onDisk(file, "write it", () => {
        mkdirSync(dirname(file), { recursive: true });
        sweepUnfinished(dirname(file));
        begun.push(beside(file));
        writeContent(beside(file), content, true);
      });
    }
    for (const [file] of files) onDisk(file, "write it", () => renameSync(beside(file), file));
    begun.length = 0;
  } finally {
    for (const path of begun) if (existsSync(path)) rmSync(path);
  }
}

/** Finds out, before any work, that a folder cannot be written. */
export function checkWritable(folder: string): void {
  onDisk(folder, "write there", () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
}
