import { randomBytes } from "node:crypto";
import { readdirSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "./fingerprint.ts";
import { unlessRefused } from "./on-disk.ts";
import { linesOf } from "./read-pieces.ts";
import { parseJson } from "./read-text.ts";
import { UnitStore } from "./unit-store.ts";

const FOLDER = ".quintain-resume";
const FLUSH_MILLISECONDS = 250;

/** Keeps each finished unit on disk until the run is done, so that one which is stopped can go on from there. */
export class Journal {
  private readonly folder: string;
  private readonly stores = new Map<string, UnitStore>();
  private readonly flush = () => {
    for (const store of this.stores.values()) store.flush();
  };
  private readonly timer = setInterval(this.flush, FLUSH_MILLISECONDS).unref();

  constructor(out: string) {
    this.folder = join(out, FOLDER);
    process.once("exit", this.flush);
  }

  /**
   * A store that begins with what stopped runs left. `study` says whose units they are, and `fingerprint` covers all that
   * they depend on.
   */
  open(study: string, fingerprint: string, units: number): UnitStore {
    const mark = hashOf([study]);
    const earlier = this.filesOf(mark, fingerprint);
    const name = `${mark}-${fingerprint}-${randomBytes(4).toString("hex")}.jsonl`;
    const store = new UnitStore(join(this.folder, name), units);
    this.stores.set(mark, store);
    for (const file of earlier) {
      unlessRefused(() => {
        copyUnits(file, store);
        if (store.flush()) rmSync(file);
      });
    }
    return store;
  }

  /** Writes no more. What is on disk stays, for the next run. */
  abandon(): void {
    clearInterval(this.timer);
    process.off("exit", this.flush);
    for (const store of this.stores.values()) store.close();
  }

  /** Also removes what earlier runs of these studies left under other inputs. */
  clear(): void {
    this.abandon();
    unlessRefused(() => {
      for (const mark of this.stores.keys()) for (const file of this.filesOf(mark)) rmSync(file);
      rmdirSync(this.folder);
    });
  }

  private filesOf(mark: string, fingerprint = "[0-9a-f]{16}"): string[] {
    const pattern = new RegExp(`^${mark}-${fingerprint}(-[0-9a-f]{8})?\\.jsonl$`);
    const names = unlessRefused(() => readdirSync(this.folder)) ?? [];
    return names.filter((name) => pattern.test(name)).map((name) => join(this.folder, name));
  }
}

function copyUnits(file: string, store: UnitStore): void {
  for (const line of linesOf(file)) {
    const [, index, json] = /^\[(\d+),(.*)\]\n?$/s.exec(line) ?? [];
    // A kill can cut a line short.
    if (json && parseJson(json)) store.put(Number(index), json);
  }
}
