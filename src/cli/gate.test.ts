import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { XMLParser } from "fast-xml-parser";
import { expect, test, vi } from "vitest";
import { duelist, openDuelOf } from "../testing/balance.ts";
import { contentsOf, folderWith, inFolder, start } from "../testing/command-line.ts";

const SAP = "maneuvers: [sap]\nhouse_rules: ../table.yaml\nsweep: { target.ac: 10..8 }\ncharts: [hit]\ntrials: 500\n";
const DUEL = openDuelOf(duelist({ hp: 1 }), duelist({ hp: 1 }), ["called-shot"], {
  balance: true,
  sweep: { "red.count": [0, 1, 2] },
  judge: { effort: 0.02 },
  trials: 200,
});
const FILES = { "sims/sap.yaml": SAP, "table.yaml": "rules: { sap.to_hit: -4 }" };
const read = (cwd, file) => readFileSync(join(cwd, file), "utf8");

const originals = new Map();

/** Each set of files is recorded once, and each test has its own copy. */
async function recorded(files = FILES) {
  const key = JSON.stringify(files);
  if (originals.has(key)) return folderWith({ ...files, ...originals.get(key) });
  const cwd = folderWith(files);
  expect((await inFolder(cwd, "baseline")).status).toBe(0);
  const paths = readdirSync(join(cwd, "reports/baseline")).map((name) => `reports/baseline/${name}`);
  originals.set(key, Object.fromEntries(paths.map((path) => [path, read(cwd, path)])));
  return cwd;
}

test("a change of dice stays green, and a change of rule says how large it is and how to accept it", async () => {
  const cwd = await recorded();
  expect(await inFolder(cwd, "check", "--seed", "7", "--method", "sample", "--format", "csv")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/passed.*hit by \d+ points/s),
  });

  writeFileSync(join(cwd, "table.yaml"), "rules: { sap.to_hit: -3 }");
  const { status, stdout } = await inFolder(cwd, "check");
  expect(status).toBe(1);
  expect(stdout.replace(/\s+/g, " ")).toMatch(
    /“First attack hits” rose by up to 5.0 points, from \d+.0% to \d+.0% .* It moved in 3 cells.* quintain baseline/,
  );
  expect(read(cwd, "reports/check.md")).toMatch(/^# Balance check failed: drift in 1 of 1 sim\n/);
  expect(read(cwd, "reports/sap/hit.drift.svg")).toMatch(
    /aria-label="before, Target AC 10: 35.0%.*aria-label="after, Target AC 10: 40.0%/s,
  );
  expect(read(cwd, "reports/index.html")).toContain("rose by up to 5.0 points");
  const { testsuites } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "" }).parse(
    read(cwd, "reports/check.xml"),
    true,
  );
  expect(testsuites).toMatchObject({
    tests: "1",
    failures: "1",
    testsuite: { name: "sap", testcase: { name: "matches its baseline" } },
  });

  await inFolder(cwd, "baseline");
  expect(await inFolder(cwd, "check", "--quiet", "--format", "csv")).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(existsSync(join(cwd, "reports/sap/hit.drift.svg"))).toBe(false);
});

test.each([
  [["--method", "sample", "--trials", "300"], /baseline --set sap.to_hit=4$/m],
  [["--method", "sample", "--set", "trials=300"], /baseline --set sap.to_hit=4$/m],
  [["--method", "exact"], /baseline --method exact --set sap.to_hit=4$/m],
])("the command that accepts a check with %j does not weaken the baseline", async (flags, command) => {
  const { status, stdout } = await inFolder(
    await recorded(),
    "check",
    ...flags,
    "--set",
    "sap.to_hit=4",
    "--format",
    "csv",
  );
  expect([status, stdout]).toEqual([1, expect.stringMatching(command)]);
});

test("the files of a check last only as long as the results that it judged", async () => {
  const cwd = await recorded();
  const checkFiles = () => readdirSync(join(cwd, "reports")).filter((name) => name.startsWith("check."));
  await inFolder(cwd, "check", "--format", "csv");
  await inFolder(cwd, "run", "--method", "auto", "--format", "json");
  await inFolder(cwd, "rulings", "--only", "sap", "--format", "csv");
  expect(existsSync(join(cwd, "reports/sap/rulings/rulings.csv"))).toBe(true);
  expect(checkFiles().sort()).toEqual(["check.json", "check.md", "check.xml"]);

  appendFileSync(join(cwd, "reports/check.md"), "My own notes");
  await inFolder(cwd, "run", "--method", "auto", "--format", "csv", "--set", "sap.to_hit=0");
  expect(checkFiles()).toEqual(["check.md"]);
});

