import { expect } from "vitest";
import { Narrator } from "../chance/narrator.ts";
import { Sampler } from "../chance/sampler.ts";
import { CountingLedger } from "../fight/ledger.ts";
import { Scoreboard, useMetrics } from "../fight/scoreboard.ts";
import { experimentsOf } from "./sims.ts";

export function fightsUnder(sim, chance) {
  const [fight] = experimentsOf(JSON.stringify(sim));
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
