import { expect, test } from "vitest";
import { judged } from "../../testing/balance.ts";
import { run } from "../../testing/sims.ts";

const fight = (tactic) => ({
  ruleset: "evolution",
  sides: {
    heroes: [
      { use: "scout", id: "guard", hp: 50, speed: 30, athletics: 6, acrobatics: 7, tactic },
      { use: "duelist", count: 2 },
    ],
    foes: [{ use: "wall", tier: 4, attack: 36, evasion: 5, hp: 211 }],
  },
  trials: 500,
});

test("a maneuver that foes keep clear of is credited with that, and plain play is not", async () => {
  const guarding = ["intercept", "attack"];
  const { rows } = await run({ ...fight(guarding), judge: { foes: "answering", effort: 0.05 } });
  const wins = 100 * rows.find(({ metric }) => metric === "heroes.wins").value;
  // On the goal `win`, a defense would be judged on hit points.
  const judge = { maneuvers: ["intercept"], foes: "answering", goal: "heroes.wins", search: false };
  const { intercept } = await judged({ ...fight(["attack"]), judge, playbook: [{ tactics: { guard: guarding } }] });
  expect(intercept.uses_alone).toBe(0);
  expect(intercept.plain).toBeLessThan(wins - 20);
  expect(Math.abs(intercept.plain + intercept.gain - wins)).toBeLessThan(8);
  expect(intercept.reason).toMatch(/as a threat alone/);
});
