import { expect, test } from "vitest";
import { run } from "../testing/sims.ts";

const TRIGGER = "triggers:\n  own:\n";
const MANEUVER = "maneuvers:\n  own:\n";
const under = (heading, ...lines) => heading + lines.map((line) => `    ${line}`).join("\n");
const onHit = (...steps) => under(TRIGGER, "on: hit", "steps:", ...steps.map((step) => `  ${step}`));
const manyMetrics = Array.from({ length: 30 }, (_, i) => `m${i}`).join(", ");

/** The line that must be blamed ends in #. */
test.each([
  [under(TRIGGER, "on: crit #", "steps: [attack]"), 'there is no "crit"'],
  [under(TRIGGER, "on: miss", "if: damage > 1 #", "steps: [attack]"), "It is known only after a hit"],
  [under(TRIGGER, "on: hit", "if: hp < 3 #", "steps: [stop]"), 'Did you mean "actor.hp"?'],
  [onHit("- damage: 1", "- set: { to_hit: 2 } #"), '"to_hit" cannot be changed here'],
  [onHit("- apply: dazed #"), 'there is no "dazed"'],
  [onHit("- save", "- fail: [stop] #"), "remove its dash"],
  [onHit("- apply: stunned", "  lasts: 1 turn #"), '"2 rounds", "2 segments"'],
  [onHit("- apply: stunned", "  lasts: 20 rounds #"), "limited to 12 rounds"],
  [onHit("- damage: 10 / (dice - 1) #"), "division by zero"],
  [onHit("- metric: fine", "- metric: dead #"), 'a fight already has a metric "dead"'],
  [onHit("- metric: fine", "- metric: stunned #"), 'Bash already has a metric "stunned"'],
  [
    under(TRIGGER, "on: hit", "parameters: { bonus: 2 }", "steps:", "  - add: { damage: bonus } #"),
    '"bonus" has a meaning of its own here',
  ],
  [
    under(MANEUVER, "steps:", "  - let: { dice: 3 }", "  - attack:", "    hit: [{ damage: dice }] #"),
    '"dice" has a meaning of its own here',
  ],
  [under(MANEUVER, "steps:", "  - attack", "  - damage: dealt #"), "It is known only in an attack's hit branch"],
  [under(MANEUVER, "cost: action #", "steps: [attack]"), "attack, P, M, V, Z, reaction"],
  [under(MANEUVER, "cost: P + P #", "steps: [attack]"), "only one of each"],
  [under(MANEUVER, "cost: reaction", "reach: ally #", "steps: [{ heal: 1 }]"), "cannot be used on an ally"],
  [under(MANEUVER, "needs: d6 > 3 #", "steps: [attack]"), "cannot be rolled here"],
  [under(MANEUVER, "choose: { n: 1..30 } #", "steps: [attack]"), "limited to 21 ways"],
  [`maneuvers:\n  own: { steps: [attack, { metric: [${manyMetrics}] }] } #`, "limited to 32 metrics"],
  ["conditions:\n  fine: {}\n  shield: { defense: 4 } #", 'a creature already has "shield"'],
  ["conditions:\n  own: { to_hit: -amount, parameters: { amount: 3 } } #", '"amount" has a meaning of its own here'],
  ["stats:\n  luck: level / 2 #", 'write "=level / 2"'],
  ["stats:\n  prototype: 3 #", "that word is reserved"],
  ["stats:\n  str: 3 #", 'a creature already has "str"'],
  ["rules:\n  sap.chance: blow - con #", 'unknown name "con"'],
])("%j", async (rules, message) => {
  const lines = [
    "ruleset: collective",
    "maneuvers: [attack]",
    "house_rules:",
    ...rules.split("\n").map((line) => `  ${line}`),
  ];
  const attempt = async () => run(lines.join("\n"), "exact");
  const error = await attempt().catch((thrown) => thrown);
  expect(error.message).toContain(`test.yaml:${lines.findIndex((line) => line.endsWith("#")) + 1}: `);
  expect(error.message).toContain(message);
});
