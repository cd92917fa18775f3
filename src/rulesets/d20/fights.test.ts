import { describe, expect, test } from "vitest";
import { evenFirstBlood, judged } from "../../testing/balance.ts";
import { expectAgreement, expectMetrics, overDie } from "../../testing/expectations.ts";
import { run } from "../../testing/sims.ts";

/** It hits its like half the time, and one hit drops it. */
const frail = (stats = {}) => ({ hp: 1, ac: 11, attack_bonus: 0, weapon: { damage: 1 }, ...stats });
const idle = (stats = {}) => frail({ tactic: [{ do: "attack", if: "hp < 0" }], ...stats });
/** It wins every contest. */
const MIGHTY = { athletics: 50 };
const fight = (a, b, max_rounds = 100, { situation, ...rest } = {}) => ({
  ruleset: "d20",
  sides: { a: [a].flat(), b: [b].flat() },
  situation: { first: "a", max_rounds, ...situation },
  ...rest,
});
const once = (action, round = 1) => ({ do: action, if: `round == ${round}` });
const giving = (condition, more = {}) => ({
  house_rules: { maneuvers: { give: { reach: "any", steps: [{ apply: condition, ...more }] } } },
});

describe("holds", () => {
  test("a shoved creature stands and attacks as usual, unless it is also grappled", async () => {
    await expectMetrics(fight(frail({ ...MIGHTY, tactic: ["shove"] }), frail(), 1), { "b.wins": 0.5 });
    const pinner = frail({ ...MIGHTY, attacks: 2, tactic: ["grapple", "shove", "attack"] });
    await expectMetrics(fight(pinner, frail(), 1), { "b.wins": 0.25 });
    await expectMetrics(fight(pinner, idle(), 2), { "a.wins": 1 - 0.25 ** 2 });
  });

  test("an escape costs the action, and then the creature can stand", async () => {
    const held = frail({ conditions: "grappled + prone", tactic: ["escape", "attack"] });
    await expectMetrics(fight(held, idle(), 2), { "a.wins": 0.475 * 0.5, "a.escape.used": 1.525 });
  });

  test.each([true, false])("an escape is made against the grappler, with held_reach %s", async (reach) => {
    const foes = [idle({ ...MIGHTY, hp: 2, tactic: ["grapple"] }), idle({ athletics: -50 })];
    const sim = fight(foes, frail({ tactic: ["escape"] }), 1, { rules: { "core.held_reach": reach } });
    await expectMetrics(sim, { "b.escape.used": 1, "b.escape.worked": 0 });
  });

  test("the grappled reach only the grappler, and are free once it drops", async () => {
    const held = frail({ conditions: "grappled", attacks: 2 });
    await expectMetrics(fight(held, [idle({ hp: 5 }), idle()], 1), { "b.dead": 0 });
    await expectMetrics(fight(held, [idle(), idle()], 1), { "a.wins": 0.25 });
  });

  test("the restrained reach any foe", async () => {
    await expectMetrics(fight(frail({ conditions: "restrained" }), [idle(), idle()], 2), { "a.wins": 0.25 ** 2 });
  });

  test("a stunned grappler lets go", async () => {
    const held = frail({ conditions: "grappled", tactic: [once("give"), "flee"] });
    await expectMetrics(fight(held, idle({ ac: 0, attack_bonus: -50 }), 2, giving("stunned")), { "a.fled": 0.95 });
  });
});

