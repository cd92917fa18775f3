import type { Chance } from "../../chance/chance.ts";
import { BattleCore, NO_OPENINGS } from "../../combat/battle-core.ts";
import type { Playable } from "../../combat/bound-action.ts";
import { lowestOf } from "../../combat/conditions.ts";
import { type Quiet, QuietRounds, STILL_QUIET } from "../../combat/quiet-rounds.ts";
import { TurnOrder } from "../../combat/turn-order.ts";
import { zonesBetween } from "../../combat/zones.ts";
import {
  type Battle,
  type FightSetup,
  GOES_ON,
  NEW_ROUND,
  NOBODY,
  type Progress,
  type Shortcut,
} from "../../engine/battle.ts";
import { bounded, declareState, truth } from "../../engine/state.ts";
import {
  anyOf,
  branch,
  change,
  either,
  input,
  invoke,
  literal,
  member,
  memberOf,
  not,
  ONE,
  type Operand,
  operation,
  set,
  ZERO,
} from "../../form/form.ts";
import { everyStep } from "../../rules/read/step-walks.ts";
import type { Modifier } from "../../rules/run/table.ts";
import type { World } from "./core.ts";
import type { Stats } from "./creature.ts";
import { Fighter, UNCONSCIOUS } from "./fighter.ts";
import type { FightSituation } from "./index.ts";
import type { Rules } from "./parameters.ts";
import { ACTION, ATTACK, ATTACKED, IN_A_CONDITION, MOVE, TURN, type Usage, WHOLE_TURN } from "./usage.ts";

const AFTER_ATTACKS = TURN | (WHOLE_TURN & ~ACTION);

const State = declareState(
  {
    /** What is left of the turn in hand. */
    actions: bounded(0, WHOLE_TURN, "turn", WHOLE_TURN),
    attacksLeft: bounded(0, 63, "turn"),
    isAttacking: truth("turn"),
    /** The first round, where distance or surprise makes that different. */
    isOpening: truth("round"),
  },
  ["fighters[]", "initiative"],
);

/** A d20 fight: turns in order of initiative, with no map. Once the sides have met, anyone can reach anyone, unless a rule moves them. */
export class D20Battle extends BattleCore<Fighter, Usage, Usage> implements Battle, World {
  readonly roundCycle = 1;
  protected readonly state: InstanceType<typeof State>;
  private readonly initiative: TurnOrder<Fighter>;
  private readonly startsApart: boolean;
  private readonly surpriser: number;
  private quietRounds: QuietRounds<Fighter, Usage> | undefined = undefined;

  constructor({ sides, creatures, situation, added = [] }: FightSetup<Stats, FightSituation, Rules>, chance: Chance) {
    const fighters = creatures.map(({ stats, rules, side }, index) => new Fighter(stats, rules, index, side));
    super(fighters, chance, added as Playable<Usage>[], {});
    this.initiative = new TurnOrder(
      this,
      sides.indexOf(situation.first),
      ({ stats, name }) => stats.initiative + chance.die(20, chance.say ? `${name}'s initiative` : "initiative"),
    );
    this.state = new State({ fighters, initiative: this.initiative });
    this.startsApart = !situation.adjacent;
    this.surpriser = sides.indexOf(situation.surprise);
  }

  get acting(): Fighter {
    return this.initiative.acting;
  }

  regroup(carriesOn: number): void {
    this.state.clear("fight");
    this.state.isOpening = this.startsApart || this.surpriser !== NOBODY;
    for (const fighter of this.fighters) {
      if (fighter.side !== carriesOn) fighter.reset();
      else if (fighter.wounds < fighter.hp) fighter.cure(UNCONSCIOUS);
      fighter.hasReaction = !this.isSurprised(fighter);
    }
    this.initiative.reset();
  }

  shortcut(): Shortcut | undefined {
    const { timekeeper, priorityOf } = this.overlay!;
    const onlyAttacks = ({ mind }: Fighter) => mind.answers[AFTER_ATTACKS] === 0 && (mind.interests & ATTACKED) === 0;
    if (timekeeper || priorityOf || !this.fighters.every(onlyAttacks)) return undefined;
    this.quietRounds ??= new QuietRounds<Fighter, Usage>(this, this.quiet());
    return this.quietRounds.shortcut();
  }

