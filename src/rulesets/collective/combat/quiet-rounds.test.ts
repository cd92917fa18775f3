import fc from "fast-check";
import { expect, test } from "vitest";
import { Sampler } from "../../../chance/sampler.ts";
import { valuesOf } from "../../../testing/expectations.ts";
import { fightsUnder, playsAlike } from "../../../testing/quiet-rounds.ts";
import { run } from "../../../testing/sims.ts";

const LINES = [
  "bash",
  "called-shot",
  "charge",
  "cleave",
  "disarm",
  "overbear",
  "sap",
  "shield-bash",
  "subdue",
  "bypass-armor",
  "flee",
  "back-off",
  "take-dropped",
];
const CONDITIONS = [
  "round == 3",
  "round % 2 == 0",
  "hp < max_hp / 2",
  "target.has_acted",
  "target.armed and round > 1",
];

const line = fc
  .tuple(
    fc.constantFrom(...LINES.map((id) => ({ do: id })), { do: "called-shot", part: "leg" }),
    fc.constantFrom(...CONDITIONS),
  )
  .map(([action, condition]) => ({ ...action, if: condition }));
const creature = fc.record({
  use: fc.constantFrom("fighter", "thug", "archer", "ogre", "hedge-mage", "cutpurse"),
  hp: fc.constantFrom(9, 30, "3d8"),
  count: fc.integer({ min: 1, max: 2 }),
  tactic: fc
    .array(line, { maxLength: 2 })
    .chain((lines) => fc.constantFrom(lines, [...lines, "attack"], [...lines, "attack"], ["attack"])),
});
const side = fc.array(creature, { minLength: 1, maxLength: 2 });
const fights = fc.record({
  sides: fc.record({ red: side, blue: side }),
  encounters: fc.integer({ min: 1, max: 2 }),
  situation: fc.record({
    adjacent: fc.boolean(),
    surprise: fc.constantFrom("none", "red"),
    max_rounds: fc.constantFrom(1, 4, 30),
  }),
});

test("skipping through quiet rounds plays the very fights that single steps do", () => {
  fc.assert(fc.property(fights, playsAlike), { seed: 1, numRuns: 50, endOnFailure: true });
});

test.each([
  ["falls", { hp: 3 }],
  ["is out of reach", { hp: 30, group: 2, weapon: { damage: "1d4", ranged: true } }],
])("a habit of attacking one enemy gives way when that enemy %s", (_, marked) => {
  const hunter = { hp: 30, tactic: [{ do: "attack", target: "marked" }, "attack"] };
  playsAlike({
    sides: { red: [hunter], blue: [{ id: "marked", ...marked }, { hp: 30 }] },
    situation: { adjacent: true },
  });
});

test("a broken habit does not change the dice of those who pick a target at random", () => {
  const fightsOf = (hunt) => {
    const wild = { hp: 30, tactic: [{ do: "bypass-armor", target: "random", if: "round % 2 == 0" }, "attack"] };
    const sim = {
      sides: {
        red: [{ hp: 30, tactic: [hunt, "attack"] }, wild],
        blue: [
          { id: "marked", hp: 1 },
          { hp: 30, count: 2 },
        ],
      },
      situation: { adjacent: true },
    };
    return fightsUnder(sim, new Sampler("dice"));
  };
  // A condition that always holds makes no habit, so that creature is asked every round.
  const hunt = { do: "attack", target: "marked" };
  expect(fightsOf(hunt)).toEqual(fightsOf({ ...hunt, if: "round > 0" }));
});

test("a V lost to a struck leg is back in the next round, sampled or exact", async () => {
  const sure = { thac0: -20, hp: 50 };
  const blade = { damage: 10, includes_strength: true };
  const tactic = [
    { do: "called-shot", part: "leg", if: "round <= 2" },
    { do: "disarm", if: "round == 3" },
  ];
  const sim = {
    sides: {
      red: [{ ...sure, weapon: { damage: 1 }, tactic }],
      blue: [{ ...sure, str: 0, weapon: blade, spare: blade }],
    },
    rules: { "core.attack_naturals": false },
    situation: { first: "red", adjacent: true, max_rounds: 3 },
    trials: 10,
  };
  // Blue is sure to be disarmed in round 3, and has that round's V to draw its spare: three blows of 10.
  for (const method of ["exact", "sample"])
    expect(valuesOf(await run(sim, method), "red.hp_lost"), method).toEqual([30]);
});

test("a struck arm that can no longer matter is gone for a tactic too, sampled or exact", async () => {
  const sure = { thac0: -20, hp: 50, weapon: { damage: 1 } };
  const sim = {
    sides: {
      red: [
        { ...sure, tactic: ["called-shot"] },
        { ...sure, tactic: [{ do: "bash", if: "target.impairment > 0" }, "attack"] },
      ],
      blue: [sure],
    },
    rules: { "core.attack_naturals": false },
    situation: { first: "blue", adjacent: true, max_rounds: 3 },
    trials: 10,
  };
  // Blue has attacked before its arm is struck, so there is no penalty left for the second red to see.
  for (const method of ["exact", "sample"])
    expect(valuesOf(await run(sim, method), "red.bash.used"), method).toEqual([0]);
});
