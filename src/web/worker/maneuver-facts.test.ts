import { expect, test } from "vitest";
import { library } from "../../testing/sims.ts";
import { describeManeuver } from "./maneuver-facts.ts";

test.each([
  ["collective", "kick", { classes: { ranger: { use: "warrior" } }, roster: { Ann: { class: "ranger" } } }],
  ["evolution", "trip", { moves: { zap: { db: 3 } }, roster: { Ann: { move: "zap" } } }],
])("a maneuver of a fight in %s is told though the roster needs more of the sim's own data", (ruleset, id, own) => {
  const text = JSON.stringify({ ruleset, ...own, sides: { hero: "Ann", foe: "Ann" } });
  const source = { name: "a", file: "a.yaml", text, overrides: [] };
  expect(describeManeuver({ source, ruleset, id }, library).trials).not.toEqual([]);
});
