import { expect, test } from "vitest";
import { fightOf } from "../../testing/evolution.ts";
import { bestBothWays, judgedBothWays } from "../../testing/forced-search.ts";

function mirror(ruleset, stats, maneuvers, effort = 1) {
  const fighter = { use: "fighter", ...stats };
  return fightOf({ ruleset, sides: { red: [fighter], blue: [fighter] }, judge: { maneuvers, effort } });
}

test("in a level 5 d20 mirror, the search finds that grapple and shove work only together", () => {
  for (const { solved, searched } of judgedBothWays(
    mirror("d20", { level: 5, hp: 22, damage_bonus: 1, weapon: { damage: "1d4" } }, ["grapple", "shove"], 0.1),
    10_000,
  )) {
    expect([solved.play, searched.play]).toEqual(["solved", "best found"]);
    expect(solved.figures.worth[0]).toBeGreaterThan(20);
    expect(Math.abs(searched.figures.worth[0] - solved.figures.worth[0])).toBeLessThan(3);
    expect(searched.verdict).toBe(solved.verdict);
  }
});

test("in a Collective mirror, the search finds the one occasion for a called shot", () => {
  const [{ solved, searched }] = judgedBothWays(
    mirror("collective", { level: 8, hp: 30 }, [{ do: "called-shot", part: "arm" }], 0.4),
    5000,
  );
  expect(solved.figures.gain[0]).toBeGreaterThan(4);
  expect(Math.abs(searched.figures.gain[0] - solved.figures.gain[0])).toBeLessThan(3);
  expect(JSON.stringify(searched.tactics)).toContain("has_acted");
});

test("the search does not pass over a pair that wins more and does less damage", () => {
  const sides = { red: [{ use: "berserker", level: 3 }], blue: [{ use: "fighter", level: 3 }] };
  const { solved, searched } = bestBothWays(
    fightOf({ ruleset: "d20", sides, judge: { maneuvers: ["grapple", "shove"], effort: 0.15 } }),
    20_000,
  );
  expect(Math.abs(solved - searched)).toBeLessThan(3);
});