test("a failed expectation fails the check, and so does a sim that is gone", async () => {
  const cwd = await recorded({ ...FILES, "sims/old.yaml": "maneuvers: [kick]" });
  appendFileSync(join(cwd, "sims/sap.yaml"), "expect: no cell of hit above 30%");
  rmSync(join(cwd, "sims/old.yaml"));
  cpSync(join(cwd, "reports/baseline/sap.json"), join(cwd, "reports/baseline/sap.before.json"));
  const { status, stdout } = await inFolder(cwd, "check", "--json", "--format", "csv");
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { passed: false, removedSims: ["old"], studies: [{ drifted: false, expectations: [{ result: "fail" }] }] },
  ]);
  await inFolder(cwd, "baseline");
  expect(readdirSync(join(cwd, "reports/baseline")).sort()).toEqual(["sap.before.json", "sap.json"]);
});

test("a baseline that is missing, damaged or newer exits 2 with the reason", async () => {
  const cwd = await recorded();
  const file = join(cwd, "reports/baseline/sap.json");
  const good = readFileSync(file, "utf8");
  const faults = [
    ["", /it is empty/],
    [good.slice(0, -20), /cut short/],
    [good.replace('"hit":0.35', '"hit":"high"'), /cell 1 is not as Quintain writes one/],
    [good.replace("\n[", "\n<<<<<<< ours\n["), /merge conflict/],
    [good.replace(/\n[\s\S]*/, "]}"), /cells are missing/],
    [good.replace('"version":1', '"version":2'), /has format 2.*Upgrade/],
  ];
  await Promise.all(
    faults.map(async ([text, reason]) => {
      const own = folderWith({ ...FILES, "reports/baseline/sap.json": text });
      expect(await inFolder(own, "check")).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(reason) });
    }),
  );
  writeFileSync(file, faults.at(-1)[0]);
  expect((await inFolder(cwd, "baseline")).status).toBe(2);
  writeFileSync(file, `\uFEFF${good.replaceAll("\n", "\r\n")}`);
  expect((await inFolder(cwd, "check", "--format", "csv")).status).toBe(0);
  rmSync(file);
  expect(await inFolder(cwd, "check")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no baseline for sap. Record one with: quintain baseline/),
  });
});

test.each([
  ["reports/baseline/sap.json", "baseline"],
  ["reports/sap/results.csv", "run"],
  ["reports/sap/hit.svg", "run"],
])("someone else's %s is never replaced", async (file, command) => {
  const cwd = folderWith({ ...FILES, [file]: "mine" });
  const before = contentsOf(cwd);
  expect(await inFolder(cwd, command)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/will not replace it/),
  });
  expect(Object.entries(contentsOf(cwd)).filter(([name]) => !name.includes(".quintain-resume"))).toEqual(
    Object.entries(before),
  );
});

test.each([
  ["run", "--format", "csv,json,html"],
  ["check", "--set", "sap.to_hit=-2", "--format", "csv,svg"],
])("the shards of %s merge into the bytes of one run", async (...command) => {
  const cwd = await recorded({ ...FILES, "sims/duel.json": JSON.stringify(DUEL) });
  const launched = (...args) => inFolder(cwd, ...args);
  const whole = await launched(...command, "--out", "whole", "--workers", "1");
  const shards = await Promise.all(
    [1, 2, 3].map((number) =>
      launched(...command, "--shard", `${number}/3`, "--out", `parts/${number}`, "--workers", "1"),
    ),
  );
  expect(Math.max(...shards.map(({ status }) => status))).toBe(whole.status);
  rmSync(join(cwd, "sims"), { recursive: true });
  expect(await launched("merge", "parts", "--out", "merged")).toMatchObject({
    status: whole.status,
    stdout: whole.stdout,
  });
  expect(contentsOf(join(cwd, "merged"))).toEqual(contentsOf(join(cwd, "whole")));
});

