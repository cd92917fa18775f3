import { appendFileSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../testing/command-line.ts";
import { Journal } from "./journal.ts";

const UNITS = 500;
const [INPUTS, OTHER_INPUTS] = ["a".repeat(16), "b".repeat(16)];
// Long enough that lines, and the bytes of one letter, fall across the pieces that a file is read in.
const unitOf = (index) => ({ rows: [{ note: `${"é–".repeat(100)} ${index}` }], trials: index });
const indexes = Array.from({ length: UNITS }, (_, index) => index);

function opened(out, fingerprint = INPUTS) {
  const journal = new Journal(out);
  onTestFinished(() => journal.abandon());
  return { journal, store: journal.open("sap", fingerprint, UNITS) };
}

function fill(store, order = indexes) {
  for (const index of order) store.put(index, JSON.stringify(unitOf(index)));
}

const unitsIn = (store) => indexes.map((index) => store.at(index));

test("units come back by index, in whatever order they went in, and give one fingerprint", () => {
  const [forward, backward, short] = [1, 2, 3].map(() => opened(folderWith()).store);
  fill(forward);
  fill(backward, indexes.toReversed());
  fill(short, indexes.slice(1));
  expect(unitsIn(backward)).toEqual(indexes.map(unitOf));
  expect(backward.fingerprint()).toBe(forward.fingerprint());
  expect(short.fingerprint()).not.toBe(forward.fingerprint());
});

test("a run that is stopped twice loses no unit, passes over a line cut short, and keeps one file", () => {
  const out = folderWith();
  const folder = join(out, ".quintain-resume");
  for (const part of [indexes.slice(0, 250), indexes.slice(250, -1)]) {
    const { journal, store } = opened(out);
    fill(store, part);
    journal.abandon();
    expect(readdirSync(folder)).toHaveLength(1);
    appendFileSync(join(folder, readdirSync(folder)[0]), '[499,{"rows":[]');
  }
  expect(unitsIn(opened(out).store)).toEqual([...indexes.slice(0, -1).map(unitOf), undefined]);
});

test("units of other inputs are not resumed, and go when the run is done", () => {
  const out = folderWith();
  const first = opened(out, OTHER_INPUTS);
  fill(first.store);
  first.journal.abandon();
  const { journal, store } = opened(out);
  expect(store.has(0)).toBe(false);
  journal.clear();
  expect(existsSync(join(out, ".quintain-resume"))).toBe(false);
});

test("a run keeps its units when another in the same folder finishes first", () => {
  const out = folderWith();
  const { store } = opened(out);
  fill(store, indexes.slice(0, 300));
  opened(out).journal.clear();
  fill(store, indexes.slice(300));
  expect(unitsIn(store)).toEqual(indexes.map(unitOf));
});

test("units that the disk refuses are still there to report", () => {
  const { store } = opened(folderWith({ ".quintain-resume": "a file in the way" }));
  fill(store);
  expect(store.flush()).toBe(false);
  expect(unitsIn(store)).toEqual(indexes.map(unitOf));
});
