import { expect, test } from "vitest";
import { comparisonAnswer } from "../../report/compare/comparison.ts";
import { openCell } from "../../study/plan/cells.ts";
import { asUnsolved, compared, knockOut, SAP } from "../../testing/analysis.ts";
import { duelist, firstBlood } from "../../testing/balance.ts";
import { plan, run } from "../../testing/sims.ts";
import { differencesOf } from "./differencing.ts";

const EVEN_ODDS = {
  maneuvers: ["attack"],
  actor: { thac0: 20 },
  target: { ac: 9 },
  variants: { keen: { "actor.to_hit": 1 } },
};
const rowOf = ({ rows }, metric) => rows.find((row) => row.metric === metric);
const sentences = (comparison) => comparisonAnswer(comparison).blocks.flatMap(({ list }) => list ?? []);

test("a point of to-hit at even odds is known over 2.5 times as closely as from independent runs", async () => {
  const paired = rowOf(await compared({ ...EVEN_ODDS, trials: 20_000 }), "hit");
  const apart = (await run({ ...EVEN_ODDS, trials: 20_000 })).rows.filter(({ metric }) => metric === "hit");
  expect(Math.hypot(...apart.map(({ low, high }) => high - low)) / (paired.high - paired.low)).toBeGreaterThan(2.5);
});

test.each([
  ["sample", "same in every trial"],
  ["exact", "exact"],
])("by the method %s, a difference with no interval is called %s", async (method, words) => {
  // The variant changes nothing at Str 10.
  const sim = {
    ...EVEN_ODDS,
    variants: { more: { "actor.damage_bonus": "=if(actor.str > 15, 1, 0)" } },
    charts: ["damage"],
  };
  const { blocks } = comparisonAnswer(
    await compared({ ...sim, sweep: { "actor.str": [10, 16] }, trials: 500 }, method),
  );
  expect(blocks.at(-1).table.at(-1)).toEqual(expect.arrayContaining(["10", words]));
});

test.each([
  ["a chance", EVEN_ODDS, "hit", 0.05],
  ["an amount", EVEN_ODDS, "damage", 0.05 * 4.5],
  [
    "a chance with a condition",
    {
      ...SAP,
      metrics: { out: { value: "knocked_out", given: "hit" } },
      variants: { other: { "sap.sap_multiplier": 4, "sap.to_hit": 0 } },
    },
    "out",
    knockOut(4) - knockOut(5),
  ],
  [
    "a fight",
    {
      sides: { red: [duelist({ hp: 1 })], blue: [duelist({ hp: 1 })] },
      situation: { first: "red", adjacent: true },
      variants: { keen: { "red.to_hit": 2 } },
    },
    "red.wins",
    firstBlood(0.65, 0.55) - firstBlood(0.55, 0.55),
  ],
])("for %s, the interval covers the true difference 95% of the time", (_, sim, metric, truth) => {
  const planned = plan(sim);
  const [base, rival] = [0, 1].map((variant) => openCell(planned.sim, { variant, cell: 0 }).experiments[0]);
  const own = Array.from(
    { length: 600 },
    (_, run) => differencesOf(base, [rival], `run ${run}`, "sample", { trials: 200 })[0][metric],
  );
  const coverage = own.filter(({ low, high }) => low <= truth && truth <= high).length / own.length;
  expect(coverage).toBeGreaterThan(0.925);
  expect(coverage).toBeLessThan(0.98);
});

test("the exact method gives the very difference, and no change where there is none", async () => {
  const comparison = await compared({ ...SAP, variants: { gentle: { "sap.sap_multiplier": 3 } } }, "exact");
  expect(rowOf(comparison, "knocked_out").value).toBeCloseTo(0.55 * (knockOut(3) - knockOut(5)), 12);
  expect(rowOf(comparison, "hit")).toMatchObject({ value: 0, low: 0, high: 0, trials: null });
  expect(sentences(comparison).at(-1)).toMatch(/^“gentle” makes no difference to “First attack hits”/);
});

test("the largest change is told first", async () => {
  const variants = { small: { "actor.to_hit": 1 }, large: { "actor.to_hit": -4 } };
  expect(sentences(await compared({ ...EVEN_ODDS, variants, charts: ["hit"] }, "exact"))).toEqual([
    "“large” lowers “First attack hits” by 20.0 points: from 50.0% to 30.0%.",
    "“small” raises “First attack hits” by 5.0 points: from 50.0% to 55.0%.",
  ]);
});

