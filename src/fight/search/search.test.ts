import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { toldPolicies } from "../../report/balance/policies.ts";
import { balance, best, duelist, duelOf, judged } from "../../testing/balance.ts";
import { fightOf, post, sure } from "../../testing/collective-fights.ts";
import { valuesOf } from "../../testing/expectations.ts";
import { run } from "../../testing/sims.ts";

const PARTY = [best({ count: 2, hp: 2 }), duelist({ count: 2, hp: 2 }), ["called-shot"]];
const partyWith = (toHit) =>
  duelOf(...PARTY, { rules: { "called-shot.to_hit": toHit }, judge: { effort: 0.03 }, trials: 1000 });

const GRID = {
  ruleset: "evolution",
  sides: { red: [{ hp: 3, tactic: "best" }], blue: [{ hp: 3 }] },
  situation: { adjacent: true },
  judge: { maneuvers: ["trip"], effort: 0.02 },
  trials: 200,
};

test("a party's search finds a maneuver that cannot miss", async () => {
  const { policies } = await run(partyWith(10));
  expect(policies).toMatchObject([{ side: "red", quality: "best found" }]);
  expect(policies[0].words[0]).toMatch(/^called-shot/);
});

test("best play on the grid is labeled best found", async () => {
  expect((await run(GRID)).policies).toMatchObject([{ quality: "best found" }]);
});

test.each([
  ["a party", partyWith(10), /only for a duel/],
  ["the grid", GRID, /grid/],
])("the exact method leaves %s empty, and says why", async (_, sim, why) => {
  const results = await run(sim, "exact");
  expect(valuesOf(results, "red.wins")).toEqual([null]);
  expect(results.rows[0].note).toMatch(why);
});

test("a party's verdicts are best found", async () => {
  expect((await judged(partyWith(10)))["called-shot"]).toMatchObject({ verdict: "dominant", play: "best found" });
  expect((await judged(partyWith(-20)))["called-shot"]).toMatchObject({ verdict: "trap", gain: 0 });
});

const figureIn = ({ rows }, metric) => rows.find((row) => row.metric === metric).value;

/** The sniper kills both in a round, but two blows end it. The oaf has fewer hit points, so it is the usual target. */
const AMBUSH = fightOf(
  [sure(1, { id: "left", hp: 1 }), sure(1, { id: "right", hp: 1 })],
  [post({ id: "oaf", hp: 1 }), sure(1, { id: "sniper", hp: 2, attacks: 2 })],
  { rounds: 10, judge: { maneuvers: ["dodge"], effort: 0.3 }, trials: 200 },
);
const withTactics = (sim, tactics) => ({
  ...sim,
  sides: { ...sim.sides, red: sim.sides.red.map((each) => ({ ...each, ...(tactics[each.id] ?? tactics) })) },
});

describe("whom to aim at", () => {
  test("the search goes for the foe that matters", async () => {
    expect(figureIn(await run(AMBUSH), "red.wins")).toBe(0);
    expect(figureIn(await run(withTactics(AMBUSH, { tactic: "best" })), "red.wins")).toBe(1);
  });

  test("plain play is as well aimed, so a maneuver is not credited with the aim", async () => {
    expect((await judged({ ...AMBUSH, sweep: { "situation.first": ["red"] } })).dodge).toMatchObject({
      plain: 100,
      unaimed_plain: 0,
      gain: 0,
      goal_gain: 0,
    });
  });
});

test("what is printed can be pasted into the sim, and scores the same", async () => {
  const sides = {
    red: ["fighter", "berserker"].map((use) => ({ use, id: `our-${use}` })),
    blue: [{ use: "raider", count: 2 }, "archer"],
  };
  const sim = { ruleset: "d20", sides, judge: { maneuvers: ["shove", "dodge"], effort: 0.02 }, trials: 2000 };
  const found = await run(withTactics(sim, { tactic: "best" }));
  const pasted = await run(withTactics(sim, parse(toldPolicies(found)[0].yaml)));
  for (const metric of ["red.wins", "rounds", "red.hp_lost"])
    expect(figureIn(pasted, metric)).toBe(figureIn(found, metric));
  expect(figureIn(found, "red.wins")).toBeGreaterThan(figureIn(await run(sim), "red.wins"));
});

describe("foes that answer", () => {
  // The foe hits the decoy on half its blows, and never while it dodges. It would kill the striker with any one.
  const decoy = { id: "decoy", hp: 1, ac: 9, tactic: ["dodge"] };
  const sim = fightOf([decoy, sure(1, { id: "striker", hp: 2, ac: 30 })], duelist({ hp: 40, weapon: { damage: 2 } }), {
    rounds: 50,
    rules: { "dodge.bonus": 20 },
    judge: { maneuvers: ["dodge"], goal: "no-deaths", effort: 0.03 },
    sweep: { "situation.first": ["red"] },
    trials: 1000,
  });
  const answering = { ...sim, judge: { ...sim.judge, foes: "answering" } };

  test("they leave a target that they cannot hit, and keep their lines", async () => {
    expect(figureIn(await run(sim), "striker.dead")).toBe(0);
    const results = await run(answering);
    expect(figureIn(results, "striker.dead")).toBe(1);
    const [{ side, tactics }] = results.policies;
    expect([side, ...new Set(tactics.blue.tactic.map((line) => line.do ?? line))]).toEqual(["blue", "attack"]);
  });

  test("best play says when it rests on their script", async () => {
    const { policies } = await run(withTactics(sim, { decoy: { tactic: "best" }, striker: {} }));
    expect(policies[0].caveat).toMatch(/keep to their script/);
  });

  test("so does a verdict, and against them the gain is gone", async () => {
    const { dodge } = await judged(sim);
    expect(dodge.gain).toBeGreaterThan(20);
    expect(dodge).toMatchObject({ answered_gain: 0, reason: expect.stringContaining("keep to their script") });
    expect((await judged(answering)).dodge.gain).toBe(0);
  });
});

test("no use found is no proof: it has an interval, and a margin below zero", async () => {
  const { rows, verdicts, policies } = await balance(partyWith(-20));
  const figure = (name) => rows.find(({ metric }) => metric === name);
  expect(verdicts[0]).toMatchObject({
    verdict: "trap",
    certainty: "likely",
    reason: expect.stringMatching(/^no use found/),
  });
  expect(JSON.stringify(policies)).not.toContain('"called-shot');
  expect(figure("gain").high).toBeGreaterThan(1);
  expect(figure("uses_alone")).toMatchObject({ value: 0, low: 0, high: expect.toSatisfy((high) => high > 0) });
  expect(figure("margin").high).toBeLessThan(0);
});

test("a capture that cannot work says what it lacks", async () => {
  const pinning = async (rope) =>
    (
      await judged({
        ...GRID,
        sides: { red: [{ use: "wrangler", rope }], blue: ["wrangler"] },
        judge: { maneuvers: ["pin-down"], effort: 0.08 },
      })
    )["pin-down"];
  expect(await pinning(false)).toMatchObject({ verdict: "not judged", reason: expect.stringContaining("needs rope") });
  expect((await pinning(true)).gain).toBeGreaterThan(10);
});
