import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { packagePath } from "../node/package-paths.ts";
import { Sample } from "../study/run/sample.ts";
import { someKeys } from "../testing/random-cells.ts";
import { exactly, experimentsOf, library, run } from "../testing/sims.ts";

const restated = (ruleset) => parse(readFileSync(packagePath(`sims/house-rules/restated-${ruleset}.yaml`), "utf8"));

test.each([
  ["collective", "sap"],
  ["collective", "bash"],
  ["evolution", "trip"],
])("%s's %s, restated, gives the built-in numbers exactly and die for die", async (ruleset, id) => {
  const game = library.game(ruleset);
  const cells = fc.record({
    actor: someKeys(game, "actor", 2),
    target: someKeys(game, "target", 2),
    situation: someKeys(game, "situation", 3),
  });
  const seen = new Set();
  for (const cell of fc.sample(cells, { seed: 1, numRuns: 15 })) {
    const weapon = ruleset === "collective" && {
      "weapon.ranged": false,
      "weapon.saved_against": false,
      "weapon.kind": cell.actor["weapon.kind"] ?? "sap",
    };
    const sim = {
      ...cell,
      actor: { ...cell.actor, ...weapon },
      ruleset,
      house_rules: restated(ruleset),
      maneuvers: [id, `my-${id}`],
    };
    const { rows } = await run(sim, "exact");
    const valuesOf = (maneuver) =>
      Object.fromEntries(rows.filter((row) => row.maneuver === maneuver).map(({ metric, value }) => [metric, value]));
    const expected = Object.entries(valuesOf(id)).map(([metric, value]) => [
      metric,
      // To 13 significant digits, since the two need not add up their paths in the same order.
      value === null ? null : expect.closeTo(value, value === 0 ? 300 : 12 - Math.floor(Math.log10(value))),
    ]);
    expect(valuesOf(`my-${id}`)).toMatchObject(Object.fromEntries(expected));
    for (const { maneuver, metric, value } of rows) if (maneuver === id && value > 0) seen.add(metric);

    const [written, own] = experimentsOf(sim)
      .filter(({ refusal }) => !refusal)
      .map((experiment) => {
        const tallies = new Sample(experiment, "dice").playTrials(0, 300).tallies();
        return Object.fromEntries(Object.keys(experiment.metrics).map((name, index) => [name, tallies[index]]));
      });
    if (written) expect(own).toMatchObject(written);
  }
  expect([...seen].sort()).toEqual(Object.keys(experimentsOf({ ruleset, maneuvers: [id] })[0].metrics).sort());
});

test.each([
  ["collective", "bash", { hp: 5, str: 14, weapon: { damage: "1d6" } }, { surprise: "none" }],
  ["collective", "sap", { hp: 5, con: 6, weapon: { damage: "1d3", kind: "sap" } }, { surprise: "red" }],
  ["evolution", "trip", { hp: 3, combat: 3, move: { damage: "1d2" }, struggle_damage: "1d2" }, {}],
])("in a fight of %s, the restated %s changes nothing", async (ruleset, id, creature, situation) => {
  const outcomeWith = async (maneuver) => {
    const sides = { red: [{ ...creature, tactic: [{ do: maneuver, if: "round <= 2" }, "attack"] }], blue: [creature] };
    const values = await exactly({
      ruleset,
      house_rules: restated(ruleset),
      sides,
      // A step that applies prone allows no Controlled Fall.
      rules: ruleset === "evolution" ? { "trip.fall_dc": 200 } : {},
      situation: { adjacent: true, first: "red", max_rounds: 4, ...situation },
    });
    return ["red.wins", "blue.wins", "rounds", "red.hp_lost", `red.${maneuver}.used`, `red.${maneuver}.worked`].map(
      (name) => values[name],
    );
  };
  const written = await outcomeWith(id);
  expect(written.at(-1)).toBeGreaterThan(0.05);
  expect(await outcomeWith(`my-${id}`)).toEqual(written.map((value) => expect.closeTo(value, 11)));
});
