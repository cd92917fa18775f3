import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { folderWith, inFolder } from "../../testing/command-line.ts";
import { rowsIn } from "../../testing/csv.ts";

const soldier = (stats = {}) => ({ hp: 14, ac: 14, attack_bonus: 4, damage: "1d6+1", ...stats });
const SCENARIOS = {
  short: { sides: { heroes: [soldier({ hp: 10 })], foes: [soldier({ hp: 10 })] } },
  long: { sides: { heroes: [soldier()], foes: [soldier()] } },
  boss: {
    sides: { heroes: [soldier({ count: 3 })], foes: [soldier({ hp: 34, damage: "3d6" })] },
    match: "foes.hp",
  },
};
const blow = (parameters, attack) => ({ cost: "attack", purpose: "damage", parameters, steps: [{ attack }] });
const PLANTED = {
  // Twice the damage at the same odds beats an attack everywhere, and a quarter of it nowhere.
  haymaker: blow({ to_hit: 0 }, { to_hit: "to_hit", deals: "2 * damage" }),
  jab: blow({ divisor: 4 }, { to_hit: 1, deals: "damage / divisor" }),
  // One attack for one of the foe's is no bargain alone, and a great one for three against a boss.
  harry: {
    cost: "attack",
    purpose: "control",
    needs: "not target.harried",
    steps: [{ apply: "harried", lasts: "1 round" }],
  },
};
const houseRules = (...ids) => ({
  ruleset: "d20",
  maneuvers: Object.fromEntries(ids.map((id) => [id, PLANTED[id]])),
  conditions: { harried: { to_hit: -9 } },
});

function folderFor(sim, files = {}) {
  const all = {
    "mine.yaml": { ruleset: "d20", scenarios: SCENARIOS, trials: 400, ...sim, judge: { effort: 0.02, ...sim.judge } },
    ...files,
  };
  return folderWith(Object.fromEntries(Object.entries(all).map(([name, keys]) => [name, stringify(keys)])));
}

/** A sim that asks only about the planted maneuvers. */
const plantedIn = (ids, keys) => folderFor({ house_rules: houseRules(...ids), judge: { maneuvers: ids }, ...keys });
const read = (cwd, file) => readFileSync(join(cwd, file), "utf8");
const byManeuver = (cwd, file) => Object.fromEntries(rowsIn(read(cwd, file)).map((row) => [row.maneuver, row]));
/** Where one scenario will do. */
const inDuel = (ids, keys) => plantedIn(ids, { scenarios: { long: SCENARIOS.long }, ...keys });
const command = (cwd, ...args) => inFolder(cwd, ...args, "--format", "csv", "--workers", "1");

test("planted faults are found and mended, and the fixes hold in a review of their own", async () => {
  const cwd = plantedIn(["haymaker", "jab", "harry"]);
  expect((await command(cwd, "review", "mine.yaml", "--fix", "--write", "fixes.yaml")).status).toBe(0);
  expect(byManeuver(cwd, "reports/mine/review.csv")).toMatchObject({
    haymaker: { verdict: "dominant", idle_in: "" },
    jab: { verdict: "trap", useful_in: "" },
    harry: { useful_in: "boss" },
  });
  const { rules } = parse(read(cwd, "fixes.yaml"));
  // Twice the damage is worth half the hits, which is 5 or 6 faces of the 11.
  expect(rules).toEqual({ "haymaker.to_hit": expect.toBeOneOf([-5, -6]), "jab.divisor": 1 });

  const { stdout } = await command(cwd, "review", "mine.yaml", "--house-rules", "fixes.yaml", "--seed", "77");
  expect(stdout.replace(/\s+/g, " ")).toMatch(
    /What changes under .* Haymaker goes from dominant to .* Jab goes from no use found/,
  );
  const after = byManeuver(cwd, "reports/mine/review.csv");
  expect([after.haymaker.base_verdict, after.jab.base_verdict]).toEqual(["dominant", "trap"]);
  expect([after.haymaker.verdict, after.jab.verdict]).not.toContain("trap");
});

test("a new maneuver is reviewed in the game's own scenarios, with none written for it", async () => {
  const cwd = folderFor({}, { "new.yaml": houseRules("haymaker") });
  const flags = ["--set", "scenario=duel-low,ambush", "--trials", "300", "--set", "judge.effort=0.02"];
  const { stdout } = await command(cwd, "review", "--house-rules", "new.yaml", ...flags);
  expect(stdout).toMatch(/Haymaker is new/);
  expect(byManeuver(cwd, "reports/review-d20/review.csv").haymaker).toMatchObject({
    verdict: "dominant",
    base_verdict: "",
  });
});

