import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../document/input-error.ts";
import { suggest } from "../formula/nearest.ts";
import { onDisk } from "./on-disk.ts";

/** The file itself, or the files of a kind in the folder at any depth, but for hidden ones and the reports. */
export function filesAt(path: string, kind: RegExp, reportFolder?: string): string[] {
  if (!existsSync(path))
    throw new InputError(`there is no such file or folder. ${nearestFile(path, kind)}`.trim(), { file: path });
  if (!statSync(path).isDirectory()) return [path];
  return onDisk(path, "read it", () => walk(path, kind, reportFolder && resolve(reportFolder)));
}

export function nearestFile(path: string, kind: RegExp): string {
  const folder = dirname(path);
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  const nearby = names.filter((name) => kind.test(name)).map((name) => join(folder, name));
  return suggest(path, nearby).replace(/ Expected.*/, "");
}

function walk(folder: string, kind: RegExp, skipped: string | undefined): string[] {
  return (
    readdirSync(folder, { withFileTypes: true })
      // A spreadsheet that is open has a lock file beside it, whose name starts with ~$.
      .filter(({ name }) => !/^(\.|~\$)/.test(name) && name !== "node_modules")
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return resolve(path) === skipped ? [] : walk(path, kind, skipped);
        return kind.test(entry.name) ? [path] : [];
      })
  );
}
