import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_LEDGER } from "../../../fight/ledger.ts";
import { fightOf } from "../../../testing/evolution.ts";
import { squareAt, xOf, yOf } from "./bodies.ts";
import { fightRules } from "./rules.ts";

/** What each action costs by the rules. Anything else on a turn is a Standard action. */
const COSTS = {
  shift: ["aim", "covering-fire", "walk-away", "disengage", "close-in", "stand-up", "reorient", "fetch"],
  "standard shift": ["charge", "coup-de-grace", "take-a-breather", "assist-breather"],
  swift: ["secure", "pin-strike", "tie-up"],
  interrupt: ["attack-of-opportunity", "guard-weak-spot"],
  "": ["wait", "intercept"],
};
const costOf = (id) => (Object.keys(COSTS).find((cost) => COSTS[cost].includes(id)) ?? "standard").match(/\w+/g) ?? [];

const ids = (moment) => fightRules.actions.filter((action) => action.moment === moment).map(({ id }) => id);
const line = fc
  .tuple(
    fc.oneof(fc.constantFrom(...ids("turn")), fc.constantFrom("grab-on", "lift", "pin-down", "lasso", "push", "trip")),
    fc.constantFrom("round > 0", "round % 2 == 0", "round % 3 == 1", "not holding"),
    fc.boolean(),
  )
  .map(([id, condition, option]) => ({
    do: id,
    if: condition,
    target: "random",
    ...{ push: { follow: option }, charge: { through: option }, disarm: { aim: option ? "shield" : "weapon" } }[id],
  }));
const between = (min, max) => fc.integer({ min, max });
const rarely = fc.constantFrom(false, false, false, true);
const creature = fc.record({
  hp: between(5, 40),
  speed: between(9, 12),
  size: fc.constantFrom("small", "medium", "large", "huge"),
  athletics: between(1, 8),
  acrobatics: between(1, 6),
  combat: between(1, 6),
  power: between(2, 7),
  weight_class: between(1, 5),
  movement: between(0, 6),
  status_tier: between(0, 2),
  rope: fc.boolean(),
  shield_evasion: between(0, 1),
  hand_count: between(1, 3),
  phasing: rarely,
  hidden: rarely,
  restricted: rarely,
  move: fc.record({ db: between(1, 5), ranged: rarely }),
  tactic: fc.array(line, { minLength: 1, maxLength: 6 }),
  reactions: fc.shuffledSubarray(ids("reaction")),
});
const party = (name) =>
  fc.tuple(fc.array(creature, { minLength: 1, maxLength: 4 }), rarely).map(([all, isMounted]) =>
    all.map((stats, n) => ({
      ...stats,
      shield_evasion: stats.hand_count > 1 ? stats.shield_evasion : 0,
      id: `${name}${n}`,
      ...(isMounted && n === 1 && { rides: `${name}0` }),
    })),
  );
/** The top row is open, so that there is room for all. */
const map = fc
  .array(fc.string({ unit: fc.constantFrom(..."......##+~o"), minLength: 10, maxLength: 10 }), {
    minLength: 1,
    maxLength: 5,
  })
  .map((rows) => ["..A....B..", ...rows]);
const rules = fc.record({
  "core.diagonal_cost": between(1, 2),
  "core.all_maneuvers_provoke": rarely,
  "core.critical_margin": fc.constantFrom(2, 10),
  "take-a-breather.clearance": fc.constantFrom(1, 5),
  "escape.clearance": fc.constantFrom(2, 5),
});

/** Dice of our own, so that the cases stay the same whatever the sampler does. */
function chanceFrom(seed) {
  let [state, last] = [seed, 0];
  const die = (sides) => {
    state = (state * 48271) % 2147483647;
    return 1 + (state % sides);
  };
  const roll = ({ range: [min, max] }) => {
    last = min - 1 + die(max - min + 1);
    return last;
  };
  return { die, roll, atLeast: (dice, need) => roll(dice) >= need, alsoAtLeast: (need) => last >= need };
}

function checkSquares(fighters, rows, fault) {
  const standing = fighters.filter(({ isOut }) => !isOut);
  const ties = (a, b) => a.holding === b.index || a.placement.mount === b.index;
  const filledBy = ({ placement: { square, breadth } }) =>
    Array.from({ length: breadth ** 2 }, (_, n) =>
      squareAt(xOf(square) + (n % breadth), yOf(square) + Math.floor(n / breadth)),
    );
  for (const fighter of standing) {
    const filled = filledBy(fighter);
    if (filled.some((square) => (rows[yOf(square) - 1]?.[xOf(square) - 1] ?? "#") === "#"))
      fault(`${fighter.name} is in a wall`);
    const sharers = standing.filter((other) => filledBy(other).some((square) => filled.includes(square)));
    const tied = new Set([fighter]);
    const fit = (a, b) => a.side === b.side && a.stats.size === "small" && b.stats.size === "small";
    for (const a of tied) for (const b of sharers) if (ties(a, b) || ties(b, a) || fit(a, b)) tied.add(b);
    if (tied.size < sharers.length) fault(`${fighter.name} shares a square`);
  }
}

function watch(battle, spent, fault) {
  for (const fighter of battle.fighters) {
    const choose = fighter.mind.choose.bind(fighter.mind);
    fighter.mind.choose = (...question) => {
      const order = choose(...question);
      if (!order) return order;
      const { id } = order.action;
      if (fighter.isOut || order.target.isOut) fault(`${id} by ${fighter.name} involves one who is down`);
      const costs = costOf(id);
      const isRationed = fighter.stats.restricted && costs.some((cost) => /standard|shift/.test(cost));
      for (const cost of isRationed ? ["only action"] : costs) {
        const key = `${fighter.name}'s ${cost} in round ${battle.round}`;
        spent.set(key, (spent.get(key) ?? 0) + 1);
        // Its own turn refreshes its Interrupt, so a round can see one before that turn and one after.
        if (spent.get(key) > (cost === "interrupt" ? 2 : 1)) fault(`${id} overspends ${key}`);
      }
      return order;
    };
  }
}

test("no creature overspends, acts while down, stands in a wall or shares a square with a stranger", () => {
  const property = fc.property(party("r"), party("b"), map, rules, between(1, 1e9), (red, blue, rows, house, seed) => {
    const sim = { ruleset: "evolution", sides: { red, blue }, situation: { map: rows, max_rounds: 12 }, rules: house };
    const series = fightOf(sim).stage(chanceFrom(seed), NO_LEDGER);
    const [faults, spent] = [[], new Map()];
    const fault = (what) => faults.push(what);
    watch(series.battle, spent, fault);
    const step = series.step.bind(series);
    let steps = 0;
    series.step = () => {
      if (++steps > 5000) throw new Error("the fight does not move on");
      const progress = step();
      checkSquares(series.battle.fighters, rows, fault);
      return progress;
    };
    for (let fight = 0; fight < 8; fight++) {
      steps = 0;
      spent.clear();
      series.play();
    }
    expect(faults.slice(0, 1)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
}, 60_000);
