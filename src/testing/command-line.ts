import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inject, onTestFinished, vi } from "vitest";
import { LONG_COMMANDS } from "../cli/long-commands.ts";
import { obey } from "../cli/program.ts";
import { threading } from "../node/executor.ts";
import { packagePath } from "../node/package-paths.ts";
import { PAGE_SCRIPT_FILE, page } from "../node/page-script.ts";

export const BUILT = [inject("program")];
export const FROM_SOURCE = ["--import", import.meta.resolve("tsx"), packagePath("src/cli/quintain.ts")];

/** Those that vitest.config.ts gives the tests' own processes. */
const V8_FLAGS = process.execArgv.filter((flag) => flag.startsWith("--max-inlined"));

export function start(args, { program = BUILT, cwd = packagePath(".") } = {}) {
  const child = spawn(process.execPath, [...V8_FLAGS, ...program, ...args], { cwd });
  onTestFinished(() => void child.kill());
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  return { child, finished: new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output }))) };
}

let queue = Promise.resolve();

/** Does a command in this process, which saves starting one. Threads, signals, pipes and the lock need `start`. */
export function inFolder(cwd, ...args) {
  const result = queue.then(() => obeyIn(cwd, args));
  queue = result.catch(() => {});
  return result;
}

async function obeyIn(cwd, args) {
  page.script ??= readFileSync(join(dirname(BUILT[0]), PAGE_SCRIPT_FILE), "utf8");
  const output = { stdout: "", stderr: "" };
  const spies = Object.keys(output).map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((text) => {
      output[stream] += text;
      return true;
    }),
  );
  const [home, handlers] = [process.cwd(), process.listeners("exit")];
  const { worthwhileWork } = threading;
  threading.worthwhileWork = Number.POSITIVE_INFINITY;
  process.chdir(cwd);
  try {
    await obey(args, async (name, given) => (await LONG_COMMANDS[name]())(...given));
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    for (const handler of process.listeners("exit").filter((each) => !handlers.includes(each))) {
      process.off("exit", handler);
      handler(0);
    }
    process.exitCode = undefined;
    threading.worthwhileWork = worthwhileWork;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}

export function quintain(...args) {
  return start(args).finished;
}

/** A folder with these files, which lasts for one test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "quintain-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

/** Every file under a folder, by path, as text that keeps each byte. */
export function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    paths.sort().map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "latin1")]),
  );
}

/** The words after `quintain` that a shell makes of a command as the page prints it. */
export function wordsOf(command) {
  const told = execFileSync("sh", ["-c", `quintain() { printf '%s\\0' "$@"; }; ${command}`], { encoding: "utf8" });
  return told.split("\0").slice(0, -1);
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
