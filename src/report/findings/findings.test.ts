import { expect, test } from "vitest";
import { run } from "../../testing/sims.ts";
import { findingsOf } from "./findings.ts";

const told = async (sim, kind, method = "exact") =>
  findingsOf(await run(sim, method))
    .filter((finding) => finding.kind === kind)
    .map(({ text }) => text);

const ATTACK = "ruleset: d20\nmaneuvers: [attack]\ncharts: [hit]\n";

test("a ceiling is found where only a natural 1 misses", async () => {
  // At +5, a 2 reaches AC 7.
  expect(await told(`${ATTACK}actor: { attack_bonus: 5 }\nsweep: { target.ac: 3..15 }`, "ceiling")).toEqual([
    expect.stringMatching(/levels off at 95\.0%: it gains nothing from Target AC 7 to 3\.$/),
  ]);
});

test("a straight slope has no cliff and no ceiling, exact or sampled", async () => {
  const sim = `${ATTACK}actor: { attack_bonus: 5 }\nsweep: { target.ac: 8..24 }\ntrials: 300`;
  for (const method of ["exact", "sample"]) expect(findingsOf(await run(sim, method))).toEqual([]);
});

test("a cliff is found where one step is far steeper than those beside it", async () => {
  const sim = `${ATTACK}actor: { attack_bonus: 0 }\ntarget: { ac: "=target.hp >= 13 ? 19 : 11" }\nsweep: { target.hp: 10..16 }`;
  expect(await told(sim, "cliff")).toEqual([
    expect.stringMatching(/drops from 50\.0% to 10\.0% as Target hp goes from 12 to 13\.$/),
  ]);
});

test("a house rule's effect is told apart from another variant's", async () => {
  const sim = `ruleset: collective\nmaneuvers: [sap]\ncharts: [hit]\nactor: { use: cutpurse, thac0: 15 }\ntarget: { ac: 8 }
variants: { harder: { sap.to_hit: -6 }, armored: { target.ac: 5 } }`;
  expect(await told(sim, "house rule")).toEqual([expect.stringMatching(/^“harder” lowers .* by 10\.0 points/)]);
  expect(await told(sim, "variant")).toEqual([expect.stringMatching(/^“armored” lowers .* by 15\.0 points/)]);
});

test("a maneuver is said to lead only if it does so everywhere, beyond the noise", async () => {
  const sim = (maneuvers, trials) =>
    `ruleset: collective\nmaneuvers: ${maneuvers}\nactor: fighter\ncharts: [damage]\nsweep: { target.ac: 2..6 }\ntrials: ${trials}`;
  expect(await told(sim("[attack, charge]", 1), "ranking")).toEqual([
    "Charge is above Attack on “Damage” in all 5 cells. They do not all cost the same.",
  ]);
  expect(await told(sim("[attack, charge]", 5), "ranking", "sample")).toEqual([]);
});
