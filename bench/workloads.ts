import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { packagePath } from "../src/node/package-paths.ts";
import type { Known } from "./harness.ts";

/** With the maneuver `sap`, this is workload A of limit.c. */
export const SAP_CELL = {
  actor: { thac0: 16, str: 14, weapon: { damage: "1d6", kind: "sap" } },
  target: { ac: 5, con: 14 },
};
/** Needs 13 to hit, and then (5 × (1d6+2) − 14) × 5 percent: 0.4 × (5 + 30 + 55 + 80 + 100 + 100) / 600. */
export const KNOCKED_OUT: Known = ["knocked_out", (0.4 * 370) / 600];

export function mirrorDuel(changes: object) {
  const duelist = { thac0: 20, ac: 5, str: 16, weapon: { damage: "1d8" }, ...changes };
  return { sides: { a: [duelist], b: [duelist] }, situation: { first: "a", adjacent: true } };
}

/** Workload B of limit.c, which also works out its exact answer. */
export const DUEL = mirrorDuel({ hp: 45 });
export const FIRST_WINS: Known = ["a.wins", 0.5328188978];

/** Evolution's usual creatures. The provoked Struggle cannot drop 40 hp. Then 6 + 1 evasion to hit, and 2d6 beats 2d6 in 575 throws of 1296. */
export const CONTEST_WON: Known = ["success", (0.7 * 575) / 1296];

/** Four of a side, in each game. */
export const PARTIES: Record<string, object[]> = {
  collective: [
    { use: "fighter", level: 3, count: 2, tactic: ["charge", "attack"] },
    { use: "thief" },
    { use: "archer" },
  ],
  evolution: [{ use: "brawler", count: 2, tactic: ["charge", "attack"] }, { use: "scout" }, { use: "slinger" }],
  d20: ["fighter", "berserker", "skirmisher", "archer"].map((use) => ({ use, level: 5 })),
};

/** The same duel in d20, where a natural 20 is also a critical hit. */
const D20_DUELIST = { hp: 45, ac: 15, attack_bonus: 3, damage_bonus: 3, weapon: { damage: "1d8" } };
export const D20_DUEL = { ruleset: "d20", sides: { a: [D20_DUELIST], b: [D20_DUELIST] }, situation: { first: "a" } };
/** From the odds of each number of attacks that it takes to do 45, worked out apart from Quintain. */
export const D20_FIRST_WINS: Known = ["a.wins", 0.5331631538];

/** A mirror match with no side favored, so each wins half. */
export function melee(ruleset: string, party: object[]) {
  return { ruleset, sides: { a: party, b: party } };
}
export const HALF_WINS: Known = ["a.wins", 0.5];

export const D20_FIGHTERS = melee("d20", [{ use: "fighter", level: 7, count: 4 }]);
export const WRANGLERS = melee("evolution", [{ use: "wrangler", count: 4 }]);

const shipped = (path: string): object => parse(readFileSync(packagePath(`sims/${path}.yaml`), "utf8"));

/** A mirror duel in one of the shipped game files. */
export const DEGREES_DUEL = { ruleset: shipped("games/degrees-game"), sides: { a: {}, b: {} } };

/** The shipped house rules that restate some of a game's maneuvers, each as `my-` and its id. */
export function restated(ruleset: string): object {
  return shipped(`house-rules/restated-${ruleset}`);
}
