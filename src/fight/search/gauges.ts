import { Sampler } from "../../chance/sampler.ts";
import type { Battle, Combatant } from "../../engine/battle.ts";
import type { Focus } from "../../engine/reading.ts";
import { item, set } from "../../form/form.ts";
import { link } from "../../form/link.ts";
import { compileNumeric, operandOf } from "../../formula/compile-formula.ts";
import type { Matchup } from "../matchup.ts";
import { Series } from "../series.ts";
import { FIGHT_NAMES, tacticScope } from "../tactics/tactic-scope.ts";

/** Something that changes in a fight, and that a line of a tactic can test. */
export interface Gauge {
  formula: string;
  isTruth: boolean;
  /** It is a state of one creature, such as a maneuver could leave behind. */
  isSign?: boolean;
  /** Cuts are multiples of this. */
  step: number;
  /** The test that it is above a cut, or else that it is not. */
  test(cut: number, isAbove: boolean): string;
}

const WHO = ["target", "actor"];
export const LEAD_IN_HP = "actor.hp - target.hp";
const MOST_BEATS = 6;
const SHARE_STEP = 0.05;

function truth(formula: string): Gauge {
  return { formula, isTruth: true, step: 1, test: (_, holds) => (holds ? formula : `not ${formula}`) };
}

function amount(formula: string): Gauge {
  return { formula, isTruth: false, step: 1, test: (cut, isAbove) => `${formula} ${isAbove ? ">" : "<="} ${cut}` };
}

function shareOfHp(who: string): Gauge {
  const test: Gauge["test"] = (cut, isAbove) => `${amount(`${who}.hp`).test(cut, isAbove)} * ${who}.max_hp`;
  return { formula: `${who}.hp / ${who}.max_hp`, isTruth: false, step: SHARE_STEP, test };
}

const cycles = new WeakMap<Matchup["entrants"], number>();

/** The rounds that the rules tell apart, as when a creature makes three attacks in two. */
function beatsOf(matchup: Matchup): Gauge[] {
  if (!cycles.has(matchup.entrants))
    cycles.set(matchup.entrants, new Series(matchup, new Sampler("")).battle.roundCycle);
  const cycle = cycles.get(matchup.entrants)!;
  return Array.from({ length: Math.min(MOST_BEATS, cycle > 2 ? cycle : cycle - 1) }, (_, beat) => {
    const formula = `round % ${cycle} == ${beat}`;
    return { ...truth(formula), test: (_, holds) => (holds ? formula : negated(formula)) };
  });
}

/** All come from the rules in play, so a designer's own conditions are among them. The plainest are first. */
export function gaugesOf(matchup: Matchup): Gauge[] {
  const { rules } = matchup;
  const each = (type: string, make: (formula: string) => Gauge) =>
    WHO.flatMap((who) =>
      Object.entries(rules.signs).flatMap(([name, sign]) =>
        sign.type === type && !sign.isShown && !sign.isFixed ? { ...make(`${who}.${name}`), isSign: true } : [],
      ),
    );
  return [
    ...each("truth", truth),
    ...Object.keys(FIGHT_NAMES).map(amount),
    ...beatsOf(matchup),
    ...each("number", amount),
    ...Object.keys(rules.signs).flatMap((name) => (rules.signs[name]!.isShown ? amount(name) : [])),
    ...WHO.flatMap((who) => [amount(`${who}.hp`), shareOfHp(who)]),
    amount(LEAD_IN_HP),
  ];
}

/** Reads gauges for one creature and a target. */
export function gaugeReader(
  matchup: Matchup,
  battle: Battle,
  actor: Combatant,
  gauges: readonly Gauge[],
): (target: Combatant) => number[] {
  const focus: Focus<Combatant> = { target: actor };
  const scope = tacticScope(matchup, battle, actor, focus);
  const readings = gauges.map(() => 0);
  const read = link({
    code: gauges.map(({ formula }, place) => set(item(readings, place), operandOf(compileNumeric(formula, scope)))),
  });
  return (target) => {
    focus.target = target;
    read();
    return readings.slice();
  };
}

const THRESHOLD = /^(.* (?:[<>]=?) )(-?[\d.]+)( \* [\w.]+)?$/;

/** The test with its threshold a little lower, and a little higher. */
export function nudged(test: string): string[] {
  const [, before, number, share = ""] = THRESHOLD.exec(test) ?? [];
  if (number === undefined) return [];
  const cut = Number(number);
  const step = share ? 2 * SHARE_STEP : Math.max(1, Math.round(Math.abs(cut) / 5));
  return [cut - step, cut + step].map((each) => `${before}${Number(each.toFixed(2))}${share}`);
}

const OPPOSITES = [
  [" > ", " <= "],
  [" == ", " != "],
];

/** The opposite of a test that a gauge made. */
export function negated(test: string): string {
  for (const [one, other] of OPPOSITES.flatMap((pair) => [pair, pair.toReversed()]))
    if (test.includes(one!)) return test.replace(one!, other!);
  return test.startsWith("not ") ? test.slice("not ".length) : `not ${test}`;
}
