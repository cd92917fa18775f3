import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { BUILT, contentsOf, folderWith, inFolder, start } from "../testing/command-line.ts";

const SMALL = "maneuvers: [attack]\ncharts: [hit]\ntrials: 100\n";
const crowd = (count) =>
  `sides: { a: { use: fighter, count: ${count} }, b: { use: ogre, count: ${count} } }\ntrials: 2`;

function heard({ child }, stream) {
  let text = "";
  child[stream].on("data", (more) => {
    text += more;
  });
  return () => text;
}

test("a hopeless fight is sampled under auto, and refused under exact", async () => {
  const cwd = folderWith({ "sims/war.yaml": crowd(100) });
  const under = (method) => inFolder(cwd, "run", "--method", method, "--format", "json", "--json");
  expect(JSON.parse((await under("auto")).stdout)[0].rows[0]).toMatchObject({ method: "sample", trials: 2 });
  expect(await under("exact")).toMatchObject({ status: 2, stderr: expect.stringContaining("800 MB of states") });
});

test("more rows than the dashboard can hold are refused before any work", async () => {
  const sweep = "sweep: { actor.hp: 1..1000, target.hp: 1..600 }";
  const cwd = folderWith({ "sims/huge.yaml": SMALL + sweep });
  expect(await inFolder(cwd, "run")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/huge.yaml: this makes [\d,]+ rows.*1,500,000.*--format csv,json/),
  });
  expect(existsSync(join(cwd, "reports"))).toBe(false);
});

test.each([
  ["SIGINT", "a huge sweep is planned", `${SMALL}sweep: { actor.hp: 1..1000, target.hp: 1..900 }`],
  ["SIGTERM", "a fight is solved", "sides: { a: { use: fighter, hp: 400 }, b: { use: ogre, hp: 400 } }"],
])("%s is heard while %s", async (signal, _, sim) => {
  const cwd = folderWith({ "sims/a.yaml": SMALL });
  await inFolder(cwd, "run", "--format", "csv");
  const earlier = contentsOf(join(cwd, "reports"));
  writeFileSync(join(cwd, "sims/a.yaml"), sim);
  const { child, finished } = start(["run", "--format", "csv", "--method", "exact", "--workers", "1"], {
    cwd,
  });
  await setTimeout(1500);
  child.kill(signal);
  expect(await finished).toMatchObject({ status: 130, stderr: expect.stringContaining("as they were") });
  expect(contentsOf(join(cwd, "reports"))).toMatchObject(earlier);
});

test("a check whose reader has gone still writes its reports, and exits by its result", async () => {
  const cwd = folderWith({ "sims/a.yaml": SMALL });
  await inFolder(cwd, "baseline");
  const { child, finished } = start(["check", "--format", "csv"], { cwd });
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await finished).status).toBe(0);
  expect(readFileSync(join(cwd, "reports/check.md"), "utf8")).toMatch(/^# Balance check passed/);

  writeFileSync(join(cwd, "sims/a.yaml"), "maneuvers: [atack]");
  expect((await start(["check"], { cwd }).finished).status).toBe(2);
  for (const file of ["check.md", "check.xml"]) expect(existsSync(join(cwd, "reports", file)), file).toBe(false);
});

test.runIf(existsSync("/dev/full"))("printing to a full disk is told in a line", async () => {
  const cwd = folderWith({ "sims/a.yaml": SMALL });
  const [status, stderr] = await new Promise((resolve) =>
    execFile(
      "sh",
      ["-c", '"$0" "$1" run --format csv > /dev/full', process.execPath, ...BUILT],
      { cwd },
      (error, _, told) => resolve([error?.code, told]),
    ),
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining("error: cannot print the results: the disk is full")]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("the command that accepts a drift keeps a path that starts with a minus", async () => {
  const cwd = folderWith({ "-x.yaml": SMALL });
  await inFolder(cwd, "baseline", "--", "-x.yaml");
  writeFileSync(join(cwd, "-x.yaml"), `${SMALL}target: { ac: 0 }`);
  const { status, stdout } = await inFolder(cwd, "check", "--format", "csv", "--", "-x.yaml");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/quintain baseline -- -x\.yaml$/m)]);
});

test("a second run into one folder waits for the first", async () => {
  const cwd = folderWith({ "sims/a.yaml": SMALL });
  const first = start(["run", "--format", "csv", "--trials", "1000000000", "--workers", "1"], { cwd });
  await expect.poll(() => existsSync(join(cwd, "reports/.quintain-lock")), { timeout: 60_000 }).toBe(true);
  const second = start(["run", "--format", "csv"], { cwd });
  expect(String(await once(second.child.stderr, "data"))).toMatch(/^Waiting for another run/);
  first.child.kill("SIGINT");
  expect((await second.finished).status).toBe(0);
  expect(Object.keys(contentsOf(join(cwd, "reports")))).toContain("a/results.csv");
});

test("serve sees a file come back, and a named file that is created later", async () => {
  const cwd = folderWith({ "a.yaml": `${SMALL}roster: lists/foes.csv\ntarget: foe\n`, "lists/other.txt": "" });
  const serving = start(["serve", "a.yaml", "--port", "0", "--format", "html", "--workers", "1"], { cwd });
  const said = heard(serving, "stdout");
  const outcomes = (count) =>
    expect.poll(() => said().match(/up to date|Mend it/g)?.length, { timeout: 60_000 }).toBe(count);
  await outcomes(1);
  writeFileSync(join(cwd, "lists/foes.csv"), "name,ac\nfoe,5\n");
  await outcomes(2);
  rmSync(join(cwd, "a.yaml"));
  await outcomes(3);
  await setTimeout(500);
  writeFileSync(join(cwd, "a.yaml"), SMALL);
  await outcomes(4);
  expect(said().match(/up to date|Mend it/g)).toEqual(["Mend it", "up to date", "Mend it", "up to date"]);
});

test.runIf(process.platform !== "win32")("the built program can be run", () => {
  expect(statSync(BUILT[0]).mode & 0o111).toBe(0o111);
});

test("a page credits the SRD, and carries the notices of its libraries", async () => {
  const cwd = folderWith({ "sims/a.yaml": `ruleset: d20\n${SMALL}` });
  await inFolder(cwd, "run", "--format", "html");
  const page = readFileSync(join(cwd, "reports/index.html"), "utf8");
  for (const owed of [
    "System Reference Document 5.1 by Wizards of the Coast LLC",
    'href="https://dnd.wizards.com/resources/systems-reference-document"',
    'href="https://creativecommons.org/licenses/by/4.0/legalcode"',
    "University of Washington Interactive Data Lab",
    "Redistributions in binary form must reproduce",
  ])
    expect(page.includes(owed), owed).toBe(true);
});
