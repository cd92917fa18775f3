import { expect, test } from "vitest";
import { isGroup, isReadable, isWhole } from "../../document/field.ts";
import { keysOf } from "../../document/settings.ts";
import { BaselineFolder } from "../../node/baseline-folder.ts";
import { packagePath } from "../../node/package-paths.ts";
import { loadSims } from "../../node/sim-files.ts";
import { openCell } from "../../study/plan/cells.ts";
import { planSim } from "../../study/plan/plan.ts";
import { readSim } from "../../study/read/read-sim.ts";
import { outlineOf } from "../../study/run/assemble-results.ts";
import { measure } from "../../study/run/measure.ts";
import { headingOf, measuredRows, refusedRows } from "../../study/run/rows.ts";
import { library } from "../../testing/sims.ts";
import { cellKey } from "./baseline.ts";
import { driftOf, hasDrifted } from "./drift.ts";

const folder = new BaselineFolder(packagePath("reports/baseline"));
const sources = (await loadSims([packagePath("sims")], [])).filter(({ text }) => !/^(sides|scenarios):/m.test(text));
const studies = sources.map((source) => {
  const plan = planSim(readSim(source, library), { seeksIdleKeys: false });
  const baseline = folder.read(plan.sim.source, "");
  return {
    plan,
    outline: outlineOf(plan),
    baseline,
    cells: new Map(baseline.cells.map((cell) => [cellKey(cell), cell])),
  };
});

/** One step up, or down from the top of its range. */
function stepped(field) {
  const value = field.default;
  if (field.isFormula) return "usual + 1";
  if (typeof value === "boolean") return !value;
  if (field.choices) return field.choices[(field.choices.indexOf(value) + 1) % field.choices.length];
  if (typeof value !== "number") return field.range ? field.range[1] : `${value}+1`;
  const step = isWhole(field) ? 1 : 0.5;
  return isReadable(field, value + step) ? value + step : value - step;
}

/** As if the default had been changed, so a cell that sets the key for itself is left as it is. */
function isCaught(ruleset, key, value) {
  const owner = key.split(".")[1];
  const suspects = studies.flatMap((study) =>
    study.plan.units.map((unit) => ({ study, unit, ...study.plan.sim.variants[unit.variant] })),
  );
  const rank = ({ study, unit, subject }) =>
    (subject.maneuvers[unit.maneuver].id === owner ? 0 : 1e6) + study.plan.units.length;
  return suspects
    .filter(({ subject }) => subject.game.ruleset.id === ruleset)
    .sort((a, b) => rank(a) - rank(b))
    .some(({ study: { plan, outline, baseline, cells }, unit }) => {
      const heading = headingOf(plan.sim, unit);
      const recorded = cells.get(cellKey(heading));
      const isExact = Object.values(recorded.metrics).every((each) => each?.trials === undefined);
      if (!isExact || openCell(plan.sim, unit).resolver.source(key) !== "default") return false;
      const experiment = openCell(plan.sim, { ...unit, trying: { [key]: value } }).experiments[unit.maneuver];
      const { metrics, refusal } = experiment;
      const rows = refusal
        ? refusedRows(heading, metrics, "exact", refusal)
        : measuredRows(heading, metrics, measure(experiment, "", "exact", {}), false);
      return hasDrifted(
        driftOf(plan.sim, { ...outline, rows }, { ...baseline, cells: [recorded] }, Number.POSITIVE_INFINITY),
      );
    });
}

test.each(library.ids)(
  "every parameter of a single trial in %s, changed by one step, fails the check of the shipped sims",
  (ruleset) => {
    const parameters = keysOf(library.game(ruleset).rules, "rules").filter(
      ([, field]) => !isGroup(field) && !field.onlyInFights,
    );
    expect(parameters.length).toBeGreaterThan(15);
    expect(parameters.filter(([key, field]) => !isCaught(ruleset, key, stepped(field))).map(([key]) => key)).toEqual(
      [],
    );
  },
);

test("with nothing changed, the same search finds no drift", () => {
  expect(isCaught("d20", "rules.core.crit_dice", 2)).toBe(false);
});
