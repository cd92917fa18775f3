import { NoNumber } from "../chance/chance.ts";

/** Distinct values in ascending order, each with its count of trials or its probability. */
export type Tally = [value: number, weight: number][];

const DENSE_VALUES = 512;

/** Counts how often each value came up. Counts merge exactly, in any order. */
export class Histogram {
  /** For the whole numbers from 0 to `mask`. It starts small, since most metrics take few values and a large array is slow to make. */
  dense = new Float64Array(8);
  mask = 7;
  private sparse: Map<number, number> | undefined = undefined;

  add(value: number, weight: number): void {
    if ((value & this.mask) === value) this.dense[value]! += weight;
    else this.addOutlier(value, weight);
  }

  clear(): void {
    this.dense.fill(0);
    this.sparse = undefined;
  }

  tally(): Tally {
    const { dense, sparse } = this;
    const tally: Tally = [];
    for (let value = 0; value < dense.length; value++) if (dense[value]! > 0) tally.push([value, dense[value]!]);
    return sparse ? [...tally, ...sparse].sort((a, b) => a[0] - b[0]) : tally;
  }

  private addOutlier(value: number, weight: number): void {
    if ((value & (DENSE_VALUES - 1)) === value) {
      const dense = new Float64Array(value < 128 ? 128 : DENSE_VALUES);
      dense.set(this.dense);
      dense[value] = weight;
      this.dense = dense;
      this.mask = dense.length - 1;
    } else {
      if (Number.isNaN(Number(value))) throw new NoNumber(`a metric comes to ${value}, which is no number`);
      this.sparse ??= new Map();
      this.sparse.set(value, (this.sparse.get(value) ?? 0) + weight);
    }
  }
}

export function totalWeight(tally: Tally): number {
  return tally.reduce((sum, [, weight]) => sum + weight, 0);
}

export function mergeTallies(tallies: Tally[]): Tally {
  const histogram = new Histogram();
  for (const tally of tallies) for (const [value, weight] of tally) histogram.add(value, weight);
  return histogram.tally();
}

/** Merges the tallies of two lists of the same metrics. */
export function mergeEach(earlier: Tally[] | undefined, later: Tally[]): Tally[] {
  return earlier ? later.map((tally, index) => mergeTallies([tally, earlier[index]!])) : later;
}
