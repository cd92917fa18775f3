import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contentsOf, FROM_SOURCE, folderWith, inFolder, quintain, start } from "../../testing/command-line.ts";
import { rowsIn } from "../../testing/csv.ts";

const SMALL = "ruleset: collective\nmaneuvers: [attack]\ncharts: [hit]\ntrials: 100\n";

function workspace(files) {
  const folder = folderWith(Object.fromEntries(Object.entries(files).map(([name, text]) => [`sims/${name}`, text])));
  return { folder, sims: join(folder, "sims"), out: join(folder, "out") };
}

test("a run writes every format but PNG, with the table on stdout and the rest on stderr", async () => {
  const { sims, out } = workspace({ "plain.yaml": SMALL });
  const { status, stdout, stderr } = await inFolder(".", "run", sims, "--out", out, "--method", "exact");
  expect(status).toBe(0);
  expect(stdout).toMatch(/Attack +55.0%/);
  expect(stderr).toMatch(/Open file:.*index.html/);
  expect(Object.keys(contentsOf(out)).filter((name) => !name.startsWith("."))).toEqual([
    "index.html",
    "plain/hit.svg",
    "plain/hit.vl.json",
    "plain/results.csv",
    "plain/results.json",
  ]);
});

test("flags alone make a sim, which can come as JSON and PNG", async () => {
  const out = folderWith();
  const sets = ["maneuvers=kick", "target.ac=4..5", "charts=hit"].flatMap((each) => ["--set", each]);
  const { stdout } = await inFolder(
    ".",
    "run",
    ...sets,
    "--out",
    out,
    "--trials",
    "50",
    "--seed",
    "9",
    "--json",
    "--format",
    "png",
  );
  expect(JSON.parse(stdout)).toMatchObject([{ seed: 9, trials: 100 }]);
  const files = contentsOf(out);
  expect(files["sim/hit.png"].slice(0, 8)).toBe("\x89PNG\r\n\x1a\n");
  expect(Object.keys(files).filter((name) => /\.(csv|svg|html)$/.test(name))).toEqual([]);
});

test("1, 2 and 3 workers write the same bytes, and so does the source", async () => {
  const { folder, sims } = workspace({
    // Large enough that one cell is shared out among the workers.
    "split.yaml": "maneuvers: [attack]\nmetrics: { third: damage / 3 }\ncharts: [hit]\ntrials: 3100000",
    "cells.yaml":
      "maneuvers: [sap, subdue]\nactor: cutpurse\nsweep: { target.con: 8..10 }\ncharts: [hit]\nprecision: 0.01",
  });
  const reportsOf = async (name, workers, options) => {
    const out = join(folder, name);
    const run = await start(
      ["run", sims, "--out", out, "--workers", workers, "--format", "csv,json", "--quiet"],
      options,
    ).finished;
    expect(run).toEqual({ status: 0, stdout: "", stderr: "" });
    return contentsOf(out);
  };
  const one = await reportsOf("one", "1");
  expect(rowsIn(one["split/results.csv"])[0].trials).toBe("3100000");
  expect(await reportsOf("three", "3")).toEqual(one);
  expect(await reportsOf("two", "2", { program: FROM_SOURCE, cwd: folder })).toEqual(one);
});

test("bad input exits 2 before any work, with each file's fault and no stack trace", async () => {
  const { sims, out } = workspace({
    "a.yaml": SMALL,
    "b.yaml": `${SMALL}actor: theif`,
    "c.json": '{ "maneuvres": [] }',
  });
  const { status, stdout, stderr } = await quintain("run", sims, "--out", out);
  expect([status, stdout, existsSync(out)]).toEqual([2, "", false]);
  expect(stderr.trimEnd().split("\n")).toEqual([
    expect.stringMatching(/^error: .*b.yaml:5: actor: .*"thief"/),
    expect.stringMatching(/^error: .*c.json:1: maneuvres: .*"maneuvers"/),
  ]);
});

test("a run that fails in a worker, or is interrupted, leaves the earlier reports whole", async () => {
  const { sims, out } = workspace({ "a.yaml": SMALL, "b.yaml": `${SMALL}metrics: { blows: 8 / damage }` });
  const first = ["run", join(sims, "a.yaml"), "--out", out, "--format", "csv,json"];
  await inFolder(".", ...first);
  // A run that lasts a second keeps its finished cells, to resume from.
  const isReport = (path) => !path.startsWith(".quintain-resume");
  const reports = () => [
    Object.fromEntries(Object.entries(contentsOf(out)).filter(([path]) => isReport(path))),
    readdirSync(out).filter(isReport),
  ];
  const [earlier, entries] = reports();
  expect(earlier).toHaveProperty(["a/results.csv"]);

  const failed = await quintain("run", sims, "--out", out, "--format", "csv", "--seed", "2", "--workers", "2");
  expect(failed).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: .*b.yaml:5: .*division by zero.*\n$/),
  });
  expect(reports()).toEqual([earlier, entries]);

  // The warning about the idle key comes just before the work starts.
  const { child, finished } = start([...first, "--trials", "1000000000", "--workers", "1", "--set", "actor.wis=3,4"]);
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect((await finished).status).toBe(130);
  expect(reports()).toEqual([earlier, entries]);
});

test("a sweep too large to show is thinned, with the gaps and warnings of cells that are not shown", async () => {
  const { sims, out } = workspace({
    "wide.yaml":
      "maneuvers: [attack, charge]\ncharts: [hit]\nsweep: { actor.thac0: 1..20, situation.adjacent: [false, true], target.ac: 10..-19 }",
  });
  const { stdout } = await inFolder(".", "run", sims, "--out", out, "--format", "csv", "--method", "exact");
  expect(stdout).toMatch(/by Actor THAC0 \(\d+ of its 20 values\)/);
  // THAC0 1 misses AC 10 only on a 1, and THAC0 20 needs a 10.
  expect(stdout).toMatch(/\n {2}Attack +false +10 +95.0% .* 55.0%\n/);
  // Two maneuvers, adjacent or not, at 30 ACs, less the 40 lines that are shown.
  expect(stdout).toContain("… 80 more in the reports");
  expect(stdout).toContain("n/a = not allowed");
});

test("--json prints what results.json holds, for each study", async () => {
  const { sims, out } = workspace({ "a.yaml": `${SMALL}sweep: { target.hp: 1..300 }`, "b.yaml": SMALL });
  const { stdout } = await inFolder(".", "run", sims, "--out", out, "--format", "json", "--json");
  const files = ["a", "b"].map((name) => JSON.parse(readFileSync(join(out, name, "results.json"), "utf8")));
  expect(files.map(({ rows }) => rows.length)).toEqual([900, 3]);
  expect(JSON.parse(stdout)).toEqual(files);
});
