import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { expectMetrics, overDie } from "../testing/expectations.ts";
import { exactly, run } from "../testing/sims.ts";

/** The actor hits on 11 or more, for 1d4. The target saves on 16 or more. */
const collective = (maneuver, more = {}) => ({
  ruleset: "collective",
  house_rules: { maneuvers: { own: maneuver }, conditions: { noted: {} } },
  maneuvers: ["own"],
  ...more,
  actor: { thac0: 20, ac: 9, str: 10, hp: 10, weapon: { damage: "1d4" }, ...more.actor },
  target: { thac0: 20, ac: 9, str: 10, hp: 10, save: 16, weapon: { damage: "1d4" }, ...more.target },
});
const steps = (...list) => collective({ steps: list });

describe("attack", () => {
  test("takes bonuses, other dice and a formula of the damage", async () => {
    await expectMetrics(steps("attack"), { hit: 0.5, damage: 1.25 });
    await expectMetrics(steps({ attack: { to_hit: -2, damage_bonus: 3 } }), { hit: 0.4, damage: 0.4 * 5.5 });
    await expectMetrics(steps({ attack: { dice: "2d6" } }), { damage: 3.5 });
    await expectMetrics(steps({ attack: { deals: "damage / 2" } }), { damage: 0.5 * 1 });
    await expectMetrics(steps({ attack: { deals: "none" } }), { hit: 0.5, damage: 0 });
    await expectMetrics(steps({ attack: { by: "target" } }), { damage_taken: 1.25 });
  });

  test("shows its branches the roll and the damage", () =>
    expectMetrics(
      steps({
        attack: { damage_bonus: 1, deals: "2 * damage" },
        hit: [{ metric: { over: "margin", top: "critical", spare: "dice_max - dice", added: "bonus", lost: "dealt" } }],
        miss: [{ metric: { fumble: "natural == 1" } }],
      }),
      { over: 0.5 * 4.5, top: 0.05, spare: 0.5 * 1.5, added: 0.5, lost: 0.5 * 7, fumble: 0.05 },
    ));

  test("a value of the designer's may be called lasts, and still read the roll", () =>
    expectMetrics(steps({ attack: null, hit: [{ let: { lasts: "margin" } }, { metric: { over: "lasts" } }] }), {
      over: 0.5 * 4.5,
    }));

  test("a huge bonus does not wrap around", async () => {
    await expectMetrics(steps({ attack: { to_hit: 2 ** 31 + 5 } }), { hit: 0.95 });
    await expectMetrics(steps({ attack: { to_hit: -(2 ** 32) } }), { hit: 0.05 });
  });

  test("an opposed check under a hit leaves critical to the attack", () =>
    expectMetrics(
      steps({ attack: null, hit: [{ opposed: { with: 100, against: 0 }, win: [{ metric: { top: "critical" } }] }] }),
      { top: 0.05 },
    ));
});

test("checks, saves and opposed checks take their branches", () =>
  expectMetrics(
    steps(
      { check: { with: "actor.str", penalty: 3 }, pass: [{ metric: "checked" }] },
      { save: { bonus: 1 }, fail: [{ metric: "failed" }] },
      { save: { dc: 5 }, pass: [{ metric: "easy" }] },
      { opposed: { with: 0, against: 0 }, win: [{ metric: "won" }] },
    ),
    { checked: 0.35, failed: 0.7, easy: 0.8, won: 0.475 },
  ));

test("dice are rolled each time that they are met, and once under let", () =>
  expectMetrics(
    steps(
      { let: { x: "1d4" } },
      { metric: { same: "x == x", twins: "1d4 == 1d4" } },
      { add: { x: 10 } },
      { stop: null, if: "x > 12" },
      { metric: { total: "x" } },
      { metric: { total: 1 } },
    ),
    { same: 1, twins: 0.25, total: (12 + 13) / 4 },
  ));

test("damage and healing round down, and healing starts from 0 and stops at full", async () => {
  const left = { metric: { left: "target.hp", up: "target.standing" } };
  await expectMetrics(steps({ damage: 3.9 }, { heal: 1.9 }, left), { left: 8 });
  await expectMetrics(steps({ damage: -3 }, { heal: 5 }, left), { left: 10 });
  await expectMetrics(steps({ damage: 50 }, { apply: "spared" }, { heal: 2 }, left), { left: 2, up: 1 });
});

