import { describe, expect, test } from "vitest";
import { balance, duelist } from "../../testing/balance.ts";
import { fightOf, post, sure } from "../../testing/collective-fights.ts";
import { valuesOf } from "../../testing/expectations.ts";
import { plan, run } from "../../testing/sims.ts";

/** Red wins only if both strike the sniper at once. */
const simWith = (plays, setup = {}) =>
  fightOf(
    [sure(1, { id: "pair", hp: 1, count: 2, tactic: "best" })],
    [post({ id: "oaf", hp: 1 }), sure(1, { id: "sniper", hp: 2, attacks: 2 })],
    {
      rounds: 10,
      judge: { maneuvers: ["disarm"], search: false, effort: 0.05 },
      trials: 200,
      playbook: plays && { plays },
      ...setup,
    },
  );
const AIMED = [{ do: "attack", target: "sniper" }, "attack"];
const winsWith = async (...given) => valuesOf(await run(simWith(...given)), "red.wins");

describe("a replay", () => {
  test("finds nothing new", async () => {
    expect(await winsWith([{ tactics: { pair: ["attack"] } }])).toEqual([0]);
  });

  test.each([
    ["a list", { pair: AIMED }],
    ["keys", { pair: { tactic: AIMED } }],
    ["another letter case", { PAIR: { Tactic: AIMED } }],
    ["the side's name", { red: AIMED }],
  ])("takes the best play, written with %s", async (_, tactics) => {
    expect(await winsWith([{ tactics: { pair: ["attack"] } }, { about: "Sniper first", tactics }])).toEqual([1]);
  });

  test("leaves out a maneuver that the sim does not allow", async () => {
    const { policies } = await run(simWith([{ tactics: { pair: ["bash", ...AIMED] } }]));
    expect(policies[0].tactics.pair.tactic).toEqual(AIMED);
  });

  test("takes a tactic that the sim has written in another cell", async () => {
    expect(await winsWith([], { sweep: { "pair.tactic": ["best", AIMED] } })).toEqual([1, 1]);
  });

  test("in a balance study, takes the side's own tactic", async () => {
    const results = await balance(
      simWith([], { sweep: { "situation.first": ["red"] } }),
      `pair.tactic=${JSON.stringify(AIMED)}`,
    );
    expect(valuesOf(results, "plain")).toEqual([100]);
  });

  test("needs a playbook", () => {
    expect(() => plan(simWith(undefined))).toThrow(/judge\.search: .*"playbook"/);
  });
});

describe("faults", () => {
  test.each([
    [{ tactics: { pair: ["atack"] } }, /Did you mean "attack"/],
    [{ tactics: { pair: [{ do: "attack", if: "target.stuned" }] } }, /Did you mean "target.stunned"/],
    [{ tactics: { pair: AIMED }, wins: 0.9 }, /wins: unknown key/],
    [{ about: "Nothing" }, /"tactics" is missing/],
    [{ side: "green", tactics: { pair: AIMED } }, /side: there is no "green"/],
  ])("%j is refused", (play, message) => {
    expect(() => plan(simWith([play]))).toThrow(message);
  });

  test.each([
    [{ piar: AIMED }, /no such creature.*Did you mean "pair"/],
    [{ pair: [{ do: "attack", target: "snipper" }] }, /Did you mean "sniper".*passed over/],
  ])("%j is warned of", (tactics, message) => {
    expect(plan(simWith([{ tactics }])).warnings).toEqual([expect.stringMatching(message)]);
  });

  test("a play that fits one cell is no fault in another", () => {
    const sim = fightOf({ use: "fighter", tactic: "best" }, duelist(), {
      sweep: { red: ["fighter", "thief"] },
      playbook: [{ tactics: { thief: ["attack"] } }],
    });
    expect(plan(sim).warnings).toEqual([]);
  });
});
