import { ValueError } from "../../document/input-error.ts";
import { type Reading, readingMakers } from "../../engine/reading.ts";
import type { AttackOrder, Dialect, Effect, Test } from "../../rules/dialect.ts";
import { fateEffects } from "../fate-effects.ts";
import { interceptedAttack, resolveAttack } from "./attacks.ts";
import { GridWorld } from "./combat/grid-world.ts";
import { PLAIN_MOVES } from "./combat/moves.ts";
import { SIGNS } from "./combat/rules.ts";
import { FULL, PROVOKED, SHIFT, STANDARD, SWIFT, type Usage } from "./combat/usage.ts";
import { LOST, lands, opposedCheck, skillCheck, survivesProvoking } from "./contests.ts";
import { HIGHEST_RANK } from "./creature.ts";
import type { Fighter } from "./fighter.ts";
import { hasRoom, pin, throwRider } from "./grapples.ts";
import { ACTORS_MOVE, OPPOSED_CHECK, TARGETS_MOVE, TARGETS_STRUGGLE } from "./parameters.ts";
import {
  BLINDED,
  FAINTED,
  FLED,
  HELPLESS,
  KNOCKED_OUT,
  MARKED,
  OUT,
  PRONE,
  SLAIN,
  SLOWED,
  STUCK,
  TIED_UP,
} from "./statuses.ts";
import { TrialWorld } from "./trial-world.ts";
import type { World } from "./world.ts";

const COSTS = {
  standard: "A Standard action",
  shift: "A Shift action",
  swift: "A Swift action",
  full: "A Standard and a Shift",
  interrupt: "An Interrupt, when an adjacent foe provokes",
};
const NEEDS: Record<string, number> = {
  standard: STANDARD,
  shift: SHIFT,
  swift: SWIFT,
  full: FULL,
  interrupt: PROVOKED,
};

function attack(world: World, actor: Fighter, target: Fighter, order: AttackOrder): boolean {
  const { move } = actor;
  const ac = (Number.isNaN(order.own) ? move.ac : order.own) - order.toHit;
  if (order.isHarmless) {
    if (!lands(world, actor, target, ac)) return false;
    order.deal(0);
    return true;
  }
  const defender = world.announce(actor, target, move, false);
  if (defender !== target) {
    interceptedAttack(world, actor, defender, move, ac, 1, order);
    return false;
  }
  const cover = move.ranged ? world.coverAgainst(target, actor) : 0;
  return resolveAttack(world, actor, target, move, ac + cover, 1, order) !== 0;
}

const rankOf = (rank: number) => Math.max(0, Math.min(HIGHEST_RANK, Math.floor(rank)));

const check: Test<World, Fighter> = {
  meaning: "A skill check: it passes when a die for each rank reaches dc",
  by: "actor",
  keys: { with: { meaning: "The rank, such as actor.athletics" }, dc: { meaning: "What it must reach" } },
  branches: ["fail", "pass"],
  roll: (world, maker, _other, rank, dc) => Number(skillCheck(world, maker, rankOf(rank), dc, "check")),
};

const TESTS: Dialect<World, Fighter>["tests"] = {
  check,
  save: {
    ...check,
    meaning: "A skill check by the target. The rule text has no saves",
    by: "target",
    roll: (world, maker, _other, rank, dc) =>
      Number(skillCheck(world, maker, rankOf(rank), dc - (maker.extras?.modifier("saves") ?? 0), "save")),
  },
  opposed: {
    meaning: "An opposed skill check. Under win, critical is a critical success",
    by: "actor",
    keys: { with: { meaning: "Its own rank" }, against: { meaning: "The other's rank" } },
    branches: ["lose", "win"],
    restsOn: OPPOSED_CHECK,
    hasCriticals: true,
    roll: (world, maker, other, own, theirs) => opposedCheck(world, maker, rankOf(own), other, rankOf(theirs)) - LOST,
  },
  provoke: {
    meaning: "Adjacent foes make their attacks of opportunity; it fails if they drop the creature",
    by: "actor",
    keys: {},
    branches: ["fail", "pass"],
    restsOn: [...TARGETS_STRUGGLE, "rules.core.dropping_stops"],
    isRisky: true,
    roll: (world, maker) => Number(survivesProvoking(world, maker)),
  },
};

