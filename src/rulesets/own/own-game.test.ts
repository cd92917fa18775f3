import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { runBalance } from "../../analysis/balance/run-balance.ts";
import { inProcess } from "../../study/run/executor.ts";
import { expectAgreement, expectMetrics, overDie } from "../../testing/expectations.ts";
import { library, plan, run } from "../../testing/sims.ts";

/** Its attack always deals 1. */
const game = ({ stats, maneuvers, ...rest } = {}) => ({
  game: "Test",
  stats: { hp: 1, ...stats },
  maneuvers: { attack: { steps: [{ damage: 1 }] }, ...maneuvers },
  ...rest,
});
const fight = (rules, a = {}, b = {}, more = {}) => ({ ruleset: game(rules), sides: { a, b }, ...more });
const IDLE = { tactic: [] };
const BIG = { hp: 100, ...IDLE };
const rounds = (max_rounds, more) => ({ situation: { max_rounds, ...more } });
const COIN = { attack: { steps: [{ if: "d2 == 1", damage: 1 }] } };

describe("the order of turns", () => {
  test("with no initiative the first side goes first, unless the sim names the other", async () => {
    await expectMetrics(fight(), { "a.wins": 1 });
    await expectMetrics(fight({}, {}, {}, { situation: { first: "b" } }), { "b.wins": 1 });
  });

  test("the highest initiative goes first, however small its lead, and a tie is a toss", async () => {
    const rules = { stats: { speed: 0 }, turn: { initiative: "speed" } };
    await expectMetrics(fight(rules, { speed: 5000.25 }, { speed: 5000.5 }), { "b.wins": 1 });
    await expectMetrics(fight(rules), { "a.wins": 0.5 });
    // With +1 on a d4, 10 of 16 pairs are ahead and 3 are tied.
    await expectMetrics(fight({ ...rules, turn: { initiative: "d4 + speed" } }, { speed: 1 }), { "a.wins": 11.5 / 16 });
  });

  test("initiative is worked out once, or each round", async () => {
    const turn = { initiative: "speed - 10 * wounds" };
    const sim = (more) =>
      fight(
        { stats: { speed: 0, power: 1 }, turn: { ...turn, ...more }, maneuvers: hitFor },
        { hp: 4, speed: 1 },
        blow,
      );
    const hitFor = { attack: { steps: [{ damage: "actor.power" }] } };
    const blow = { hp: 2, power: 2 };
    // After one round a has 2 wounds and b 1, and whoever then goes first wins.
    await expectMetrics(sim({}), { "a.wins": 1 });
    await expectMetrics(sim({ rolled: "each round" }), { "b.wins": 1 });
  });

  test("by side, a side's creatures go together", async () => {
    const sim = (by) => fight({ turn: { initiative: 0, by } }, { count: 2 }, { hp: 2 }, rounds(1));
    await expectMetrics(sim("side"), { "a.dead": 0.5 });
    // b kills one unless it comes last, which is one order in three.
    await expectMetrics(sim("creature"), { "a.dead": 2 / 3 });
  });
});

