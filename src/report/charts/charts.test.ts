import { describe, expect, test } from "vitest";
import { marksIn } from "../../testing/marks.ts";
import { run } from "../../testing/sims.ts";
import { chartsOf } from "./charts.ts";
import { drawSvg } from "./draw.ts";

async function drawn(sim) {
  const results = await run({ ruleset: "collective", maneuvers: ["attack"], trials: 200, charts: ["hit"], ...sim });
  return drawSvg(chartsOf(results).charts[0].spec);
}

describe("the chart follows the sweep", () => {
  const acs = { "target.ac": [10, 5, 0] };

  test.each([
    ["none: a bar a maneuver", { maneuvers: ["attack", "charge"] }, { rect: 2 }],
    ["names: a bar each", { sweep: { target: ["goblin", "ogre", "thief"] } }, { rect: 3 }],
    ["one axis: lines with bands", { maneuvers: ["attack", "charge"], sweep: acs }, { line: 2, area: 2, symbol: 6 }],
    ["two: a heat map", { sweep: { ...acs, "actor.str": [10, 18] } }, { rect: 6 }],
    ["three: a heat map a panel", { sweep: { ...acs, "actor.str": [10, 18], "actor.to_hit": [0, 2] } }, { rect: 12 }],
  ])("%s", async (_, sim, marks) => {
    expect(marksIn(await drawn(sim))).toMatchObject(marks);
  });

  test("numbers on a heat map are in order, and not sorted as text", async () => {
    const svg = await drawn({ sweep: { "actor.str": [9, 100, 12], "target.armor": ["none", "chain"] } });
    expect(svg).toMatch(/>9<\/text>.*>12<\/text>.*>100<\/text>/s);
  });

  test("a cell that is not allowed says so", async () => {
    expect(await drawn({ maneuvers: ["attack", "shield-bash"] })).toContain(">n/a<");
  });
});

test("an amount also gets a chart of its spread", async () => {
  const { charts } = chartsOf(await run({ ruleset: "collective", maneuvers: ["attack"] }, "exact"));
  expect(charts.map(({ name }) => name)).toEqual(["hit", "damage", "dropped", "damage.spread"]);
  // A miss, and 1 to 8.
  expect(marksIn(await drawSvg(charts[3].spec))).toEqual({ rect: 9 });
});

test("a chart's bytes do not depend on those drawn before it", async () => {
  const sim = { sweep: { "target.ac": [10, 5], "actor.str": [10, 18] } };
  expect(await drawn(sim)).toBe(await drawn(sim));
});
