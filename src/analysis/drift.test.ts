import { expect, test } from "vitest";
import { knockOut, SAP } from "../testing/analysis.ts";
import { baselineOf, driftFrom } from "../testing/gate.ts";
import { hasDrifted } from "./drift.ts";
import { evidenceNeeded, testShift } from "./drift-test.ts";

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

test.each(["sample", "exact"])(
  "over 200 seeds, an unchanged study raises at most 5 alarms against a baseline by %s",
  async (method) => {
    let alarms = 0;
    const fixed = method === "exact" && (await baselineOf(AWKWARD, "exact"));
    for (let seed = 1; seed <= 200; seed++) {
      const baseline = fixed || (await baselineOf({ ...AWKWARD, seed: -seed }, "sample"));
      if (hasDrifted(await driftFrom(baseline, { ...AWKWARD, seed }, "sample"))) alarms++;
    }
    expect(alarms).toBeLessThanOrEqual(5);
  },
);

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

test("the order of a sweep's keys does not matter", async () => {
  const [ac, con] = [{ "target.ac": [4, 5] }, { "target.con": [10, 14] }];
  expect(
    hasDrifted(
      await driftFrom(await baselineOf({ ...SAP, sweep: { ...ac, ...con } }), { ...SAP, sweep: { ...con, ...ac } }),
    ),
  ).toBe(false);
});