describe("a turn's budget", () => {
  const heavy = { cost: "2 actions", steps: [{ damage: 5 }] };

  test("a maneuver takes as many actions as it costs, and the rest go to cheaper ones", async () => {
    const sim = fight({ turn: { actions: 3 }, maneuvers: { heavy } }, { tactic: ["heavy", "attack"] }, BIG, rounds(2));
    await expectMetrics(sim, { "b.hp_lost": 12, "a.heavy.used": 2 });
  });

  test("a cost can be a parameter, or a choice", async () => {
    const burst = { choose: { n: "1..3" }, cost: "n actions", steps: [{ damage: "n * n" }] };
    const sim = (tactic) => fight({ turn: { actions: 3 }, maneuvers: { burst } }, { tactic }, BIG, rounds(1));
    await expectMetrics(sim([{ do: "burst", n: 2 }, "attack"]), { "b.hp_lost": 5 });
  });

  test("a condition that takes from a stat takes from the actions that follow from it", async () => {
    const rules = { stats: { pace: 3 }, turn: { actions: "pace" }, conditions: { slowed: { pace: -1 } } };
    await expectMetrics(fight(rules, { conditions: "slowed" }, BIG, rounds(2)), { "b.hp_lost": 4 });
  });

  test("an action that is taken from a creature out of its turn is missed in its next, and only there", async () => {
    const maneuvers = { stagger: { steps: [{ add: { "target.actions_left": -1 } }] } };
    const sim = fight(
      { turn: { actions: 2 }, maneuvers },
      { hp: 100, tactic: [{ do: "stagger", if: "round == 1 and actions_left == 2" }] },
      {},
      rounds(2),
    );
    await expectMetrics(sim, { "a.hp_lost": 3 });
  });

  test("a free maneuver comes once a turn, and one that costs a stat as long as that lasts", async () => {
    const maneuvers = {
      jab: { cost: "free", steps: [{ damage: 10 }] },
      zap: { cost: "2 mana", steps: [{ damage: 20 }] },
    };
    const rules = { stats: { mana: { default: 5, resets: "day" } }, maneuvers };
    await expectMetrics(fight(rules, { tactic: ["jab", "zap", "attack"] }, BIG, rounds(2)), { "b.hp_lost": 62 });
  });

  test("a turn whose maneuver gives its action back still ends", async () => {
    const maneuvers = { attack: { steps: [{ damage: 1 }, { add: { "actor.actions_left": 1 } }] } };
    await expectMetrics(fight({ maneuvers }, {}, BIG, rounds(1)), { "b.hp_lost": 40 });
  });

  test("a reaction answers as many attacks as there are reactions, and its condition ends with the attack", async () => {
    const rules = (reactions) => ({
      stats: { armor: 0 },
      turn: { actions: 3, reactions },
      conditions: { braced: { armor: 4, until: "attacked" } },
      maneuvers: {
        attack: { steps: [{ damage: "5 - target.armor" }] },
        brace: { cost: "reaction", purpose: "defense", steps: [{ apply: "braced", to: "actor" }] },
      },
    });
    for (const [reactions, lost] of [
      [0, 30],
      [1, 22],
      [2, 14],
    ])
      await expectMetrics(fight(rules(reactions), {}, { hp: 100, tactic: ["brace"] }, rounds(2)), {
        "b.hp_lost": lost,
      });
  });
});

describe("ways out", () => {
  const stress = { stress: { default: 0, resets: "fight" } };
  const taunt = { attack: { steps: [{ add: { "target.stress": 1 } }] } };

  test("a game needs no hit points", async () => {
    const ruleset = { game: "Debate", stats: stress, out: { subdued: "stress >= 3" }, maneuvers: taunt };
    await expectMetrics(
      { ruleset, sides: { a: {}, b: {} } },
      { "a.wins": 1, "b.subdued": 1, rounds: 3, "b.hp_lost": 0 },
    );
  });

  test("the gravest way counts, and 0 hp is no way out unless the game says so", async () => {
    const out = { knocked_out: "hp <= -1", dead: "self.hp <= -3" };
    const hitFor = (damage) => ({ out, maneuvers: { attack: { steps: [{ damage }] } } });
    await expectMetrics(fight(hitFor(1), {}, IDLE), { rounds: 2, "b.knocked_out": 1 });
    await expectMetrics(fight(hitFor(4), {}, IDLE), { "b.dead": 1, "b.knocked_out": 0 });
  });

  test("a fate stands though the condition behind it ends with the fight", async () => {
    const rules = {
      conditions: { stone: {} },
      out: { dead: "stone" },
      maneuvers: { attack: { steps: [{ apply: "stone" }] } },
    };
    await expectMetrics(fight(rules), { "a.wins": 1, "b.dead": 1 });
  });

  test("a maneuver that has its actor flee is how it gets away", async () => {
    const run = { purpose: "mobility", reach: "any", steps: [{ if: "d2 == 1", apply: "fled", to: "actor" }] };
    const sim = fight({ maneuvers: { run } }, { tactic: "best" }, { hp: 9 }, { judge: { goal: "escape" } });
    await expectMetrics(sim, { "a.fled": 0.5 });
  });

  test.each([
    ["day", 3],
    ["rest", 1],
    ["fight", 1],
  ])("hit points that reset each %s", async (resets, lost) => {
    const sim = fight({ stats: { hp: { default: 5, resets } } }, {}, { hp: 2 }, { encounters: 3, rest_every: 2 });
    await expectMetrics(sim, { "a.wins": 1, "a.hp_lost": lost });
    if (resets === "rest") await expectMetrics({ ...sim, encounters: 4 }, { "a.hp_lost": 2 });
  });

  test("hit points that are dice are rolled for each fight", async () => {
    await expectMetrics(fight({ stats: { hp: "d4" } }, { hp: 9 }, IDLE), { rounds: 2.5 });
  });
});

