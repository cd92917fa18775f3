import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { Sampler } from "../../chance/sampler.ts";
import { NO_LEDGER } from "../../fight/ledger.ts";
import { packagePath } from "../../node/package-paths.ts";
import { playsAlike } from "../../testing/quiet-rounds.ts";
import { experimentsOf } from "../../testing/sims.ts";

const GAME = parse(`
game: Busy
stats: { hp: 6, nerve: { default: 3, resets: fight }, swings: { default: 0, resets: turn }, wind: { default: 1, resets: round }, pace: 2 }
conditions: { dazed: { cannot_act: true, lasts: 1 round }, slowed: { pace: -2, lasts: 2 rounds } }
maneuvers:
  attack: { steps: [{ if: d4 > actor.swings + 1, damage: d3 }, { add: { actor.swings: 1 } }] }
  heave: { cost: 2 actions, steps: [damage: d6] }
  scare: { cost: action + wind, steps: [{ add: { target.nerve: -1 } }] }
  daze: { steps: [{ if: d2 == 1, apply: dazed }, { if: d3 == 1, apply: dazed, to: actor }] }
  hobble: { steps: [apply: slowed] }
  blast: { steps: [{ each: foes, steps: [damage: 1] }, { damage: 2, to: actor }] }
  mend: { reach: ally, steps: [heal: 2] }
`);
const VARIATIONS = parse(`
turn:
  - { actions: pace }
  - { actions: pace, initiative: d6 }
  - { actions: 1, initiative: d6 + nerve, rolled: each round }
  - { actions: 3, initiative: d4, by: side, rolled: each round }
triggers:
  - {}
  - { bleed: { on: turn_start, if: actor.wounds > 2, steps: [{ damage: d2, to: actor }] } }
  - { ebb: { on: [turn_end, round_end], if: d6 == 1, steps: [{ add: { actor.nerve: -1 } }] } }
  - { omen: { on: [fight_start, round_start], if: d8 == 1, steps: [{ damage: 4, to: actor }] } }
out: [{ dead: hp <= 0 }, { dead: hp <= -2, knocked_out: hp <= 0, fled: nerve <= 0 }]
`);

const line = fc.record(
  { do: fc.constantFrom(...Object.keys(GAME.maneuvers)), if: fc.constantFrom("round % 2 == 0", "swings == 0") },
  { requiredKeys: ["do"] },
);
const creature = fc.record({
  hp: fc.constantFrom(4, 12, "2d6"),
  count: fc.constantFrom(1, 1, 2),
  tactic: fc.array(line, { maxLength: 2 }).chain((lines) => fc.constantFrom(lines, [...lines, "attack"])),
});
const variation = fc.record(
  {
    ...Object.fromEntries(Object.entries(VARIATIONS).map(([key, all]) => [key, fc.constantFrom(...all)])),
    space: fc.constant("near"),
  },
  { requiredKeys: Object.keys(VARIATIONS) },
);
const fights = fc.record({
  ruleset: variation.map((keys) => ({ ...GAME, ...keys })),
  sides: fc.record({ red: creature, blue: creature }),
  encounters: fc.integer({ min: 1, max: 2 }),
  situation: fc.record({ max_rounds: fc.constantFrom(1, 3, 30) }),
});

test("a game file's turns in generated code play the very fights that single steps do", () => {
  fc.assert(fc.property(fights, playsAlike), { seed: 1, numRuns: 40, endOnFailure: true });
});

test.each(["degrees", "pools", "wild-dice"])("the game %s is played so", (name) => {
  const ruleset = parse(readFileSync(packagePath(`sims/games/${name}-game.yaml`), "utf8"));
  const sim = { ruleset, sides: { red: { count: 2 }, blue: {} } };
  expect(experimentsOf(sim)[0].stage(new Sampler(""), NO_LEDGER).shortcut()).toBeDefined();
  playsAlike(sim);
});
