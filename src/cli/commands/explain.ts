import type { Span } from "../../chance/surveyor.ts";
import { type Group, integer, isGroup } from "../../document/field.ts";
import { InputError } from "../../document/input-error.ts";
import type { Resolver } from "../../document/resolver.ts";
import type { Experiment } from "../../engine/experiment.ts";
import { count } from "../../formula/counts.ts";
import { readDataFiles } from "../../node/data-files.ts";
import { loadSims } from "../../node/sim-files.ts";
import { tacticsYaml } from "../../report/balance/tactics-yaml.ts";
import { figure, interval, metricTitle, percent } from "../../report/figures.ts";
import { briefWarnings } from "../../rosters/warnings.ts";
import { isExtended } from "../../rules/extend.ts";
import { Library } from "../../study/library.ts";
import { describeCell, labelsOf, middleCell, openCell, streamOf, variantAt } from "../../study/plan/cells.ts";
import { inputNotes } from "../../study/read/input-notes.ts";
import { readSim } from "../../study/read/read-sim.ts";
import { Rulings } from "../../study/read/rulings.ts";
import { type Explanation, explainExperiment, oddsOf } from "../../study/run/explanation.ts";
import { overridesOf, readChoice, readFlag, variantNamed } from "../flags.ts";
import { print, textTable, warn, wrapped } from "../terminal.ts";

interface ExplainOptions {
  set?: string[];
  maneuver?: string;
  variant?: string;
  trials?: string;
  seed?: string;
}

const TOLD = integer(3, 0, 1000, "Trials to tell");

export async function explain(path: string | undefined, { trials, ...options }: ExplainOptions): Promise<void> {
  const sources = await loadSims(path ? [path] : [], overridesOf(options));
  if (sources.length > 1) throw new InputError("explain takes one sim file, or --set maneuvers=… with no file");
  const sim = readSim(sources[0]!, new Library(readDataFiles()));
  const variant = variantNamed(sim, options.variant);
  const cell = middleCell(sim);
  const { subject, name: variantName } = variantAt(sim, { variant, cell }).variant;
  const ids = subject.maneuvers.map(({ id }) => id);
  const only = options.maneuver && readChoice("--maneuver", options.maneuver, ids);
  const told = trials === undefined ? (ids.includes("fight") ? 1 : TOLD.default) : readFlag("--trials", trials, TOLD);
  const labels = labelsOf(sim, cell);
  const { resolver, experiments } = openCell(sim, { variant, cell });
  const used = new Set(resolver.templatesUsed.map(({ name }) => name));
  briefWarnings(inputNotes(sim, [sim.variants[variant]!]), used).forEach(warn);

  print(`${sim.title}\n  ${subject.game.ruleset.name} · variant ${variantName} · seed ${sim.seed}`);
  if (sim.axes.length > 0)
    print(wrapped(`One cell of the sweep: ${describeCell(labels)}. Pick another cell with --set.`, "  "));
  print(`\n${statsTable(resolver, subject.creatures)}\n  * follows from other values`);
  const facts = leavesOf(resolver, "situation").map(
    (key) => `${key.slice("situation.".length)}=${resolver.value(key)}`,
  );
  print(`\nSituation\n${wrapped(facts.join(", "), "  ")}`);
  const changed = leavesOf(resolver, "rules").filter((key) => resolver.source(key) !== "default");
  if (changed.length > 0)
    print(`\nHouse rules\n${textTable(changed.map((key) => [key, String(resolver.value(key))]))}`);

  const { ruleset } = subject.game;
  const triggers = (isExtended(ruleset) ? ruleset.book.triggers : []).filter(({ id }) =>
    subject.creatures.some((creature) => resolver.value(resolver.asSeenBy(creature, `rules.${id}.enabled`))),
  );
  if (triggers.length > 0)
    print(
      `\nTriggers\n${triggers.map(({ name, on, rule }) => wrapped(`${name}, on ${on.join(" or ")}. ${rule}`, "  ")).join("\n")}`,
    );

  for (const [index, { id, name, cost, rule, caveat }] of subject.maneuvers.entries()) {
    if (only && id !== only) continue;
    const experiment = experiments[index]!;
    print(`\n━━ ${name}${cost && ` (${cost})`} ━━\n${wrapped(`${rule} ${caveat ?? ""}`.trim(), "  ")}`);
    if (experiment.refusal) {
      print(`\n  Not allowed: ${experiment.refusal}.`);
      continue;
    }
    const heading = { variant: variantName, maneuver: id, cell: labels };
    for (const { side, quality, goal, words, tactics, caveat } of experiment.policies?.() ?? []) {
      const told = tactics ? tacticsYaml(tactics) : words.join("\n");
      print(`\nBest play for ${side} (${quality}, goal ${goal})\n${told.replace(/^(?=.)/gm, "  ")}`);
      if (caveat) print(wrapped(caveat, "  "));
    }
    printExplanation(experiment, explainExperiment(experiment, heading, streamOf(sim, cell, id), told));
    const rulings = new Rulings(sim, id);
    rulings.gather(variant, resolver);
    const lines = rulings
      .list()
      .map(({ key, value, meaning }) => wrapped(`${key}${value ? ` = ${value}` : ""}: ${meaning}`, "  "));
    if (lines.length > 0)
      print(`\nRulings that this can rest on (our assumptions; set the key to change one)\n${lines.join("\n")}`);
  }
}