test("a reading that changes a verdict is told, and one that does not is not", async () => {
  const cwd = inDuel(["haymaker"], { readings: { haymaker: { "haymaker.to_hit": [1, -12] } } });
  await command(cwd, "run", "mine.yaml");
  expect(byManeuver(cwd, "reports/mine/review.csv").haymaker.flips).toBe("haymaker.to_hit=-12: trap");
});

test("a proposed fix is shown only where it holds", async () => {
  const fixes = { haymaker: { "haymaker.to_hit": -1 }, jab: { "jab.divisor": 1 } };
  const cwd = inDuel(["haymaker", "jab"], { fixes });
  await command(cwd, "run", "mine.yaml");
  expect(byManeuver(cwd, "reports/mine/review.csv")).toMatchObject({
    haymaker: { fix: "" },
    jab: { fix: "jab.divisor=1" },
  });
});

test("--rulings finds the ruling that decides a verdict, among those that do not", async () => {
  const parameters = { doubles: { default: true, ruling: true }, flourish: { default: 0, ruling: true } };
  const maneuvers = { haymaker: blow(parameters, { deals: "damage * (0.5 + 1.5 * doubles)" }) };
  const cwd = folderFor({
    scenarios: { long: SCENARIOS.long },
    house_rules: { maneuvers },
    judge: { maneuvers: ["haymaker"] },
  });
  const { stderr } = await command(cwd, "review", "mine.yaml", "--rulings");
  expect(stderr).toMatch(/readings: .*haymaker.doubles: \[ ?false/);
  expect(byManeuver(cwd, "reports/mine/review.csv").haymaker.flips).toBe("haymaker.doubles=false: trap");
});

test("tune aims at a verdict or a gain, and exits 1 where it cannot", async () => {
  const cwd = inDuel(["haymaker"]);
  const tune = (goal, values) =>
    command(cwd, "tune", "mine.yaml", "--goal", goal, "--vary", `haymaker.to_hit=${values}`);
  expect((await tune("haymaker is a trap", "-2,-12")).stdout).toMatch(/haymaker.to_hit = -12/);
  expect((await tune("haymaker.gain < 10", "-2,-9")).stdout).toMatch(/haymaker.to_hit = -9/);
  expect((await tune("haymaker is a trap", "1,2")).status).toBe(1);
});

test.each([
  ["haymaker.gain < 10", 0],
  ["haymaker is a trap", 0],
  ["haymakre is a trap", 2],
])("validate reads the goal %s as tune does", async (goal, status) => {
  const cwd = inDuel(["haymaker"], { tune: { goal, parameters: { "haymaker.to_hit": "-5..-3" } } });
  expect((await inFolder(cwd, "validate", "mine.yaml")).status).toBe(status);
});

test("--fix on a maneuver with no fault does not clear the others", async () => {
  const { stdout } = await command(inDuel(["haymaker"]), "review", "mine.yaml", "--fix", "disarm");
  expect(stdout).toMatch(/No maneuver that --fix names/);
});

test("compare tells a variant's verdicts, and expect holds the one verdict to a claim", async () => {
  const variants = { wild: { "haymaker.to_hit": -12 } };
  const cwd = inDuel(["haymaker"], { variants, expect: "no maneuver is dominant" });
  await command(cwd, "compare", "mine.yaml");
  expect(byManeuver(cwd, "reports/mine/compare/compare.csv").haymaker).toMatchObject({
    verdict_from: "dominant",
    verdict_to: "trap",
  });
  await inFolder(cwd, "baseline", "mine.yaml");
  expect((await command(cwd, "check", "mine.yaml")).status).toBe(1);
});

test.each([
  [["review", "pathfinder"], /collective/],
  [["review", "plain.yaml"], /needs one sim with "scenarios"/],
  [["review", "mine.yaml", "--fix", "disram"], /disarm/],
  [["review", "mine.yaml", "--fix", "--write", "plain.yaml"], /plain.yaml.*--write/s],
  [["review", "d20", "--house-rules", "absent.yaml"], /absent.yaml/],
  [["review", "collective", "--house-rules", "new.yaml"], /d20/],
  [["rulings", "mine.yaml"], /review mine.yaml --rulings/],
])("%j is refused before any work", async (args, message) => {
  const files = { "plain.yaml": { ruleset: "d20", sides: SCENARIOS.short.sides }, "new.yaml": houseRules("jab") };
  const { status, stderr } = await command(folderFor({}, files), ...args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
