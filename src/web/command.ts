import { shellCommand } from "../report/shell.ts";
import type { Results } from "../study/results.ts";
import type { SimSource } from "../study/sim.ts";

/** The method under which `run` gives these rows. */
export function methodOf({ rows }: Pick<Results, "rows">): string {
  if (rows.some(({ missing }) => missing === "too large")) return "exact";
  const methods = new Set(rows.filter(({ missing }) => !missing).map(({ method }) => method));
  return methods.size > 1 ? "auto" : ([...methods][0] ?? "sample");
}

export function runCommand({ file, text, overrides }: SimSource, seed: number, method: string): string {
  const sets = overrides.filter(({ key }) => key !== "seed").flatMap(({ key, value }) => ["--set", `${key}=${value}`]);
  const path = text ? [file.startsWith("-") ? `./${file}` : file] : [];
  return shellCommand(["quintain", "run", ...path, ...sets, `--seed=${seed}`, "--method", method]);
}
