import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../testing/command-line.ts";
import { loadSims } from "./sim-files.ts";

const empty = (...names) => folderWith(Object.fromEntries(names.map((name) => [name, ""])));

test("a folder gives its sims in order, once each, without hidden files or the reports", async () => {
  const folder = empty("b.yml", "a.yaml", "more/c.JSON", "notes.txt", ".draft.yaml", "out/a/results.json");
  const sources = await loadSims([folder, join(folder, "a.yaml")], [], join(folder, "out"));
  expect(sources.map(({ name }) => name)).toEqual(["a", "b", "c"]);
});

test.each([
  [["sap.yaml", "Sap.json"], /would both write/],
  [["baseline.yaml"], /reserved/],
  [["notes.txt"], /no sim files/],
])("a folder of %j is refused", async (names, reason) => {
  await expect(loadSims([empty(...names)], [])).rejects.toThrow(reason);
});

test("a mistyped path names the nearest sim", async () => {
  const folder = empty("disarm.yaml", "sap.yaml");
  await expect(loadSims([join(folder, "disram.yaml")], [])).rejects.toThrow(/Did you mean ".*disarm.yaml"/);
});
