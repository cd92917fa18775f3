import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, type Origin } from "../document/input-error.ts";
import { count } from "../formula/counts.ts";
import { ATTACHMENT_BYTE_LIMIT, type Attachment, loadAttachment } from "../rosters/attachment.ts";
import type { Includes } from "../study/read/includes.ts";
import { includesOf, missingAttachment } from "../study/read/sim-keys.ts";
import type { SimSource } from "../study/sim.ts";
import { nearestFile } from "./find-files.ts";
import { readBytes } from "./read-text.ts";

/** A file that a sim names is missing or cannot be read. */
export class NamedFileFault extends InputError {
  constructor(
    problem: string,
    origin: Origin | undefined,
    /** That one, and those on the way to it. */
    readonly files: string[],
  ) {
    super(problem, origin);
  }
}

async function readAttachment(file: string, path: string): Promise<Attachment> {
  const tooLarge = `such a file is limited to ${count(ATTACHMENT_BYTE_LIMIT)} bytes`;
  return loadAttachment(readBytes(file, ATTACHMENT_BYTE_LIMIT, tooLarge, path), file);
}

/** Reads the files that a sim names, and those that they name. `root` is where the sim's own path starts from. */
export async function withAttachments(source: SimSource, root = "."): Promise<SimSource> {
  const missing = missingAttachment(source);
  if (!missing) return source;
  const { file, origin } = missing;
  const path = resolve(origin?.line === undefined ? "." : root, file);
  const named = [...Object.keys(source.attachments ?? {}), file];
  if (!existsSync(path))
    throw new NamedFileFault(`there is no file ${file}. ${nearestFile(file, /\./)}`, origin, named);
  const attachment = await readAttachment(file, path).catch((error) => {
    throw error instanceof InputError ? new NamedFileFault(error.problem, error.origin, named) : error;
  });
  return withAttachments({ ...source, attachments: { ...source.attachments, [file]: attachment } }, root);
}

/** What some flags bring in, each given as its name, the sim's key that it stands for, and a path. */
export async function includesNamed(
  ...named: [flag: string, key: string, path: string | undefined][]
): Promise<Includes> {
  const overrides = named.flatMap(([flag, key, path]) =>
    path === undefined ? [] : { flag, key, value: JSON.stringify(path) },
  );
  return includesOf(await withAttachments({ name: "", file: "the flags", text: "", overrides }));
}
