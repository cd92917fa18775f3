import { expect, test } from "vitest";
import { knockOut, SAP } from "../../testing/analysis.ts";
import { baselineFrom, baselineOf, driftFrom } from "../../testing/gate.ts";
import { plan, run } from "../../testing/sims.ts";
import { checkTolerances, driftOf, hasDrifted, testsIn } from "./drift.ts";
import { evidenceNeeded, testShift } from "./shift-evidence.ts";

const summary = ({ changes }) =>
  changes.map(({ change, cell, metric }) => [change, ...Object.values(cell), ...(metric ? [metric] : [])].join(" "));

/** Rare chances, a skewed amount, and a condition that a sample can miss. */
const AWKWARD = {
  maneuvers: ["sap", "cleave"],
  actor: { thac0: 20, weapon: { damage: "1d3!", kind: "sap" } },
  target: { ac: 0, con: 18 },
  situation: { item: { xp: 5000, plus: 2 } },
  sweep: { "target.ac": [0, 5, 10] },
  trials: 400,
};

test("over 200 seeds, an unchanged study raises at most 5 alarms against a sampled baseline, or an exact one", async () => {
  const planned = plan(AWKWARD);
  const sampled = (seed) => run({ ...AWKWARD, seed });
  const exact = await baselineOf(AWKWARD, "exact");
  const alarms = [0, 0];
  // Each run is also the baseline of the next.
  let last = await sampled(0);
  for (let seed = 1; seed <= 200; seed++) {
    const results = await sampled(seed);
    [baselineFrom(last), exact].forEach((baseline, place) => {
      const evidence = evidenceNeeded(testsIn([baseline], "sample"));
      if (hasDrifted(driftOf(planned.sim, results, baseline, evidence))) alarms[place]++;
    });
    last = results;
  }
  expect(Math.max(...alarms)).toBeLessThanOrEqual(5);
});

test("the test of a chance errs less often than it is designed to, by the exact binomial", () => {
  const trials = 300;
  for (const truth of [0.001, 0.02, 0.5, 0.97]) {
    let wrong = 0;
    for (let seen = 0; seen <= trials; seen++) {
      const { hasDrifted } = testShift(
        { value: truth },
        { value: seen / trials, trials },
        "chance",
        0,
        evidenceNeeded(1),
      );
      if (hasDrifted)
        wrong += Math.exp(logChoose(trials, seen) + seen * Math.log(truth) + (trials - seen) * Math.log(1 - truth));
    }
    expect(wrong).toBeLessThan(0.001);
    expect(wrong).toBeGreaterThan(1e-6);
  }
});

function logChoose(n, k) {
  return Array.from({ length: k }, (_, i) => Math.log((n - i) / (i + 1))).reduce((a, b) => a + b, 0);
}

test("a shift of the size that it says it can see is caught nine times in ten", async () => {
  const sim = { maneuvers: ["attack"], actor: { weapon: { damage: "1" } }, trials: 2000 };
  const { detectable } = await driftFrom(await baselineOf(sim, "sample"), sim, "sample");
  expect(detectable.hit.worst).toBeGreaterThan(0.05);
  expect(detectable.hit.worst).toBeLessThan(0.1);
  let caught = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const baseline = await baselineOf({ ...sim, seed: -seed }, "sample");
    caught += Number(hasDrifted(await driftFrom(baseline, { ...sim, seed, target: { ac: 12 } }, "sample")));
  }
  expect(caught).toBeGreaterThanOrEqual(36);
});