test("a killed target counts as dropped", () =>
  expectMetrics(steps({ attack: null, hit: [{ apply: "killed", if: "critical" }] }), {
    dropped: 0.05,
    damage: 0.45 * 2.5 + 0.05 * 10,
  }));

describe.each([
  ["collective", {}],
  ["evolution", { "core.zero_hp": "knocked_out" }],
  ["d20", { "core.zero_hp": "knocked_out" }],
])("in %s, to be killed", (ruleset, rules) => {
  const slaying = (...list) => ({ ruleset, rules, house_rules: { maneuvers: { slay: { steps: list } } } });

  test("takes all hit points", () =>
    expectMetrics(
      { ...slaying({ damage: 1 }, { apply: "killed" }), maneuvers: ["slay"], target: { hp: 30 } },
      { damage: 30, dropped: 1 },
    ));

  test("is death, whatever 0 hp counts as", () =>
    expectMetrics(
      {
        ...slaying({ apply: "killed" }),
        sides: { a: [{ tactic: ["slay"] }], b: [{ hp: 30 }] },
        situation: { adjacent: true, first: "a" },
      },
      { "b.dead": 1, "b.knocked_out": 0, "b.hp_lost": 30 },
    ));
});

describe("a single trial", () => {
  test("makes the rest of an action only after one attack", async () => {
    const twice = { actor: { attacks: 2 } };
    await expectMetrics(collective({ steps: [{ attack: { deals: 0 } }] }, twice), { damage: 1.25 });
    await expectMetrics(collective({ cost: "P", steps: [{ attack: { deals: 0 } }] }, twice), { damage: 0 });
  });

  test("keeps a state of the game for the attacks that it asks for", async () => {
    const disarming = { cost: "P", trial: "counterattack", steps: [{ apply: "disarmed" }] };
    // Bare hands do 1d2.
    await expectMetrics(collective(disarming), { damage_taken: 0.5 * 1.5 });
    const stunning = { cost: "M", trial: "attacks", steps: [{ apply: "stunned" }] };
    await expectMetrics(collective(stunning, { rules: { "core.helpless_to_hit": 4 } }), { hit: 0.7 });
  });

  test("has the two apart for a need, and together for a blow in melee", async () => {
    const rush = { needs: ["not adjacent", "not target.has_acted"], steps: [{ metric: { near: "adjacent" } }] };
    await expectMetrics(collective(rush), { near: 1 });
    await expectMetrics(collective(rush, { actor: { weapon: "short-bow" } }), { near: 0 });
    expect(await exactly(collective(rush, { situation: { adjacent: true } }))).toEqual({
      refusal: "not allowed: needs not adjacent",
    });
  });
});

