import { Unzip, UnzipInflate } from "fflate";
import { pastLimit, SHEET_LIMITS } from "./sheet.ts";

/** Deflate packs about a thousand to one at most, so one step cannot go far past the limit. */
const STEP_BYTES = 4096;

/** The XML parts of a workbook. It counts the bytes that come out, since the sizes that a zip declares can be false. */
export function unpackXml(bytes: Uint8Array, file: string): Map<string, string> {
  const parts = new Map<string, string>();
  let [unpacked, begun, unfinished] = [0, 0, 0];
  let fault: Error | undefined;
  const unzip = new Unzip((part) => {
    begun++;
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const decoder = new TextDecoder();
    let text = "";
    unfinished++;
    part.ondata = (error, data, isLast) => {
      if (error) {
        fault = error;
        return;
      }
      unpacked += data.length;
      text += decoder.decode(data, { stream: !isLast });
      if (!isLast) return;
      parts.set(part.name, text);
      unfinished--;
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (unpacked > SHEET_LIMITS.unpackedBytes) {
      throw pastLimit("a workbook", SHEET_LIMITS.unpackedBytes, "bytes when unpacked", { file });
    }
    if (begun > SHEET_LIMITS.parts) throw pastLimit("a workbook", SHEET_LIMITS.parts, "parts", { file });
    if (fault) throw fault;
  }
  if (unfinished > 0) throw new Error("the archive is cut short");
  return parts;
}
