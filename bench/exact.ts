import type { Experiment } from "../src/engine/experiment.ts";
import type { Tally } from "../src/engine/histogram.ts";
import { EXACT_BUDGETS, solve } from "../src/study/run/measure.ts";
import {
  checkMean,
  experimentsOf,
  type Known,
  medianRates,
  printTable,
  ratioText,
  sampling,
  solving,
  timeText,
  usualCells,
  warmUp,
} from "./harness.ts";
import { attackOnYipe, yipeAttack } from "./peers.ts";
import { DUEL, FIRST_WINS, KNOCKED_OUT, SAP_CELL } from "./workloads.ts";

const STRIKER = { attack_bonus: 5, ac: 15, hp: 100, str: 16 };
/** Hits on 11 faces for 1d8+3, and one of them adds 1d8. */
const DAMAGE: Known = ["damage", 0.55 * 7.5 + 0.05 * 4.5];

/** The enumerator, and @yipe/dice on the one job that both can do. */
function benchExact(): void {
  warmUp();
  const [attack] = experimentsOf({ ruleset: "d20", maneuvers: ["attack"], actor: STRIKER, target: STRIKER });
  checkAgainstYipe(attack!);
  const [ours, cleared, kept] = medianRates(
    solving(attack!, 2000, DAMAGE),
    attackOnYipe(2000, DAMAGE, "cleared"),
    attackOnYipe(2000, DAMAGE, "kept"),
  );
  const beside = (rate: number, peer: number) => [timeText(1 / rate), timeText(1 / peer), ratioText(rate / peer)];
  const besideSampling = (sim: object, repeats: number, known: Known) => {
    const [experiment] = experimentsOf(sim);
    const cell = usualCells(1);
    const [solved, sampled] = medianRates(solving(experiment!, repeats, known), sampling(experiment!, cell, known));
    return beside(solved, sampled / cell.trials);
  };
  printTable([
    ["Solved exactly", "Quintain", "beside", "ratio of speeds"],
    ["An attack's damage, beside @yipe/dice with its caches cleared", ...beside(ours, cleared)],
    ["An attack's damage, beside @yipe/dice with its caches kept", ...beside(ours, kept)],
    [
      "A Sap cell, beside 100,000 trials of it",
      ...besideSampling({ maneuvers: ["sap"], ...SAP_CELL }, 2000, KNOCKED_OUT),
    ],
    ["The duel, beside 100,000 trials of it", ...besideSampling(DUEL, 5, FIRST_WINS)],
  ]);
}

/** Both must give the whole distribution, and not just its mean. */
function checkAgainstYipe(attack: Experiment): void {
  const solved = solve(attack, EXACT_BUDGETS.exact);
  if (!("outcomes" in solved)) throw new Error("the attack could not be solved");
  const theirs = yipeAttack();
  for (const [damage, odds] of solved.outcomes[Object.keys(attack.metrics).indexOf("damage")] as Tally)
    checkMean(`the chance of ${damage} damage`, odds, theirs.pAt(damage), 0);
}

benchExact();