  distance(from: Fighter, to: Fighter): number {
    return this.reaches(from, to) ? 0 : Math.max(1, zonesBetween(from, to));
  }

  reaches(attacker: Fighter, target: Fighter): boolean {
    return (
      attacker.zone === target.zone &&
      !(this.state.isOpening && this.startsApart) &&
      !(attacker.core.held_reach && attacker.extras.isKeptFrom("held", target))
    );
  }

  edgeOf(): number {
    return 0;
  }

  hasAttacked(creature: Fighter): boolean {
    return this.state.isAttacking && this.acting === creature;
  }

  takesReaction(creature: Fighter): boolean {
    const { hasReaction } = creature;
    creature.hasReaction = false;
    return hasReaction;
  }

  /** Pays in mid-rule, out of the turn in hand. */
  spend(creature: Fighter, needs: number, onlyAsks = false): boolean {
    if (needs === ATTACKED) return !creature.isOut && (onlyAsks ? creature.hasReaction : this.takesReaction(creature));
    if (this.acting !== creature || (needs & ~this.leftOfTurn()) !== 0) return false;
    if (!onlyAsks) this.pay(creature, { needs });
    return true;
  }

  protected prepare(): Progress | undefined {
    if (!this.initiative.isSettled) {
      this.initiative.rollNext();
      return GOES_ON;
    }
    this.initiative.begin();
    const { seen, table } = this.fighters[0]!.extras.referee;
    if ((seen.bits & table.usual.held.bits) !== 0) this.loosenHolds(table.usual.held);
    return undefined;
  }

  /** One who is out still has its count, for the conditions that end on it. */
  protected pass(actor: Fighter): Progress {
    const { state } = this;
    if (this.isSurprised(actor)) actor.hasReaction = true;
    const isRoundOver = this.initiative.isLast;
    const { timekeeper } = this.overlay!;
    timekeeper?.endTurn(actor.index);
    if (isRoundOver) timekeeper?.endRound();
    this.initiative.advance();
    state.clear(isRoundOver ? "round" : "turn");
    const next = this.acting;
    if (!this.isSurprised(next)) next.hasReaction = true;
    this.overlay!.startTurn(next.index);
    return isRoundOver ? NEW_ROUND : GOES_ON;
  }

  protected fitOf({ needs, reach, isAttack }: Usage, playable: Playable<Usage>): Usage {
    const needsCondition = "inFight" in playable && playable.inFight?.needsCondition;
    return {
      needs: needs === ATTACKED ? needs : needs | TURN | (needsCondition ? IN_A_CONDITION : 0),
      reach,
      isAttack,
    };
  }

  protected openingsOf(actor: Fighter): number {
    if (actor.isOut || this.isSurprised(actor)) return NO_OPENINGS;
    if (actor.extras.conditions.present !== 0) return this.leftOfTurn() | IN_A_CONDITION;
    const openings = this.leftOfTurn();
    return actor.mind.answers[openings] === 0 ? NO_OPENINGS : openings;
  }

  protected pay(actor: Fighter, { needs }: Pick<Usage, "needs">): void {
    const { state } = this;
    if (needs & ATTACK && state.attacksLeft === 0) {
      state.actions &= ~ACTION;
      state.attacksLeft = actor.stats.attacks;
      state.isAttacking = true;
    }
    if (needs & ATTACK) state.attacksLeft--;
    state.actions &= ~needs;
  }

  protected payForReaction(reactor: Fighter): void {
    reactor.hasReaction = false;
  }

  protected isOpen(actor: Fighter, { fit: { reach, needs } }: { fit: Usage }, target: Fighter): boolean {
    if (needs & MOVE && actor.extras.modifier("cannot_move") !== 0) return false;
    return reach === "any" || reach === "ally" || (reach === "weapon" && actor.isRanged) || this.reaches(actor, target);
  }

  protected leadUp(actor: Fighter, { needs, isAttack }: Usage, target: Fighter): boolean {
    if (isAttack && target.hasReaction && target.mind.interests & ATTACKED) this.offerReaction(target, ATTACKED, actor);
    if (needs & ATTACK) actor.ready(actor.stats.attacks - this.state.attacksLeft - 1);
    return true;
  }

