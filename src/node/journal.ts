import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Finished } from "../study/run-study.ts";
import { hashOf } from "./fingerprint.ts";
import { onDisk } from "./read-text.ts";

const FOLDER = ".quintain-resume";
const FLUSH_MILLISECONDS = 250;

/** Keeps each finished unit on disk until the run is done, so that one which is stopped can go on from there. */
export class Journal {
  private readonly folder: string;
  /** By file, the lines not yet written. */
  private readonly pending = new Map<string, string>();
  private readonly studies: string[] = [];
  private readonly timer = setInterval(() => this.flush(), FLUSH_MILLISECONDS).unref();
  private readonly flushAtExit = () => this.flush();

  constructor(out: string) {
    this.folder = join(out, FOLDER);
    process.once("exit", this.flushAtExit);
  }

  /** `study` says whose units they are, and `fingerprint` covers all that they depend on. */
  open(
    study: string,
    fingerprint: string,
  ): { earlier: Map<number, Finished>; record(unit: number, finished: Finished): void } {
    this.studies.push(hashOf([study]));
    const file = join(this.folder, `${hashOf([study])}-${fingerprint}.jsonl`);
    return {
      earlier: existsSync(file) ? readJournal(file) : new Map(),
      // The line break comes first, so that a line cut short by a kill spoils no other.
      record: (unit, finished) =>
        this.pending.set(file, `${this.pending.get(file) ?? ""}\n${JSON.stringify([unit, finished])}`),
    };
  }

  /** Writes no more. What is on disk stays, for the next run. */
  abandon(): void {
    clearInterval(this.timer);
    process.off("exit", this.flushAtExit);
    this.pending.clear();
  }

  /** Also removes what earlier runs of these studies left under other inputs. */
  clear(): void {
    this.abandon();
    if (!existsSync(this.folder)) return;
    const isOurs = (name: string) =>
      this.studies.some((study) => new RegExp(`^${study}-[0-9a-f]{16}\\.jsonl$`).test(name));
    quietly(() => {
      for (const name of readdirSync(this.folder).filter(isOurs)) rmSync(join(this.folder, name));
      rmdirSync(this.folder);
    });
  }

  private flush(): void {
    for (const [file, lines] of this.pending) {
      quietly(() => {
        mkdirSync(this.folder, { recursive: true });
        appendFileSync(file, lines);
      });
    }
    this.pending.clear();
  }
}

function readJournal(file: string): Map<number, Finished> {
  const lines = onDisk(file, "read it", () => readFileSync(file, "utf8")).split("\n");
  return new Map(
    lines.flatMap((line) => {
      try {
        return [JSON.parse(line)];
      } catch {
        return [];
      }
    }),
  );
}

/** A journal only saves time, so a disk that refuses it is left for the reports to complain of. */
function quietly(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
  }
}
