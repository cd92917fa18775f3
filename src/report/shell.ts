/** A command that a POSIX shell reads as these very words. */
export function shellCommand(words: readonly string[]): string {
  return words.map((word) => (/^[\w./:=,+@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}
