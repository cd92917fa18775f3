import { print } from "../src/cli/terminal.ts";
import { experimentsOf, medianRates, printTable, rateText, ratioText, sampling, warmUp } from "./harness.ts";
import { limitsInC } from "./limit.ts";
import { contestOn, DROLL, duelOn, RPG_DICE_ROLLER, sapOn } from "./peers.ts";
import { CONTEST_WON, DUEL, FIRST_WINS, KNOCKED_OUT, SAP_CELL } from "./workloads.ts";

const WORKLOADS = [
  { name: "Sap", sim: { maneuvers: ["sap"], ...SAP_CELL }, known: KNOCKED_OUT, trials: 4e6, byHand: sapOn, inC: "sap" },
  { name: "The 45-hp duel", sim: DUEL, known: FIRST_WINS, trials: 200_000, byHand: duelOn, inC: "duel" },
  {
    name: "A contest (Disarm)",
    sim: { ruleset: "evolution", maneuvers: ["disarm"] },
    known: CONTEST_WON,
    trials: 2e6,
    byHand: contestOn,
    inC: undefined,
  },
] as const;

/** The sampler against C, and against the same trials written by hand on two dice libraries. */
export function benchTrials(): void {
  warmUp();
  const limits = limitsInC();
  const rows = WORKLOADS.map(({ name, sim, known, trials, byHand, inC }) => {
    const [ours, ...peers] = medianRates(
      sampling(experimentsOf(sim)[0]!, trials, known),
      byHand(DROLL, trials / 20),
      byHand(RPG_DICE_ROLLER, trials / 400),
    );
    const beside = (rate: number | undefined) => (rate ? [rateText(rate), ratioText(ours / rate)] : ["", ""]);
    return [name, rateText(ours), ...[inC && limits?.[inC], ...peers].flatMap(beside)];
  });
  printTable([["Sampled", "Quintain", "C", "ratio", "droll", "ratio", "rpg-dice-roller", "ratio"], ...rows]);
  if (!limits) print("There is no C compiler (cc) here, so limit.c was skipped.");
}
