import fc from "fast-check";
import { test } from "vitest";
import { parse } from "yaml";
import { playsAlike } from "../../testing/quiet-rounds.ts";

/** Each reads or changes something of the turn that a quiet round must keep up. */
const MANEUVERS = parse(`
cleave: { steps: [{ attack: , hit: [{ each: other_foes, at_most: 1, steps: [damage: 3] }] }] }
flurry: { steps: [attack, { spend: attack, then: [damage: 2] }, { spend: bonus, then: [attack] }] }
reckless: { steps: [{ provoke: , pass: [attack: { damage_bonus: 5 * target.has_reaction }] }] }
second: { needs: actor.has_attacked, steps: [attack: { dice: 1d12 }] }
`);
const EXTRAS = parse(`
- {}
- triggers: { riposte: { on: miss, steps: [{ spend: reaction, by: target, then: [attack: { by: target }] }] } }
- triggers: { rally: { on: dropped, if: d4 == 1, steps: [heal: 5] } }
`);

const line = fc.record(
  {
    do: fc.constantFrom(...Object.keys(MANEUVERS), "power-attack", "shove", "grapple", "disarm", "dodge", "knock-out"),
    if: fc.constantFrom("round % 2 == 0", "hp < max_hp / 2", "target.has_reaction"),
    target: fc.constantFrom("random", "spread", "strongest"),
  },
  { requiredKeys: ["do"] },
);
const creature = fc.record({
  use: fc.constantFrom("fighter", "archer", "berserker"),
  hp: fc.constantFrom(9, 40, "5d8"),
  attacks: fc.integer({ min: 1, max: 3 }),
  other_attacks: fc.constantFrom("none", "1d4"),
  count: fc.integer({ min: 1, max: 2 }),
  tactic: fc.array(line, { maxLength: 2 }).chain((lines) => fc.constantFrom(lines, [...lines, "attack"], ["attack"])),
});
const side = fc.array(creature, { minLength: 1, maxLength: 2 });
const fights = fc.record({
  ruleset: fc.constant("d20"),
  house_rules: fc.constantFrom(...EXTRAS.map((extra) => ({ maneuvers: MANEUVERS, ...extra }))),
  sides: fc.record({ red: side, blue: side }),
  encounters: fc.integer({ min: 1, max: 2 }),
  situation: fc.record({
    adjacent: fc.boolean(),
    first: fc.constantFrom("rolled", "blue"),
    surprise: fc.constantFrom("none", "red"),
    max_rounds: fc.constantFrom(1, 4, 30),
  }),
});

test("skipping through quiet rounds plays the very fights that single steps do", () => {
  fc.assert(fc.property(fights, playsAlike), { seed: 1, numRuns: 40, endOnFailure: true });
});
