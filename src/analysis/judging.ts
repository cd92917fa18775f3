import type { Fight } from "../fight/fight.ts";
import type { Place } from "../study/cells.ts";
import { openCell, streamOf } from "../study/cells.ts";
import { workOnEach } from "../study/executor.ts";
import { trialsFor } from "../study/sampling.ts";
import type { Sim } from "../study/sim.ts";
import { judgeMatchup } from "./restricted-play.ts";

/** Whoever goes first is left to the dice, so that a verdict is the average over both, unless the sim sweeps it. */
export function fightAt(sim: Sim, place: Place): Fight {
  const variants = sim.variants.map((variant) => ({
    ...variant,
    settings: new Map([...variant.settings].filter(([key]) => key !== "situation.first")),
  }));
  return openCell({ ...sim, variants }, place).experiments[0] as Fight;
}

export const JUDGING = workOnEach("judge", (sim, place: Place) =>
  judgeMatchup(fightAt(sim, place), trialsFor(sim.sampling), streamOf(sim, place.cell, "balance")),
);
