import type { Results } from "../study/results.ts";
import type { SimSource } from "../study/sim.ts";

function quoted(word: string): string {
  return /^[\w./=,:+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The method under which `run` gives these rows. */
export function methodOf({ rows }: Pick<Results, "rows">): string {
  if (rows.some(({ missing }) => missing === "too large")) return "exact";
  const methods = new Set(rows.filter(({ missing }) => !missing).map(({ method }) => method));
  return methods.size > 1 ? "auto" : ([...methods][0] ?? "sample");
}

/** For a POSIX shell. */
export function runCommand({ file, text, overrides }: SimSource, seed: number, method: string): string {
  const sets = overrides.filter(({ key }) => key !== "seed").flatMap(({ key, value }) => ["--set", `${key}=${value}`]);
  const path = text ? [file.startsWith("-") ? `./${file}` : file] : [];
  return ["quintain", "run", ...path, ...sets, `--seed=${seed}`, "--method", method].map(quoted).join(" ");
}
