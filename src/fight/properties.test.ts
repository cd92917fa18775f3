import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectAgreement, expectMetrics } from "../testing/expectations.ts";
import { randomDuel, SMALL_CREATURES } from "../testing/fight-properties.ts";
import { exactly, run } from "../testing/sims.ts";

const TRIALS = 1500;
const holds = (numRuns, arbitrary, check) =>
  fc.assert(fc.asyncProperty(arbitrary, check), { seed: 4, numRuns, endOnFailure: true });
const swapNames = (value) =>
  JSON.parse(JSON.stringify(value).replace(/\b(red|blue)\b/g, (name) => (name === "red" ? "blue" : "red")));

describe.each(["collective", "evolution", "d20"])("%s", (ruleset) => {
  test("swapping the sides, and who is first, swaps the results", () =>
    holds(6, randomDuel(ruleset), async (sim) => {
      const values = await exactly(sim);
      expect(values["red.wins"] + values["blue.wins"] + values.draws).toBeCloseTo(1, 10);
      const { red, blue } = sim.sides;
      await expectMetrics({ ...swapNames(sim), sides: { red: blue, blue: red } }, swapNames(values));
    }));

  test("sampled and exact duels agree under random tactics", () =>
    holds(8, randomDuel(ruleset), async (duel) => {
      const sim = { ...duel, trials: TRIALS };
      const { rows } = await run(sim, "exact");
      expect(rows[0].value).not.toBeNull();
      expectAgreement((await run(sim)).rows, rows, TRIALS);
    }));

  test("a fight's first attack hits as often as the single trial", () =>
    holds(10, fc.tuple(SMALL_CREATURES[ruleset], SMALL_CREATURES[ruleset]), async (pair) => {
      const [actor, target] = pair.map(({ tactic, spare, attacks, conditions, weapon, ...stats }) =>
        weapon ? { ...stats, weapon: { damage: weapon.damage } } : stats,
      );
      const { hit } = await exactly({ ruleset, maneuvers: ["attack"], actor, target });
      const sides = { red: [actor], blue: [{ ...target, tactic: [{ do: "attack", if: "false" }] }] };
      await expectMetrics(
        { ruleset, sides, situation: { adjacent: true, first: "red", max_rounds: 1 } },
        { "red.attack.used": 1, "red.attack.worked": hit },
      );
    }));
});
