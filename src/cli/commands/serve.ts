import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { integer } from "../../document/field.ts";
import { isBadInput } from "../../document/input-error.ts";
import { NamedFileFault } from "../../node/attachments.ts";
import { ReportServer } from "../../node/report-server.ts";
import { DASHBOARD_FILE } from "../../node/report-writer.ts";
import { HOUSE_RULES_FOLDER, loadSims, ROSTERS_FOLDER } from "../../node/sim-files.ts";
import { PathWatcher } from "../../node/watch-paths.ts";
import { overridesOf, readFlag } from "../flags.ts";
import type { RunOptions } from "../session.ts";
import { print } from "../terminal.ts";

const PORT = integer(0, 0, 65535, "The port");
/** An editor's save is several events. */
const SETTLING_MS = 150;

type ServeOptions = Omit<RunOptions, "json" | "quiet"> & { port: string };

/** Runs the sims whenever a file that they read changes, and keeps an open page up to date. */
export async function serve(paths: string[], { port, ...options }: ServeOptions): Promise<void> {
  const server = new ReportServer();
  const address = await server.listen(readFlag("--port", port, PORT));
  print(`Serving ${address} (Ctrl+C stops it)`);

  const out = resolve(options.out);
  let timer: NodeJS.Timeout | undefined;
  const watcher = new PathWatcher(
    (path) => path === out || /[\\/](node_modules|\.git)$/.test(path),
    (path) => {
      if (!/\.(ya?ml|json|csv|tsv|tab|txt|xls[xm])$/i.test(path)) return;
      clearTimeout(timer);
      timer = setTimeout(refresh, SETTLING_MS);
    },
    (error) => print(`Some files are not watched: ${error}`),
  );
  const roots = [...(paths.length > 0 ? paths : ["sims"]), HOUSE_RULES_FOLDER, ROSTERS_FOLDER];

  let running: AbortController | undefined;
  let finished: Promise<unknown> = Promise.resolve();
  const refresh = async () => {
    running?.abort();
    const mine = new AbortController();
    running = mine;
    server.tell("Running the sims…");
    await finished;
    await watcher.add([...roots, ...(await filesNamedBy(paths, options))]);
    if (mine.signal.aborted) return;
    const outcome = runApart(paths, options, mine.signal);
    finished = outcome;
    const { hasPassed, said } = await outcome;
    if (mine.signal.aborted) return;
    if (hasPassed) server.publish(readFileSync(join(out, DASHBOARD_FILE), "utf8"));
    else server.tell(`The last run failed, so this page is behind your files.\n${said}`);
    print([said, hasPassed ? "The page is up to date." : "Mend it, and save again."].filter(Boolean).join("\n"));
  };
  process.once("exit", () => {
    running?.abort();
    server.close();
  });
  await refresh();
}

/** The run itself tells of any fault. */
async function filesNamedBy(paths: string[], options: Omit<ServeOptions, "port">): Promise<string[]> {
  try {
    const sources = await loadSims(paths, overridesOf(options), options.out);
    return sources.flatMap(({ attachments = {} }) => Object.keys(attachments));
  } catch (error) {
    if (isBadInput(error)) return error instanceof NamedFileFault ? error.files : [];
    throw error;
  }
}

/** In a process of its own, so that a newer save can stop it at once. */
function runApart(paths: string[], options: Omit<ServeOptions, "port">, signal: AbortSignal) {
  const flags = Object.entries({ ...options, format: `${options.format},html` }).flatMap(([flag, values]) =>
    [values].flat().map((value) => `--${flag}=${value}`),
  );
  const args = [...process.execArgv, process.argv[1]!, "run", "--quiet", ...flags, "--", ...paths];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "ignore", "pipe"], signal });
  let said = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    said += text;
  });
  child.on("error", (error) => {
    said += error.message;
  });
  return new Promise<{ hasPassed: boolean; said: string }>((settle) =>
    child.on("close", (status) => settle({ hasPassed: status === 0, said: said.trim() })),
  );
}
