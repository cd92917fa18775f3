import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { parse } from "yaml";
import { print, textTable } from "../src/cli/terminal.ts";
import { Duel } from "../src/fight/duel.ts";
import type { Fight } from "../src/fight/fight.ts";
import { packagePath } from "../src/node/package-paths.ts";
import { checkMean, experimentsOf, medianSeconds, samplingRate, solvingSeconds, warmUp } from "./harness.ts";
import { drollContest, drollDuel, drollSap } from "./peers.ts";

const millions = (rate: number) => `${(rate / 1e6).toPrecision(3)} million/s`;
const lines = [["Workload, on one thread", "Quintain", "baseline", "ratio"]];
const report = (workload: string, ours: number, peer?: number) =>
  lines.push([workload, millions(ours), peer ? millions(peer) : "", peer ? `${(ours / peer).toFixed(1)}×` : ""]);

warmUp();

// Needs 13 to hit, and then (5 × (1d6+2) − 14) × 5 percent: 0.4 × (5 + 30 + 55 + 80 + 100 + 100) / 600.
const KNOCKED_OUT: [string, number] = ["knocked_out", (0.4 * 370) / 600];
const SAP_CELL = { actor: { thac0: 16, str: 14, weapon: { damage: "1d6", kind: "sap" } }, target: { ac: 5, con: 14 } };
const [sap] = experimentsOf({ maneuvers: ["sap"], ...SAP_CELL });
report("Sap", samplingRate(sap!, 5_000_000, KNOCKED_OUT), drollSap(KNOCKED_OUT[1]));
lines.push(["Sap, solved exactly", `${(solvingSeconds(sap!, 300, KNOCKED_OUT) * 1e6).toFixed(0)} µs`, "", ""]);

// The provoked Struggle cannot drop 40 hp. Then 6 + 1 evasion to hit, and 2d6 beats 2d6 in 575 throws of 1296.
const [contest] = experimentsOf({ ruleset: "evolution", maneuvers: ["disarm"] });
const DISARMED: [string, number] = ["success", (0.7 * 575) / 1296];
report("A contest (Disarm)", samplingRate(contest!, 3_000_000, DISARMED), drollContest(DISARMED[1]));

for (const [ruleset, id, cell, check] of [
  ["collective", "sap", SAP_CELL, KNOCKED_OUT],
  // With Str 14 against Con 14, every bash that hits stuns, and it needs 9.
  ["collective", "bash", SAP_CELL, ["stunned", 0.6]],
  ["evolution", "trip", {}, DISARMED],
] as const) {
  const house_rules = parse(readFileSync(packagePath(`sims/house-rules/restated-${ruleset}.yaml`), "utf8"));
  const [builtIn] = experimentsOf({ ruleset, maneuvers: [id], ...cell });
  const [restated] = experimentsOf({ house_rules, maneuvers: [`my-${id}`], ...cell });
  const [written, own] = [builtIn!, restated!].map((each) => samplingRate(each, 1_000_000, [...check]));
  lines.push([
    `${id} restated in YAML, against the built-in`,
    millions(own!),
    millions(written!),
    `${(own! / written!).toFixed(2)}×`,
  ]);
}

const duelist = { thac0: 20, ac: 5, str: 16, hp: 45, weapon: { damage: "1d8" } };
const [duel] = experimentsOf({ sides: { a: [duelist], b: [duelist] }, situation: { first: "a", adjacent: true } });
const FIRST_WINS: [string, number] = ["a.wins", 0.5328188978];
report("The 45-hp duel", samplingRate(duel!, 200_000, FIRST_WINS), drollDuel(FIRST_WINS[1]));
lines.push(["The duel, solved exactly", `${(solvingSeconds(duel!, 2, FIRST_WINS) * 1e3).toFixed(0)} ms`, "", ""]);

const equal = { thac0: 20, ac: 5, str: 16, hp: 30, weapon: { damage: "1d8" }, tactic: "best" };
const [open] = experimentsOf({
  sides: { a: [equal], b: [equal] },
  situation: { first: "a", adjacent: true },
  judge: { maneuvers: ["bash", "called-shot", "disarm", "parry"] },
}) as Fight[];
let states = 0;
const solving = medianSeconds(() => {
  const graph = new Duel(open!.matchup, open!.cast);
  const { score } = graph.appraise("win", { allowed: ["bash", "called-shot", "disarm", "parry"] });
  checkMean("the solved policy", score, graph.solve("win").value, 1e-6);
  states = graph.graph.states.size;
});
lines.push([`Best play in a 30-hp duel, ${states} states`, `${solving.toFixed(2)} s`, "", ""]);

// Mirror matches with no side favored, so each wins half.
for (const [ruleset, party] of [
  ["collective", [{ use: "fighter", level: 3, count: 2, tactic: ["charge", "attack"] }, "thief", "archer"]],
  ["evolution", [{ use: "brawler", count: 2, tactic: ["charge", "attack"] }, "scout", "slinger"]],
] as const) {
  const [melee] = experimentsOf({ ruleset, sides: { a: party, b: party } });
  report(`Four against four, ${ruleset}`, samplingRate(melee!, 10_000, ["a.wins", 0.5]));
}

print(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}. Each figure is the median of 7 runs.\n`);
print(textTable(lines, 1, ""));