describe("space", () => {
  const shoot = { reach: "far", steps: [{ damage: 1 }] };

  test("each zone takes an action to cross, in which an archer shoots", async () => {
    for (const [space, lost] of [
      ["engaged", 0],
      ["near", 1],
      ["far", 2],
    ]) {
      const sim = fight({ space, maneuvers: { shoot } }, { hp: 9 }, { tactic: ["shoot"] });
      await expectMetrics(sim, { "a.hp_lost": lost, "a.wins": 1 });
    }
  });

  test("a push costs its target the actions to come back, and goes no farther than far", async () => {
    const sim = (distance) =>
      fight(
        {
          space: "engaged",
          turn: { actions: 3 },
          maneuvers: { push: { cost: "3 actions", steps: [{ move: "away", who: "target", distance }] } },
        },
        { hp: 100, tactic: ["push"] },
        {},
        rounds(2),
      );
    for (const [distance, lost] of [
      [0, 6],
      [1, 4],
      [2, 2],
      [5, 2],
    ])
      await expectMetrics(sim(distance), { "a.hp_lost": lost });
  });
});

describe("a choice after a roll", () => {
  const rules = {
    stats: { luck: { default: 1, resets: "day" } },
    maneuvers: {
      attack: {
        steps: [
          { let: { face: "d6" } },
          parse("{ offer: reroll, showing: face, then: [set: { face: d6 }] }"),
          { damage: "face" },
        ],
      },
      reroll: { cost: "luck" },
    },
  };
  const once = (tactic, more) => fight(rules, { tactic }, { hp: 6, ...IDLE }, { ...rounds(1), ...more });

  test("a tactic can test what the offer shows", async () => {
    await expectMetrics(once(["attack"]), { "b.hp_lost": 3.5 });
    await expectMetrics(once([{ do: "reroll", if: "face <= 2" }, "attack"]), {
      "b.hp_lost": overDie(6, (face) => (face <= 2 ? 3.5 : face)),
      "a.reroll.used": 1 / 3,
    });
  });

  test("best play keeps what is better than a new roll, and its sampled fights agree", async () => {
    // Its foe's first blow kills it, so it has one attack, and needs a 5 or a 6.
    const sim = fight(rules, { tactic: "best" }, { hp: 5, luck: 0 }, { trials: 4000 });
    await expectMetrics(sim, { "a.wins": 1 / 3 + (2 / 3) * (1 / 3) });
    const longer = { ...sim, sides: { a: { hp: 7, tactic: "best" }, b: { hp: 9 } } };
    expectAgreement((await run(longer)).rows, (await run(longer, "exact")).rows, 4000);
  });

  test("a search finds it in a party, where nothing is solved", async () => {
    const party = (tactic) =>
      fight(rules, { count: 2, hp: 6, tactic }, { count: 2, hp: 8 }, { trials: 2000, judge: { effort: 0.05 } });
    const winsOf = async (tactic) => (await run(party(tactic))).rows.find(({ metric }) => metric === "a.wins").value;
    expect(await winsOf("best")).toBeGreaterThan((await winsOf(["attack"])) + 0.1);
  });

  test("one that costs luck is not called always on, as one that is free is", async () => {
    const verdictAt = async (cost) => {
      const priced = {
        ...rules,
        maneuvers: {
          ...rules.maneuvers,
          reroll: { cost },
          attack: { steps: parse("[{ offer: reroll, then: [damage: 1] }, damage: d6]") },
        },
      };
      const sim = fight(priced, { hp: 9 }, { hp: 9 }, { balance: true, trials: 500 });
      return (await runBalance(plan(sim), inProcess(library))).verdicts[0].verdict;
    };
    expect([await verdictAt("luck"), await verdictAt("free")]).toEqual(["situational", "always on"]);
  });

  test("a single trial takes it whenever it can", async () => {
    const steps = [
      { let: { face: "d6" } },
      parse("{ offer: reroll, if: face < 4, then: [set: { face: d6 }] }"),
      { damage: "face" },
    ];
    const ruleset = game({ ...rules, maneuvers: { ...rules.maneuvers, attack: { steps } } });
    await expectMetrics({ ruleset, maneuvers: ["attack"] }, { damage: 4.25 });
    await expectMetrics({ ruleset, maneuvers: ["attack"], actor: { luck: 0 } }, { damage: 3.5 });
  });
});

