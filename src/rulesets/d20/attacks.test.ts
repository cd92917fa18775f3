import { d20, roll } from "@yipe/dice/builder";
import { expect, test } from "vitest";
import { expectMetrics } from "../../testing/expectations.ts";
import { exactly, run } from "../../testing/sims.ts";

const STRIKER = { attack_bonus: 5, ac: 15, hp: 20, weapon: { damage: "1d8+3" } };
const attack = (actor) => ({ ruleset: "d20", maneuvers: ["attack"], actor: { ...STRIKER, ...actor }, target: STRIKER });

test("+5 against AC 15 with 1d8+3 does 4.35, and 4.575 with crits on 19 and 20", async () => {
  await expectMetrics(attack({}), { hit: 0.55, crit: 0.05, damage: 4.35 });
  await expectMetrics(attack({ crit_range: 19 }), { hit: 0.55, crit: 0.1, damage: 4.575 });
});

test("at 20 hp each, the first mover wins 0.5668942330, and with initiative rolled each wins half", async () => {
  const duel = { ruleset: "d20", sides: { a: [STRIKER], b: [STRIKER] } };
  expect((await exactly({ ...duel, situation: { first: "a" } }))["a.wins"]).toBeCloseTo(0.566894233, 9);
  await expectMetrics(duel, { "a.wins": 0.5 });
});

test("a grid of attacks has @yipe/dice's damage distributions, with and without advantage", async () => {
  const dies = { none: d20, advantage: d20.withAdvantage(), disadvantage: d20.withDisadvantage() };
  const weapons = { "1d8+3": roll(1, 8).plus(3), "2d6+4": roll(2, 6).plus(4), "1d4+1d6": roll(1, 4).plus(roll(1, 6)) };
  let compared = 0;
  for (const [advantage, die] of Object.entries(dies)) {
    for (const [damage, thrown] of Object.entries(weapons)) {
      for (const [bonus, ac, crit] of [0, 5, 11].flatMap((b) =>
        [8, 15, 25].flatMap((a) => [20, 18].map((c) => [b, a, c])),
      )) {
        const sim = {
          ...attack({ attack_bonus: bonus, crit_range: crit, weapon: { damage } }),
          target: { ac },
          situation: { advantage },
        };
        const ours = (await run(sim, "exact")).rows.find(({ metric }) => metric === "damage");
        const theirs = die.plus(bonus).ac(ac).critOn(crit).onHit(thrown).toPMF();
        expect(ours.value, JSON.stringify(sim)).toBeCloseTo(theirs.mean(), 10);
        for (const [amount, share] of ours.distribution) expect(share).toBeCloseTo(theirs.pAt(amount), 10);
        compared++;
      }
    }
  }
  expect(compared).toBe(162);
});
