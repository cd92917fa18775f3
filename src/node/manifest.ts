import { existsSync } from "node:fs";
import { array, type InferOutput, is, object, optional, record, string } from "valibot";
import { InputError } from "../document/input-error.ts";
import { parseJson, readText } from "./read-text.ts";

export const MANIFEST_FILE = ".quintain-files.json";
/** A check covers every study, so its files are at the top. */
export const CHECK_FOLDER = ".";

/** What Quintain wrote in one study's folder. */
const LISTING = object({
  /** A mark of the results that its files show. */
  fingerprint: optional(string()),
  files: array(string()),
  /** By file, the contents that are ours. A listing with none vouches for its files by name alone. */
  hashes: optional(record(string(), array(string()))),
});
export type Listing = InferOutput<typeof LISTING>;

/** By the study's folder. */
export type Manifest = Map<string, Listing>;

export function listingOf(fingerprint: string, hashes: Record<string, string[]>): Listing {
  const files = Object.keys(hashes).sort();
  return { fingerprint, files, hashes: Object.fromEntries(files.map((file) => [file, hashes[file]!])) };
}

export function manifestText(manifest: Manifest): string {
  return `${JSON.stringify(Object.fromEntries(manifest), null, 2)}\n`;
}

/** Refuses a damaged one, since to write over it would disown every report that it lists. */
export function readManifest(file: string): Manifest {
  if (!existsSync(file)) return new Map();
  const parsed = parseJson(readText(file, Number.POSITIVE_INFINITY));
  if (Array.isArray(parsed) || !is(record(string(), LISTING), parsed))
    throw new InputError(
      "this list of the reports that Quintain wrote is damaged. Restore it, or delete it and those reports, or choose another --out.",
      { file },
    );
  // A listing that reaches out of its folder vouches for nothing.
  return new Map(
    Object.entries(parsed).filter(([, { files }]) => files.every((name) => /^[^./\\][^/\\]*$/.test(name))),
  );
}
