import { Duel } from "../src/fight/duel.ts";
import type { Fight } from "../src/fight/fight.ts";
import {
  checkMean,
  experimentsOf,
  medianRates,
  medianSeconds,
  printTable,
  rateText,
  sampling,
  timeText,
  warmUp,
} from "./harness.ts";
import { mirrorDuel } from "./workloads.ts";

const PARTIES = {
  collective: [{ use: "fighter", level: 3, count: 2, tactic: ["charge", "attack"] }, "thief", "archer"],
  evolution: [{ use: "brawler", count: 2, tactic: ["charge", "attack"] }, "scout", "slinger"],
};
const MANEUVERS = ["bash", "called-shot", "disarm", "parry"];

/** The larger jobs, which no peer can do. */
export function benchFights(): void {
  warmUp();
  const melees = Object.entries(PARTIES).map(([ruleset, party]) => {
    // A mirror match with no side favored, so each wins half.
    const [melee] = experimentsOf({ ruleset, sides: { a: party, b: party } });
    const [rate] = medianRates(sampling(melee!, 10_000, ["a.wins", 0.5]));
    return [`Four against four, ${ruleset}`, rateText(rate)];
  });
  printTable([["Fights", "Quintain"], ...melees, bestPlay()]);
}

function bestPlay(): string[] {
  const sim = { ...mirrorDuel({ hp: 30, tactic: "best" }), judge: { maneuvers: MANEUVERS } };
  const [open] = experimentsOf(sim) as Fight[];
  let states = 0;
  const seconds = medianSeconds(() => {
    const duel = new Duel(open!.matchup, open!.cast);
    const { score } = duel.appraise("win", { allowed: MANEUVERS });
    checkMean("the solved policy", score, duel.solve("win").value, 1e-6);
    states = duel.graph.states.size;
  });
  return [`Best play in a 30-hp duel, ${states.toLocaleString("en-US")} states`, timeText(seconds)];
}
