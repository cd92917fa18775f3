import type { Quiet } from "../../../combat/quiet-rounds.ts";
import { GOES_ON } from "../../../engine/battle.ts";
import {
  allOf,
  anyOf,
  isTrue,
  literal,
  member,
  memberOf,
  not,
  ONE,
  type Operand,
  operation,
  partOf,
  set,
  ZERO,
} from "../../../form/form.ts";
import { lowerStrike } from "../attack-order.ts";
import type { Fighter } from "../fighter.ts";
import { attack } from "../maneuvers/attack.ts";
import { WOUNDED } from "../statuses.ts";
import type { CollectiveBattle } from "./battle.ts";
import { dropIdlePenalty, openingsOf } from "./openings.ts";
import { M, P, V, Z } from "./turn.ts";
import { ATTACK, ATTACKED, BORROWED_V, type Fit, SPARE_P, STEP, TURN } from "./usage.ts";

/** What a creature can do as a round starts with nothing amiss, and what is left once it has spent its P. */
const FRESH = TURN | P | M | V | Z | ATTACK | STEP | BORROWED_V | SPARE_P;
const AFTER_ATTACK = FRESH & ~(P | ATTACK | SPARE_P);
const PLAIN_ATTACK = TURN | ATTACK;
const TROUBLES = ~WOUNDED;

export function mayBeQuiet({ situation, overlay, fighters }: CollectiveBattle): boolean {
  return !situation.morale && !overlay && fighters.every(onlyAttacks);
}

/** Most rounds are one attack each, and need no segments or budgets. */
export function quietIn(battle: CollectiveBattle): Quiet<Fighter, Fit> {
  const { clock, fighters, sides } = battle;
  const orders = [sides.flat(), sides.toReversed().flat()];
  return {
    openings: FRESH,
    isPlain: ({ needs }) => needs === PLAIN_ATTACK,
    isSure: ({ needs, isWorthDoing }) => needs === PLAIN_ATTACK && !isWorthDoing,
    lineUp() {
      if (!clock.hasStarted) clock.start(undefined);
      return clock.isAtTopOfRound && fighters.every(isUntroubled) ? orders[clock.sideIn(0)] : undefined;
    },
    beginTurn: () => [],
    putAway: () => [],
    spend: ({ turn }) => [set(member(turn, "p"), ZERO)],
    lowerUse: (actor, { perform }, target) =>
      perform === attack.perform && target.kind === "input"
        ? lowerStrike(battle, actor, target.value as Fighter)
        : undefined,
    openingsLeft: () => ZERO,
    endRound: fighters.map(({ turn }) => set(member(turn, "p"), ONE)),
    staysQuiet,
    follow(actor, _fit, target) {
      clock.setTo(actor, true);
      dropIdlePenalty(target);
      actor.turn.spent = P;
      return battle.goOnAfterBlow();
    },
    resume(actor) {
      clock.setTo(actor, false);
      return GOES_ON;
    },
  };
}

/** A struck leg costs a V, and quiet rounds give back only the P. */
function staysQuiet(actor: Fighter, target: Operand): Operand {
  const statuses = operation("bitOr", memberOf(target, "status"), member(actor, "status"));
  const troubles = [
    operation("bitAnd", statuses, literal(TROUBLES)),
    memberOf(target, "impairment"),
    member(actor.turn, "loweredFor"),
  ];
  return allOf(not(anyOf(...troubles)), isTrue(memberOf(partOf(target, "turn"), "hasEveryV")));
}

/** Whether the creature's whole round is always one attack, so long as nothing is amiss. */
function onlyAttacks({ core, mind, stats, kit }: Fighter): boolean {
  return (
    core.actions.p === 1 &&
    stats.attacks === 1 &&
    kit.routine.length === 0 &&
    mind.answers[AFTER_ATTACK] === 0 &&
    (mind.interests & ATTACKED) === 0
  );
}

function isUntroubled(fighter: Fighter): boolean {
  if (fighter.isOut) return fighter.turn.sleepFor === 0;
  return (
    (fighter.status & TROUBLES) === 0 &&
    !fighter.turn.hasTimers &&
    openingsOf(fighter) === FRESH &&
    fighter.turn.hasEveryV
  );
}