const status = (meaning: string, bits: number): Effect<World, Fighter> => ({
  meaning,
  apply: (_world, _source, bearer) => bearer.afflict(bits),
  remove: (bearer) => bearer.cure(bits),
});

const EFFECTS: Dialect<World, Fighter>["effects"] = {
  ...fateEffects<World, Fighter>({
    dead: FAINTED,
    killed: SLAIN,
    knockedOut: KNOCKED_OUT,
    subdued: TIED_UP,
    fled: FLED,
  }),
  prone: status("It is Prone", PRONE),
  marked: status("It is Marked, until it Escapes", MARKED),
  slowed: status("It is Slowed, until it spends a Shift", SLOWED),
  stuck: status("It is Stuck, until it spends a Shift", STUCK),
  blinded: {
    meaning: "It is Blinded, until the other's next turn",
    apply(_world, source, bearer) {
      bearer.afflict(BLINDED);
      bearer.blindedBy = source.index;
    },
  },
  disarmed: {
    meaning: "Its weapon drops beside it",
    apply: (world, _source, bearer) => world.dropItem(bearer, undefined),
  },
  pinned: {
    meaning: "The other pins it down, if there is room",
    apply(world, source, bearer) {
      if (hasRoom(world, bearer, source)) pin(world, source, bearer);
    },
  },
  unseated: {
    meaning: "It falls Prone from its mount, or its rider does",
    apply(world, source, bearer) {
      const rider = world.isMounted(bearer) ? bearer : world.riderOf(bearer);
      if (rider) throwRider(world, rider, source);
    },
  },
};

const { truth, number, fixed } = readingMakers<World, Fighter>();

const READINGS: Dialect<World, Fighter>["readings"] = {
  ...(SIGNS as Record<string, Reading<World, Fighter>>),
  mounted: truth("It is riding", (fighter, world) => world.isMounted(fighter)),
  can_interrupt: truth(
    `${SIGNS.can_interrupt.meaning}; always so in a single trial`,
    ({ placement }, world) => placement.interrupts > 0 || world instanceof TrialWorld,
  ),
  ridden: truth("It carries a rider", (fighter, world) => world.riderOf(fighter) !== undefined),
  size_step: fixed("Its size as a number, from 0 for mini", ({ size }) => size),
  attack: number("Its Attack, with its combat stages", ({ attack }) => attack),
  defense: number("Its Defense, with its combat stages", ({ defense }) => defense),
  speed: number("Its Speed, with its combat stages", ({ speed }) => speed),
};

export const dialect: Dialect<World, Fighter> = {
  costs: COSTS,
  moves: PLAIN_MOVES.map(({ id }) => id),
  fit(costs, reach, isAttack) {
    const needs = costs.reduce((all, cost) => all | NEEDS[cost]!, 0);
    if (needs & PROVOKED && costs.length > 1) throw new ValueError(`${costs.join(" and ")} do not go together`);
    const usage: Usage = { needs, reach: reach === "weapon" ? "move" : reach, isAttack };
    return { moment: needs & PROVOKED ? "reaction" : "turn", isExtra: (needs & STANDARD) === 0, usage: () => usage };
  },
  spend(fighter, cost, onlyAsks) {
    const { placement } = fighter;
    const needs = NEEDS[cost]!;
    const isShort = needs === PROVOKED ? placement.interrupts === 0 : (placement.actions & needs) !== needs;
    if (isShort || fighter.is(OUT | HELPLESS)) return false;
    if (onlyAsks) return true;
    if (needs === PROVOKED) placement.interrupts--;
    else placement.actions &= ~needs;
    return true;
  },
  attackKey: ["ac", "The AC of the accuracy roll; by default its move's"],
  attack,
  attackRestsOn: [...ACTORS_MOVE, ...TARGETS_MOVE],
  attacksOf: () => 1,
  hasCriticals: true,
  tests: TESTS,
  effects: EFFECTS,
  readings: READINGS,
  flags: {},
  ticks: { round: 1 },
  isNear: (world, a, b) => world.isAdjacent(a, b),
  space: {
    unit: "meters, in a straight line that stops at anything in the way",
    distance: (world, a, b) => (world instanceof GridWorld ? world.distance(a, b) : world.isAdjacent(a, b) ? 1 : 2),
    moveAway(world, mover, other, meters) {
      if (world instanceof GridWorld) world.displace(mover, other, meters);
    },
  },
  revive: (fighter) => fighter.cure(FAINTED | KNOCKED_OUT),
};
