import { describe, expect, test } from "vitest";
import { expectMetrics, overDie } from "../../testing/expectations.ts";
import { exactly } from "../../testing/sims.ts";

/** It hits its like on 11 faces, for 1d8+3: 4.35 an attack. */
const STRIKER = { attack_bonus: 5, ac: 15, hp: 100, str: 16 };
const trial = (maneuver, actor = {}, target = {}, rest = {}) => ({
  ruleset: "d20",
  maneuvers: [maneuver],
  actor: { ...STRIKER, ...actor },
  target: { ...STRIKER, ...target },
  ...rest,
});
const own = (steps, actor, target, rest) =>
  trial("own", actor, target, { house_rules: { maneuvers: { own: { steps } } }, ...rest });

const best = (chance) => 1 - (1 - chance) ** 2;
const worst = (chance) => chance ** 2;
const damageOf = (edge = (chance) => chance) => edge(0.55) * 7.5 + edge(0.05) * 4.5;
const contest = (lead) => overDie(20, (a) => overDie(20, (b) => Number(a + lead > b)));
const refusalOf = async (sim) => (await exactly(sim)).refusal;

describe("attacks", () => {
  test("Extra Attack makes each attack, and a power attack changes only the first", async () => {
    await expectMetrics(trial("attack", { attacks: 3 }), { hit: 0.55, damage: 3 * 4.35 });
    await expectMetrics(trial("power-attack", { attacks: 2 }), { hit: 0.3, damage: 0.3 * 17.5 + 0.05 * 4.5 + 4.35 });
    expect(await refusalOf(trial("power-attack", { weapon: "longbow" }))).toMatch(/melee/);
  });

  test("a knock-out needs the blow to reach 0 hp", async () => {
    const critical = overDie(8, (a) => overDie(8, (b) => Number(a + b >= 5)));
    await expectMetrics(trial("knock-out", {}, { hp: 8 }), { knocked_out: 0.5 * 0.5 + 0.05 * critical });
  });

  test("an off-hand attack takes the ability modifier only when it is negative", async () => {
    await expectMetrics(trial("off-hand", { off_hand: true }), { damage: 0.6 * 3.5 });
    await expectMetrics(trial("off-hand", { off_hand: true, str: 8 }), { damage: 0.5 * 2.5 + 0.05 * 6 });
    expect(await refusalOf(trial("off-hand"))).toMatch(/second weapon/);
    expect(await refusalOf(trial("off-hand", { off_hand: true, weapon: "longbow" }))).toMatch(/melee/);
  });

  test.each([
    ["1d8+3", 4.5, 3],
    ["3+1d8", 4.5, 3],
    ["1d8 + 3 + 2d6", 11.5, 3],
    ["(1d8+2)", 4.5, 2],
    ["2d4–1", 5, -1],
    ["1d8+1d6", 8, 4],
    ["2d6ro<2+1", 25 / 3, 1],
    ["2d6kh1", 161 / 36, 4],
    ["1d6*2", 7, 4],
    ["7", 0, 11],
  ])("at Str 18, a critical hit with %s doubles the dice, and adds its bonus once", async (damage, dice, bonus) => {
    await expectMetrics(trial("attack", { str: 18, damage }), { damage: 0.6 * dice + 0.55 * bonus });
  });

  test("the lowest roll misses and the highest hits, on any attack die", async () => {
    await expectMetrics(trial("attack", {}, { ac: 40 }), { hit: 0.05, crit: 0.05 });
    await expectMetrics(trial("attack", { crit_range: 1 }), { hit: 0.95, crit: 0.95 });
    const rules = { "core.attack_die": "2d10" };
    await expectMetrics(trial("attack", {}, {}, { rules }), { hit: 0.64, crit: 0.01 });
    await expectMetrics(trial("attack", {}, { ac: 0 }, { rules }), { hit: 0.99 });
    await expectMetrics(trial("attack", {}, {}, { rules, situation: { advantage: true } }), { hit: best(0.64) });
  });
});

describe("conditions", () => {
  test.each([
    ["none", "prone", best],
    ["prone", "none", worst],
    ["prone", "prone", undefined],
    ["grappled", "grappled", undefined],
    ["restrained", "none", worst],
    ["none", "restrained", best],
    ["none", "stunned", best],
    ["none", "dodging", worst],
    ["prone", "prone + restrained + distracted", undefined],
    ["none", "dodging + grappled", undefined],
    ["none", "dodging + stunned", best],
  ])("an attack by one who is %s on one who is %s", async (actor, target, edge) => {
    await expectMetrics(trial("attack", { conditions: actor }, { conditions: target }), { damage: damageOf(edge) });
  });

  test("the prone are harder to shoot, and that cancels the situation's advantage", async () => {
    const shot = trial("attack", { weapon: "longbow" }, { conditions: "prone" });
    await expectMetrics(shot, { hit: worst(0.55) });
    await expectMetrics({ ...shot, situation: { advantage: true } }, { hit: 0.55 });
  });

  test("bare hands use Str, with nothing of the weapon", async () => {
    const actor = { str: 12, dex: 18, weapon: { use: "rapier", plus: 2 }, conditions: "disarmed" };
    await expectMetrics({ ...trial("attack"), actor }, { hit: 0.45, damage: 0.45 * 2 });
  });
});

