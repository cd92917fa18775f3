import { choice } from "../../document/field.ts";
import { at, InputError, ValueError } from "../../document/input-error.ts";
import { unique } from "../../study/lists.ts";
import type { Plan } from "../../study/plan/plan.ts";
import type { Claim } from "../../study/read/claim.ts";
import type { VerdictClaim } from "../../study/read/expectations.ts";
import { maneuversJudgedIn } from "../balance/judging.ts";
import { VERDICTS } from "../balance/verdict.ts";
import type { Overall } from "../review/overall.ts";
import type { Retrial, Trying } from "../review/retrial.ts";
import { type Candidate, candidatesOf, type Dial, readDials } from "./tune-space.ts";

export const FIGURES = ["gain", "worth", "margin"] as const;
const CANDIDATE_LIMIT = 300;
/** Each set of values takes seconds, so fewer are tried than for a metric. */
const SHORTENING = 5;
const MOST_CONFIRMATIONS = 4;

/** What is wanted of one maneuver. */
interface Aim {
  text: string;
  maneuver: string;
  /** It can be told only with the other maneuvers in play. */
  needsRivals: boolean;
  holds(overall: Overall): boolean;
}

export interface VerdictTuningPlan {
  aims: Aim[];
  dials: Dial[];
  candidates: Candidate[];
}

export interface VerdictTuning {
  /** Absent where nothing met the goal. */
  found: Trying | undefined;
  /** On fresh dice: with what was found, or else with the last values that seemed to do, or else as written. */
  shown: { trying: Trying; overalls: Overall[] };
  candidatesTried: number;
}

export function planVerdictTuning(plan: Plan): VerdictTuningPlan {
  const { sim } = plan;
  const origin = { file: sim.source.file };
  const claims = [...(sim.tune.verdicts ?? []), ...sim.tune.goal];
  if (claims.length === 0)
    throw new InputError('give a goal, as in --goal "disarm is situational" or --goal "kick.gain < 10"', origin);
  const maneuvers = choice("", maneuversJudgedIn(sim), "A maneuver");
  const aims = claims.map((claim) =>
    at(claim.origin, () => {
      if (claim.where || claim.variant)
        throw new ValueError("a goal of a balance study covers all of it; narrow the sim with --set");
      const hasScenarios = sim.variants[0]!.scenarios !== undefined;
      const aim = "verdict" in claim ? verdictAim(claim, hasScenarios) : figureAim(claim, hasScenarios);
      return { ...aim, text: claim.text, maneuver: maneuvers.read(aim.maneuver) };
    }),
  );
  const dials = readDials(plan, SHORTENING);
  const candidates = candidatesOf(dials);
  if (candidates.length > CANDIDATE_LIMIT)
    throw new InputError(
      `a balance study is tuned among ${CANDIDATE_LIMIT} sets of values at most; give each parameter a range`,
      origin,
    );
  return { aims, dials, candidates };
}

/** Scenarios have one verdict between them. In a sweep, it must hold in every cell that is judged. */
function verdictAim({ maneuver, verdict, isWanted }: VerdictClaim, hasScenarios: boolean): Omit<Aim, "text"> {
  if (!maneuver) throw new ValueError('name one maneuver, as in "disarm is situational"');
  const wanted = choice("trap", VERDICTS, "A verdict").read(verdict);
  const fits = (each: { verdict: string }) => (each.verdict === wanted) === isWanted;
  return {
    maneuver,
    needsRivals: wanted === "overshadowed",
    holds: (overall) => overall.judged.length > 0 && (hasScenarios ? fits(overall) : overall.judged.every(fits)),
  };
}

function figureAim({ measure, rival, min, max, isPercent, isStrict }: Claim, hasScenarios: boolean): Omit<Aim, "text"> {
  const [maneuver, name] = measure.split(".");
  if (!name || rival || isPercent)
    throw new ValueError('hold one figure to a number of points, as in "kick.gain < 10"');
  const figure = choice("gain", FIGURES, "A figure").read(name);
  if (figure === "margin" && hasScenarios) throw new ValueError("scenarios measure no margin; aim at the gain");
  const isWithin = (value: number) => (isStrict ? value > min && value < max : value >= min && value <= max);
  return {
    maneuver: maneuver!,
    needsRivals: figure === "worth",
    holds: ({ judged }) =>
      judged.length > 0 && judged.every(({ figures }) => isWithin(figures[figure]?.[0] ?? Number.NaN)),
  };
}

/** Glances at each set of values, the nearest first, and confirms those that seem to do. */
export async function tuneVerdicts(
  { aims, candidates }: VerdictTuningPlan,
  retrial: Retrial,
  onCandidate?: () => void,
): Promise<VerdictTuning> {
  const ids = unique(aims.map(({ maneuver }) => maneuver));
  const judge = async (trying: Trying, isGlance: boolean) => {
    if (aims.some(({ needsRivals }) => needsRivals))
      return (await retrial.whole(trying, isGlance)).filter(({ maneuver }) => ids.includes(maneuver));
    const overalls: Overall[] = [];
    for (const id of ids) overalls.push(await (isGlance ? retrial.glance(id, trying) : retrial.confirm(id, trying)));
    return overalls;
  };
  const meets = (overalls: Overall[]) =>
    aims.every((aim) => aim.holds(overalls.find(({ maneuver }) => maneuver === aim.maneuver)!));
  let shown = { trying: {}, overalls: await judge({}, false) };
  let [candidatesTried, confirmations] = [1, 0];
  for (const { trying } of candidates.slice(1)) {
    if (meets(shown.overalls) || confirmations === MOST_CONFIRMATIONS) break;
    candidatesTried++;
    onCandidate?.();
    if (!meets(await judge(trying, true))) continue;
    confirmations++;
    shown = { trying, overalls: await judge(trying, false) };
  }
  return { found: meets(shown.overalls) ? shown.trying : undefined, shown, candidatesTried };
}
