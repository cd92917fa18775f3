import { SolvedDuel } from "../src/fight/exact/solved-duel.ts";
import type { FightExperiment } from "../src/fight/fight-experiment.ts";
import { repertoireOf } from "../src/fight/tactics/repertoire.ts";
import {
  checkMean,
  experimentsOf,
  medianRates,
  printTable,
  ratioText,
  sampling,
  timeText,
  usualCells,
  type Work,
  warmUp,
} from "./harness.ts";
import { limitsInC } from "./limit.ts";
import {
  D20_FIGHTERS,
  DEGREES_DUEL,
  DUEL,
  FIRST_WINS,
  HALF_WINS,
  melee,
  mirrorDuel,
  PARTIES,
  WRANGLERS,
} from "./workloads.ts";

const MANEUVERS = ["bash", "called-shot", "disarm", "parry"];

const MELEES = {
  "d20, four level 7 fighters a side": D20_FIGHTERS,
  "Evolution, four wranglers a side": WRANGLERS,
  "A duel in the game file Degrees": DEGREES_DUEL,
  ...Object.fromEntries(
    Object.entries(PARTIES).map(([ruleset, party]) => [`Mixed fours, ${ruleset}`, melee(ruleset, party)]),
  ),
};

/** The larger jobs, which no peer can do, each beside the plain duel: our own, and C's. */
function benchFights(): void {
  warmUp();
  const inC = limitsInC()?.duel;
  const duels = sampling(experimentsOf(DUEL)[0]!, usualCells(1), FIRST_WINS);
  const rowOf = (name: string, work: Work) => {
    const [rate, duelRate] = medianRates(work, duels);
    return [name, timeText(1 / rate), ratioText(duelRate / rate), inC ? ratioText(inC / rate) : ""];
  };
  printTable([
    ["Fights", "Quintain", "in plain duels", "in C's duels"],
    ...Object.entries(MELEES).map(([name, sim]) =>
      rowOf(name, sampling(experimentsOf(sim)[0]!, usualCells(1), HALF_WINS)),
    ),
    rowOf("Best play in a 30-hp duel", bestPlay()),
  ]);
}

function bestPlay(): Work {
  // A race for a dropped weapon would take this duel past the states that a solve may have.
  const rules = { "disarm.others_take": false, "disarm.lands_at_feet": true };
  const sim = { ...mirrorDuel({ hp: 30, tactic: "best" }), rules, judge: { maneuvers: MANEUVERS } };
  const { matchup, lineup } = experimentsOf(sim)[0] as FightExperiment;
  return () => {
    const duel = new SolvedDuel({ matchup, maneuvers: [repertoireOf(matchup), repertoireOf(matchup)] }, lineup);
    const solution = duel.solve("win", { allowed: MANEUVERS });
    checkMean("the solved policy", duel.playOut("win", solution).score, solution.value, 1e-6);
    return 1;
  };
}

benchFights();
