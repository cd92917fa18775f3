import type { Order, Shortcut } from "../../../engine/battle.ts";
import { GOES_ON } from "../../../engine/battle.ts";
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

/** What ends a run of quiet rounds. */
const STILL_QUIET = 0;
const A_BLOW = 1;
const ANOTHER_ACTION = 2;
type Ending = typeof STILL_QUIET | typeof A_BLOW | typeof ANOTHER_ACTION;

type Attack = Order<Deed, Fighter>;

/**
 * Most rounds are one attack each and nothing more, and need no segments or budgets. The shortcut plays such rounds with
 * the same minds and rules as a step would, and sets the clock at the first thing of any other kind.
 * Undefined where some creature's round can be more than that.
 */
export function quietRounds(battle: CollectiveBattle): Shortcut | undefined {
  const { clock, fighters, sides } = battle;
  if (!fighters.every(onlyAttacks)) return undefined;
  const [firstSide, secondSide] = [new QuietTurns(battle, sides[0]), new QuietTurns(battle, sides[1])];
  return (mostRounds) => {
    if (!clock.isAtTopOfRound || !firstSide.makeReady() || !secondSide.makeReady()) return GOES_ON;
    const { first } = clock;
    for (let side = first, left = mostRounds; left > 0; ) {
      const ending = side === 0 ? firstSide.take() : secondSide.take();
      if (ending !== STILL_QUIET) return ending === A_BLOW ? battle.goOnAfterBlow() : GOES_ON;
      side ^= 1;
      if (side !== first) continue;
      firstSide.refresh();
      secondSide.refresh();
      battle.round++;
      left--;
    }
    return GOES_ON;
  };
}

/** One creature's turn, and those of the rest of its side. The compiler can see through a chain, and not through an array. */
class QuietTurns {
  private readonly actor: Fighter;
  private readonly rest: QuietTurns | undefined;
  private readonly habit: Attack | undefined;
  private readonly habitualTarget: Fighter | undefined;
  /** No one moves or falls in quiet rounds, so what reach allows at their start stays allowed. */
  private keepsHabit = false;

  constructor(
    private readonly battle: CollectiveBattle,
    [actor, ...rest]: readonly Fighter[],
  ) {
    this.actor = actor!;
    this.rest = rest.length > 0 ? new QuietTurns(battle, rest) : undefined;
    this.habit = habitOf(actor!);
    this.habitualTarget = this.habit?.target;
  }

  /** Says whether they can all have a quiet round. */
  makeReady(): boolean {
    const { battle, actor, habit } = this;
    if (!actor.isOut) {
      if (!isUntroubled(actor)) return false;
      this.keepsHabit = habit !== undefined && !habit.target.isOut && battle.allows(actor, habit.action, habit.target);
    }
    return this.rest === undefined || this.rest.makeReady();
  }

  take(): Ending {
    const ending = this.actor.isOut ? STILL_QUIET : this.takeOwn();
    return ending === STILL_QUIET && this.rest !== undefined ? this.rest.take() : ending;
  }

  refresh(): void {
    this.actor.turn.p = 1;
    if (this.rest !== undefined) this.rest.refresh();
  }

  private takeOwn(): Ending {
    const { battle, actor, habit } = this;
    if (habit === undefined || this.keepsHabit === false) return this.askAndAttack();
    battle.chance.actAs?.(actor.index, battle.round);
    return this.attack(habit, this.habitualTarget!);
  }

  private askAndAttack(): Ending {
    const order = this.actor.mind.choose(FRESH) as Attack | undefined;
    if (order?.action.needs === PLAIN_ATTACK) return this.attack(order, order.target);
    this.battle.clock.setTo(this.actor, false);
    return ANOTHER_ACTION;
  }

  private attack(order: Attack, target: Fighter): Ending {
    const { battle, actor } = this;
    const { turn } = actor;
    const deed = order.action;
    turn.p = 0;
    battle.options = deed.options;
    order.record(deed.perform(battle, actor, target, deed.parameters, deed.meters));
    const troubles = ((target.status | actor.status) & TROUBLES) | target.impairment | turn.loweredFor;
    if (troubles === 0 && hasEveryV(target)) return STILL_QUIET;
    dropIdlePenalty(target);
    turn.spent = P;
    battle.clock.setTo(actor, true);
    return A_BLOW;
  }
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

function isUntroubled(fighter: Fighter): boolean {
  return (
    (fighter.status & TROUBLES) === 0 && !fighter.turn.hasTimers && openingsOf(fighter) === FRESH && hasEveryV(fighter)
  );
}

/** A struck leg costs one, and quiet rounds give back only the P. */
function hasEveryV({ turn, core }: Fighter): boolean {
  return turn.v === core.actions.v;
}
