import { describe, expect, test } from "vitest";
import { Enumerator, TooLarge } from "../chance/enumerator.ts";
import { explainExperiment } from "../study/run/explanation.ts";
import { checkFight, fightOf, plain, post, sure } from "../testing/collective-fights.ts";
import { closeToAll, rowsOf, valuesOf } from "../testing/expectations.ts";
import { experimentsOf, run } from "../testing/sims.ts";

const dealt = async (sim, ...flags) => valuesOf(await run(sim, "exact", ...flags), "blue.hp_lost");

describe("a side's own rules", () => {
  const shot = plain(1, { tactic: ["called-shot"] });

  test("they win over the sim's, for that side alone", () =>
    checkFight(
      { creatures: [shot], rules: { "called-shot.to_hit": 0 } },
      shot,
      { rules: { "called-shot.to_hit": -2, "called-shot.penalty_per_point": 0 } },
      { "blue.hp_lost": 0.55, "red.hp_lost": 0.45 },
    ));

  test("they reach budgets and derived stats", async () => {
    await checkFight(
      { creatures: [sure(1)], rules: { "core.actions.p": 2 } },
      sure(1),
      {},
      { "blue.hp_lost": 2, "red.hp_lost": 1 },
    );
    const shielded = plain(1, { shield: "medium" });
    await checkFight(
      { creatures: [shielded], rules: { "core.shield_ac": 3 } },
      shielded,
      {},
      { "red.hp_lost": 0.4, "blue.hp_lost": 0.5 },
    );
  });

  test("they reach the damage of the weapon named sap", () =>
    checkFight(
      { creatures: [{ thac0: -50, weapon: "sap" }], rules: { "sap.weapon_damage": 7 } },
      post(),
      {},
      { "blue.hp_lost": 7 },
    ));

  test("they can be swept", async () => {
    const sweep = { "red.rules.called-shot.to_hit": [-4, 0] };
    expect(await dealt(fightOf(shot, post(), { sweep }))).toEqual(closeToAll([0.35, 0.55]));
  });
});

describe("sweeps, variants and flags", () => {
  const pair = [sure(1, { id: "ann" }), sure(1)];

  test.each([
    [{ "red.damage_bonus": "0..2" }, [2, 4, 6]],
    [{ "ann.damage_bonus": "0..2" }, [2, 3, 4]],
    [{ "ann.count": "0..2" }, [1, 2, 3]],
    [{ "red.count": "1..2" }, [2, 4]],
    [{ "ann.tactic": [["attack"], ["attack", "kick"], ["wait"]] }, [2, 3.5, 1]],
    [{ "situation.max_rounds": [1, 3] }, [2, 6]],
  ])("%j", async (sweep, expected) => {
    expect(await dealt(fightOf(pair, post(), { sweep }))).toEqual(closeToAll(expected));
  });

  test("a side of whole creatures", async () => {
    const sim = fightOf(sure(50), "goblin", { sweep: { blue: ["goblin", "ogre"] } });
    expect(await dealt(sim)).toEqual(closeToAll([3, 19]));
  });

  test("a cell with an empty side is not allowed, and the run goes on", async () => {
    const results = await run(fightOf(sure(1), post(), { sweep: { "red.count": [0, 1] } }), "exact");
    expect(rowsOf(results, "blue.hp_lost")).toMatchObject([
      { value: null, note: expect.stringMatching(/no red/) },
      { value: 1 },
    ]);
  });

  test("every cell counts an action that any cell's tactic names", async () => {
    const results = await run(fightOf(sure(1), post(), { sweep: { "red.tactic": [["attack"], ["kick"]] } }), "exact");
    expect(valuesOf(results, "red.kick.used")).toEqual([0, 1]);
  });

  test.each([
    ["red.tactic=kick", [1.5]],
    ["red.tactic=[attack, kick]", [2.5]],
    ["red.tactic=[{ do: kick, if: round == 2 }, attack]", [1]],
  ])("--set %s", async (flag, expected) => {
    expect(await dealt(fightOf(sure(1), post()), flag)).toEqual(closeToAll(expected));
  });

  test("variants change rules, stats and tactics", async () => {
    const variants = { fast: { "core.actions.p": 2 }, strong: { "red.str": 14 }, feet: { "red.tactic": ["kick"] } };
    expect(await dealt(fightOf(sure(1), post(), { variants }))).toEqual(closeToAll([1, 2, 3, 1.5]));
  });

  test("a link follows the other side", async () => {
    const sim = fightOf(sure(1, { count: "=blue.level * 2" }), post(), { sweep: { "blue.level": [1, 3] } });
    expect(await dealt(sim)).toEqual(closeToAll([2, 6]));
  });
});

describe("the designer's own metrics", () => {
  test("they read the results, with a condition or without", () =>
    // Red wins in round 1 on 0.55, or in round 2 on 0.45 × 0.55, having taken a blow.
    checkFight(
      plain(1),
      sure(1, { hp: 1 }),
      { rounds: 2, metrics: { clean: "red.wins and red.hp_lost == 0", speed: { value: "rounds", given: "red.wins" } } },
      { clean: 0.55, speed: (1 + 2 * 0.45) / 1.45 },
    ));

  test("one that reads a count of uses is sampled", async () => {
    const sim = fightOf(sure(1), post(), { rounds: 3, trials: 10, metrics: { twice: "2 * red.attack.used" } });
    expect(rowsOf(await run(sim, "auto"), "twice")).toMatchObject([{ value: 6, method: "sample" }]);
  });
});

test("the combat log tells the rounds, the deeds and the end, in order", () => {
  const sim = fightOf(sure(3, { id: "ann" }), sure(1, { id: "bob", hp: 5 }), { rounds: 5 });
  const [fight] = experimentsOf(sim);
  const { trials } = explainExperiment(fight, { variant: "base", maneuver: "fight", cell: {} }, "log", 1);
  expect(trials[0].lines.join("\n")).toMatch(
    /Round 1.*ann: Attack on bob.*bob has 2 hp.*bob: Attack on ann.*ann has 99 hp.*Round 2.*bob is dead/s,
  );
  expect(trials[0].noted).toMatchObject({ "red.wins": 1, rounds: 2 });
});

test("a fight with more states than the limit is refused", () => {
  const sim = fightOf(plain("1d8"), plain("1d8"), { rounds: 100 });
  const [fight] = experimentsOf(sim);
  expect(() => fight.solve(new Enumerator(), { paths: 1e9, states: 500, bytes: 1e9 })).toThrow(TooLarge);
});

test("a cell that is too large keeps its rows, and says why they are empty", async () => {
  const counted = fightOf(sure(1), post(), { metrics: { twice: "2 * red.attack.used" } });
  expect(rowsOf(await run(counted, "exact"), "draws")).toMatchObject([
    { value: null, note: expect.stringMatching(/too large/) },
  ]);
});