test("merge refuses shards that are missing, doubled, damaged or from other inputs", async () => {
  const cwd = folderWith(FILES);
  const shard = (number, out, ...flags) =>
    inFolder(cwd, "run", "--shard", `${number}/2`, "--out", out, "--format", "csv", ...flags);
  await Promise.all([shard(1, "one"), shard(2, "two"), shard(2, "seeded", "--seed", "2")]);
  cpSync(join(cwd, "two"), join(cwd, "cut"), { recursive: true });
  writeFileSync(join(cwd, "cut/shard-2-of-2.jsonl"), read(cwd, "two/shard-2-of-2.jsonl").slice(0, -200));
  writeFileSync(join(cwd, "table.yaml"), "rules: { sap.to_hit: 0 }");
  await shard(2, "edited");
  for (const [folders, reason] of [
    [["one"], /missing: 2/],
    [["one", "two", "one"], /shard 1 is here twice/],
    [["one", "cut"], /cut short/],
    [["one", "seeded"], /other inputs/],
    [["one", "edited"], /other inputs/],
  ]) {
    expect(await inFolder(cwd, "merge", ...folders)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(reason),
    });
  }
  expect(existsSync(join(cwd, "reports"))).toBe(false);
});

test("a run that is killed goes on from its finished cells, to the same bytes, and leaves nothing behind", async () => {
  const cwd = folderWith({
    "sims/long.yaml": "maneuvers: [attack]\nsweep: { actor.to_hit: 1..12, target.ac: [4, 5] }\ntrials: 1000",
    // It keeps the run from ending.
    "sims/unending.yaml": "maneuvers: [attack]\ntrials: 10000000000",
  });
  const flags = ["--format", "csv,json", "--workers", "1"];
  const { child } = start(["run", ...flags], { cwd });
  const journals = join(cwd, "reports/.quintain-resume");
  const journal = () => join(journals, readdirSync(journals)[0]);
  const cells = () => readFileSync(journal(), "utf8").trim().split("\n");
  await vi.waitFor(() => expect(cells()).toHaveLength(24), 60_000);
  child.kill("SIGKILL");
  await once(child, "close");
  expect(existsSync(join(cwd, "reports/long"))).toBe(false);
  writeFileSync(journal(), `${cells().slice(0, 9).join("\n")}\n[23,{"rows":[{"vari`);

  const resumed = await start(["run", "sims/long.yaml", ...flags], { cwd }).finished;
  await inFolder(cwd, "run", "sims/long.yaml", ...flags, "--out", "whole");
  expect(resumed.stderr).toMatch(/Resuming: 9 of 24 cells/);
  expect(contentsOf(join(cwd, "reports"))).toEqual(contentsOf(join(cwd, "whole")));
  expect(readdirSync(join(cwd, "reports")).sort()).toEqual([".quintain-files.json", "long"]);
});

test("a check that is far blinder than its baseline fails, unless a flag asked for that", async () => {
  const sim = (trials) => `maneuvers: [attack]\ntrials: ${trials}\n`;
  const cwd = folderWith({ "sims/a.yaml": sim(20_000) });
  await inFolder(cwd, "baseline", "--method", "sample");
  const check = (...flags) => inFolder(cwd, "check", "--format", "csv", "--method", "sample", ...flags);
  expect((await check("--trials", "2")).status).toBe(0);
  writeFileSync(join(cwd, "sims/a.yaml"), sim(2));
  expect(await check()).toMatchObject({ status: 1, stdout: expect.stringMatching(/too few trials/i) });
  expect(read(cwd, "reports/check.xml")).toMatch(/<testcase [^>]*time="/);
});

test("another spelling of a name, of dice or of a creature is no drift, and another meaning is", async () => {
  const sim = (name, dice, foe) =>
    `maneuvers: [attack]\nvariants: { ${name}: { actor.str: 9 } }\nsweep: { actor.weapon.damage: [${dice}, 1d4], target: [{ ${foe} }, ogre] }`;
  const cwd = await recorded({ "sims/a.yaml": sim("Gentle", "1d8", "ac: 3, hp: 9") });
  const statusOf = async (...spellings) => {
    writeFileSync(join(cwd, "sims/a.yaml"), sim(...spellings));
    return (await inFolder(cwd, "check", "--format", "csv")).status;
  };
  expect(await statusOf("gentle", "d8", "hp: 9, ac: 3")).toBe(0);
  expect(await statusOf("gentle", "d8", "hp: 3, ac: 9")).toBe(1);
});
