import type { Settings } from "../../document/entry.ts";
import { unlessBadInput } from "../../document/input-error.ts";
import type { FightExperiment } from "../../fight/fight-experiment.ts";
import { isRetreat } from "../../fight/goal.ts";
import { jobDoer } from "../../fight/jobs.ts";
import { type Play, playsOf, writtenPlay } from "../../fight/search/play.ts";
import { rate } from "../../fight/search/rating.ts";
import { finish } from "../../fight/task.ts";

/** How the value is sought. One that starts within `nearEnough` of the score is kept, and `step` is the finest that is tried. */
export interface Seeking {
  start: number;
  wanted: number;
  step: number;
  nearEnough: number;
}

const MOST_DOUBLINGS = 14;

/** What the judged side scores with plain attacks, or by running where that is the goal. The dice are the same under any seed. */
export function plainScore({ matchup, lineup }: FightExperiment, fights: number): number {
  const { judged, rules } = matchup;
  // Plain attacks take no one alive.
  const goal = matchup.goal === "capture" ? "win" : matchup.goal;
  const tactic = [...(isRetreat(goal) ? rules.retreat : []), "attack"].map((action) => ({ do: action, tests: [] }));
  const plain = writtenPlay(matchup, judged).map(() => ({ tactic }));
  const plays = playsOf<Play>(judged, plain, writtenPlay(matchup, 1 - judged));
  return finish(rate(plays, [goal], fights, "match"), jobDoer({ matchup, lineup }))[0]!.score;
}

/**
 * The value whose score is nearest to the one wanted, where the score rises or falls with it. `scoreAt` throws for a
 * value that the sim cannot take.
 */
export function evenValue(
  { start, wanted, step, nearEnough }: Seeking,
  scoreAt: (value: number) => number,
): { value: number; score: number } {
  const valueAt = (steps: number) => Number((start + steps * step).toPrecision(12));
  const scores = new Map<number, number | undefined>([[0, scoreAt(start)]]);
  const tried = (steps: number) => {
    const score = scores.has(steps) ? scores.get(steps) : unlessBadInput(() => scoreAt(valueAt(steps)));
    scores.set(steps, score);
    return score;
  };
  const sideOf = (steps: number) => Math.sign((tried(steps) ?? Number.NaN) - wanted);
  const isPast = (steps: number) => sideOf(steps) !== sideOf(0);
  const missOf = (steps: number) => Math.abs((scores.get(steps) ?? Number.POSITIVE_INFINITY) - wanted);

  const firstStride = Math.max(1, Math.round(Math.abs(start) / step / 4));
  let ways = missOf(0) > nearEnough ? [1, -1] : [];
  for (let doubling = 0; doubling < MOST_DOUBLINGS && ways.length > 0; doubling++) {
    const stride = firstStride * 2 ** doubling;
    for (const way of ways) {
      if (!isPast(way * stride)) continue;
      let [near, far] = [doubling === 0 ? 0 : (way * stride) / 2, way * stride];
      while (Math.abs(far - near) > 1 && missOf(near) > nearEnough) {
        const middle = Math.trunc((near + far) / 2);
        if (isPast(middle)) far = middle;
        else near = middle;
      }
      // What lay beyond was either the other side of the score, or no value at all.
      ways = tried(far) === undefined ? ways.filter((other) => other !== way) : [];
      if (ways.length === 0) break;
    }
    // A way that plainly leads away is not followed into ever longer fights.
    ways = ways.filter((way) => missOf(way * stride) < missOf(0) + 0.1);
  }
  const best = [...scores.keys()].reduce((a, b) => (missOf(b) < missOf(a) ? b : a));
  return { value: valueAt(best), score: scores.get(best)! };
}

/** Whoever goes first is left to the dice in a balance study, so that a verdict is the average over both. */
export function withoutFirst(settings: Settings): Settings {
  return new Map([...settings].filter(([key]) => key !== "situation.first"));
}
