import { existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { join, parse, relative, resolve, sep } from "node:path";
import { type Baseline, isBaselineText, parseBaseline, refuseNewer } from "../analysis/gate/baseline.ts";
import { InputError } from "../document/input-error.ts";
import type { SimSource } from "../study/sim.ts";
import { hashOf } from "./fingerprint.ts";
import { onDisk } from "./on-disk.ts";
import { readText } from "./read-text.ts";
import { writeTogether } from "./whole-files.ts";

/** A file for each sim. Each is whole in itself, so no kill can leave one that disagrees with another. */
export class BaselineFolder {
  constructor(readonly path: string) {}

  read({ name }: SimSource, recordWith: string): Baseline {
    const file = this.fileOf(name);
    if (!existsSync(file))
      throw new InputError(`there is no baseline for ${name}. Record one with: ${recordWith}`, { file });
    return parseBaseline(this.textOf(file), file);
  }

  /** Refuses, before any work, to replace what is not a baseline of ours. */
  claim({ name }: SimSource): void {
    const file = this.fileOf(name);
    if (!onDisk(file, "read it", () => lstatSync(file, { throwIfNoEntry: false }))) return;
    const text = this.textOf(file);
    // A merge conflict may stand before our mark.
    if (text.trim() && !isBaselineText(text.replace(/^<{7} .*\r?\n/, ""))) {
      throw new InputError(
        "this is not a baseline, so Quintain will not replace it. Move it, or choose another --baseline.",
        { file },
      );
    }
    refuseNewer(text, file);
  }

  /** How a baseline names its sim, so that it holds wherever the repository is checked out. */
  sourceOf({ file }: SimSource): string {
    return relative(this.path, file).replaceAll("\\", "/");
  }

  /** The baselines of sims that were in these folders, and are not among those there now. */
  orphans(folders: readonly string[], sources: readonly SimSource[]): string[] {
    if (folders.length === 0 || !existsSync(this.path)) return [];
    const names = readdirSync(this.path, { withFileTypes: true }).flatMap(
      (entry) => (entry.isFile() && /^(.+)\.json$/.exec(entry.name)?.[1]) || [],
    );
    return names.sort().filter((name) => {
      const text = sources.some((source) => source.name === name) ? "" : this.textOf(this.fileOf(name));
      if (!isBaselineText(text)) return false;
      const sim = resolve(this.path, parseBaseline(text, this.fileOf(name)).source);
      // Under another name than its sim's, it is a copy that someone made.
      return parse(sim).name === name && folders.some((folder) => sim.startsWith(resolve(folder) + sep));
    });
  }

  /** Returns the names of those that differ from what was there. No file is replaced until all are on the disk. */
  write(texts: ReadonlyMap<string, string>, removed: readonly string[]): string[] {
    const isSame = (file: string, text: string) => existsSync(file) && hashOf([this.textOf(file)]) === hashOf([text]);
    const changed = [...texts].filter(([name, text]) => !isSame(this.fileOf(name), text));
    writeTogether(changed.map(([name, text]) => [this.fileOf(name), text]));
    for (const name of removed) onDisk(this.fileOf(name), "remove it", () => rmSync(this.fileOf(name)));
    return changed.map(([name]) => name);
  }

  private fileOf(name: string): string {
    return join(this.path, `${name}.json`);
  }

  private textOf(file: string): string {
    return readText(file, Number.POSITIVE_INFINITY);
  }
}