describe("in a fight", () => {
  const idle = { hp: 20, ac: 9, tactic: [{ do: "attack", if: "false" }] };
  const fight = (maneuver, red, more = {}) => ({
    ruleset: "collective",
    house_rules: { maneuvers: { own: maneuver }, conditions: { noted: {} } },
    sides: { red: [{ thac0: 20, tactic: ["own"], ...red }], blue: [idle] },
    situation: { adjacent: true, first: "red", max_rounds: 1 },
    ...more,
  });
  const spending = (cost) => parse(`{ spend: ${cost}, then: [damage: 1] }`);

  test.each([
    ["M", 1],
    ["Z", 1],
    ["P", 0],
  ])("an attack can spend %s %i more times", (cost, times) =>
    expectMetrics(fight({ steps: [spending(cost), spending(cost)] }), { "blue.hp_lost": times }),
  );

  test("spending an attack takes one from the action in hand", () =>
    expectMetrics(fight({ steps: [spending("attack")] }, { attacks: 3 }), { "red.own.used": 2, "blue.hp_lost": 1 }));

  test("a use has not worked if it had nothing to remove, heal or deal", async () => {
    for (const step of [{ remove: "noted" }, { heal: 1 }, { damage: 0 }])
      await expectMetrics(fight({ steps: [step] }), { "red.own.used": 1, "red.own.worked": 0 });
    await expectMetrics(fight({ steps: [{ apply: "noted" }] }), { "red.own.worked": 1 });
  });

  test("a tactic's line chooses a number, or else the parameter does", async () => {
    const chosen = { choose: { n: "1..3" }, steps: [{ damage: "n" }] };
    await expectMetrics(fight(chosen, { tactic: [{ do: "own", n: 3 }] }), { "blue.hp_lost": 3 });
    await expectMetrics(fight(chosen, {}, { rules: { "own.n": 2 } }), { "blue.hp_lost": 2 });
  });

  test("best play chooses the number that wins", () =>
    expectMetrics(
      {
        ...fight({ choose: { n: "1..3" }, steps: [{ damage: "n == 2" }] }),
        sides: { red: [{ hp: 1, tactic: "best" }], blue: [{ hp: 1 }] },
        judge: { maneuvers: ["own"] },
      },
      { "red.wins": 1 },
    ));

  test("a reaction that kills the attacker stops its attack", () =>
    expectMetrics(
      {
        ...fight({ cost: "reaction", steps: [{ damage: 5 }] }),
        sides: { red: [{ hp: 5 }], blue: [{ hp: 1, reactions: ["own"] }] },
      },
      { "blue.wins": 1, "blue.hp_lost": 0 },
    ));

  test.each(["collective", "evolution", "d20"])(
    "%s: a maneuver reaches an ally, and best play needs none",
    async (ruleset) => {
      const sim = { ...fight({ reach: "ally", steps: [{ damage: 1 }] }), ruleset };
      const still = { hp: 2, tactic: idle.tactic };
      await expectMetrics(
        { ...sim, sides: { red: [{ hp: 2, tactic: ["own"] }, still], blue: [still] } },
        { "red.hp_lost": 1, "blue.hp_lost": 0 },
      );
      const alone = {
        ...sim,
        sides: { red: [{ hp: 1, tactic: "best" }], blue: [still] },
        judge: { maneuvers: ["own"], effort: 0.02 },
      };
      const { rows } = await run({ ...alone, trials: 20 });
      expect(rows.find(({ metric }) => metric === "red.hp_lost").value).toBe(0);
    },
  );

  test("an interceptor takes the maneuver's own damage, and neither branch follows", async () => {
    const [still, hurt] = [{ hp: 50, tactic: idle.tactic }, [{ damage: 7 }]];
    const guard = { ...still, id: "guard", reactions: ["intercept"] };
    await expectMetrics(
      {
        ...fight({ steps: [{ attack: { deals: 2 }, hit: hurt, miss: hurt }] }),
        ruleset: "evolution",
        rules: { "intercept.dc_per_meter": 0, "intercept.own_evasion": false },
        sides: { red: [{ tactic: [{ do: "own", target: "ward" }] }], blue: [{ ...still, id: "ward" }, guard] },
      },
      { "guard.hp_lost": 2, "ward.hp_lost": 0 },
    );
  });
});

describe("formulas and stats", () => {
  const builtIn = (id, rules, more) => ({ ...collective({ steps: ["stop"] }, more), maneuvers: [id], rules });

  test("a changed formula has the usual value and its rule's input", async () => {
    // A Str of 10 less 10 leaves only a natural 1; with the damage as the penalty, it passes on 10 − damage.
    const stunned = 0.5 * overDie(4, (damage) => (10 + damage) / 20);
    await expectMetrics(builtIn("bash", { "bash.penalty": "damage" }, { target: { con: 10 } }), { stunned });
    await expectMetrics(builtIn("sap", { "sap.chance": "50" }), { knocked_out: 0.3 * 0.5 });
    await expectMetrics(builtIn("called-shot", { "called-shot.penalty": "usual + 1" }), { impairment: 3.5 });
  });

  test("the attack die's lowest total misses, and its highest hits", async () => {
    await expectMetrics(builtIn("attack", { "core.attack_die": "2d20kh1" }), { hit: 0.75 });
    await expectMetrics(builtIn("attack", { "core.attack_die": "3d6" }, { target: { ac: -5 } }), { hit: 1 / 216 });
    await expectMetrics(builtIn("attack", { "core.attack_die": "2d10" }, { actor: { thac0: 5 } }), { hit: 0.99 });
  });

  test("a stat is given, or follows from others", () =>
    expectMetrics(
      {
        ...collective({}, { actor: { level: 5 }, target: { luck: 1 } }),
        house_rules: {
          stats: { luck: 3, sneak: "=ceil(level / 2) + luck", poison: "1d6" },
          maneuvers: {
            own: { steps: [{ metric: { mine: "actor.sneak", theirs: "target.luck", dose: "actor.poison" } }] },
          },
        },
      },
      { mine: 6, theirs: 1, dose: 3.5 },
    ));
});
