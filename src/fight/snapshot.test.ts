import fc from "fast-check";
import { expect, test } from "vitest";
import { Sampler } from "../chance/sampler.ts";
import { OVER } from "../engine/battle.ts";
import { SMALL_CREATURES } from "../testing/fight-properties.ts";
import { experimentsOf } from "../testing/sims.ts";
import { NO_LEDGER } from "./ledger.ts";

const HOUSE_RULES = {
  conditions: { winded: { lasts: "2 rounds", to_hit: -2, priority: -1 } },
  stats: { puffs: { default: 0, resets: "fight" } },
  triggers: {
    late: { on: "hit", if: "round > 1 or allies_engaged", steps: [{ apply: "winded" }, { move: "away" }] },
    puff: { on: "turn_end", steps: [{ add: { "actor.puffs": 1 } }] },
  },
};

/** Every plain value on the things that a rule can change, whether or not it is declared. */
function fieldsOf({ battle }) {
  const plain = (holder) =>
    Object.entries(holder ?? {}).filter(
      ([name, value]) => Object(value) !== value && value !== null && name !== "knownWidth",
    );
  const holders = battle.fighters.flatMap((each) => [
    each,
    each.turn,
    each.placement,
    each.weapon,
    ...(each.kit?.pieces ?? []),
  ]);
  const conditions = battle.fighters.map(
    ({ extras }) => extras && [extras.engagedWith, extras.conditions.present, ...extras.counters.values],
  );
  return [
    conditions,
    ...[
      battle,
      battle.state,
      battle.clock,
      battle.turns,
      battle.initiative,
      battle.grid,
      battle.overlay?.timekeeper,
      ...holders,
    ].map(plain),
  ];
}

test.each(Object.keys(SMALL_CREATURES))("a snapshot of a %s fight leaves out nothing that changes", (ruleset) => {
  const side = fc.array(SMALL_CREATURES[ruleset], { minLength: 2, maxLength: 2 });
  for (const [place, sides] of fc.sample(fc.record({ a: side, b: side }), { seed: 3, numRuns: 8 }).entries()) {
    const sim = { ruleset, sides, encounters: 2, ...(place % 2 === 1 && { house_rules: HOUSE_RULES }) };
    const [fight] = experimentsOf(sim);
    const [played, copy] = [0, 1].map(() => fight.stage(new Sampler(`${place}`), NO_LEDGER));
    played.reset();
    for (let steps = 0; steps < 60 && played.step() !== OVER; steps++) {
      copy.unpack(played.snapshot(), 0);
      expect(fieldsOf(copy)).toEqual(fieldsOf(played));
    }
  }
});
