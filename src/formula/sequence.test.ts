import { expect, test } from "vitest";
import { inSequence } from "./sequence.ts";

const upTo = (count) => Array.from({ length: count }, (_, nth) => nth);

test("a sequence of any length runs in order, up to the first routine that returns true", () => {
  for (const length of upTo(40)) {
    for (const stopAt of upTo(length + 1)) {
      const ran = [];
      const wasStopped = inSequence(upTo(length).map((nth) => () => ran.push(nth) && nth === stopAt))();
      expect([ran, wasStopped === true]).toEqual([upTo(Math.min(length, stopAt + 1)), stopAt < length]);
    }
  }
});

test("a very long one does not overflow the stack", () => {
  let count = 0;
  inSequence(upTo(200_000).map(() => () => void count++))();
  expect(count).toBe(200_000);
});
