import { expect, test } from "vitest";
import { D20, dice } from "../dice/dice.ts";
import { InStepSampler } from "./in-step-sampler.ts";

function trials(count, play) {
  const sampler = new InStepSampler("test");
  return Array.from({ length: count }, () => {
    sampler.startTrial();
    return play(sampler);
  });
}

test("a roll that only one rule makes puts no other out of step", () => {
  const plain = trials(200, (chance) => [chance.roll(D20, "to hit"), chance.roll(D20, "to hit")]);
  const busy = trials(200, (chance) => {
    const first = chance.roll(D20, "to hit");
    if (first > 10) chance.roll(dice("3d6"), "damage");
    return [first, chance.roll(D20, "to hit")];
  });
  expect(busy).toEqual(plain);
});

test("nor does another creature's extra attack, or an extra one in an earlier round", () => {
  const lastRoll = (extras) => (chance) => {
    for (const [creature, round] of [...extras, [0, 1], [1, 1]]) {
      chance.actAs(creature, round);
      chance.roll(D20, "to hit");
    }
    chance.actAs(0, 2);
    return chance.roll(D20, "to hit");
  };
  expect(
    trials(
      200,
      lastRoll([
        [0, 1],
        [1, 1],
      ]),
    ),
  ).toEqual(trials(200, lastRoll([])));
});

test.each([
  ["two rolls under one label", (chance) => [chance.die(6, "a"), chance.die(6, "a")]],
  ["two labels", (chance) => [chance.die(6, "ab"), chance.die(6, "ba")]],
  ["two dice of one roll", (chance) => [chance.die(6, "a"), chance.die(6)]],
  ...[
    [
      "two creatures",
      [
        [0, 1],
        [1, 1],
      ],
    ],
    [
      "two rounds",
      [
        [0, 1],
        [0, 2],
      ],
    ],
    [
      "the first rounds of two encounters",
      [
        [0, 1],
        [0, 2],
        [0, 1],
      ],
    ],
  ].map(([name, moments]) => [
    name,
    (chance) => {
      const faces = moments.map((moment) => {
        chance.actAs(...moment);
        return chance.die(6, "a");
      });
      return [faces[0], faces.at(-1)];
    },
  ]),
])("%s are fair and independent", (_, play) => {
  const counts = new Array(36).fill(0);
  for (const [a, b] of trials(36_000, play)) counts[6 * (a - 1) + b - 1]++;
  // The 99.9% point of chi-squared with 35 degrees of freedom.
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(66.6);
});
