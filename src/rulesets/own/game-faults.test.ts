import { expect, test } from "vitest";
import { plan, run } from "../../testing/sims.ts";

const ATTACK = "maneuvers:\n  attack: { steps: [damage: 1] }\n";
const START = `game: Test\nstats: { hp: 3 }\n`;

/** The line that must be blamed ends in #. */
test.each([
  [`${START}maneuvers: { strike: { steps: [damage: 1] } } #`, 'needs a maneuver "attack"'],
  [`${START}${ATTACK}turn:\n  actions: 3 - slowed #`, 'unknown name "slowed"'],
  [`${START}${ATTACK}turn:\n  actions: 21 #`, "limited to 20"],
  [`${START}${ATTACK}turn:\n  actions: d4 #`, "cannot be rolled here"],
  [`${START}${ATTACK}turn:\n  rolled: each round #`, 'needs an "initiative"'],
  [`${START}${ATTACK}out:\n  asleep: hp < 1 #`, "dead, fled, subdued, knocked_out"],
  [`${START}${ATTACK}out:\n  dead: hp = 0 #`, "write <= 0"],
  [`game: Test\nstats: { hp: 3, ki: 2 }\n${ATTACK}  jab: { cost: ki, steps: [stop] } #`, 'give the stat "resets"'],
  [
    `game: Test\nstats: { hp: 3, ki: 2 }\n${ATTACK}  jab: { steps: [add: { actor.ki: 1 }] } #`,
    'give the stat "resets"',
  ],
  [`${START}${ATTACK}  jab: { steps: [damage: max(1, d6 - 2)] } #`, "put quotes around"],
  [`${START}${ATTACK}  jab: { steps: [damage: (actor.hp)d6] } #`, "roll(how many, sides)"],
  [`${START}${ATTACK}  jab: { steps: [{ if: d100 <= 60%, damage: 1 }] } #`, "write 60% as 60"],
  [`${START}${ATTACK}conditions:\n  weak: { hp: -2 } #`, "Have a step ask about it"],
  [`${START}${ATTACK}hit_points: vigor #`, 'there is no stat "vigor"'],
  ["game: Test\nstats: { might: 3 }\nmaneuvers:\n  attack:\n    steps:\n      - damage: 1 #", "has no hit points"],
  [`${START}${ATTACK}conditions:\n  blind: { to_hit: -2 } #`, "unknown key"],
  [`${START}${ATTACK}  push: { steps: [move: away] } #`, "no space to move in"],
  [`${START}${ATTACK}  again: { steps: [attack] } #`, '"use: attack"'],
  [`${START}${ATTACK}  again: { steps: [use: again] } #`, "goes in a circle"],
  [`${START}${ATTACK}  both: { cost: action + reaction, steps: [stop] } #`, "do not go together"],
  [`${START}${ATTACK}  jab: { steps: [damage: hp] } #`, "Say whose: actor.hp or target.hp"],
  [`${START}${ATTACK}triggers:\n  keen: { on: hit, steps: [stop] } #`, 'there is no "hit"'],
])("a fault in a game is told at its line: %#", async (text, words) => {
  const sim = `ruleset:\n${text.replace(/^/gm, "  ")}\nsides: { a: {}, b: {} }\ntrials: 10`;
  const line = sim.split("\n").findIndex((each) => each.endsWith("#")) + 1;
  const error = await (async () => run(sim))().catch((fault) => fault);
  expect(error.message).toContain(words);
  expect(error.message).toContain(`test.yaml:${line}:`);
});

test("more free maneuvers than a turn can tell apart are refused", () => {
  const fightWith = (count) => {
    const free = Array.from({ length: count }, (_, n) => [`nudge${n}`, { cost: "free", steps: [{ damage: 1 }] }]);
    const maneuvers = { attack: { steps: [{ damage: 1 }] }, ...Object.fromEntries(free) };
    return plan({ ruleset: { game: "Many", stats: { hp: 5 }, maneuvers }, sides: { a: {}, b: {} } });
  };
  expect(fightWith(32).units).toHaveLength(1);
  expect(() => fightWith(33)).toThrow(/limited to 32 maneuvers that are free/);
});

test("a key that has no bearing is not read: the bounds of dice, or an about beside a rule", () => {
  const attack = { rule: "A blow", about: ["a", "note"], steps: [{ damage: "actor.weapon" }] };
  const ruleset = {
    game: "Loose",
    stats: { hp: 5, weapon: { default: "d6", min: null, max: "d12" } },
    maneuvers: { attack },
  };
  expect(plan({ ruleset, maneuvers: ["attack"] }).sim.variants[0].subject.maneuvers).toMatchObject([
    { rule: "A blow" },
  ]);
});

test("a list of words with a default that is not among them is refused at its key", () => {
  const stats = { hp: 5, kind: { default: ["x"], choices: ["a", "b"] } };
  const ruleset = { game: "Stray", stats, maneuvers: { attack: { steps: [{ damage: 1 }] } } };
  expect(() => plan({ ruleset, maneuvers: ["attack"] })).toThrow(/stats.kind.default: there is no "x"/);
});
