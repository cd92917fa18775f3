import { expectMetrics } from "./expectations.ts";
import { exactly } from "./sims.ts";

/** An actor that cannot miss, so that a case can look at what follows the hit. Use it with `NO_NATURALS`. */
const SURE = { thac0: -20 };
export const NO_NATURALS = { "core.attack_naturals": false };

const simOf = (maneuver, setup) => ({ ruleset: "collective", maneuvers: [maneuver], ...setup });

/** Unless `setup` says otherwise, both have THAC0 20, AC 10, 8 hp, scores of 10 and a 1d8 sword: 11 faces hit. */
export function check(maneuver, setup, expected) {
  return expectMetrics(simOf(maneuver, setup), expected);
}

/** As `check`, with an actor that always hits for `damage` before bonuses. */
export function checkBlow(maneuver, damage, { actor, weapon, rules, ...setup }, expected) {
  const sure = { ...SURE, ...actor, weapon: { damage, ...weapon } };
  return check(maneuver, { ...setup, actor: sure, rules: { ...NO_NATURALS, ...rules } }, expected);
}

export async function refusalOf(maneuver, setup) {
  return (await exactly(simOf(maneuver, setup))).refusal;
}

/** What the actor's stats come to, read through metrics of the sim's own. */
export async function statsOf(actor, names, rules = {}) {
  const metrics = Object.fromEntries(names.map((name) => [`its_${name}`, `actor.${name}`]));
  const values = await exactly(simOf("disbelieve", { actor, rules, metrics }));
  return names.map((name) => values[`its_${name}`]);
}
