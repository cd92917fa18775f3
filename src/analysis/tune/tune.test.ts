import { expect, test } from "vitest";
import { parse } from "yaml";
import { tunedHouseRule, tuningAnswer } from "../../report/tune/tuning.ts";
import { knockOut, SAP, tuned } from "../../testing/analysis.ts";
import { duelist } from "../../testing/balance.ts";

const sim = (goal, parameters, more = {}) => ({ ...SAP, trials: 20_000, tune: { goal, parameters }, ...more });
const valuesOf = ({ parameters }) => parameters.map(({ value }) => value);
const wordsOf = (tuning) => JSON.stringify(tuningAnswer(tuning, []).blocks);

test("it finds the nearest value that meets the goal in every cell, and confirms it on another seed", async () => {
  // 5 gives 28.3%, 4 gives 15%, 3 gives 4.2% and 2 nothing.
  const tuning = await tuned(
    sim(
      "knocked_out given hit between 3% and 20%",
      { "sap.sap_multiplier": "1..9" },
      { sweep: { "target.ac": "10..6" } },
    ),
  );
  expect(tuning).toMatchObject({ outcome: "met", judgments: [{ result: "pass" }], confirmation: { seed: 2 } });
  expect(valuesOf(tuning)).toEqual([4]);
  expect(parse(tunedHouseRule(tuning))).toMatchObject({ ruleset: "collective", rules: { "sap.sap_multiplier": 4 } });
});

test("with two parameters, it agrees with a search of the rule's own formula", async () => {
  const pairs = [2, 3, 4, 5, 6, 7].flatMap((multiplier) =>
    [1, 2, 3, 4, 5, 6, 7, 8].map((percent) => [multiplier, percent]),
  );
  const distance = ([multiplier, percent]) => Math.abs(multiplier - 5) + Math.abs(percent - 5);
  const fitting = pairs
    .filter((pair) => knockOut(...pair) >= 0.085 && knockOut(...pair) <= 0.1)
    .sort((a, b) => distance(a) - distance(b));
  const tuning = await tuned(
    sim("sap.knocked_out given hit 8.5–10%", { "sap.sap_multiplier": "2..7", "sap.percent_per_point": "1..8" }),
  );
  expect(distance(fitting[1] ?? [99, 99])).toBeGreaterThan(distance(fitting[0]));
  expect(valuesOf(tuning)).toEqual(fitting[0]);
});

test("a rule that meets the goal is left alone", async () => {
  expect(await tuned(sim("hit at least 50%", ["sap.to_hit"]))).toMatchObject({
    outcome: "already met",
    candidatesTried: 4,
  });
});

test("an exact answer on the edge of the goal is accepted", async () => {
  expect(valuesOf(await tuned(sim("hit >= 0.6", ["sap.to_hit"])))).toEqual([-3]);
  expect(valuesOf(await tuned(sim("hit > 0.6", ["sap.to_hit"])))).toEqual([-2]);
});

test("where nothing meets the goal, it shows the closest", async () => {
  // A natural 1 always misses, and +4 is the least bonus that hits on all else.
  const tuning = await tuned(sim("hit above 99%", ["sap.to_hit"]));
  expect(tuning).toMatchObject({ outcome: "not met", candidatesTried: 41, judgments: [{ result: "fail" }] });
  expect(valuesOf(tuning)).toEqual([4]);
});

test("a parameter that has no effect is not offered as the closest", async () => {
  // The multiplier has no part in hitting, though the odds of a hit are then added up in another order.
  const tuning = await tuned(sim("hit < 10%", { "sap.sap_multiplier": "2..6 step 0.5" }, { trials: 500 }));
  expect(valuesOf(tuning)).toEqual([5]);
  expect(wordsOf(tuning)).toMatch(/All miss it by the same amount/);
});

test("a proven value is not lost to one unlucky sample", async () => {
  // −3 hits on exactly 12 faces, so one sample in forty seems to rule it out.
  const seeds = Array.from({ length: 60 }, (_, index) => index + 1);
  const tunings = [];
  for (const seed of seeds)
    tunings.push(await tuned(sim("hit >= 60%", { "sap.to_hit": "-3..-2" }, { seed, trials: 400 })));
  expect(tunings.some(({ confirmation }, index) => confirmation.seed === seeds[index] + 2)).toBe(true);
  expect(new Set(tunings.flatMap(valuesOf))).toEqual(new Set([-3]));
});

