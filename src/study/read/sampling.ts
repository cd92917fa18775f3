import { valuesIn } from "../../document/description.ts";
import { InputError } from "../../document/input-error.ts";
import type { Sampling } from "../sim.ts";
import { type Keys, SAMPLING_KEYS } from "./described-keys.ts";

const USUAL_TRIALS = 100_000;
const LEAST_TRIALS = 10_000;
const MOST_TRIALS = 10_000_000;

export function readSampling(keys: Keys, usualTrials = USUAL_TRIALS): Sampling {
  const { trials = usualTrials, precision, min_trials, max_trials } = valuesIn(keys, SAMPLING_KEYS);
  if (precision === undefined) {
    const stray = keys.min_trials ?? keys.max_trials;
    if (stray) throw new InputError('this goes with "precision"; for a fixed number, write "trials"', stray.origin);
    return { trials };
  }
  if (keys.trials)
    throw new InputError('give "trials" or "precision", not both; "max_trials" bounds a precision', keys.trials.origin);
  const most = max_trials ?? Math.max(MOST_TRIALS, min_trials ?? 0);
  const least = min_trials ?? Math.min(LEAST_TRIALS, most);
  if (least > most) throw new InputError(`this is more than max_trials, ${most}`, keys.min_trials!.origin);
  return { precision, least, most };
}

/** For work that cannot stop when it is precise: as many trials as the precision could call for. */
export function trialsFor(sampling: Sampling): number {
  if ("trials" in sampling) return sampling.trials;
  return Math.min(sampling.most, Math.max(sampling.least, Math.ceil(sampling.precision ** -2)));
}