  protected followUp(actor: Fighter, { isAttack }: Usage, target: Fighter): Progress {
    actor.ready(0);
    if (isAttack) this.chance.say?.(describe(target));
    return this.endIfDecided();
  }

  protected override standDown(): void {
    for (const fighter of this.fighters) {
      fighter.wounds = Math.min(fighter.wounds, fighter.hp);
      fighter.clear("fight");
    }
    this.initiative.reset();
    this.state.clear("fight");
  }

  /** While no one has a condition, a turn that has nothing but attacks needs no asking about reach, reactions or time. */
  private quiet(): Quiet<Fighter, Usage> {
    const { state, initiative } = this;
    const { seen, book } = this.fighters[0]!.extras.referee;
    const canPart = everyStep(book).some(({ kind }) => kind === "move");
    const [actions, attacksLeft, isAttacking] = [
      member(state, "actions"),
      member(state, "attacksLeft"),
      member(state, "isAttacking"),
    ];
    const freshTurn = [set(actions, literal(WHOLE_TURN)), set(attacksLeft, ZERO), set(isAttacking, literal(false))];
    const readying = (actor: Fighter, nth: Operand) =>
      actor.swings.others.length > 0 ? [invoke(member(actor, "ready"), nth)] : [];
    return {
      openings: TURN | WHOLE_TURN | ATTACK,
      isPlain: ({ needs, reach }) => needs === (TURN | ATTACK) && reach !== "ally",
      isSure: () => !canPart,
      isAllInReach: !canPart,
      lineUp: () => {
        while (!initiative.isSettled) initiative.rollNext();
        const isAtTop = initiative.place === 0 && state.actions === WHOLE_TURN && !state.isOpening;
        return isAtTop && seen.bits === 0 ? initiative.order : undefined;
      },
      beginTurn: (actor) => [
        set(member(initiative, "place"), member(actor, "initiative")),
        ...freshTurn,
        set(member(actor, "hasReaction"), literal(true)),
      ],
      spend(actor) {
        const later = actor.stats.attacks - 1;
        const opening = [
          set(actions, literal(WHOLE_TURN & ~ACTION)),
          set(isAttacking, literal(true)),
          ...(later > 0 ? [set(attacksLeft, input(later))] : []),
        ];
        return [
          ...branch(later > 0 ? attacksLeft : ZERO, [change(attacksLeft, "subtract", ONE)], opening),
          ...readying(actor, operation("subtract", input(later), attacksLeft)),
        ];
      },
      endRound: [],
      handBack: [
        set(member(initiative, "place"), ZERO),
        ...freshTurn,
        set(memberOf(member(initiative, "acting"), "hasReaction"), literal(true)),
      ],
      openingsLeft: ({ stats }) =>
        stats.attacks === 1 ? ZERO : either(attacksLeft, invoke(member<D20Battle>(this, "leftOfTurn")), ZERO),
      staysQuiet: (actor, target) =>
        not(anyOf(member(seen, "bits"), memberOf(target, "status"), member(actor, "status"))),
      putAway: (actor) => readying(actor, ZERO),
      follow: (actor, fit, target) => {
        const progress = this.followUp(actor, fit, target);
        return progress === GOES_ON && (seen.bits | actor.status) === 0 ? STILL_QUIET : progress;
      },
      resume: (actor, order) => (order ? this.carryOut(actor, order as never) : GOES_ON),
    };
  }

  private isSurprised({ side }: Fighter): boolean {
    return this.state.isOpening && this.surpriser === 1 - side;
  }

  leftOfTurn(): number {
    const { actions, attacksLeft } = this.state;
    return TURN | actions | (actions & ACTION || attacksLeft > 0 ? ATTACK : 0);
  }

  /** A holder that cannot act lets go. */
  private loosenHolds(holds: Modifier): void {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) {
      const { extras } = fighters[i]!;
      if (extras.sumOf(holds, extras.creature) === 0) continue;
      const { conditions } = extras;
      for (let left = conditions.present & holds.bits; left !== 0; left &= left - 1)
        if (fighters[conditions.sourceOf(lowestOf(left))]!.extras.cannotAct) conditions.end(left & -left);
    }
  }
}

function describe({ name, isOut, fate, hp, wounds }: Fighter): string {
  return isOut ? `${name} is ${fate.replace("_", " ")}` : `${name} has ${hp - wounds} hp`;
}
