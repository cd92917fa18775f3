import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { packagePath } from "../node/package-paths.ts";
import { loadSims } from "../node/sim-files.ts";
import { chartsOf } from "../report/charts/charts.ts";
import { drawSvg } from "../report/charts/draw.ts";
import { resultsCsv } from "../report/tables/csv.ts";
import { readSim } from "../study/read/read-sim.ts";
import { inProcess } from "../study/run/executor.ts";
import { folderWith, inFolder, wordsOf } from "../testing/command-line.ts";
import { marksIn } from "../testing/marks.ts";
import { library } from "../testing/sims.ts";
import { commandOf } from "./app/workbench/saved-files.ts";
import { sourceOf, stateOf, withSet } from "./app/workbench/state.ts";
import { JOBS } from "./worker/listen.ts";

/** So that a solve for best play is quick, and a crowd is small. */
const SMALLER = {
  "d20-wary-attack": { "hero.hp": 3, "foe.hp": 3 },
  "fight-best-play": { "hero.hp": 3 },
  degrees: { "red.hp": 2, "blue.hp": 2 },
  pools: { "red.health": 2, "blue.health": 2 },
  exhaustion: { "sweep.encounters": "1,2" },
  "minor-foes": { "heroes.count": 1, "sweep.foes.count": "1,2" },
  "dodge-with-a-healer": { "front.count": 1, "sweep.foes.count": "1,2" },
};

/** Of each run of numbers, the first and one in the middle. */
function narrowed(source) {
  if (/^scenarios:/m.test(source.text)) return [["scenario", "duel-low"]];
  return readSim(source, library).axes.flatMap(({ key, points }) => {
    const labels = points.map(({ label }) => label);
    return labels.length > 2 && labels.every(Number.isFinite)
      ? [[`sweep.${key}`, `${labels[0]},${labels[labels.length >> 1]}`]]
      : [];
  });
}

/** A game file has only the one core rule that every game has. */
const ruleChangeFor = ({ text }) =>
  /^ruleset: .*\.yaml$/m.test(text)
    ? ["rules.core.targeting", "random"]
    : [`${/^games:/m.test(text) ? "games.collective." : ""}rules.core.minimum_damage`, "3"];

/** What the workbench's worker ends with after a change of a rule. */
async function benched(source) {
  const searches = /best|balance/.test(source.text) && /^(sides|scenarios):/m.test(source.text);
  const sets = [
    ruleChangeFor(source),
    ["trials", "20"],
    ...(searches ? [["judge.effort", "0.01"]] : []),
    ...narrowed(source),
    ...Object.entries(SMALLER[source.name] ?? {}).map(([key, value]) => [key, String(value)]),
  ];
  const state = sets.reduce((each, set) => withSet(each, ...set), stateOf(source));
  const here = inProcess(library);
  for await (const estimate of JOBS.play({ source: sourceOf(state) }, library, { here, everywhere: here }))
    if (estimate?.isFinal) return { state, estimate };
}

describe.each(await loadSims([packagePath("sims")], []))("$name", (source) => {
  let bench = null;
  const played = () => (bench ??= benched(source));

  test("the workbench's command gives the workbench's numbers", async () => {
    const [{ state, estimate }, out] = [await played(), folderWith()];
    const words = wordsOf(commandOf(state, estimate));
    await inFolder(process.cwd(), ...words, "--out", out, "--format", "csv", "--workers", "1", "--quiet");
    expect(readFileSync(join(out, source.name, "results.csv"), "utf8")).toBe(
      [...resultsCsv(estimate.results)].join(""),
    );
  });

  test("every chart has marks", async () => {
    const { results } = (await played()).estimate;
    const { charts, warnings } = chartsOf(results);
    expect(warnings).toEqual([]);
    expect(charts.length).toBeGreaterThanOrEqual(Math.max(1, results.verdicts ? 1 : results.charts.length));
    for (const { name, spec } of charts) {
      const svg = await drawSvg(spec);
      expect(Math.max(0, ...Object.values(marksIn(svg))), name).toBeGreaterThan(0);
      expect(svg, name).not.toMatch(/NaN|undefined/);
    }
  });
});