function leavesOf({ schema }: Resolver, owner: string): string[] {
  return [...schema.slots].filter(([, slot]) => slot.owner === owner && !isGroup(slot.declared)).map(([key]) => key);
}

/** A column for each creature. What concerns only fights, or is false or 0 for all, is left out unless it was given. */
function statsTable(resolver: Resolver, creatures: readonly string[]): string {
  const { slots } = resolver.schema;
  const isWorthShowing = (key: string) => {
    const { declared, inherits } = slots.get(key)!;
    if (isGroup(declared))
      return declared.catalog && !(declared.onlyInFights && resolver.value(key) === declared.defaultEntry);
    const group = key.slice(0, key.lastIndexOf("."));
    const parent = slots.get(group)!.declared as Group;
    if (parent.onlyInFights && resolver.value(group) === parent.defaultEntry) return false;
    return inherits || declared.onlyInFights
      ? resolver.source(key) === "given"
      : resolver.value(key) || resolver.source(key) === "derived";
  };
  const shown = (key: string) =>
    `${resolver.value(key) ?? "as usual"}${["derived", "linked"].includes(resolver.source(key)) ? " *" : ""}`;
  const lines = [...slots]
    .filter(([, { owner }]) => owner === creatures[0])
    .map(([key]) => key.slice(creatures[0]!.length))
    .filter((path) => creatures.some((creature) => isWorthShowing(creature + path)))
    .map((path) => [path.slice(1) || "creature", ...creatures.map((creature) => shown(creature + path))]);
  return textTable([["", ...creatures], ...lines]);
}

function spanText({ min, max }: Span): string {
  return min === max ? String(min) : `${min} to ${max}`;
}

function printExplanation({ metrics }: Experiment, { tests, figures, rows, zeros, trials }: Explanation): void {
  const numbers = [
    ...tests.map((test) => {
      const odds = [...new Set([oddsOf(test, test.min), oddsOf(test, test.max)])].map((each) =>
        percent(each, 1, each === 0 || each === 1),
      );
      return [test.label, `needs ${spanText(test)} ${test.wants} on ${test.dice} (${odds.join(" to ")})`];
    }),
    ...[...figures].map(([name, span]) => [name, spanText(span)]),
  ];
  if (numbers.length > 0) print(`\nThe numbers\n${textTable(numbers)}`);

  const results = rows.map((row) => {
    const metric = { id: row.metric, ...metrics[row.metric]! };
    const zero = zeros.get(row.metric);
    const remark = zero ? `zero because ${zero}` : row.missing ? row.note : interval(row, metric.kind);
    return [row.metric, metricTitle(metric), figure(row, metric.kind, 2), remark];
  });
  const played = Math.max(...rows.map((row) => row.trials ?? 0));
  print(
    `\n${played > 0 ? `Results of ${count(played)} trials, with 95% intervals` : "Exact results"}\n${textTable(results)}`,
  );

  trials.forEach(({ lines, noted }, index) => {
    const outcome = Object.entries(noted).map(([name, value]) =>
      metrics[name]!.kind === "chance" ? name : `${name} ${value}`,
    );
    print(
      `\nTrial ${index + 1}\n${[...lines, `→ ${outcome.join(", ") || "nothing comes of it"}`].map((line) => `  ${line}`).join("\n")}`,
    );
  });
}
