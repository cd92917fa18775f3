import { describe, test } from "vitest";
import { APART, checkFight, inRound, plain, post, sure } from "../../../testing/collective-fights.ts";

describe("Dodge", () => {
  test("it adds 4 and the Dex bonus again, and leaves the P", () =>
    // Dex 14 makes AC 8, and the dodge 2, which 3 faces hit.
    checkFight(
      sure(1, { dex: 14, tactic: ["attack", "dodge"] }),
      plain(1),
      {},
      { "red.hp_lost": 0.15, "blue.hp_lost": 1 },
    ));

  test("it holds against the one enemy declared", () =>
    checkFight(
      sure(1, { tactic: [{ do: "dodge", target: "big" }] }),
      [plain(1), plain(10, { id: "big" })],
      {},
      { "red.hp_lost": 0.55 + 0.35 * 10 },
    ));

  test("it lasts until the same half of the next round, or by a ruling to the end of this one", async () => {
    const dodger = sure(1, { tactic: [inRound(1, "dodge")] });
    await checkFight(dodger, plain(1), { rounds: 2 }, { "red.hp_lost": 0.35 + 0.55 });
    await checkFight(plain(1), dodger, { rounds: 3 }, { "blue.hp_lost": 0.55 + 0.35 + 0.55 });
    const rules = { "dodge.lasts": "this-round" };
    await checkFight(plain(1), dodger, { rounds: 3, rules }, { "blue.hp_lost": 3 * 0.55 });
  });

  test("it may borrow the next round's V", async () => {
    const dancer = sure(1, { tactic: ["kick", inRound(1, "dodge")] });
    await checkFight(dancer, post(), { rounds: 3 }, { "red.dodge.used": 1, "red.kick.used": 2 });
    const rules = { "dodge.borrows": false };
    await checkFight(dancer, post(), { rounds: 3, rules }, { "red.dodge.used": 0, "red.kick.used": 3 });
  });

  test("a borrowed V is still the segment's only one", () =>
    checkFight(
      sure(1, { tactic: ["dodge"] }),
      plain(1),
      { situation: APART },
      { "red.hp_lost": 0.55, "red.dodge.used": 1 },
    ));
});

describe("Parry", () => {
  const guard = (stats = {}) => sure(1, { warrior_level: 4, reactions: ["parry"], ...stats });

  test.each([
    [{ level: 7, warrior_level: 0 }, 0.4],
    [{ level: 7, warrior_level: 5 }, 0.3],
  ])("in the foe's half it meets the blow, and costs the round's P: %o", (stats, hits) =>
    checkFight(plain(1), guard(stats), {}, { "blue.hp_lost": hits, "blue.attack.used": 0 }),
  );

  test("the largest bonus can be solved, and leaves only the natural 20", () => {
    const rules = { "parry.bonus": 5000, "core.attack_naturals": true };
    return checkFight(plain(1), guard(), { rules }, { "blue.hp_lost": 0.05 });
  });

  test("one parry meets every enemy", () =>
    checkFight(plain(1, { count: 3 }), guard(), {}, { "blue.hp_lost": 3 * 0.35, "blue.parry.used": 1 }));

  test("it needs a P that is still unspent", () => checkFight(guard(), plain(1), {}, { "red.parry.used": 0 }));

  test("as a reaction it leaves the segment's P", () =>
    checkFight(
      plain(1, { hp: 1 }),
      guard(),
      { rules: { "core.actions.p": 2 } },
      { "red.attack.used": 1, "blue.wins": 1 },
    ));

  test("on the parrier's own turn it leaves the segment's P too", () =>
    checkFight(
      sure(1, { tactic: ["parry", "attack"] }),
      sure(1, { hp: 1 }),
      { rules: { "core.actions.p": 2 } },
      { "red.parry.used": 1, "red.wins": 1, "red.hp_lost": 0 },
    ));

  test("it needs a weapon or a shield", async () => {
    await checkFight(plain(1), { ...guard(), weapon: "none" }, {}, { "blue.parry.used": 0 });
    await checkFight(plain(1), { ...guard({ shield: "large" }), weapon: "none" }, {}, { "blue.parry.used": 1 });
  });

  test("it lasts until the same half of the next round, or by a ruling to the end of this one", async () => {
    const late = guard({ tactic: [inRound(1, "parry")], reactions: [] });
    const from2 = plain(1, { tactic: [{ do: "attack", if: "round > 1" }] });
    await checkFight(from2, late, { rounds: 3 }, { "blue.hp_lost": 0.35 + 0.55 });
    await checkFight(from2, late, { rounds: 3, rules: { "parry.lasts": "this-round" } }, { "blue.hp_lost": 2 * 0.55 });
  });
});

describe("Disbelieve", () => {
  const phantom = sure(1, { illusory: true });
  const doubter = (stats = {}) => sure(1, { tactic: [{ do: "disbelieve", if: "segment == 1" }], ...stats });

  test("the better of Int and Wis dispels an illusion before it strikes", () =>
    checkFight(doubter({ wis: 15 }), phantom, {}, { "red.wins": 0.75, "red.hp_lost": 0.25 }));

  test("it costs a Z, so it can be tried in each segment beside an attack", () =>
    checkFight(
      doubter({ int: 2, wis: 2, tactic: ["attack", "disbelieve"] }),
      phantom,
      {},
      { "red.wins": 1 - 0.9 ** 10, "red.attack.used": 1 },
    ));

  test("it does nothing to what is real, or cannot be disbelieved", async () => {
    await checkFight(doubter({ int: 20 }), sure(1), {}, { "red.wins": 0, "red.hp_lost": 1 });
    await checkFight(doubter({ int: 20 }), phantom, { situation: { undisbelievable: true } }, { "red.wins": 0 });
  });

  test("a link gives the others +10", async () => {
    const pair = [doubter({ int: 20 }), doubter({ int: 5, wis: 5 })];
    await checkFight(pair, phantom, {}, { "red.wins": 0.25 });
    await checkFight(pair, phantom, { situation: { linked: true } }, { "red.wins": 0.75 });
  });

  test("the illusion still hurts those who believe, and only them", () =>
    checkFight(
      [doubter({ int: 20, hp: 1, id: "sage" }), post()],
      phantom,
      {},
      { "sage.dead": 0, "red.hp_lost": 1, draws: 1 },
    ));
});
