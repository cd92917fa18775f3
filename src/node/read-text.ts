import { readFileSync, statSync } from "node:fs";
import { DOCUMENT_LIMITS } from "../document/document-syntax.ts";
import { InputError } from "../document/input-error.ts";
import { decodeText } from "../rosters/decode-text.ts";
import { onDisk } from "./on-disk.ts";

/** Refuses a larger file with the words `tooLarge`, before any of it is read. `file` is what messages call it. */
export function readBytes(file: string, mostBytes: number, tooLarge: string, path = file): Uint8Array {
  return onDisk(file, "read it", () => {
    if (statSync(path).size > mostBytes) throw new InputError(tooLarge, { file });
    return readFileSync(path);
  });
}

/** Reads a file in whichever encoding an editor or a spreadsheet saved it. */
export function readText(file: string, mostBytes = 4 * DOCUMENT_LIMITS.characters): string {
  return decodeText(readBytes(file, mostBytes, `a file is limited to ${DOCUMENT_LIMITS.characters} characters`));
}

/** Undefined where it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
