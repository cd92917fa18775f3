import manifest from "../../../package.json" with { type: "json" };
import { toPlain } from "../../document/document.ts";
import { isGroup } from "../../document/field.ts";
import type { Schema } from "../../document/schema.ts";
import { capitalized, groupBy, unique } from "../lists.ts";
import { labelsOf, middleCell, openCell } from "../plan/cells.ts";
import { matchesOf } from "../plan/matches.ts";
import type { Plan } from "../plan/plan.ts";
import type { AxisInfo, Outline, Results, Row } from "../results.ts";
import type { Axis, Shown, Sim, Subject } from "../sim.ts";
import { MISSED_PRECISION } from "./rows.ts";

export function assembleResults(plan: Plan, rows: Row[], trials: number, outline = outlineOf(plan)): Results {
  const late = lateWarnings(subjectsOf(plan.sim), rows).map((warning) => `${plan.sim.source.file}: ${warning}`);
  return { ...outline, warnings: [...outline.warnings, ...late], trials, rows };
}

function subjectsOf({ variants }: Sim): Subject[] {
  return unique(variants.map(({ subject }) => subject));
}

export function outlineOf({ sim, metrics, charts, rulings, warnings }: Plan): Outline {
  const subjects = subjectsOf(sim);
  const cell = middleCell(sim);
  const { resolver } = openCell(sim, { variant: 0, cell });
  const values = Object.entries(resolver.schema.root.fields).map(([key, entry]) => [
    key,
    isGroup(entry) ? resolver.values(key) : resolver.value(key),
  ]);
  const [{ scenarios }, matches] = [sim.variants[0]!, matchesOf(sim)];
  const rulesets = new Map(subjects.map(({ game }) => [game.ruleset.id, game.ruleset]));
  const shown = subjects.flatMap(({ maneuvers }) => maneuvers);
  const maneuvers = groupBy(shown, ({ id }) => id).map((alike): Shown => {
    const { id, name, rule, caveat } = alike[0]!;
    return { id, name, cost: unique(alike.map(({ cost }) => cost)).join(" / "), rule, caveat };
  });
  return {
    version: manifest.version,
    name: sim.source.name,
    title: sim.title,
    about: sim.about,
    rulesets: [...rulesets.values()].map(({ id, name, credit }) => ({ id, name, credit })),
    seed: sim.seed,
    sampling: sim.sampling,
    sim: sim.written,
    houseRules: sim.variants.flatMap(({ name, houseRules }) =>
      houseRules.flatMap(({ file, keys }) => {
        const written = Object.entries(keys).map(([key, entry]) => [key, toPlain(entry)]);
        return file
          ? { variant: name, file: file.slice(file.lastIndexOf("/") + 1), written: Object.fromEntries(written) }
          : [];
      }),
    ),
    resolved: { cell: labelsOf(sim, cell), values: JSON.parse(JSON.stringify(Object.fromEntries(values))) },
    axes: sim.axes.map((axis) => axisInfo(axis, resolver.schema)),
    ...(scenarios && {
      scenarios: scenarios.map(({ about }, place) => ({ name: String(sim.axes[0]!.points[place]!.label), about })),
    }),
    ...(matches.length > 0 && { matches }),
    variants: sim.variants.map(({ name, label, changes }) => ({ name, label, changes })),
    maneuvers,
    metrics,
    charts,
    rulings,
    warnings,
  };
}

function lateWarnings(subjects: Subject[], rows: Row[]): string[] {
  const unsolved = rows.find(({ missing }) => missing === "too large");
  return [
    ...(unsolved ? [`${unsolved.note}. Those cells are left empty; --method auto samples them.`] : []),
    ...(rows.some(({ note }) => note.includes(MISSED_PRECISION))
      ? [`some cells ${MISSED_PRECISION}, so their intervals are wider`]
      : []),
    ...subjects.flatMap((subject) => subject.warningsOn?.(rows) ?? []),
  ];
}

function axisInfo({ key, points }: Axis, schema: Schema): AxisInfo {
  const field = schema.field(key);
  const parts = key
    .replace(/^(situation|rules)\./, "")
    .replace(/[_-]/g, " ")
    .split(".");
  const words = [...parts.slice(0, -1), field?.label ?? parts.at(-1)].join(" ");
  return {
    key,
    label: capitalized(words),
    values: points.map(({ label }) => label),
    descending: field?.descending ?? false,
  };
}
