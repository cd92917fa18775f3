import { test } from "vitest";
import { parse } from "yaml";
import { expectMetrics } from "../../testing/expectations.ts";

/** Each attack costs its maker a hit point, which counts them. */
const ruleset = parse(`
  game: Test
  stats: { hp: 100, stress: { default: 0, resets: day } }
  triggers:
    toll: { on: attack, owner: actor, steps: [{ damage: 1, to: actor }] }
  maneuvers:
    attack: { steps: [damage: 1] }
    flurry: { purpose: damage, steps: [use: attack, use: attack] }
    cleave: { steps: [damage: 1, use: attack] }
    taunt: { purpose: damage, steps: [add: { target.stress: 1 }] }
    reroll: { purpose: damage }
    lucky: { steps: [{ offer: reroll, then: [damage: 2] }] }`);

test.each([
  ["attack", 1],
  ["flurry", 2],
  ["cleave", 2],
  ["taunt", 1],
  ["lucky", 1],
])("%s fires `on: attack` once for each attack in it", async (maneuver, attacks) => {
  const sim = {
    ruleset,
    sides: { a: { tactic: ["reroll", maneuver] }, b: { tactic: [] } },
    situation: { max_rounds: 1 },
  };
  await expectMetrics(sim, { "a.hp_lost": attacks });
});

test("a condition that an attack renews outlasts it, though the attack is answered by another", async () => {
  const game = parse(`
    game: Test
    stats: { hp: 100 }
    conditions:
      poised: { until: attacks }
      marked: { until: attacked }
    maneuvers:
      attack: { steps: [{ if: actor.poised, then: [damage: 10], else: [damage: 1] }] }
      press: { purpose: damage, steps: [{ apply: poised, to: actor }, { use: attack, by: target }, damage: 5] }`);
  const tactic = [{ do: "press", if: "round == 1" }, "attack"];
  const sides = { a: { conditions: "poised", tactic }, b: { tactic: [] } };
  await expectMetrics({ ruleset: game, sides, situation: { max_rounds: 2 } }, { "b.hp_lost": 5 + 10 });
});