test("two maneuvers break even where their lines cross", async () => {
  // A kick does 1d2 whatever the weapon; 1d1 + bonus passes its mean of 1.5 halfway from a bonus of 0 to 1.
  const sim = {
    maneuvers: ["attack", "kick"],
    actor: { weapon: { damage: "=0 + actor.wis" } },
    sweep: { "actor.wis": "1..4" },
    charts: ["damage"],
  };
  const answer = comparisonAnswer(await compared(sim, "exact", "kick"));
  expect(answer.data.breakEvens).toMatchObject([
    { maneuver: "attack", metric: "damage", at: 1.5, between: [1, 2], leadsBelow: false },
  ]);
  expect(answer.blocks.flatMap(({ list }) => list ?? [])).toContainEqual(
    expect.stringMatching(/Attack and Kick break even .* near Actor Wis 1.5/),
  );
});

test("a cell that only one allows has no difference, and is told", async () => {
  const comparison = await compared({ ...SAP, variants: { facing: { "situation.behind": false } }, trials: 10 });
  expect(rowOf(comparison, "hit")).toMatchObject({ value: null, note: expect.stringMatching(/^no longer allowed/) });
  expect(sentences(comparison)[0]).toMatch(/“base” is allowed and “facing” is not: needs the actor behind/);
});

test("a condition that holds for only one of the two is told, and its cells are not counted as unchanged", async () => {
  // Blows of 2 × 1d6 pass Con 8 and Con 10, but never Con 12.
  const sim = { ...SAP, variants: { soft: { "sap.sap_multiplier": 2 } }, sweep: { "target.con": [8, 10, 12] } };
  expect(sentences(await compared({ ...sim, charts: ["minutes"] }, "exact"))).toEqual([
    expect.stringMatching(/It is lower in all 2 cells that have a value for both.$/),
    expect.stringMatching(/^In 1 cell, “base” has a value for “Minutes.* and “soft” has none/),
  ]);
});

test("a metric that only one maneuver has is said not to be compared", async () => {
  const comparison = await compared({ ...SAP, maneuvers: ["sap", "attack"], charts: ["knocked_out"] }, "exact");
  expect(comparisonAnswer(comparison).blocks).toContainEqual({
    text: expect.stringMatching(/^Not compared.*“Target knocked out”/),
  });
});

test("the remnant at which an exact fight is cut off is no change, but a rare draw is", async () => {
  const draws = async (max_rounds) => {
    const sides = { red: [duelist({ hp: 1 })], blue: [duelist({ hp: 1 })] };
    const sim = { sides, situation: { adjacent: true, max_rounds }, variants: { keen: { "red.to_hit": 2 } } };
    return sentences(await compared({ ...sim, charts: ["draws"] }, "exact"))[0];
  };
  expect(await draws(100)).toBe("“keen” makes no difference to “Draws”.");
  // All miss for 14 rounds: 0.45²⁸ − (0.45 × 0.35)¹⁴ is 1.9 in 10¹⁰.
  expect(await draws(14)).toMatch(/lowers “Draws” by 0.00000002 points/);
});

test("a cell that is too large to solve is not passed over in silence", async () => {
  const comparison = await compared({ ...EVEN_ODDS, charts: ["hit"] }, "exact");
  const answer = comparisonAnswer({ ...comparison, rows: comparison.rows.map(asUnsolved) });
  expect(answer.blocks[1].text).toMatch(/Exact.$/);
  expect(answer.blocks[2].list).toEqual([
    expect.stringMatching(/^In 1 cell, “keen” is not compared, as it is too large/),
  ]);
});

test("noise in many cells is not told as a change", async () => {
  const sim = {
    maneuvers: ["attack"],
    actor: { weapon: { damage: "2d4" } },
    variants: { flat: { "actor.weapon.damage": "1d9" } },
  };
  const told = sentences(
    await compared({ ...sim, sweep: { "target.ac": "10..-9" }, charts: ["damage"], trials: 2000 }),
  );
  expect(told).toEqual([expect.stringMatching(/no difference beyond the noise to “Damage” \(to within 0\.\d+\)/)]);
});

test("with nothing to compare, it says what to add", () => {
  expect(() => compared(SAP)).toThrow(/nothing to compare; give the sim "variants"/);
});
