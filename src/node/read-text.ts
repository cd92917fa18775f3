import { readFileSync, statSync } from "node:fs";
import { DOCUMENT_LIMITS } from "../engine/document.ts";
import { InputError } from "../engine/input-error.ts";
import { decodeText } from "../rosters/decode-text.ts";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EISDIR: "a folder is in the way",
  ENOTDIR: "a file stands where a folder is needed",
  EEXIST: "a file stands where a folder is needed",
};

/** Runs file operations, and turns the system's complaints into ours. */
export function onDisk<T>(file: string, doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!code || !syscall) throw error;
    throw new InputError(`cannot ${doing}: ${REASONS[code] ?? code}`, { file });
  }
}

/** Reads a file in whichever encoding an editor or a spreadsheet saved it. */
export function readText(file: string): string {
  const bytes = onDisk(file, "read it", () => {
    if (statSync(file).size > 4 * DOCUMENT_LIMITS.characters) {
      throw new InputError(`a file is limited to ${DOCUMENT_LIMITS.characters} characters`, { file });
    }
    return readFileSync(file);
  });
  return decodeText(bytes);
}
