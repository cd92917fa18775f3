import type { Setting } from "../../document/entry.ts";
import { describeOrigin } from "../../document/input-error.ts";
import type { Resolver } from "../../document/resolver.ts";
import type { Experiment } from "../../engine/experiment.ts";
import { listed } from "../lists.ts";
import { exactEstimate } from "../run/estimate.ts";
import { solve } from "../run/measure.ts";
import { Sample } from "../run/sample.ts";
import type { Sim } from "../sim.ts";
import { cellCount, openCell, type Place, strideOf } from "./cells.ts";

const MOST_COMPARISONS = 400;
const GLANCE_EFFORT = 2000;
const CLOSE_LOOK_EFFORT = 100_000;
const CLOSE_LOOK_BUDGET = { paths: 100_000, states: 20_000, bytes: 50e6 };
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

type Comparison = [Place, Place];

/** Warns of each swept key, variant or overruled stat that makes no difference to any result. */
export function idleWarnings(sim: Sim): string[] {
  return [...idleAxes(sim), ...idleVariants(sim), ...overruledStats(sim), ...idleJudge(sim)];
}

function idleAxes(sim: Sim): string[] {
  const cells = cellCount(sim);
  return sim.axes.flatMap(({ key, origin, points }, axis) => {
    const [stride, steps] = [strideOf(sim, axis), points.length - 1];
    const perVariant = (cells / points.length) * steps;
    const nth = (n: number): Comparison => {
      const [variant, line] = [Math.floor(n / perVariant), Math.floor((n % perVariant) / steps)];
      const first = Math.floor(line / stride) * stride * points.length + (line % stride);
      return [
        { variant, cell: first },
        { variant, cell: first + (steps - (n % steps)) * stride },
      ];
    };
    const verdict = idleVerdict(sim, perVariant * sim.variants.length, nth);
    const place = describeOrigin({ ...origin, key: undefined });
    return verdict ? `${place}: sweeping ${key} ${verdict}: ${reason(sim, 0, [key])}` : [];
  });
}

function idleJudge({ variants }: Sim): string[] {
  const setting = variants[0]!.settings.get("judge.goal") ?? variants[0]!.settings.get("judge.maneuvers");
  return setting
    ? [`${describeOrigin(setting.origin)}: this is used only with "tactic: best" or by quintain balance`]
    : [];
}

function againstBase(sim: Sim, variant: number): string | undefined {
  return idleVerdict(sim, cellCount(sim), (cell) => [
    { variant: 0, cell },
    { variant, cell },
  ]);
}

function idleVariants(sim: Sim): string[] {
  const [base] = sim.variants;
  return sim.variants.flatMap(({ name, changed, subject }, variant) => {
    const verdict =
      variant > 0 && subject.game.ruleset.id === base!.subject.game.ruleset.id && againstBase(sim, variant);
    return verdict
      ? `${sim.source.file}: the variant "${name}" ${verdict}: ${reason(sim, variant, [...changed.keys()])}`
      : [];
  });
}

/** Stats that a named creature's own numbers overrule, as an ogre's listed AC does any armor; and rules of a maneuver that is not played. */
function overruledStats(sim: Sim): string[] {
  const base = sim.variants[0]!;
  const { resolver, experiments } = openCell(sim, { variant: 0, cell: 0 });
  const { subject } = base;
  const inPlay = [
    ...subject.maneuvers.map(({ id }) => id),
    ...Object.keys(experiments[0]!.metrics).flatMap((name) => name.split(".")),
  ];
  const isOfAbsentManeuver = (key: string) =>
    subject.game.ruleset.maneuvers.some(({ id }) => key.startsWith(`rules.${id}.`) && !inPlay.includes(id));
  const isWritten = (key: string) =>
    base.settings.has(key) || sim.axes.some(({ points }) => points[0]!.settings.has(key));
  // A house-rule file serves many sims, so no one of them need use all of it.
  const isShared = ({ origin }: Setting) => base.houseRules.some(({ file }) => file === origin.file);
  return [...base.settings].flatMap(([key, setting]) => {
    if (isShared(setting)) return [];
    if (!("value" in setting) || (!isOfAbsentManeuver(key) && cutOff(resolver, [key]).every(isWritten))) return [];
    const settings = new Map([...base.settings].filter(([other]) => other !== key));
    const verdict = againstBase({ ...sim, variants: [base, { ...base, settings }] }, 1);
    return verdict
      ? `${describeOrigin({ ...setting.origin, key: undefined })}: setting ${key} ${verdict}: ${reason(sim, 0, [key])}`
      : [];
  });
}

