import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { keysOf } from "../document/settings.ts";
import { rulingKeysOf } from "../engine/maneuver.ts";
import { packagePath } from "../node/package-paths.ts";
import { referenceOf } from "../report/reference/reference.ts";
import { referenceMarkdown } from "../report/reference/reference-page.ts";
import { explainExperiment } from "../study/run/explanation.ts";
import { Sample } from "../study/run/sample.ts";
import { expectAgreement } from "../testing/expectations.ts";
import { randomCell, valuesOf } from "../testing/random-cells.ts";
import { experimentsOf, library, run } from "../testing/sims.ts";

/** Where a ruling matters that a few random cells would seldom reach. */
const RARE_CELLS = {
  d20: [
    {
      ruleset: "d20",
      actor: { crit_range: 12, ac: 30, off_hand: true },
      target: { crit_range: 12, ac: 30 },
      rules: {},
    },
  ],
};

describe.each(library.ids)("%s", (id) => {
  const game = library.game(id);
  const { maneuvers } = game.ruleset;
  const ids = maneuvers.map((maneuver) => maneuver.id);
  const experimentsIn = (cell) => experimentsOf({ ...cell, maneuvers: ids });
  const tallies = (experiment, trials) => new Sample(experiment, "dice").playTrials(0, trials).tallies();

  test("the sampler agrees with the enumerator over random cells", async () => {
    const trials = 2000;
    const agrees = async (cell) => {
      const sim = { ...cell, maneuvers: ids, trials };
      expectAgreement((await run(sim)).rows, (await run(sim, "exact")).rows, trials);
    };
    await fc.assert(fc.asyncProperty(randomCell(game), agrees), { seed: 1, numRuns: 8, endOnFailure: true });
  });

  test("the narrator tells the very trials that the sampler plays", () => {
    for (const cell of fc.sample(randomCell(game), { seed: 2, numRuns: 2 })) {
      for (const experiment of experimentsIn(cell).filter(({ refusal }) => !refusal)) {
        const { trials } = explainExperiment(experiment, { variant: "base", maneuver: "", cell: {} }, "dice", 20);
        const told = Object.keys(experiment.metrics).map((name) =>
          trials.reduce((sum, { noted }) => sum + (noted[name] ?? 0), 0),
        );
        expect(told).toEqual(
          tallies(experiment, 20).map((tally) =>
            expect.closeTo(tally.reduce((sum, [value, count]) => sum + value * count, 0)),
          ),
        );
      }
    }
  });

  test("a ruling that moves a maneuver's results is one that the maneuver declares", () => {
    const rulings = keysOf(game.rules).filter(([, field]) => field.ruling);
    const outcomes = (cell) => experimentsIn(cell).map((each) => each.refusal ?? JSON.stringify(tallies(each, 60)));
    const moved = new Set();
    for (const cell of [...fc.sample(randomCell(game), { seed: 3, numRuns: 5 }), ...(RARE_CELLS[id] ?? [])]) {
      const before = outcomes(cell);
      const changed = (some) => {
        const others = some.map(([key, field]) => [
          key,
          valuesOf(field).findLast((each) => each !== (cell.rules[key] ?? field.default)),
        ]);
        return outcomes({ ...cell, rules: { ...cell.rules, ...Object.fromEntries(others) } });
      };
      expect(changed(rulings.filter(([, field]) => field.onlyInFights))).toEqual(before);
      for (const ruling of rulings.filter(([, field]) => !field.onlyInFights)) {
        changed([ruling]).forEach((after, index) => {
          if (after !== before[index]) moved.add(`${ids[index]} on rules.${ruling[0]}`);
        });
      }
    }
    const declared = maneuvers.flatMap((maneuver) =>
      rulingKeysOf(maneuver)
        .filter((key) => !game.schema.field(key).onlyInFights)
        .map((key) => `${maneuver.id} on ${key}`),
    );
    expect(moved.size).toBeGreaterThan(Math.min(ids.length, rulings.length));
    expect([...moved].filter((pair) => !declared.includes(pair))).toEqual([]);
  });

  test("every default is a value that its key accepts", () => {
    for (const [key, field] of keysOf(game.rules).filter(([, entry]) => !entry.fields)) {
      expect(field.read(String(field.default)), key).toEqual(field.default);
    }
  });

  test("every shipped creature can attack every other", async () => {
    const creatures = game.catalog.names("creatures");
    const { rows } = await run(
      { ruleset: id, maneuvers: ["attack"], sweep: { actor: creatures, target: creatures } },
      "exact",
    );
    const hits = rows.filter(({ metric }) => metric === "hit");
    expect(hits).toHaveLength(creatures.length ** 2);
    expect(hits.filter(({ value }) => !(value >= 0.05 && value <= 0.95))).toEqual([]);
  });

  test("its reference page is current; if not, run `npm run docs`", () => {
    const page = readFileSync(packagePath(`docs/rules-${id}.md`), "utf8").replaceAll("\r\n", "\n");
    expect(page).toBe(`${referenceMarkdown(referenceOf(game))}\n`);
  });
});
