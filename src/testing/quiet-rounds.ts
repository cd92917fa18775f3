import { expect } from "vitest";
import { Narrator } from "../chance/narrator.ts";
import { Sampler } from "../chance/sampler.ts";
import { CountingLedger } from "../fight/ledger.ts";
import { Scoreboard, useMetrics } from "../fight/scoreboard.ts";
import { openCell } from "../study/plan/cells.ts";
import { plan } from "./sims.ts";

export function fightsUnder(sim, chance) {
  const [fight] = openCell(plan(JSON.stringify(sim)).sim, { variant: 0, cell: 0 }).experiments;
  const ledger = new CountingLedger(Object.keys(useMetrics(fight.lineup)).length);
  const series = fight.stage(chance, ledger);
  const scoreboard = new Scoreboard(series, fight.lineup);
  const shortcut = series.shortcut();
  return Array.from({ length: 8 }, () => [...scoreboard.read(series.play(shortcut)), ...ledger.counts]);
}

/** A narrated fight is never skipped through, and throws the same dice. */
export function playsAlike(sim) {
  expect(fightsUnder(sim, new Sampler("dice"))).toEqual(fightsUnder(sim, new Narrator(new Sampler("dice"))));
}
