import type { Order } from "../../../engine/battle.ts";
import type { Fighter } from "../fighter.ts";
import { WOUNDED } from "../statuses.ts";
import type { CollectiveBattle } from "./battle.ts";
import type { Deed } from "./deed.ts";
import { dropIdlePenalty, openingsOf } from "./openings.ts";
import { M, P, V, Z } from "./turn.ts";
import { ATTACK, ATTACKED, BORROWED_V, SPARE_P, STEP, TURN } from "./usage.ts";

/** What a creature can do as a round starts with nothing amiss, and what is left once it has spent its P. */
const FRESH = TURN | P | M | V | Z | ATTACK | STEP | BORROWED_V | SPARE_P;
const AFTER_ATTACK = FRESH & ~(P | ATTACK | SPARE_P);
const TROUBLES = ~WOUNDED;

/** Whether the creature's whole round is always one attack, so long as nothing is amiss. */
export function onlyAttacks({ core, mind, stats, kit }: Fighter): boolean {
  return (
    core.actions.p === 1 &&
    stats.attacks === 1 &&
    kit.routine.length === 0 &&
    mind.answers[AFTER_ATTACK] === 0 &&
    (mind.interests & ATTACKED) === 0
  );
}

export function isUntroubled(fighter: Fighter): boolean {
  return (
    fighter.isOut || ((fighter.status & TROUBLES) === 0 && !fighter.turn.hasTimers && openingsOf(fighter) === FRESH)
  );
}

/** Undefined if it would do anything else. No one moves or falls in quiet rounds, so what reach alone allowed stays allowed. */
function askForAttack({ mind, turn }: Fighter): Order<Deed, Fighter> | undefined {
  const order = mind.choose(FRESH) as Order<Deed, Fighter> | undefined;
  if (order === undefined || order.action.needs !== (TURN | ATTACK)) return undefined;
  const { refusal, isWorthDoing } = order.action;
  if (refusal === undefined && isWorthDoing === undefined && mind.insistsOn?.(order, FRESH)) turn.standingOrder = order;
  return order;
}

/**
 * Most rounds are one attack each and nothing more, and need no segments or budgets. This plays such rounds, at most
 * `most`, with the same minds and rules as a step would. At the first thing of any other kind it sets the clock and stops.
 * Returns whether that thing was a blow, whose aftermath is still to be dealt with.
 */
export function playQuietRounds(battle: CollectiveBattle, most: number): boolean {
  const { clock, chance } = battle;
  const { lineUp } = clock;
  for (let i = 0; i < lineUp.length; i++) lineUp[i]!.turn.standingOrder = undefined;
  for (let left = most; left > 0; left--) {
    for (let i = 0; i < lineUp.length; i++) {
      const actor = lineUp[i]!;
      const { turn } = actor;
      let order = turn.standingOrder;
      if (order === undefined) {
        if (actor.isOut) continue;
        order = askForAttack(actor);
        if (order === undefined) {
          clock.setTo(actor, false);
          return false;
        }
      }
      const { action: deed, target } = order;
      chance.actAs?.(actor.index, battle.round);
      turn.p = 0;
      battle.options = deed.options;
      order.record(deed.perform(battle, actor, target, deed.parameters, deed.meters));
      if (((target.status & TROUBLES) | target.impairment | turn.loweredFor) === 0) continue;
      dropIdlePenalty(target);
      turn.spent = P;
      clock.setTo(actor, true);
      return true;
    }
    for (let i = 0; i < lineUp.length; i++) lineUp[i]!.turn.p = 1;
    battle.round++;
  }
  return false;
}
