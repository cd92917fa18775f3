import type { Gauge } from "./gauges.ts";

const MOST_CUTS = 9;

/** One decision made otherwise than a play would: what that changed, how many such decisions it stands for, and how things stood. */
export interface Departure {
  change: number;
  weight: number;
  /** By gauge. */
  readings: ArrayLike<number>;
}

/** Over some departures: their weight, their weighted changes, and the squares of those. */
export interface Sums {
  weight: number;
  total: number;
  squares: number;
}

export type Merit = (sums: Sums) => number;

export interface Occasion {
  test: string;
  holds(departure: Departure): boolean;
  merit: number;
}

export function sumsOf(departures: readonly Departure[]): Sums {
  const sums = { weight: 0, total: 0, squares: 0 };
  for (const departure of departures) add(sums, departure);
  return sums;
}

function add(sums: Sums, { weight, change }: Departure): void {
  sums.weight += weight;
  sums.total += weight * change;
  sums.squares += (weight * change) ** 2;
}

/** For each gauge that varies, the test that picks out the departures with the most merit. The best is first. */
export function bestOccasions(
  departures: readonly Departure[],
  gauges: readonly Gauge[],
  meritOf: Merit,
  isWanted = (_: Gauge) => true,
): Occasion[] {
  const whole = sumsOf(departures);
  const found = gauges.flatMap((gauge, place): Occasion[] => {
    const cuts = isWanted(gauge) ? cutsOf(departures, gauge, place) : [];
    if (cuts.length === 0) return [];
    const bins = cuts.map(() => sumsOf([]));
    for (const departure of departures) {
      let bin = 0;
      while (bin < cuts.length && departure.readings[place]! > cuts[bin]!) bin++;
      if (bin < cuts.length) add(bins[bin]!, departure);
    }
    let best: Occasion | undefined;
    let below = sumsOf([]);
    cuts.forEach((cut, bin) => {
      below = joined(below, bins[bin]!, 1);
      for (const isAbove of [true, false]) {
        const merit = meritOf(isAbove ? joined(whole, below, -1) : below);
        if (best && merit <= best.merit) continue;
        best = { test: gauge.test(cut, isAbove), holds: ({ readings }) => readings[place]! > cut === isAbove, merit };
      }
    });
    return best ? [best] : [];
  });
  // Two gauges that part the departures alike say the same, and the first is the plainer.
  return found
    .filter(({ merit }, place) => found.findIndex((other) => Math.abs(other.merit - merit) < 1e-9) === place)
    .sort((a, b) => b.merit - a.merit);
}

function joined(a: Sums, b: Sums, sign: number): Sums {
  return {
    weight: a.weight + sign * b.weight,
    total: a.total + sign * b.total,
    squares: Math.max(0, a.squares + sign * b.squares),
  };
}

/** Evenly spaced among the values that were seen, and each with a value on either side. */
function cutsOf(departures: readonly Departure[], { isTruth, step }: Gauge, place: number): number[] {
  const first = departures[0]?.readings[place];
  if (departures.every(({ readings }) => readings[place] === first)) return [];
  if (isTruth) return [0];
  const values = new Float64Array(departures.length).map((_, i) => departures[i]!.readings[place]!).sort();
  const cuts = Array.from(
    { length: MOST_CUTS },
    (_, i) => values[Math.floor(((i + 1) * values.length) / (MOST_CUTS + 1))]!,
  );
  return [
    ...new Set([values[0]!, ...cuts].map((value) => Number((Math.round(value / step) * step).toFixed(2)))),
  ].filter((cut) => cut >= values[0]! && cut < values.at(-1)!);
}
