#!/usr/bin/env node
import { BAD_INPUT, CRASHED, INTERRUPTED } from "./exit-status.ts";
import { obey } from "./program.ts";
import type { Supervised } from "./thread/supervise.ts";

let running: Supervised | undefined;
/** The folder of a check's reports, which must not outlive a check that came to no result. */
let checked: string | undefined;

let isStopping = false;
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, async () => {
    if (isStopping) return;
    isStopping = true;
    await running?.stop();
    const files = running?.hasReplacedFiles
      ? "The files that were written are whole."
      : "Earlier reports are as they were.";
    process.stderr.write(`\nInterrupted. ${files} A run goes on from its finished cells when it is started again.\n`);
    process.exit(INTERRUPTED);
  });
}

// A reader such as `head` may close the pipe early, which is no fault. Nor is anyone left to tell where stderr fails.
process.stderr.on("error", () => {});
process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
  if (code === "EPIPE" || process.listeners("beforeExit").includes(failOnLostOutput)) return;
  process.stderr.write(`error: cannot print the results: ${code === "ENOSPC" ? "the disk is full" : code}\n`);
  process.once("beforeExit", failOnLostOutput);
});

function failOnLostOutput(): void {
  process.exitCode = BAD_INPUT;
}

try {
  await obey(process.argv.slice(2), async (name, args) => {
    if (name === "check" || name === "merge") checked = (args[1] as { out: string }).out;
    running = new (await import("./thread/supervise.ts")).Supervised(name, args);
    process.exitCode = await running.finished;
  });
} catch (error) {
  running?.clearUp();
  console.error(error);
  process.exitCode = CRASHED;
}

if (checked && Number(process.exitCode) >= BAD_INPUT && !running?.hasReplacedFiles)
  (await import("../node/withdraw-check.ts")).withdrawCheck(checked);
