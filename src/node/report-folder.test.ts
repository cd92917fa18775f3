import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { contentsOf, folderWith } from "../testing/command-line.ts";
import { ReportFolder } from "./report-folder.ts";

function staged(path, fingerprint, files) {
  const folder = new ReportFolder(path);
  folder.beginStudy("sap", fingerprint);
  for (const file of files) folder.addToStudy("sap", file, fingerprint);
  return folder;
}

const visible = (path) => Object.entries(contentsOf(path)).filter(([name]) => !name.startsWith("."));

test("nothing shows until the commit, and a discard leaves no trace", () => {
  const path = folderWith();
  const folder = staged(path, "old", ["results.csv"]);
  expect(visible(path)).toEqual([]);
  folder.discard();
  expect(readdirSync(path)).toEqual([]);
});

test("a chart of the same numbers stays, one of other numbers goes, and the user's files are never touched", () => {
  const path = folderWith({ "sap/notes.txt": "mine" });
  staged(path, "old", ["hit.svg", "results.csv"]).commit();
  staged(path, "old", ["results.csv"]).commit();
  expect(contentsOf(path)["sap/hit.svg"]).toBe("old");
  staged(path, "new", ["results.csv"]).commit();
  expect(visible(path)).toEqual([
    ["sap/notes.txt", "mine"],
    ["sap/results.csv", "new"],
  ]);
});

test("a folder in the way of one file stops them all", () => {
  const path = folderWith({ "sap/results.csv": "old", "sap/hit.svg/inside": "" });
  expect(() => staged(path, "new", ["results.csv", "hit.svg"]).commit()).toThrow(/folder is in the way/);
  expect(contentsOf(path)["sap/results.csv"]).toBe("old");
});

test("someone else's page is not replaced", () => {
  const folder = new ReportFolder(folderWith({ "index.html": "my campaign" }));
  expect(() => folder.claim("index.html", "our mark")).toThrow(/will not replace/);
});

test("two files of one name are refused before anything moves", () => {
  expect(() => staged(folderWith(), "new", ["hit.svg", "hit.svg"])).toThrow(/hit.svg: two charts/);
});

test.each([
  "",
  '{ "sap": { "fingerprint": "x", "fil',
  "[]",
  "null",
  '{ "sap": null }',
  '{ "sap": { "files": "results.csv" } }',
  '{ "sap": { "files": ["results.csv"], "hashes": { "results.csv": 7 } } }',
])("a damaged manifest is refused before anything is written: %j", (text) => {
  const path = folderWith({ ".quintain-files.json": text });
  expect(() => new ReportFolder(path)).toThrow(/\.quintain-files\.json: .* is damaged/);
  expect(readdirSync(path)).toEqual([".quintain-files.json"]);
  expect(contentsOf(path)).toEqual({ ".quintain-files.json": text });
});