describe("maneuvers", () => {
  test.each(["grapple", "shove"])("%s is a contest, which a tie loses", async (id) => {
    await expectMetrics(trial(id), { success: 0.475 });
    await expectMetrics(trial(id, {}, {}, { rules: { "core.ties": "attacker" } }), { success: 0.525 });
    await expectMetrics(trial(id, { athletics: 7 }, { dex: 20, size: "large" }), { success: contest(2) });
    await expectMetrics(trial(id, {}, { conditions: "stunned" }), { success: 1 });
    expect(await refusalOf(trial(id, {}, { size: "huge" }))).toMatch(/too large/);
  });

  test("the attack after a shove has advantage", async () => {
    await expectMetrics(trial("shove", { attacks: 2 }), { damage: 0.475 * damageOf(best) + 0.525 * 4.35 });
  });

  test("disarm sets the attack bonus against a skill, and needs a weapon to take", async () => {
    await expectMetrics(trial("disarm"), { success: contest(2) });
    await expectMetrics(trial("disarm", {}, {}, { rules: { "disarm.bonus": 0.1 } }), { success: contest(2.1) });
    expect(await refusalOf(trial("disarm", {}, { weapon: "none" }))).toMatch(/armed/);
  });

  test("dodge lasts for every attack, and help and parry for one", async () => {
    await expectMetrics(trial("dodge", {}, { attacks: 2 }), { damage_taken: 2 * damageOf(worst) });
    await expectMetrics(trial("help", { attacks: 2 }), { damage: damageOf(best) + 4.35 });
    await expectMetrics(trial("parry", { parry: 2 }, { attacks: 2 }), { hit_taken: 0.45, damage_taken: 3.6 + 4.35 });
    expect(await refusalOf(trial("parry", { parry: 2 }, { weapon: "longbow" }))).toMatch(/melee/);
  });

  test("recoveries", async () => {
    await expectMetrics(trial("escape", { conditions: "grappled", acrobatics: 6 }), { success: contest(3) });
    await expectMetrics(trial("stand-up", { conditions: "prone" }), { damage: 4.35 });
    await expectMetrics(trial("pick-up", { conditions: "disarmed" }), { damage: 4.35 });
    expect(await refusalOf(trial("stand-up", { conditions: "prone + grappled" }))).toMatch(/can move/);
  });

  test("fleeing draws one attack from a foe in melee, and needs movement", async () => {
    await expectMetrics(trial("flee", { hp: 1 }, { attacks: 3 }), { success: 0.45, damage_taken: 4.35 });
    await expectMetrics(trial("flee", { hp: 1 }, { weapon: "longbow" }), { success: 1 });
    await expectMetrics(trial("flee", { hp: 1 }, { conditions: "stunned" }), { success: 1 });
    expect(await refusalOf(trial("flee", { conditions: "grappled" }))).toMatch(/can move/);
  });
});

describe("saves", () => {
  const saving = (ability, target, dc = 13) =>
    own([{ save: { ability, dc }, pass: [{ metric: "saved" }] }], {}, target);

  test.each(["str", "dex", "con", "int", "wis", "cha"])("%s", async (ability) => {
    const plain = { str: 10 };
    await expectMetrics(saving(ability, { ...plain, [ability]: 7 }), { saved: 0.3 });
    await expectMetrics(saving(ability, { [`${ability}_save`]: 6 }), { saved: 0.7 });
    const isDex = ability === "dex";
    await expectMetrics(saving(ability, { ...plain, conditions: "restrained" }), { saved: isDex ? worst(0.4) : 0.4 });
    await expectMetrics(saving(ability, { ...plain, conditions: "dodging" }), { saved: isDex ? best(0.4) : 0.4 });
    await expectMetrics(saving(ability, { ...plain, conditions: "stunned" }), {
      saved: isDex || ability === "str" ? 0 : 0.4,
    });
  });

  test("a 1 and a 20 are nothing special", async () => {
    await expectMetrics(saving("wis", {}, 1), { saved: 1 });
    await expectMetrics(saving("wis", {}, 21), { saved: 0 });
  });
});
