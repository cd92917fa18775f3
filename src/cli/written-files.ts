import { dirname, relative } from "node:path";
import { claimStampedFile, writeStampedFile } from "../node/generated-file.ts";

/** The path by which one file names another. */
export function relativePath(naming: string, named: string): string {
  return relative(dirname(naming), named).replaceAll("\\", "/");
}

/** Finds out, before any work, whether the file may be replaced. Returns what writes it, which looks again. */
export function houseRuleWriter(file: string, command: string): (text: string) => void {
  const claim = () => claimStampedFile(file, "Choose another with --write.");
  claim();
  return (text) => {
    claim();
    writeStampedFile(file, command, text);
  };
}
