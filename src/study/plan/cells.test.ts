import { expect, test } from "vitest";
import { isGroup } from "../../document/field.ts";
import { Resolver } from "../../document/resolver.ts";
import { loadSims } from "../../node/sim-files.ts";
import { library, plan, simOf } from "../../testing/sims.ts";
import { readSim } from "../read/read-sim.ts";
import { cellCount, labelsOf, openCell } from "./cells.ts";

function unshared(sim, variant, cell) {
  const { subject, settings, axes = sim.axes } = sim.variants[variant];
  const labels = labelsOf(sim, cell);
  const swept = axes.flatMap(({ key, points }) => [...points.find(({ label }) => label === labels[key]).settings]);
  const resolver = new Resolver(subject.schema, new Map([...settings, ...swept]));
  subject.experiments(resolver);
  return resolver;
}

function contentsOf(resolver) {
  const drawnOn = [resolver.templatesUsed.map(({ name, ruling }) => [name, ruling]), [...resolver.linkedKeys]];
  const values = Object.entries(resolver.schema.root.fields).map(([key, entry]) =>
    isGroup(entry) ? resolver.values(key) : resolver.value(key),
  );
  return JSON.stringify([drawnOn, values, [...resolver.schema.slots.keys()].map((key) => resolver.source(key))]);
}

function expectSharingToChangeNothing(sim, stride = 1) {
  for (const variant of sim.variants.keys()) {
    for (let cell = 0; cell < cellCount(sim); cell += stride)
      expect(contentsOf(openCell(sim, { variant, cell }).resolver)).toBe(contentsOf(unshared(sim, variant, cell)));
  }
}

test("cells that share their work resolve as they would alone, through links, twins and catalogs", () => {
  const { sim } = plan({
    maneuvers: ["sap", "disarm"],
    actor: { hp: "=level * 4 + target.con" },
    target: "=actor",
    variants: { strong: { "actor.str": 18 } },
    sweep: {
      "actor.use": ["fighter", "thief", "ogre"],
      "actor.level": [1, 7],
      "actor.weapon": ["dagger", "club"],
      "target.con": [8, "=actor.level + 9"],
    },
  });
  expectSharingToChangeNothing(sim);
});

test("and so do those of the shipped sims", async () => {
  for (const source of await loadSims(["sims"], [])) {
    const sim = readSim(source, library);
    // A matched cell shares nothing.
    if (sim.variants[0].scenarios) continue;
    expectSharingToChangeNothing(sim, Math.ceil(cellCount(sim) / 2));
  }
});

test("a group that reads no swept key is worked out once", () => {
  const { sim } = plan({ maneuvers: ["sap"], sweep: { "target.con": [8, 9] } });
  const [first, second] = [0, 1].map((cell) => openCell(sim, { variant: 0, cell }).resolver);
  expect(second.values("actor")).toBe(first.values("actor"));
  expect([first, second].map((each) => each.values("target").con)).toEqual([8, 9]);
});

test("a value that is only tried does not reach other cells", () => {
  const { sim } = plan({ maneuvers: ["sap"], target: { con: 9 } });
  const conOf = (trying) => openCell(sim, { variant: 0, cell: 0, trying }).resolver.values("target").con;
  expect([undefined, { "target.con": 15 }, undefined].map(conOf)).toEqual([9, 15, 9]);
});

test("a game with a designer's data is made again only when that data changes", () => {
  const gameOf = (hp, trials) =>
    plan({ maneuvers: ["sap"], roster: { imp: { hp } }, target: "imp", trials }).sim.variants[0].subject.game;
  expect(gameOf(3, 10)).toBe(gameOf(3, 20));
  expect(gameOf(4, 10)).not.toBe(gameOf(3, 10));
});

test("a sweep with more values than are kept still resolves each cell", () => {
  // Each cell adds its own hp and the target that has them, so these are over the 5,000 that are kept.
  const sim = simOf({
    maneuvers: ["sap"],
    target: { hp: "=actor.hp + con" },
    sweep: { "actor.hp": "1..160", "target.con": "3..18" },
  });
  for (let cell = 0; cell < cellCount(sim); cell++) {
    const labels = labelsOf(sim, cell);
    const { hp } = openCell(sim, { variant: 0, cell }).resolver.values("target");
    expect(String(hp)).toBe(String(labels["actor.hp"] + labels["target.con"]));
  }
});
