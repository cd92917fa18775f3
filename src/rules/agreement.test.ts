import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectAgreement } from "../testing/expectations.ts";
import { between, GAMES, rulebookIn } from "../testing/rulebooks.ts";
import { run } from "../testing/sims.ts";

const TRIALS = 1500;

async function agree(sim) {
  const { rows } = await run({ ...sim, trials: TRIALS }, "exact");
  expect(rows[0].value).not.toBeNull();
  expectAgreement((await run({ ...sim, trials: TRIALS })).rows, rows, TRIALS);
}

describe.each(Object.entries(GAMES))(
  "sampled and exact agree in %s",
  (ruleset, { words, creature, builtIn, rules }) => {
    const game = { ruleset, house_rules: rulebookIn(words), rules };
    const stats = {
      ...creature,
      hp: between(1, 2),
      grit: between(0, 1),
      conditions: fc.constantFrom("lucky", "poised", "none"),
    };
    const own = ["trick", "wrestle"];

    test("in single trials", async () => {
      for (const [actor, target] of fc.sample(fc.tuple(fc.record(stats), fc.record(stats)), { seed: 1, numRuns: 3 }))
        await agree({ ...game, actor, target, maneuvers: ["attack", "brace", ...own, ...builtIn] });
    });

    test("in fights", async () => {
      const line = fc.record({
        do: fc.constantFrom(...own, ...builtIn),
        if: fc.constantFrom("round == 1", "hp == max_hp"),
      });
      const side = fc.tuple(
        fc.record({
          ...stats,
          tactic: fc.tuple(line, fc.constant("attack")),
          reactions: fc.constantFrom([], ["brace"]),
        }),
      );
      const duel = fc.record({
        sides: fc.record({ red: side, blue: side }),
        situation: fc.record({
          adjacent: fc.constant(true),
          first: fc.constantFrom("red", "blue"),
          max_rounds: fc.constant(3),
        }),
      });
      for (const [i, sim] of fc.sample(duel, { seed: 1, numRuns: 3 }).entries())
        await agree({ ...game, ...sim, encounters: 1 + (i % 2) });
    });
  },
);
