import { closeSync, openSync, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";

const READ_SIZE = 1 << 16;

/** Each piece is good only until the next is asked for. */
export function* piecesOf(path: string): Generator<Uint8Array> {
  const handle = openSync(path, "r");
  const buffer = Buffer.allocUnsafe(READ_SIZE);
  try {
    for (let size = readSync(handle, buffer); size > 0; size = readSync(handle, buffer)) yield buffer.subarray(0, size);
  } finally {
    closeSync(handle);
  }
}

/** Each line keeps its line break, which the last may lack. */
export function* linesOf(path: string): Generator<string> {
  const decoder = new StringDecoder("utf8");
  let begun = "";
  for (const piece of piecesOf(path)) {
    const parts = decoder.write(piece).split("\n");
    for (const end of parts.slice(0, -1)) {
      yield `${begun}${end}\n`;
      begun = "";
    }
    begun += parts.at(-1);
  }
  begun += decoder.end();
  if (begun) yield begun;
}
