import { toBase64url } from "@exodus/bytes/base64.js";
import { concatBytes } from "@noble/hashes/utils.js";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";

const STEP = 0x4000;

/** JSON, deflated, in letters that are safe in a URL and in a script tag. */
export function pack(data: unknown): string {
  return toBase64url(deflateSync(strToU8(JSON.stringify(data))));
}

export class TooBig extends Error {}

/** Inflates a little at a time, so that a small text cannot unpack to more than `mostBytes`. */
export function unpack(text: string, mostBytes = Infinity): unknown {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((part) => {
    size += part.length;
    if (size > mostBytes) throw new TooBig();
    parts.push(part);
  });
  for (let at = 0; at < bytes.length; at += STEP)
    inflater.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return JSON.parse(strFromU8(concatBytes(...parts)));
}
