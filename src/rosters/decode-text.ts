/** Text in whichever encoding an editor or a spreadsheet saved it. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Streaming avoids a shortcut in some Node versions that reads this encoding as Latin-1, and so loses ’ and –.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
