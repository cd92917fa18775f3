import { mergeEach, type Tally } from "../../engine/histogram.ts";
import type { Unit } from "../plan/plan.ts";
import type { Sampling, SimSource } from "../sim.ts";
import { arePrecise } from "./estimate.ts";
import type { Executor, Work } from "./executor.ts";
import type { Measurement } from "./measure.ts";
import { withSampleOf } from "./measuring.ts";
import { CHUNK_TRIALS } from "./sample.ts";

interface Stretch extends Unit {
  from: number;
  to: number;
}

interface Played {
  tallies: Tally[];
  /** The chances alone, as they stood after each chunk. */
  trail: Tally[][];
}

export const TRAILING: Work<Stretch, Played> = {
  name: "trail",
  run: (sim, stretches) =>
    stretches.map((stretch) =>
      withSampleOf(sim, stretch, (sample) => {
        const trail: Tally[][] = [];
        for (let start = stretch.from; start < stretch.to; start += CHUNK_TRIALS)
          trail.push(sample.playTrials(start, Math.min(stretch.to, start + CHUNK_TRIALS)).chances());
        return { tallies: sample.tallies(), trail };
      }),
    ),
};

/**
 * Samples one unit to a precision with every worker. They play stretches of `size` trials ahead of need, and it stops at
 * the very chunk that one thread would.
 */
export async function shareToPrecision(
  executor: Executor,
  source: SimSource,
  { variant, cell, maneuver }: Unit,
  { precision, least, most }: Extract<Sampling, { precision: number }>,
  size: number,
): Promise<Measurement> {
  const play = (from: number, to: number) => {
    const played = executor.run(TRAILING, source, [{ variant, cell, maneuver, from, to: Math.min(most, to) }]);
    // One that is played ahead may never be wanted, and neither is a fault in it.
    played.catch(() => {});
    return played;
  };
  const ahead: Promise<Played[]>[] = [];
  let [tallies, chances]: Tally[][] = [];
  for (let from = 0, next = 0; from < most; from += size) {
    for (; ahead.length < executor.concurrency && next < most; next += size) ahead.push(play(next, next + size));
    const [{ tallies: added, trail }] = (await ahead.shift()!) as [Played];
    const endOf = (chunk: number) => Math.min(most, from + (chunk + 1) * CHUNK_TRIALS);
    const last = trail.findIndex(
      (more, chunk) => endOf(chunk) >= least && arePrecise(mergeEach(chances, more), precision),
    );
    if (last >= 0) {
      const [wanted] = await play(from, endOf(last));
      return { method: "sample", tallies: mergeEach(tallies, wanted!.tallies) };
    }
    tallies = mergeEach(tallies, added);
    chances = mergeEach(chances, trail.at(-1)!);
  }
  return { method: "sample", tallies: tallies!, missedPrecision: true };
}