/** The stats that would follow from `keys`, were they not given. */
function cutOff(resolver: Resolver, keys: string[]): string[] {
  return [...resolver.schema.slots]
    .filter(([key, { derive }]) => derive && resolver.source(key) !== "derived" && resolver.source(key) !== "default")
    .map(([key]) => key)
    .filter((key) => resolver.derivedFrom(key).some((input) => keys.includes(input)));
}

function idleVerdict(sim: Sim, count: number, nth: (n: number) => Comparison): string | undefined {
  const tried = Math.min(count, MOST_COMPARISONS);
  const comparisons = scattered(tried).map((i) => nth(Math.floor((i * count) / tried)));
  const agreeUnder = (agree: (a: Experiment, b: Experiment) => boolean) =>
    comparisons.every((places) => {
      const [first, second] = places.map((place) => openCell(sim, place).experiments) as [Experiment[], Experiment[]];
      return first.every((a, i) =>
        a.refusal || second[i]!.refusal ? a.refusal && second[i]!.refusal : agree(a, second[i]!),
      );
    });
  // A key that matters nearly always shows it at a glance, so only idle ones pay for the close look.
  if (count === 0 || !agreeUnder((a, b) => playAlike(a, b, GLANCE_EFFORT))) return undefined;
  let isProven = tried === count;
  const closeLook = (a: Experiment, b: Experiment) => {
    const [first, second] = [a, b].map(exactFigures);
    if (first && second)
      return first.length === second.length && first.every((figure, i) => Math.abs(figure - second[i]!) < 1e-11);
    isProven = false;
    return playAlike(a, b, CLOSE_LOOK_EFFORT);
  };
  if (!agreeUnder(closeLook)) return undefined;
  return isProven ? "changes nothing" : "changes nothing that a short test on the same dice could find";
}

/** The numbers below `count`, neighbors far apart: a key is often idle all over one corner of a sweep, and no further. */
function scattered(count: number): number[] {
  const rank = (i: number) => ((i + 1) * GOLDEN_RATIO) % 1;
  return Array.from({ length: count }, (_, i) => i).sort((a, b) => rank(a) - rank(b));
}

function playAlike(a: Experiment, b: Experiment, effort: number): boolean {
  const trials = Math.ceil(effort / a.effort);
  const [first, second] = [a, b].map((each) =>
    JSON.stringify(new Sample(each, "idle").playTrials(0, trials).tallies()),
  );
  return first === second;
}

function exactFigures(experiment: Experiment): number[] | undefined {
  const solved = solve(experiment, CLOSE_LOOK_BUDGET);
  if (!("outcomes" in solved)) return undefined;
  return solved.outcomes.flatMap((outcome) =>
    Array.isArray(outcome) ? outcome.flat() : [exactEstimate(outcome).value],
  );
}

function reason(sim: Sim, variant: number, keys: string[]): string {
  if (keys.length === 0)
    return sim.variants[variant]!.axes ? "nothing that it adds comes into play" : "it sets nothing";
  const { resolver, experiments } = openCell(sim, { variant, cell: 0 });
  const { maneuvers } = sim.variants[variant]!.subject;
  if (experiments.every(({ refusal }) => refusal)) return `nothing is allowed here (${experiments[0]!.refusal})`;
  const names = listed(maneuvers.map(({ name }) => name));
  const given = cutOff(resolver, keys);
  const them = keys.join(" or ");
  if (given.length === 0) return `no result of ${names} depends on ${them} with these values`;
  const [are, follow] = given.length === 1 ? ["is", "it does"] : ["are", "they do"];
  return `${given.join(", ")} ${are} given, so ${follow} not follow from ${them}, and nothing else in ${names} depends on it`;
}
