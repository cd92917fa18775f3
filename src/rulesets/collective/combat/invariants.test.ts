import fc from "fast-check";
import { expect, test } from "vitest";
import { Sampler } from "../../../chance/sampler.ts";
import { OVER } from "../../../engine/battle.ts";
import { NO_LEDGER } from "../../../fight/ledger.ts";
import { fightOf } from "../../../testing/collective-fights.ts";
import { SMALL_CREATURES } from "../../../testing/fight-properties.ts";
import { experimentsOf } from "../../../testing/sims.ts";
import { HELD, STUNNED, SURPRISED } from "../statuses.ts";

const ROUNDS = 6;
const ONE_ATTACK = [
  "attack",
  "bash",
  "bypass-armor",
  "called-shot",
  "charge",
  "cleave",
  "disarm",
  "shield-bash",
  "subdue",
];
const WHOLE_P = ["backstab", "sap", "overbear", "break-free", "parry"];
const TAKES_V = ["charge", "dodge", "kick", "close-in", "back-off", "draw-spare", "pick-up"];

/** Every order of one fight, with when it was given and the state of the creature that gave it. */
function watcher(sim) {
  const [fight] = experimentsOf(sim);
  const series = fight.stage(new Sampler("invariants"), NO_LEDGER);
  const { battle } = series;
  let orders = [];
  for (const fighter of battle.fighters) {
    const { mind } = fighter;
    const choose = mind.choose.bind(mind);
    mind.choose = (openings, other) => {
      const order = choose(openings, other);
      if (!order) return order;
      orders.push({
        fighter,
        id: order.action.id,
        round: battle.round,
        half: battle.half,
        isHeld: fighter.is(HELD),
        isAble: !fighter.isOut && !fighter.is(STUNNED | SURPRISED) && !order.target.isOut,
      });
      return order;
    };
  }
  return () => {
    orders = [];
    series.reset();
    while (battle.round <= ROUNDS) if (series.step() === OVER) break;
    return orders;
  };
}

const count = (orders, ids) => orders.filter(({ id }) => ids.includes(id)).length;

/** What one creature did that its budget could not pay for. */
function faultsOf(orders, { stats }, budget) {
  const faults = [];
  if (orders.some(({ isAble }) => !isAble)) faults.push("acted while down, or on a foe that was");
  if (orders.some(({ id, isHeld }) => isHeld && TAKES_V.includes(id))) faults.push("used a V while held");
  for (let round = 1; round <= ROUNDS; round++) {
    const inRound = orders.filter((order) => order.round === round);
    const attacks = round % 2 ? Math.floor(stats.attacks) : Math.ceil(stats.attacks);
    const segments = [...new Set(inRound.map(({ half }) => half >> 1))].map((segment) =>
      inRound.filter(({ half }) => half >> 1 === segment),
    );
    const pOf = (some) => Math.ceil(count(some, ONE_ATTACK) / attacks) + count(some, WHOLE_P);
    const mOf = (some) => count(some, ["bypass-armor"]);
    if (segments.some((some) => pOf(some) - count(some, ["parry"]) > 1 || mOf(some) > 1 || count(some, TAKES_V) > 1))
      faults.push(`overspent a segment of round ${round}`);
    if (segments.reduce((sum, some) => sum + pOf(some), 0) > budget || mOf(inRound) > budget)
      faults.push(`overspent round ${round}`);
    const soFar = orders.filter((order) => order.round <= round);
    const borrowed = Math.min(1, count(inRound, ["dodge"]));
    if (count(inRound, TAKES_V) > budget + borrowed || count(soFar, TAKES_V) > budget * round + borrowed)
      faults.push(`overspent V by round ${round}`);
  }
  return faults;
}

test("no creature overspends its actions, or acts while down", () => {
  const member = fc.tuple(SMALL_CREATURES.collective, fc.integer({ min: 1, max: 2 }));
  const side = fc.array(
    member.map(([creature, count]) => ({ ...creature, count, hp: 3 * creature.hp })),
    { minLength: 1, maxLength: 2 },
  );
  const property = fc.property(side, side, fc.integer({ min: 1, max: 2 }), fc.boolean(), (red, blue, budget, flag) => {
    const play = watcher(
      fightOf(red, blue, {
        rounds: ROUNDS,
        situation: { first: "rolled", adjacent: flag, morale: flag },
        rules: { "core.actions": { p: budget, m: budget, v: budget } },
      }),
    );
    for (let fight = 0; fight < 10; fight++) {
      const orders = play();
      expect(orders.length).toBeGreaterThan(0);
      for (const fighter of new Set(orders.map((order) => order.fighter))) {
        const own = orders.filter((order) => order.fighter === fighter);
        expect(faultsOf(own, fighter, budget)).toEqual([]);
      }
    }
  });
  fc.assert(property, { seed: 4, numRuns: 40, endOnFailure: true });
});