describe("as any other game", () => {
  test("a single trial follows a maneuver with the attacks of a turn", async () => {
    const rules = {
      stats: { armor: 0 },
      turn: { actions: 3 },
      conditions: { braced: { armor: 1 } },
      maneuvers: {
        attack: { steps: [{ damage: "d4 - target.armor" }] },
        brace: { purpose: "defense", steps: [{ apply: "braced", to: "actor" }] },
      },
    };
    await expectMetrics({ ruleset: game(rules), maneuvers: ["brace"] }, { damage_taken: 3 * 1.5, hit_taken: 0.75 });
  });

  test("a single trial with no hit points tells what changed, and who was put out", async () => {
    const ruleset = {
      game: "Debate",
      stats: { stress: { default: 1, resets: "day" } },
      out: { subdued: "stress >= 4" },
      maneuvers: {
        attack: { steps: [{ add: { "target.stress": "d4" } }] },
        wait: { purpose: "defense", steps: ["stop"] },
      },
    };
    await expectMetrics({ ruleset, maneuvers: ["attack"] }, { stress_change: 2.5, target_out: 0.5 });
    await expectMetrics({ ruleset, maneuvers: ["wait"] }, { actor_out: 0.5 });
  });

  test("what an attack costs its maker does not count as its working", async () => {
    const steps = [{ add: { "actor.stress": 1 } }, { if: "d4 == 1", add: { "target.stress": 1 } }];
    const rules = { stats: { stress: { default: 0, resets: "day" } }, maneuvers: { attack: { steps } } };
    await expectMetrics(fight(rules, {}, IDLE, rounds(1)), { "a.attack.worked": 0.25 });
  });

  test("a percentile duel with a parry is solved by its outcomes, and not by its faces", async () => {
    const ruleset = parse(`
      game: Percentile
      stats: { hp: 1, skill: 60 }
      rolls:
        test: { total: d100, outcomes: { pass: total <= actor.skill, fail: otherwise } }
      maneuvers:
        parry: { cost: reaction }
        attack:
          steps:
            - { test: , fail: [stop] }
            - { offer: parry, to: target, then: [{ test: { by: target }, pass: [stop] }] }
            - { if: d100 + d100 > 2, damage: 1 }`);
    const sim = { ruleset, sides: { a: { tactic: "best" }, b: { skill: 50, tactic: ["parry", "attack"] } } };
    const [a, b] = [0.6 * 0.5 * 0.9999, 0.5 * 0.4 * 0.9999];
    await expectMetrics(sim, { "a.wins": a / (1 - (1 - a) * (1 - b)) });
  });

  test("its creatures, a roster and house rules all build on it", async () => {
    const sim = fight(
      { creatures: { ogre: { hp: 6 } } },
      { hp: 9 },
      { use: "chief", ...IDLE },
      {
        roster: { chief: { use: "ogre" } },
        house_rules: { ruleset: "test", triggers: { keen: { on: "damaged", steps: [{ add: { damage: 1 } }] } } },
      },
    );
    await expectMetrics(sim, { rounds: 3 });
  });

  test("sampled fights agree with exact ones", async () => {
    const sim = fight(
      { turn: { initiative: "d4", rolled: "each round" }, space: "near", maneuvers: COIN },
      { count: 2 },
      { hp: 3 },
      { trials: 5000 },
    );
    expectAgreement((await run(sim)).rows, (await run(sim, "exact")).rows, 5000);
  });
});
