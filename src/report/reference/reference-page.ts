import { capitalized } from "../../study/lists.ts";
import { type Block, blocksOf, code, toMarkdown } from "../blocks.ts";
import { metricTitle } from "../figures.ts";
import { dialectBlocks } from "./dialect-reference.ts";
import type { KeyReference, Reference } from "./reference.ts";

const RULING_NOTE =
  "A † marks a ruling: the rule text does not settle the point, so the default is our assumption. " +
  "Change a parameter under `rules:` in a sim, or with `--set rules.KEY=VALUE`.";

function meaningOf({ meaning, onlyInFights, aliases, choiceAliases }: KeyReference): string {
  const words = Object.entries(choiceAliases).map(([word, meant]) => `${code(word)} is ${meant}`);
  const also = aliases.length > 0 && `Also written ${aliases.map(code).join(", ")}`;
  return [`${meaning}${onlyInFights ? " (fights only)" : ""}`, also, words.join(", ")].filter(Boolean).join(". ");
}

function shorthandBlocks(shorthands: KeyReference[]): Block[] {
  const lines = shorthands.map((each) => [code(each.key), meaningOf(each), each.expected]);
  const table = [["Key", "Meaning", "Values"], ...lines];
  return lines.length > 0 ? [{ text: "These keys stand for others, and take no formula:" }, { table }] : [];
}

function keyTable(keys: KeyReference[]): Block[] {
  const line = (key: KeyReference) => [
    `${code(key.key)}${key.ruling ? " †" : ""}`,
    String(key.default),
    meaningOf(key),
    key.expected.replace(/^(a whole number from|one of) /, "").replace(/^a number from (.*)/, "$1, with decimals"),
  ];
  return keys.length > 0 ? [{ table: [["Key", "Default", "Meaning", "Values"], ...keys.map(line)] }] : [];
}

function maneuverBlocks(maneuver: Reference["maneuvers"][number]): Block[] {
  const { id, name, rule, caveat, cost, purpose, baseline, parameters, metrics, rulings, unplayed, totals } = maneuver;
  const inFights = totals.length > 0 ? ` A fight totals ${totals.map(code).join(", ")}.` : "";
  const borrowed = rulings.filter(({ key }) => !key.startsWith(`${id}.`)).map(({ key }) => code(key));
  const terms = `Cost: ${cost}. Purpose: ${purpose}${baseline ? ", as a baseline" : ""}.`;
  const measured = metrics.map((metric) => `${code(metric.id)} (${metricTitle(metric).toLowerCase()})`);
  return blocksOf(
    { heading: `${name} (${code(id)})`, level: 3 },
    { text: [rule, caveat, terms].filter(Boolean).join(" ") },
    unplayed !== undefined && { text: unplayed ? `Not played: ${unplayed}` : "All of its text is played." },
    keyTable(parameters),
    { text: `Metrics: ${measured.join(", ")}.${inFights}` },
    borrowed.length > 0 && { text: `It can also rest on these rulings: ${borrowed.join(", ")}.` },
  );
}

export function maneuverPage(maneuver: Reference["maneuvers"][number]): Block[] {
  return [...maneuverBlocks(maneuver), { text: RULING_NOTE }];
}

function catalogBlocks({ kind, summaryStats, entries }: Reference["catalogs"][number]): Block[] {
  const line = ({ name, ruling, stats }: (typeof entries)[number]) => [
    `${code(name)}${ruling ? " †" : ""}`,
    ...summaryStats.map((stat) => stats[stat]!.replace(/^false$/, "").replace(/^true$/, "yes")),
  ];
  return [
    { heading: capitalized(kind), level: 2 },
    { table: [["Name", ...summaryStats], ...entries.map(line)] },
    ...[...new Set(entries.flatMap(({ ruling }) => ruling ?? []))].map((ruling) => ({ text: `† ${ruling}` })),
  ];
}

function fightBlocks({ situation, actions, habits, signs }: Reference["fights"]): Block[] {
  const list = (ids: readonly string[]) => ids.map(code).join(", ") || "none";
  const withMoment = (wanted: string) => list(actions.filter(({ moment }) => moment === wanted).map(({ id }) => id));
  const moves = actions.flatMap(({ id, meaning }) => (meaning ? [[code(id), meaning]] : []));
  const options = actions.flatMap(({ id, options }) =>
    options.map((option) => ({ ...option, key: `${id}: ${option.key}` })),
  );
  return blocksOf(
    { heading: "Fights", level: 2 },
    { text: "The situation of a fight:" },
    keyTable(situation),
    moves.length > 0 && [
      { text: "A tactic can name the maneuvers, and these plain moves:" },
      { table: [["Move", "Meaning"], ...moves] },
    ],
    {
      text: `Reactions only: ${withMoment("reaction")}. On its turn or as a reaction: ${withMoment("either")}.${options.length > 0 ? " Some actions take an option:" : ""}`,
    },
    keyTable(options),
    {
      text: `Without being told, a creature tries ${list([habits.first, habits.closeIn ?? []].flat())} before its tactic; after it, ${list(habits.last)}; and as reactions, ${list(habits.reactions)}.`,
    },
    { text: "A condition can test any stat of `actor` or `target`, and these:" },
    { table: [["Name", "Meaning"], ...signs.map(({ name, meaning }) => [code(name), meaning])] },
  );
}

export function rulesetPage(reference: Reference): Block[] {
  const { id, name, credit, maneuvers, sharedParameters, stats, situation, catalogs } = reference;
  return [
    { heading: `The ${name} ruleset (${code(id)})`, level: 1 },
    { text: `These rules follow ${credit}, told in our own words. ${RULING_NOTE}` },
    { heading: "Core parameters", level: 2 },
    ...keyTable(sharedParameters),
    { heading: "Maneuvers", level: 2 },
    ...maneuvers.flatMap(maneuverBlocks),
    { heading: "Stats", level: 2 },
    { text: "A stat that is given wins over one that is derived." },
    ...keyTable(stats),
    ...shorthandBlocks(reference.shorthands),
    { heading: "Situation", level: 2 },
    ...keyTable(situation),
    ...fightBlocks(reference.fights),
    ...dialectBlocks(reference.ownRules),
    ...catalogs.flatMap(catalogBlocks),
  ];
}

export function referenceMarkdown(reference: Reference): string {
  const notice = "<!-- Generated from the declarations by `npm run docs`. Do not edit. -->";
  return `${notice}\n\n${toMarkdown(rulesetPage(reference), (text) => text.replaceAll("|", "\\|"))}`;
}