describe("actions", () => {
  test("a dropped weapon is picked up for nothing, and else the foe fights with bare hands", async () => {
    const disarmer = frail({ hp: 3, attack_bonus: 50, tactic: ["disarm"] });
    const armed = { weapon: { damage: 3 } };
    await expectMetrics(fight(disarmer, frail(armed), 1), { "a.hp_lost": 1.5 });
    const slow = frail({ ...armed, tactic: [once("pick-up", 9), "attack"] });
    await expectMetrics(fight(disarmer, slow, 1), { "a.hp_lost": 0.5 });
  });

  test("a dodge and a stun last until the giver's next turn", async () => {
    await expectMetrics(fight(frail({ tactic: [once("dodge")] }), frail(), 2), { "b.wins": 1 - 0.75 * 0.5 });
    await expectMetrics(fight(frail({ tactic: [once("give")] }), frail(), 2, giving("stunned")), { "b.wins": 0.5 });
  });

  test("help serves one attack of an ally, and never the helper's own next turn", async () => {
    const helper = frail({ tactic: [once("help"), "attack"] });
    await expectMetrics(fight([helper, frail({ attacks: 2 })], idle(), 1), { "a.wins": 1 - 0.25 * 0.5 });
    await expectMetrics(fight(helper, idle(), 2), { "a.wins": 0.5 });
  });

  test("a knock-out leaves the foe alive, and a killing kills whatever 0 hp counts as", async () => {
    await expectMetrics(fight(frail({ tactic: ["knock-out"] }), frail()), { "b.knocked_out": 2 / 3, "b.dead": 0 });
    const rules = { "core.zero_hp": "knocked_out" };
    await expectMetrics(fight(frail(), frail(), 100, { rules }), { "b.knocked_out": 2 / 3, "b.dead": 0 });
    await expectMetrics(fight(frail({ tactic: ["give"] }), frail(), 1, { rules, ...giving("killed") }), {
      "b.dead": 1,
    });
  });

  test("each of several attacks can be a power attack, and can take a new target", async () => {
    const hewer = frail({ attacks: 2, tactic: ["power-attack"] });
    await expectMetrics(fight(hewer, idle({ hp: 11, count: 2 }), 1), { "a.wins": 0.25 ** 2 });
  });

  test("the off-hand attack comes once a turn, and only after the Attack action", async () => {
    const dual = (tactic) => fight(frail({ off_hand: true, attacks: 2, tactic }), idle(), 1);
    await expectMetrics(dual(["off-hand", "attack"]), { "a.wins": 1 - 0.5 ** 3 });
    await expectMetrics(dual(["dodge", "off-hand"]), { "a.off-hand.used": 0 });
  });

  test("a parry meets one attack a round", async () => {
    const fencer = frail({ parry: 5, tactic: ["parry"] });
    await expectMetrics(fight(frail({ attacks: 2 }), fencer, 2), { "a.wins": 1 - (0.75 * 0.5) ** 2 });
  });

  test("each foe in melee has one opportunity attack a round, and none when surprised or apart", async () => {
    const runner = frail({ tactic: ["flee"] });
    await expectMetrics(fight(runner, [idle(), idle(), idle({ weapon: "longbow" })]), { "a.fled": 0.25, "b.wins": 1 });
    await expectMetrics(fight([runner, runner], idle()), { "a.fled": 1.5 });
    await expectMetrics(fight(runner, idle(), 9, { situation: { surprise: "a" } }), { "a.fled": 1 });
    await expectMetrics(fight(runner, idle(), 9, { situation: { adjacent: false } }), { "a.fled": 1 });
    // Its first turn has passed, so it can react.
    await expectMetrics(fight(runner, idle(), 9, { situation: { surprise: "a", first: "b" } }), { "a.fled": 0.5 });
  });
});