test("an exact cell drifts on the least real change, by the right amount, and not within a tolerance", async () => {
  const baseline = await baselineOf(SAP);
  const changed = { ...SAP, rules: { "sap.percent_per_point": 5.1 } };
  expect(hasDrifted(await driftFrom(baseline, { ...SAP, seed: 9 }))).toBe(false);
  const { shifts } = await driftFrom(baseline, changed);
  expect(shifts.find(({ metric }) => metric === "knocked_out").value).toBeCloseTo(
    0.55 * (knockOut(5, 5.1) - knockOut(5)),
    9,
  );
  expect(
    (await driftFrom(baseline, { ...changed, tolerance: { knocked_out: "1%" } })).shifts.map(({ metric }) => metric),
  ).toEqual(["minutes"]);
  expect(hasDrifted(await driftFrom(baseline, { ...changed, tolerance: "5%" }))).toBe(false);
});

test("cells that are added, removed, or become allowed or not are each told", async () => {
  const sweep = (cons, behind) => ({ ...SAP, situation: { behind }, sweep: { "target.con": cons } });
  const baseline = await baselineOf(sweep([10, 14], "=target.con < 12"));
  expect(summary(await driftFrom(baseline, sweep([10, 14, 12], "=target.con > 12")))).toEqual([
    "now not allowed 10",
    "now allowed 14",
    "added 12",
  ]);
  expect(summary(await driftFrom(baseline, sweep([10], true)))).toEqual(["removed 14"]);
});

test("a condition that stops holding is a change, and so is a new metric", async () => {
  const baseline = await baselineOf(SAP);
  expect(
    summary(await driftFrom(baseline, { ...SAP, rules: { "sap.sap_multiplier": 1 }, metrics: { any: "hit" } })),
  ).toEqual(["never happens minutes", "metric added any"]);
});

test("an exact change of spread is drift, though the mean is the same", async () => {
  const armed = (damage) => ({ maneuvers: ["attack"], actor: { weapon: { damage } }, target: { hp: 50 } });
  expect(summary(await driftFrom(await baselineOf(armed("3d4+3")), armed("1d20")))).toEqual(["spread damage"]);
});

test("the order of a sweep's keys does not matter", async () => {
  const [ac, con] = [{ "target.ac": [4, 5] }, { "target.con": [10, 14] }];
  expect(
    hasDrifted(
      await driftFrom(await baselineOf({ ...SAP, sweep: { ...ac, ...con } }), { ...SAP, sweep: { ...con, ...ac } }),
    ),
  ).toBe(false);
});

/** One test at 0.1% needs ln 2000 = 7.6. */
const EVIDENCE = evidenceNeeded(1);

test("a tolerance on a chance allows for the noise where the baseline really lies", () => {
  // Were the truth 2% and 0%, 30 in 1000 would be evidence of only 1000 × KL(3% ‖ 2%) = 2.2; 50 in 1000 is 16.3.
  const drifts = (value) =>
    testShift({ value, trials: 1000 }, { value: 0, trials: 100_000 }, "chance", 0.02, EVIDENCE).hasDrifted;
  expect([drifts(0.03), drifts(0.05)]).toEqual([false, true]);
});

test("a tolerance on an amount allows for a spread that the baseline lacked", () => {
  // The error is 1 / √10000 = 0.01, so these are 1 and 5 errors past the tolerance, where √(2 × 7.6) = 3.9 are needed.
  const drifts = (value) =>
    testShift({ value: 0, sd: 0, reach: 0 }, { value, sd: 1, reach: 2, trials: 10_000 }, "amount", 0.25, EVIDENCE)
      .hasDrifted;
  expect([drifts(0.26), drifts(0.3)]).toEqual([false, true]);
});

test("a tolerance that would let any chance pass is refused, unless it is a percentage", () => {
  const checking = (tolerance) => () => checkTolerances(plan({ ...SAP, tolerance }));
  expect(checking({ hit: 2 })).toThrow(/hit is a chance.*Write 2%/);
  expect(checking(1)).toThrow(/is a chance/);
  expect(checking({ hit: "100%", damage: 2 })).not.toThrow();
});

