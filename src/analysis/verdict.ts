import type { Appraisal } from "../fight/appraisal.ts";

export const VERDICTS = [
  "dominant",
  "always on",
  "situational",
  "overshadowed",
  "stalls the fight",
  "trap",
  "too lopsided to judge",
  "not judged",
] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Scores are in points: hundredths of the goal. */
export const THRESHOLDS = {
  /** Less than this is no gain. */
  useful: 1,
  /** Plain play scores within this of the top, or of the bottom with nothing to be done. */
  lopsided: 5,
  /** A gain this large is dominant where the maneuver has at least `dominantShare` of the attacks. */
  dominant: 10,
  dominantShare: 0.5,
  /** A gain this large is dominant however seldom it is used; the second is for one that comes on top of an attack. */
  overwhelming: 25,
  overwhelmingExtra: 40,
  /** Using it at every chance keeps this share of its gain. */
  alwaysOn: 0.75,
  /** It makes fights this many times as long, or adds this many points of draws. */
  stallingLength: 2,
  stallingDraws: 10,
};

/** What restricted play found out about one maneuver in one matchup, on the goal that fits it. */
export interface Evidence {
  isExtra: boolean;
  /** Plain attacks; those and this maneuver; and this maneuver at every chance. */
  plain: Appraisal;
  alone: Appraisal;
  always: Appraisal;
  /** Its uses a fight in `alone`, in `always`, and with every maneuver allowed. */
  uses: { alone: number; always: number; amongAll: number };
  /** What is lost, in points, when it alone is forbidden. */
  worth: number;
  /** The goal is the designer's own, so its score may not run from 0 to 1. */
  isFormula?: boolean;
  /** A maneuver that wants the same action, gains more, and is used in its place. */
  betterRival: string | undefined;
}

export const CUT_SHORT = "the round limit decides too many of these fights; raise situation.max_rounds";
export const IN_THE_NOISE = "its gain is within the noise; give it more trials";
const NEVER = "on its own, it never comes up in this matchup";

export const points = (score: number) => 100 * score;
const said = (amount: number) => `${Math.abs(amount).toFixed(Math.abs(amount) < 10 ? 1 : 0)} points`;

export function verdictOn({
  isExtra,
  plain,
  alone,
  always,
  uses,
  worth,
  betterRival,
  isFormula,
}: Evidence): [Verdict, reason: string] {
  if (plain.isCutShort || alone.isCutShort) return ["not judged", CUT_SHORT];
  const gain = points(alone.score - plain.score);
  const forced = points(always.score - plain.score);
  const noise = 2 * points(Math.hypot(alone.error, plain.error));
  if (gain < THRESHOLDS.useful && worth >= Math.max(THRESHOLDS.useful, noise)) {
    return ["situational", `it is worth ${said(worth)}, but only together with other maneuvers`];
  }
  if (uses.always < 1e-3)
    return [
      "not judged",
      uses.amongAll < 1e-3 ? NEVER : "it comes up only after other maneuvers, and then changes little",
    ];
  if (gain < THRESHOLDS.dominant) {
    if (points(isFormula ? plain.win : plain.score) > 100 - THRESHOLDS.lopsided)
      return ["too lopsided to judge", "plain play already does as well as can be"];
    if (points(isFormula ? alone.win : alone.score) < THRESHOLDS.lopsided)
      return ["too lopsided to judge", "the fight is lost with it or without"];
  }
  // A search on few trials can pass over a maneuver that gains when it is forced.
  const wasPassedOver = noise > 0 && gain < THRESHOLDS.useful && forced >= THRESHOLDS.useful;
  if (wasPassedOver || (uses.alone > 0 && Math.abs(gain) < noise)) return ["not judged", IN_THE_NOISE];
  if (gain < THRESHOLDS.useful) {
    const doubt = noise > THRESHOLDS.useful ? `, though a gain of up to ${said(noise)} could hide in the noise` : "";
    if (forced > -THRESHOLDS.useful) return ["trap", `it changes next to nothing${doubt}`];
    return ["trap", `it gains under a point at best, and costs ${said(forced)} at every chance`];
  }
  if (
    alone.rounds >= THRESHOLDS.stallingLength * plain.rounds ||
    points(alone.draws - plain.draws) >= THRESHOLDS.stallingDraws
  ) {
    return [
      "stalls the fight",
      `it gains ${said(gain)}, in fights of ${alone.rounds.toFixed(0)} rounds and not ${plain.rounds.toFixed(0)}`,
    ];
  }
  const share = uses.alone / (uses.alone + (alone.uses.attack ?? 0));
  const isDominant = isExtra
    ? gain >= THRESHOLDS.overwhelmingExtra
    : gain >= THRESHOLDS.overwhelming || (gain >= THRESHOLDS.dominant && share >= THRESHOLDS.dominantShare);
  if (isDominant) return ["dominant", `it gains ${said(gain)}`];
  if (isExtra && forced >= THRESHOLDS.alwaysOn * gain)
    return ["always on", `it gains ${said(gain)} with an action that would be idle`];
  if (betterRival) return ["overshadowed", `it gains ${said(gain)}, but ${betterRival} does better`];
  return ["situational", `it gains ${said(gain)} on the right occasions`];
}

/** A capture is not meant to win more, so it is judged on what it takes alive, and its price is reported. */
export function verdictOnCapture({ plain, alone, uses }: Evidence): [Verdict, reason: string] {
  if (plain.isCutShort || alone.isCutShort) return ["not judged", CUT_SHORT];
  const taken = points(alone.score);
  const price = points(plain.win - alone.win);
  if (uses.always < 1e-3) return ["not judged", NEVER];
  if (points(plain.win) < THRESHOLDS.lopsided && taken < THRESHOLDS.lopsided)
    return ["too lopsided to judge", "the fight is lost with it or without"];
  if (taken < THRESHOLDS.useful) return ["trap", "it hardly ever takes the foe alive"];
  const report = `it takes the foe alive ${taken.toFixed(0)}% of the time`;
  if (-price >= THRESHOLDS.dominant) return ["dominant", `${report}, and wins ${said(price)} more than killing`];
  return ["situational", `${report}, which ${price < 0 ? "gains" : "costs"} ${said(price)} of winning`];
}