test("a goal that is narrower than the noise is not called impossible", async () => {
  // The rule as written hits 55% of the time, and no share of 50 trials lies in this range.
  const tuning = await tuned(sim("hit between 54.5% and 55.5%", { "sap.to_hit": "-5..-3" }, { trials: 50 }), "sample");
  expect(wordsOf(tuning)).toMatch(/Nothing was shown to meet the goal.*More trials/);
});

test("cells that are too close to call are not left to look like passes", async () => {
  // It hits AC 10 55% of the time, and AC 0 5%.
  const more = { sweep: { "target.ac": [10, 0] }, trials: 400 };
  expect(wordsOf(await tuned(sim("hit >= 55%", ["sap.cap_chance"], more)))).toMatch(
    /fails in 1 of 2 cells, and is too close to call in 1 of 2 cells/,
  );
});

test("a goal whose condition never holds is not called close", async () => {
  // A blow of at most 30 does 3 real damage.
  const tuning = await tuned(sim("hit given damage > 9 between 5% and 9%", { "sap.to_hit": "-5" }, { trials: 50 }));
  expect(wordsOf(tuning)).toMatch(/Nothing meets the goal.*cannot be judged: no value, as the condition/);
});

test("a parameter that follows the sweep has no written value to be near", () => {
  const linked = { rules: { "sap.sap_multiplier": "=target.ac" }, sweep: { "target.ac": [4, 5] } };
  expect(() => tuned(sim("hit < 5%", ["sap.sap_multiplier"], linked))).toThrow(/follows the sweep/);
});

test.each([
  ["hit between 42,5% and 47,5%", -6],
  ["hit 0.5-46%", -6],
  ["hit no more than 50%", -5],
  ["hit is not below 0,6", -3],
])("the goal %s needs %i to hit, as each point is 5%% from 55%% at -4", async (goal, value) => {
  expect(valuesOf(await tuned(sim(goal, ["sap.to_hit"], { trials: 500 })))).toEqual([value]);
});

test("a goal can compare two maneuvers, in some cells only", async () => {
  const goal = { that: "sap.hit >= backstab.hit", where: "target.ac < 10" };
  const tuning = await tuned(
    sim(goal, ["backstab.to_hit"], { maneuvers: ["sap", "backstab"], sweep: { "target.ac": [10, 8] } }),
  );
  expect(valuesOf(tuning)).toEqual([-4]);
  expect(tuning.judgments[0].cases).toHaveLength(1);
});

test("a fight is tuned by sampling", async () => {
  // Red's first blow is the only one that may be a charge; it then wins p + (1 − p) × 0.45 × 0.55 / (1 − 0.45²).
  const fight = {
    sides: { red: [duelist({ hp: 1, tactic: ["charge", "attack"] })], blue: [duelist({ hp: 1 })] },
    situation: { first: "red" },
  };
  const tuning = await tuned({
    ...fight,
    trials: 15_000,
    tune: { goal: "red.wins between 63% and 67%", parameters: ["charge.to_hit"] },
  });
  expect(tuning.outcome).toBe("met");
  expect(valuesOf(tuning)).toEqual([-1]);
});

test.each([
  ["hit between 25 and 35", ["sap.to_hit"], /is a chance, so write its bound like 25%/],
  ["hit between 0.25 and 35%", ["sap.to_hit"], /0.25 could be a fraction or a percentage/],
  ["hit between 25% and 0.35", ["sap.to_hit"], /0.35 could be a fraction or a percentage/],
  ["hit = 30%", ["sap.to_hit"], /needs a range/],
  ["25% < hit < 35%", ["sap.to_hit"], /one metric, which comes first/],
  ["hit > 25% and damage < 2", ["sap.to_hit"], /several goals as a list/],
  ["hit > damage", ["sap.to_hit"], /a chance against an amount/],
  ["damage < 5%", ["sap.to_hit"], /not a chance/],
  ["hit between 35% and 25%", ["sap.to_hit"], /put the lower first/],
  ["knockedout < 5%", ["sap.to_hit"], /Did you mean "knocked_out"/],
  ["it should feel fair", ["sap.to_hit"], /cannot read/],
  ["hit < 5%", ["actor.str"], /not a parameter of a rule/],
  ["hit < 5%", ["sap.to_hit", "sap.real_divisor", "sap.cap_chance", "core.rounding"], /limited to 3 parameters/],
  ["hit < 5%", { "sap.real_divisor": "1..1000", "sap.sap_multiplier": "0..100" }, /the limit is 100,000/],
])("the goal %s with %j is refused", (goal, parameters, message) => {
  expect(() => tuned(sim(goal, parameters))).toThrow(message);
});
