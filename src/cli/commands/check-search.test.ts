import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../node/package-paths.ts";
import { contentsOf, folderWith, inFolder } from "../../testing/command-line.ts";

const SHORT = "judge.effort=0.02";

/** Two sims, and their baselines as 0.1.0 wrote them. One is solved, and one is searched. */
function released() {
  const folder = folderWith(contentsOf(packagePath("src/testing/released")));
  const quintain = async (...args) => {
    const { status, stdout } = await inFolder(folder, ...args, "--format", "csv", "--workers", "1");
    return { status, told: stdout.replace(/\s+/g, " ") };
  };
  return { folder, quintain };
}

describe("a baseline from 0.1.0", () => {
  test("passes, and what the search has moved is told as that", async () => {
    const { status, told } = await released().quintain("check", "--set", "judge.effort=0.3");
    expect(status).toBe(0);
    expect(told).toContain("the search has changed in 2");
    expect(told).toMatch(/With the new search: Dodge: .* rose/);
    expect(told).toContain("quintain baseline");
  });

  test.each([
    ["party", "rules.power-attack.to_hit=0", /Power Attack: “Gain when used at every chance on the usual targets/],
    ["duel", "rules.kick.damage=0", /Kick: “Gain when used at every chance, in points” fell/],
  ])("fails in the %s under %s", async (sim, change, finding) => {
    const { status, told } = await released().quintain("check", `sims/${sim}.yaml`, "--set", change, "--set", SHORT);
    expect([status, told]).toEqual([1, expect.stringMatching(finding)]);
  });
});

test("a new baseline records its search, and tells another playbook from another rule", async () => {
  const { folder, quintain } = released();
  const party = (command, ...sets) =>
    quintain(command, "sims/party.yaml", ...[SHORT, "trials=400", ...sets].flatMap((set) => ["--set", set]));
  const idle = ["playbook=[{tactics: {heroes: [attack]}}]", "judge.search=false"];
  await party("baseline");
  expect(JSON.parse(readFileSync(join(folder, "reports/baseline/party.json"), "utf8"))).toMatchObject({
    version: 1,
    search: expect.stringMatching(/^version \d/),
  });
  expect(readFileSync(join(folder, "reports/baseline/party.json"), "utf8")).toMatch(/"uses".*"rounds_change"/);
  const [same, otherSearch, both] = [
    await party("check"),
    await party("check", ...idle),
    await party("check", ...idle, "chief.hp=1"),
  ];
  expect(same).toEqual({ status: 0, told: expect.not.stringContaining("another search") });
  expect(otherSearch).toEqual({ status: 0, told: expect.stringContaining("are as they were") });
  expect(both).toEqual({ status: 1, told: expect.stringContaining("have changed too") });
});
