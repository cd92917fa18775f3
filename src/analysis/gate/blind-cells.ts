import { namesIn } from "../../document/description.ts";
import { count } from "../../formula/counts.ts";
import { findName } from "../../formula/nearest.ts";
import { groupBy } from "../../study/lists.ts";
import { SAMPLING_KEYS } from "../../study/read/described-keys.ts";
import type { Results } from "../../study/results.ts";
import type { Method } from "../../study/run/measure.ts";
import type { Sim } from "../../study/sim.ts";
import { type Baseline, cellKey } from "./baseline.ts";
import { type CellChange, trialsOf } from "./drift.ts";

/** With this share of its baseline's trials, a check sees only shifts over three times as large. */
const BLIND_SHARE = 1 / 20;
/** An exact baseline has no trials to take a share of. */
const FEWEST_AGAINST_EXACT = 1000;

/** The cells that have so few trials beside their baseline's that any drift would pass. A flag may ask for such a quick check. */
export function blindCells({ source }: Sim, { rows }: Results, { cells }: Baseline, method: Method): CellChange[] {
  if (source.overrides.some(({ key }) => findName(key, namesIn(SAMPLING_KEYS)))) return [];
  const recorded = new Map(
    cells.filter(({ refusal }) => refusal === undefined).map((cell) => [cellKey(cell), trialsOf(cell)]),
  );
  return groupBy(rows, cellKey).flatMap((own) => {
    const { variant, maneuver, cell } = own[0]!;
    const [before, now] = [recorded.get(cellKey(own[0]!)), Math.max(...own.map(({ trials }) => trials ?? 0))];
    if (before === undefined || now === 0) return [];
    const isBlind = before > 0 ? now < before * BLIND_SHARE : method !== "sample" && now < FEWEST_AGAINST_EXACT;
    const detail = `${count(now)}, where the baseline ${before > 0 ? `has ${count(before)}` : "is exact"}; for a quick check, give --trials`;
    return isBlind ? { variant, maneuver, cell, change: "too few trials", detail } : [];
  });
}
