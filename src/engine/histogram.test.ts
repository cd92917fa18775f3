import { expect, test } from "vitest";
import { Histogram } from "./histogram.ts";

test("counts survive its growing, and come out in order", () => {
  const histogram = new Histogram();
  const values = [7, 8, 0.5, 127, 128, -1, 511, 512, 0];
  for (const value of [...values, ...values]) histogram.add(value, 1);
  expect(histogram.tally()).toEqual(values.toSorted((a, b) => a - b).map((value) => [value, 2]));
});