test("it claims to see no smaller a shift than it can, where nothing has varied", () => {
  // It takes 7.6 / ln 2 = 11 events in one run, and d − 1.28 √d = 11 at d = 16.
  const never = { value: 0, sd: 0, reach: 0, trials: 10_000 };
  expect(testShift(never, never, "chance", 0, EVIDENCE).detectable).toBeCloseTo(0.0016, 4);
  expect(testShift(never, never, "amount", 0, EVIDENCE).detectable).toBeUndefined();
});

test("a shift from an exact zero has the sample's error", () => {
  expect(testShift({ value: 0 }, { value: 0.5, trials: 100 }, "chance", 0, EVIDENCE).error).toBeCloseTo(0.05, 12);
});

/** One cell, from figures as `[value, trials, sd]`. Null is a condition that never held. */
function driftBetween(before, after, { verdicts = [], goal = "win" } = {}) {
  const heading = { variant: "base", maneuver: "sap", cell: {} };
  const recorded = (figure) => figure && { value: figure[0], trials: figure[1], sd: figure[2] ?? 0, reach: 0 };
  const metrics = Object.fromEntries(Object.entries(before).map(([id, figure]) => [id, recorded(figure)]));
  const rows = Object.entries(after).map(([metric, figure]) => {
    const [value = null, trials = null, sd = 0] = figure ?? [];
    const missing = figure ? undefined : verdicts[1] ? "not judged" : "never happened";
    return { ...heading, metric, value, low: trials === 1 ? null : value, sd, trials, missing };
  });
  const results = {
    rows,
    metrics: Object.keys(after).map((id) => ({ id, kind: id === "hit" ? "chance" : "amount" })),
    verdicts: verdicts.slice(1).map((verdict) => ({ ...heading, verdict, goal })),
  };
  const sim = { source: {}, tolerances: new Map(), isBalance: verdicts.length > 0 };
  return driftOf(sim, results, { cells: [{ ...heading, metrics, verdict: verdicts[0] }] }, EVIDENCE);
}

test.each([
  // All 20 fall in the larger run (100/101)²⁰ = 82% of the time; in one of two equal runs, once in 2²⁰.
  [[100_000, [5, 20]], [1000, null], []],
  [[1000, [5, 20]], [1000, null], ["never happens minutes"]],
  // Both fall in the smaller run once in 101².
  [[100_000, null], [1000, [5, 2]], ["now happens minutes"]],
  [[undefined, null], [1000, [5, 2]], ["now happens minutes"]],
  // Of 12, one at most falls in a given run 13 times in 4096.
  [[1000, [5, 11]], [1000, [5, 1]], []],
  [[1000, [5, 20]], [1000, [5, 1]], ["hardly happens minutes"]],
  [[undefined, [5]], [1000], ["metric removed minutes"]],
  [[1000, [5, 3]], [1000], ["metric removed minutes"]],
])("a condition is judged by the trials of both runs: %j to %j", (before, after, told) => {
  const cell = ([trials, minutes]) => ({ hit: [0.5, trials], ...(minutes !== undefined && { minutes }) });
  expect(summary(driftBetween(cell(before), cell(after)))).toEqual(told);
});

test("a few lost fights in a short run of a lopsided balance study are no drift", () => {
  // One fight in 300 is lost, so 3 or more in 100 are lost in 0.5% of runs.
  const verdicts = ["trap", "trap"];
  const drifts = (after) => hasDrifted(driftBetween({ plain: [99.67, 100_000, 5.77] }, { plain: after }, { verdicts }));
  expect([drifts([97, 100, 17]), drifts([90, 100, 30])]).toEqual([false, true]);
});

test("a searched maneuver that is set aside, or had a sure gain and no longer comes up, is drift", () => {
  // The error is 70 / √1600 = 1.75 points.
  const verdicts = ["situational", "not judged"];
  const drifts = (gain, goal) =>
    hasDrifted(driftBetween({ gain: [gain, 1600, 70] }, { gain: null }, { verdicts, goal }));
  expect([drifts(2, "win"), drifts(20, "win"), drifts(2, "")]).toEqual([false, true, true]);
});
