import { Sampler } from "../../chance/sampler.ts";
import type { Battle, Combatant } from "../../engine/battle.ts";
import type { Reading } from "../../engine/reading.ts";
import { NO_LEDGER } from "../ledger.ts";
import type { Series } from "../series.ts";
import { type Advice, countTest, hpTest, signTest, type Test } from "../tactics/advice.ts";
import type { Choice } from "../tactics/choice.ts";
import type { FreeMind } from "./free-mind.ts";
import type { SolvedDuel } from "./solved-duel.ts";

const WATCHED_ROUNDS = 5000;
const MOST_LINES = 8;
const MOST_TESTS = 2;
const MOST_COUNTED = 20;
/** A line must be right about this many decisions for each that it gets wrong. */
const FUSSINESS = [9, 1];
/** A line or a test that settles less than this share of the decisions is not worth its words. */
const LEAST_SHARE = 0.004;

interface Case {
  weight: number;
  open: Choice[];
  taken: Choice | undefined;
  /** By test. */
  passes: boolean[];
}

/** A number that a line can test, by whether it is above one of the bounds. */
interface Dial {
  read(): number;
  bounds: number[];
  testOf(bound: number, holds: boolean): Test;
}

/** Boils a solved policy, which has an answer for every state, down to a short priority list. */
export function summarizePolicy(
  duel: SolvedDuel,
  policy: Int32Array,
  side: number,
): { advice: Advice[]; agreement: number } {
  const { tests, cases } = casesOf(duel, policy, side);
  const whole = cases.reduce((sum, { weight }) => sum + weight, 0);
  const advice: Advice[] = [];
  let [left, right] = [cases, 0];
  while (advice.length < MOST_LINES) {
    const choices = [...new Set(left.flatMap(({ taken }) => taken ?? []))];
    const bestAt = (fussiness: number) =>
      choices
        .map((choice) => bestLine(choice, left, tests.length, fussiness, whole * LEAST_SHARE))
        .toSorted((a, b) => b.merit - a.merit)[0];
    const found = FUSSINESS.map(bestAt).find((line) => line && line.merit > whole * LEAST_SHARE);
    if (!found) break;
    const { choice, chosen } = found;
    const applies = ({ open, passes }: Case) => open.includes(choice) && chosen.every((test) => passes[test]);
    right += left.reduce((sum, each) => sum + (applies(each) && each.taken === choice ? each.weight : 0), 0);
    left = left.filter((each) => !applies(each));
    advice.push({ line: choice.line, tests: chosen.map((test) => tests[test]!), isReaction: choice.line.isReaction });
  }
  right += left.reduce((sum, { taken, weight }) => sum + (taken ? 0 : weight), 0);
  return { advice: withoutRepeats(advice), agreement: whole > 0 ? right / whole : 1 };
}

/** A line that the very next one covers says nothing. */
function withoutRepeats(advice: Advice[]): Advice[] {
  return advice.filter(({ line }, index) => {
    const other = advice.findIndex((each, at) => at > index && (each.line !== line || each.tests.length === 0));
    return advice[other]?.line !== line;
  });
}

function bestLine(choice: Choice, cases: Case[], tests: number, fussiness: number, leastGain: number) {
  let covered = cases.filter(({ open }) => open.includes(choice));
  const meritOf = (test?: number) =>
    covered.reduce(
      (sum, { taken, weight, passes }) =>
        test === undefined || passes[test] ? sum + (taken === choice ? weight : -fussiness * weight) : sum,
      0,
    );
  const chosen: number[] = [];
  let merit = meritOf();
  while (chosen.length < MOST_TESTS) {
    const merits = Array.from({ length: tests }, (_, test) => meritOf(test));
    const test = merits.indexOf(Math.max(...merits));
    if (!(merits[test]! > merit + leastGain)) break;
    merit = merits[test]!;
    chosen.push(test);
    covered = covered.filter(({ passes }) => passes[test]);
  }
  return { choice, chosen, merit };
}

/** Watches the policy play, and notes how things stood at each decision. */
function casesOf(duel: SolvedDuel, policy: Int32Array, side: number): { tests: Test[]; cases: Case[] } {
  const cases = new Map<string, Case>();
  const series = duel.stage(policy, new Sampler("policy"), NO_LEDGER, (decider, open, taken) => {
    if (decider !== side) return;
    const key = `${open} ${taken} ${dials.map((own) => own.map(({ read }) => read()))}`;
    if (!cases.has(key)) {
      const passes = probes.map(({ read, bound, holds }) => read() > bound === holds);
      cases.set(key, { weight: 0, open: open.flatMap((each) => choices[each] ?? []), taken: choices[taken], passes });
    }
    cases.get(key)!.weight++;
  });
  const [actor, target] = [series.sides[side]![0]!, series.sides[1 - side]![0]!];
  const { choices } = actor.mind as FreeMind;
  const dials = [dialsOf("target", target, series), dialsOf("actor", actor, series)];
  const probes = dials.flatMap((own) =>
    [true, false].flatMap((holds) =>
      own.flatMap(({ read, bounds, testOf }) =>
        bounds.map((bound) => ({ read, bound, holds, test: testOf(bound, holds) })),
      ),
    ),
  );
  for (let left = WATCHED_ROUNDS; left > 0; ) left -= series.play();
  return { tests: probes.map(({ test }) => test), cases: [...cases.values()] };
}

function dialsOf(who: "actor" | "target", fighter: Combatant, { matchup, battle }: Series): Dial[] {
  const readings = Object.entries(matchup.rules.signs as Record<string, Reading<Battle, Combatant>>);
  const stride = Math.ceil(fighter.hp / 40);
  const below = (end: number) => Array.from({ length: end }, (_, bound) => bound);
  const truths = readings.filter(([, { type }]) => type === "truth");
  const counts = readings.filter(([, { isCount, isShown }]) => isCount && !(isShown && who === "target"));
  return [
    ...truths.map(
      ([name, { read }]): Dial => ({
        read: () => (read(fighter, battle) ? 1 : 0),
        bounds: [0],
        testOf: (_, holds) => signTest(who, name, holds),
      }),
    ),
    ...counts.map(
      ([name, { read, isShown }]): Dial => ({
        read: () => Math.min(MOST_COUNTED, Math.ceil(Number(read(fighter, battle)))),
        bounds: below(MOST_COUNTED),
        testOf: (bound, holds) => countTest(isShown ? name : `${who}.${name}`, bound, holds),
      }),
    ),
    {
      read: () => Math.ceil((fighter.hp - fighter.wounds) / stride),
      bounds: below(Math.ceil(fighter.hp / stride)).slice(1),
      testOf: (strides, holds) => hpTest(who, strides * stride, holds),
    },
  ];
}