describe("the course of a fight", () => {
  const rolled = { situation: { first: "rolled" } };
  const sure = { attack_bonus: 50 };
  const noMisses = { ...rolled, rules: { "core.attack_naturals": false } };

  test("initiative adds Dex, and a tie is an even chance", async () => {
    const first = overDie(20, (a) => overDie(20, (b) => (Math.sign(a + 3 - b) + 1) / 2));
    await expectMetrics(fight(frail({ ...sure, dex: 16 }), frail(sure), 1, noMisses), { "a.wins": first });
  });

  test("among three, each of those who tie is as likely to be first", async () => {
    const leads = (a, b, c) => (a < Math.max(b, c) ? 0 : 1 / (1 + (a === b) + (a === c)));
    const first = overDie(20, (a) => overDie(20, (b) => overDie(20, (c) => leads(a + 2, b, c + 5))));
    const foes = [frail(sure), frail({ ...sure, initiative: 5 })];
    await expectMetrics(fight(frail({ ...sure, initiative: 2, attacks: 2 }), foes, 1, noMisses), { "a.wins": first });
  });

  test("surprise gives a free round, and starting apart gives it only to archers", async () => {
    await expectMetrics(fight(frail(), frail(), 100, { situation: { surprise: "a" } }), {
      "a.wins": 0.5 + 0.5 * (2 / 3),
    });
    await expectMetrics(fight(frail(), frail(), 100, { situation: { surprise: "b" } }), { "a.wins": 0.5 * (2 / 3) });
    const archer = frail({ weapon: { damage: 1, ranged: true } });
    await expectMetrics(fight(frail(), archer, 100, { situation: { adjacent: false } }), { "a.wins": 0.5 * (2 / 3) });
  });

  test("wounds carry over to the next encounter, and conditions do not", async () => {
    // With 2 hp it wins unhurt 2/3 of the time, and with one wound 2/9.
    await expectMetrics(fight(frail({ hp: 2 }), frail(), 100, { encounters: 2 }), {
      "a.wins": (2 / 3) * (8 / 9) + (2 / 9) * (2 / 3),
    });
    const pinner = frail({ ...MIGHTY, attacks: 2, tactic: ["grapple", "shove"] });
    await expectMetrics(fight(frail(), pinner, 100, { encounters: 2 }), { rounds: 2 * (1 + 0.5 * 4) });
  });

  test("hit dice are rolled anew for each fresh foe", async () => {
    await expectMetrics(fight(frail(), idle({ hp: "1d3" }), 100, { encounters: 2 }), { "b.hp_lost": 4, rounds: 8 });
  });
});

describe("sampled and exact agree", () => {
  const agree = async (sim, trials = 4000) =>
    expectAgreement((await run({ ...sim, trials })).rows, (await run(sim, "exact")).rows, trials);
  const open = { first: "rolled" };

  test("three creatures, with surprise, rolled hp and two encounters", async () => {
    const party = [frail({ tactic: ["grapple", "shove", "attack"] }), frail({ tactic: [once("help"), "knock-out"] })];
    const foe = frail({ hp: "1d2", parry: 2, tactic: [once("escape", 2), "attack", "parry"] });
    await agree(fight(party, foe, 3, { encounters: 2, situation: { first: "b", surprise: "a" } }));
  });

  test("best play on both sides, with reactions", async () => {
    const fencer = frail({ attacks: 2, parry: 3, off_hand: true, tactic: "best" });
    const judge = { maneuvers: ["shove", "parry", "dodge", "off-hand"] };
    const rules = { "off-hand.weapon": 1 };
    await agree(fight(fencer, { ...fencer, attacks: 1 }, 100, { situation: open, judge, rules }));
  });
});

test("balance gives the gains of a race to the first hit", async () => {
  const hero = frail({ off_hand: true, parry: 5 });
  const maneuvers = ["power-attack", "off-hand", "parry", "knock-out", "shove", "help"];
  const verdicts = await judged(fight(hero, frail(), 100, { judge: { maneuvers } }));
  const gain = (own, foes) => expect.closeTo(100 * (evenFirstBlood(own, foes) - 0.5), 6);
  expect(verdicts).toMatchObject({
    "power-attack": { verdict: "trap", gain: gain(0.5, 0.5), always: gain(0.25, 0.5) },
    "off-hand": { verdict: "always on", gain: gain(0.75, 0.5) },
    parry: { verdict: "always on", gain: gain(0.5, 0.25) },
    "knock-out": { verdict: "situational", gain: expect.closeTo(50, 6), price: expect.closeTo(0, 6) },
    shove: { verdict: "trap" },
    help: { verdict: "not judged" },
  });
});
