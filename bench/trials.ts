import { print } from "../src/cli/terminal.ts";
import {
  experimentsOf,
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
import {
  CONTEST_WON,
  D20_DUEL,
  D20_FIRST_WINS,
  DUEL,
  FIRST_WINS,
  KNOCKED_OUT,
  restated,
  SAP_CELL,
} from "./workloads.ts";

const SAP = { sim: { maneuvers: ["sap"], ...SAP_CELL }, known: KNOCKED_OUT, byHand: sapOn, inC: "sap" } as const;
const YAML_SAP = { ...SAP, sim: { house_rules: restated("collective"), maneuvers: ["my-sap"], ...SAP_CELL } };
const MIRROR = { sim: DUEL, known: FIRST_WINS, byHand: duelOn, inC: "duel" } as const;
const D20_MIRROR = { ...MIRROR, sim: D20_DUEL, known: D20_FIRST_WINS };
const CONTEST = {
  sim: { ruleset: "evolution", maneuvers: ["disarm"] },
  known: CONTEST_WON,
  byHand: contestOn,
  inC: undefined,
} as const;

const ROWS = [
  ["Sap", SAP, usualCells(40), 200_000],
  ["Sap, in YAML", YAML_SAP, usualCells(40), 200_000],
  ["The Collective duel", MIRROR, usualCells(3), 20_000],
  ["The duel in d20", D20_MIRROR, usualCells(3), 20_000],
  ["Disarm", CONTEST, usualCells(20), 100_000],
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
  printTable([
    ["In cells of 100,000", "Quintain", "C", "ratio", "droll", "ratio", "rpg-dice-roller", "ratio"],
    ...rows,
  ]);
  if (!limits) print("There is no C compiler (cc) here, so limit.c was skipped.");
}

benchTrials();
