import type { Order, Progress } from "../../../engine/battle.ts";
import { GOES_ON, NOBODY } from "../../../engine/battle.ts";
import { MISSED } from "../../../engine/maneuver.ts";
import type { Fighter } from "../fighter.ts";
import { REFITTED, UNDECEIVED } from "../statuses.ts";
import { aftermath } from "./aftermath.ts";
import { bandOf } from "./band.ts";
import type { CollectiveBattle } from "./battle.ts";
import type { Deed } from "./deed.ts";
import { describeFighter } from "./describe.ts";
import { CANNOT_ACT, dropIdlePenalty } from "./openings.ts";
import { P, V } from "./turn.ts";
import { ATTACK, ATTACKED, SPARE_P } from "./usage.ts";

/** One action: its cost, any reaction to it, its rule, and what comes of it. */
export function carryOut(battle: CollectiveBattle, actor: Fighter, order: Order<Deed, Fighter>): Progress {
  const { action: deed, target } = order;
  const { chance, clock } = battle;
  const { turn } = actor;
  chance.begin?.(
    `Segment ${(clock.half >> 1) + 1}, ${actor.name}: ${deed.name}${deed.reach === "any" ? "" : ` on ${target.name}`}`,
    1,
  );
  clock.noteAction();
  turn.spend(deed.cost);
  if (deed.needs & SPARE_P) turn.forfeit(P);
  if (deed.opensAttacks || (deed.needs & ATTACK && turn.attacksLeft === 0)) {
    if (!deed.opensAttacks) turn.spend(P);
    turn.attacksLeft = actor.attacksIn(battle.round);
  }
  if (deed.isJoint) gather(battle, actor, target);
  else if (turn.holding !== NOBODY && deed.needs & (P | ATTACK | SPARE_P)) battle.letGo(actor);
  if (deed.isAttack && deed.reach === "afar") battle.moveTo(actor, target.turn.group);
  if (deed.isAttack && target.mind.interests & ATTACKED) offerReaction(battle, target, actor);

  const { weapon, kit } = actor;
  const isRoutine = kit.routine.length > 0 && turn.attacksLeft > 0 && kit.hasMainWeapon;
  if (isRoutine) actor.weapon = kit.routine[kit.routine.length - turn.attacksLeft]!;
  if (deed.opensAttacks || deed.needs & ATTACK) turn.attacksLeft--;
  battle.options = deed.options;
  order.record(actor.isOut ? MISSED : deed.perform(battle, actor, target, deed.parameters, deed.meters));
  battle.gathered = undefined;
  dropIdlePenalty(target);
  if (isRoutine) actor.weapon = actor.is(REFITTED) ? kit.weaponAtHand() : weapon;

  if (chance.say && deed.isAttack) chance.say(describeFighter(target));
  // A trigger can bring down any member of a band.
  const isBandAtRisk = deed.isJoint && battle.overlay !== undefined;
  return (target.status | actor.status) & (CANNOT_ACT | UNDECEIVED) || battle.situation.morale || isBandAtRisk
    ? aftermath(battle)
    : GOES_ON;
}

/** The rest of a band pay their share, and come up if they must. */
function gather(battle: CollectiveBattle, actor: Fighter, target: Fighter): void {
  const isPressing = actor.turn.holding === target.index;
  battle.gathered = bandOf(battle.sides[actor.side]!, actor, target);
  for (const member of battle.gathered.members) {
    if (member === actor || (isPressing && !actor.rules.overbear.all_press)) continue;
    const isAway = !battle.isAdjacent(member, target);
    member.turn.spend(member.turn.inHand & (isAway ? P | V : P));
    if (isAway) battle.moveTo(member, target.turn.group);
  }
}

/** A reaction's action comes out of the round's budget, and not out of the segment's. */
function offerReaction(battle: CollectiveBattle, defender: Fighter, attacker: Fighter): void {
  if (defender.is(CANNOT_ACT) || defender.turn.p <= 0) return;
  const order = defender.mind.choose(ATTACKED, attacker) as Order<Deed, Fighter> | undefined;
  if (order === undefined) return;
  const { action: deed } = order;
  battle.chance.say?.(`${defender.name} answers with ${deed.name}`);
  defender.turn.forfeit(P);
  battle.letGo(defender);
  order.record(deed.perform(battle, defender, attacker, deed.parameters, deed.meters));
}
