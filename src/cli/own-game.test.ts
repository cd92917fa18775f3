import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { packagePath } from "../node/package-paths.ts";
import { folderWith, inFolder } from "../testing/command-line.ts";

const read = (...path) => readFileSync(join(...path), "utf8");

/** Its smash is its attack and more, for nothing, and its pat does nothing at all. */
const GAME = `game: Tiny Duel
stats: { hp: 6 }
turn: { initiative: d6 }
maneuvers:
  attack: { steps: [{ if: d2 == 1, damage: 2 }] }
  smash:
    parameters: { harm: { default: 6, min: 1, max: 6 } }
    steps: [{ if: d2 == 1, damage: harm }]
  pat: { steps: [damage: 0] }
`;

test("init starts a game that is valid, is the one in the docs, and fits the schemas that come with it", async () => {
  const cwd = folderWith();
  await inFolder(cwd, "init", "--ruleset", "own");
  expect(await inFolder(cwd, "validate", ".")).toMatchObject({ status: 0, stderr: "" });
  const game = read(cwd, "game.yaml").replace(/^#.*\n/, "");
  expect(game.trim().split("\n").length).toBeLessThanOrEqual(40);
  expect(read(packagePath("docs/games.md"))).toContain(game);

  const ajv = new Ajv({ strictTypes: false, inlineRefs: false, code: { optimize: false } });
  const [checkGame, checkSim] = ["game", "sim"].map((kind) =>
    ajv.compile(JSON.parse(read(cwd, `.quintain/${kind}.schema.json`))),
  );
  const shipped = ["degrees", "pools", "wild-dice"].map((name) => read(packagePath(`sims/games/${name}-game.yaml`)));
  expect([game, ...shipped].map((text) => checkGame(parse(text)))).toEqual([true, true, true, true]);
  expect(checkGame({ ...parse(game), turn: { action: 2 } })).toBe(false);
  expect(checkSim(parse(read(cwd, "sims/duel.yaml")))).toBe(true);
  expect(checkSim({ ruleset: "../game.yaml", maneuvers: ["feint"], actor: { hp: 0 } })).toBe(false);
  expect(read(cwd, ".quintain/sim.schema.json")).toContain("heavy-blow");
});

test("a game file is reviewed with no sim, and house rules that name it are reviewed against it", async () => {
  const cwd = folderWith({ "game.yaml": GAME, "mild.yaml": "ruleset: game.yaml\nrules: { smash.harm: 1 }" });
  const quick = ["--trials", "300", "--set", "judge.effort=0.02", "--set", "scenario=duel", "--format", "json"];
  const verdicts = async (...args) => {
    expect((await inFolder(cwd, "review", ...args, ...quick)).status).toBe(0);
    const results = JSON.parse(read(cwd, "reports/review/results.json"));
    return results.verdicts.map(({ variant, maneuver, verdict }) => `${variant} ${maneuver} ${verdict}`);
  };
  expect(await verdicts("game.yaml")).toEqual(["base smash dominant", "base pat trap"]);
  expect(await verdicts("--house-rules", "mild.yaml")).toContain("house rules smash trap");
});

test("a game is tuned, a roster is read for it, and the gate sees a change to its file", async () => {
  const cwd = folderWith({
    "game.yaml": GAME,
    "rosters/foes.csv": "Name;Hit Points\nOgre;30\n",
    "sims/smash.yaml": `ruleset: ../game.yaml
roster: ../rosters/foes.csv
maneuvers: [smash]
target: ogre
tune: { goal: damage <= 2, parameters: [smash.harm] }
`,
  });
  await inFolder(cwd, "tune");
  expect(parse(read(cwd, "house-rules/smash-tuned.yaml"))).toMatchObject({
    ruleset: "tiny-duel",
    rules: { "smash.harm": 4 },
  });
  expect(await inFolder(cwd, "validate")).toMatchObject({ status: 0, stderr: "" });
  expect((await inFolder(cwd, "explain", "sims/smash.yaml")).stdout).toMatch(/hp +6 +30/);

  await inFolder(cwd, "baseline");
  expect((await inFolder(cwd, "check")).status).toBe(0);
  writeFileSync(join(cwd, "game.yaml"), GAME.replace("default: 6", "default: 5"));
  expect((await inFolder(cwd, "check")).status).toBe(1);
});

test("a game file in the wrong place is told where it belongs", async () => {
  const cwd = folderWith({ "game.yaml": GAME, "sim.yaml": "house_rules: game.yaml\nmaneuvers: [smash]" });
  expect((await inFolder(cwd, "run", "game.yaml")).stderr).toContain('Name it in a sim under "ruleset"');
  expect((await inFolder(cwd, "run", "sim.yaml")).stderr).toContain('is a whole game; name it under "ruleset"');
  expect((await inFolder(cwd, "rules", "game.yaml", "smash")).stdout).toContain("smash.harm");
});
