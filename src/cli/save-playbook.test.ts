import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { fightOf, plain, post } from "../testing/collective-fights.ts";
import { contentsOf, folderWith, inFolder, start } from "../testing/command-line.ts";

const SIM = fightOf(
  [plain(1, { id: "pair", hp: 1, count: 2, tactic: "best" })],
  [post({ id: "oaf", hp: 1 }), plain(1, { id: "sniper", hp: 2 })],
  { rounds: 10, judge: { maneuvers: ["kick"], effort: 0.01 }, trials: 1000 },
);
const OWN = "# Ours, from the table\nplays:\n  - tactics: { pair: [attack] } # the dull one\n";

const ambushWith = (files) => {
  const folder = folderWith({ "sims/ambush.yaml": JSON.stringify(SIM), ...files });
  return {
    folder,
    quintain: (...args) =>
      args.includes("2")
        ? start([...args, "--format", "csv"], { cwd: folder }).finished
        : inFolder(folder, ...args, "--format", "csv"),
  };
};

test("saved plays join the designer's own, once, and a replay of them gives the search's results", async () => {
  const { folder, quintain } = ambushWith({ "sims/plays.yaml": OWN });
  const book = () => readFileSync(join(folder, "sims/plays.yaml"), "utf8");
  const first = await quintain("run", "--save-playbook", "sims/plays.yaml", "--out", "one", "--workers", "1");
  expect(first.stderr).toContain('Added 1 play to sims/plays.yaml. To use it, add "playbook: plays.yaml"');
  expect(book()).toMatch(/^# Ours, from the table\nplays:\n.*attack.* # the dull one\n/);
  expect(Object.keys(parse(book()).plays[1])).toEqual(["about", "side", "tactics"]);

  const saved = book();
  await quintain("run", "--save-playbook", "sims/plays.yaml", "--out", "two", "--workers", "2");
  expect(book()).toBe(saved);
  expect(contentsOf(join(folder, "two"))).toEqual(contentsOf(join(folder, "one")));

  writeFileSync(join(folder, "sims/ambush.yaml"), JSON.stringify({ ...SIM, playbook: "plays.yaml" }));
  await quintain("run", "--set", "judge.search=false", "--out", "replay");
  const csvOf = (out) => readFileSync(join(folder, out, "ambush/results.csv"), "utf8");
  expect(csvOf("replay")).toBe(csvOf("one"));
});

test("a file that is no playbook is left alone", async () => {
  const { folder, quintain } = ambushWith();
  const { status, stderr } = await quintain("run", "--save-playbook", "sims/ambush.yaml");
  expect([status, stderr]).toEqual([2, expect.stringContaining("unknown key")]);
  expect(contentsOf(folder)).toEqual({ "sims/ambush.yaml": JSON.stringify(SIM) });
});
