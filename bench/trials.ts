import { print } from "../src/cli/terminal.ts";
import {
  experimentsOf,
  longCell,
  medianRates,
  printTable,
  rateText,
  ratioText,
  sampling,
  usualCells,
  warmUp,
} from "./harness.ts";
import { limitsInC } from "./limit.ts";
import { contestOn, DROLL, duelOn, RPG_DICE_ROLLER, sapOn } from "./peers.ts";
import { CONTEST_WON, DUEL, FIRST_WINS, KNOCKED_OUT, SAP_CELL } from "./workloads.ts";

const SAP = { sim: { maneuvers: ["sap"], ...SAP_CELL }, known: KNOCKED_OUT, byHand: sapOn, inC: "sap" } as const;
const MIRROR = { sim: DUEL, known: FIRST_WINS, byHand: duelOn, inC: "duel" } as const;
const CONTEST = {
  sim: { ruleset: "evolution", maneuvers: ["disarm"] },
  known: CONTEST_WON,
  byHand: contestOn,
  inC: undefined,
} as const;

/** The long cells of Sap and the duel are as long as limit.c's runs. */
const ROWS = [
  ["Sap, in cells of 100,000", SAP, usualCells(40), 200_000],
  ["The duel, in cells of 100,000", MIRROR, usualCells(3), 20_000],
  ["Disarm, in cells of 100,000", CONTEST, usualCells(20), 100_000],
  ["Sap, a cell of 20 million", SAP, longCell(20_000_000), 200_000],
  ["The duel, a cell of 800,000", MIRROR, longCell(800_000), 20_000],
  ["Disarm, a cell of 10 million", CONTEST, longCell(10_000_000), 100_000],
] as const;

/** The sampler against C, and against the same trials written by hand on two dice libraries. */
function benchTrials(): void {
  warmUp();
  const limits = limitsInC();
  const rows = ROWS.map(([name, { sim, known, byHand, inC }, load, peerTrials]) => {
    const [ours, ...peers] = medianRates(
      sampling(experimentsOf(sim)[0]!, load, known),
      byHand(DROLL, peerTrials),
      byHand(RPG_DICE_ROLLER, peerTrials / 20),
    );
    const beside = (rate: number | undefined) => (rate ? [rateText(rate), ratioText(ours / rate)] : ["", ""]);
    return [name, rateText(ours), ...[inC && limits?.[inC], ...peers].flatMap(beside)];
  });
  printTable([["Sampled", "Quintain", "C", "ratio", "droll", "ratio", "rpg-dice-roller", "ratio"], ...rows]);
  if (!limits) print("There is no C compiler (cc) here, so limit.c was skipped.");
}

benchTrials();
