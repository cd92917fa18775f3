import { expect, test } from "vitest";
import { check, statsOf } from "../../testing/collective.ts";
import { exactly, plan, run } from "../../testing/sims.ts";

const sim = (keys) => ({ ruleset: "collective", maneuvers: ["attack"], ...keys });

test("a sim takes the words of a character sheet", async () => {
  const actor = { Strength: "18", "Hit Points": 30, Armour: "Chain Mail", Class: "Fighter", Lvl: "3", Attacks: "1,5" };
  expect(await statsOf(actor, ["str", "hp", "ac", "thac0", "attacks"])).toEqual([18, 30, 5, 18, 1.5]);
});

test.each([{ damage: "2-8" }, { weapon: { damage: "2-8" } }, { "Weapon.Dmg": "2−8" }])("%j is 2d4", (actor) =>
  check("attack", { actor }, { damage: 0.55 * 5 }),
);

test("+3 against ascending AC 15 hits on a 12, even for creatures with listed numbers", () =>
  check(
    "attack",
    { actor: { use: "goblin", "attack bonus": "+3" }, target: { use: "ogre", "Ascending AC": 15 } },
    { hit: 9 / 20 },
  ));

test("a sweep of a shorthand is labeled as written, and replaces the stat", async () => {
  const { axes } = plan(sim({ sweep: { "target.Ascending AC": [12, 15] } })).sim;
  expect([axes[0].key, ...axes[0].points.map(({ label }) => label)]).toEqual(["target.ascending_ac", 12, 15]);
  const { rows } = await run(sim({ target: { ac: 0 }, sweep: { "target.aac": [12, 15] } }), "exact");
  const hits = rows.filter(({ metric }) => metric === "hit").map(({ value }) => Math.round(value * 20));
  expect(hits).toEqual([9, 6]);
});

test("a fight takes shorthands, in its sides and in flags", async () => {
  const fight = {
    ruleset: "collective",
    sides: { heroes: [{ "hit dice": "4+1" }], foes: ["goblin"] },
    situation: { max_rounds: 1 },
    metrics: { its_ac: "heroes.ac", its_hp: "heroes.max_hp" },
    trials: 10,
  };
  const { rows } = await run(fight, "sample", "heroes.Ascending AC=17");
  expect(rows.filter(({ metric }) => metric.startsWith("its_")).map(({ value }) => value)).toEqual([3, 19]);
});

test.each([
  // what is written, level, THAC0, hp
  [{ "hit dice": "4+1" }, 4, 17, 19],
  [{ HD: "4 + 1**", con: 18 }, 4, 17, 19],
  [{ hd: 3 }, 3, 17, 13],
  [{ hd: "1−1" }, 1, 19, 3],
  [{ hd: "1/2" }, 1, 19, 2],
  [{ hd: "2d10+4" }, 2, 19, 15],
  [{ hd: "4+1", hp: 30, thac0: 12 }, 4, 12, 30],
  [{ hd: 4, class: "wizard" }, 4, 19, 10],
])("%j gives level %d, THAC0 %d and %d hp", async (actor, ...stats) => {
  expect(await statsOf(actor, ["level", "thac0", "hp"])).toEqual(stats);
});

test("the hit die is a ruling, listed where it is used", async () => {
  expect(await statsOf({ hd: "4+1" }, ["hp"], { "core.monster_hit_die": 6 })).toEqual([15]);
  const rulings = (actor) => plan(sim({ actor })).rulings.map(({ key }) => key);
  expect(rulings({ hd: "4+1" })).toContain("rules.core.monster_hit_die");
  expect(rulings({ hd: "4+1", hp: 20 })).not.toContain("rules.core.monster_hit_die");
});

test("a stat block fights as the shipped ogre does, and says what it assumed", async () => {
  const actor = { hd: "4+1", str: 18, damage: "1-10" };
  await check("attack", { actor }, { hit: 0.7, damage: 0.7 * 5.5 });
  expect(plan(sim({ actor })).rulings.find(({ key }) => key === "actor.str").meaning).toMatch(/Str is not added/);
});

test("a routine can be written as a stat block has it", async () => {
  const metrics = { same: 'actor.routine == "1d4 ; 1d4 ; 1d8"' };
  expect((await exactly(sim({ actor: { routine: "1-4/1-4/1d8" }, metrics }))).same).toBe(1);
});

test.each([
  [{ weapon: { damage: "1d8/1d12" } }, /the dice of one attack/],
  [{ weapon: { damage: "1d6" }, damage: "1d8" }, /makes weapon.damage 1d8, but/],
  [{ str: 12, Strength: 12 }, /already set/],
  [{ class: "warrior", hd: "4+1" }, /which die/],
  [{ "ascending ac": "=10 + level" }, /takes no formula/],
])("%j is refused", (actor, complaint) => expect(() => plan(sim({ actor }))).toThrow(complaint));
