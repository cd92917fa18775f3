import type { Order, Shortcut } from "../../../engine/battle.ts";
import { GOES_ON } from "../../../engine/battle.ts";
import { inSequence } from "../../../formula/sequence.ts";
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
const PLAIN_ATTACK = TURN | ATTACK;
const TROUBLES = ~WOUNDED;

type Attack = Order<Deed, Fighter>;

/**
 * Most rounds are one attack each and nothing more, and need no segments or budgets. The shortcut plays such rounds with
 * the same minds and rules as a step would, and sets the clock at the first thing of any other kind.
 * Undefined where some creature's round can be more than that.
 */
export function quietRounds(battle: CollectiveBattle): Shortcut | undefined {
  const { clock, chance, fighters, sides } = battle;
  if (!fighters.every(onlyAttacks)) return undefined;
  const habits = fighters.map(habitOf);
  let endedInBlow = false;

  /** Returns whether it ended the quiet. */
  const attack = (actor: Fighter, order: Attack, deed: Deed, target: Fighter): boolean => {
    const { turn } = actor;
    turn.p = 0;
    battle.options = deed.options;
    order.record(deed.perform(battle, actor, target, deed.parameters, deed.meters));
    if (((target.status & TROUBLES) | target.impairment | turn.loweredFor) === 0) return false;
    dropIdlePenalty(target);
    turn.spent = P;
    clock.setTo(actor, true);
    endedInBlow = true;
    return true;
  };
  const askedTurn = (actor: Fighter) => () => {
    if (actor.isOut) return false;
    const order = actor.mind.choose(FRESH) as Attack | undefined;
    if (order?.action.needs === PLAIN_ATTACK) return attack(actor, order, order.action, order.target);
    clock.setTo(actor, false);
    return true;
  };
  const habitualTurn = (actor: Fighter, habit: Attack) => {
    const { action, target } = habit;
    return () => {
      if (actor.isOut) return false;
      chance.actAs?.(actor.index, battle.round);
      return attack(actor, habit, action, target);
    };
  };
  const turnOf = (actor: Fighter) => {
    const habit = habits[actor.index];
    return habit ? habitualTurn(actor, habit) : askedTurn(actor);
  };
  const [firstSide, secondSide] = [inSequence(sides[0].map(turnOf)), inSequence(sides[1].map(turnOf))];
  const refresh = inSequence(
    fighters.map(({ turn }) => () => {
      turn.p = 1;
    }),
  );

  return (mostRounds) => {
    if (!clock.isAtTopOfRound) return GOES_ON;
    for (let i = 0; i < fighters.length; i++) if (!isReady(battle, fighters[i]!, habits[i])) return GOES_ON;
    endedInBlow = false;
    const { first } = clock;
    for (let side = first, left = mostRounds; left > 0; ) {
      if ((side === 0 ? firstSide() : secondSide()) === true) break;
      side ^= 1;
      if (side !== first) continue;
      refresh();
      battle.round++;
      left--;
    }
    return endedInBlow ? battle.goOnAfterBlow() : GOES_ON;
  };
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

/** The attack that it makes whenever the target is in reach, so that it need not be asked. */
function habitOf({ mind }: Fighter): Attack | undefined {
  const order = mind.insistsOn?.(FRESH) as Attack | undefined;
  const isPlain = order?.action.needs === PLAIN_ATTACK && !order.action.refusal && !order.action.isWorthDoing;
  return isPlain ? order : undefined;
}

/** No one moves or falls in quiet rounds, so what reach allows at their start stays allowed. */
function isReady(battle: CollectiveBattle, fighter: Fighter, habit: Attack | undefined): boolean {
  if (fighter.isOut) return true;
  if ((fighter.status & TROUBLES) !== 0 || fighter.turn.hasTimers || openingsOf(fighter) !== FRESH) return false;
  return habit === undefined || (!habit.target.isOut && battle.allows(fighter, habit.action, habit.target));
}
