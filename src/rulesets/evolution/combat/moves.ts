import type { PlainMove } from "../../../combat/bound-action.ts";
import { NOBODY } from "../../../engine/battle.ts";
import { MISSED, RESISTED, WORKED } from "../../../engine/maneuver.ts";
import { calledAttack, opportunityAttack } from "../attacks.ts";
import type { Fighter } from "../fighter.ts";
import { isLifting } from "../grapples.ts";
import { handsFree } from "../hands.ts";
import {
  BREATHING,
  ESCAPING,
  HINDERED,
  LIFTED,
  PINNED,
  POISED,
  PRONE,
  SECURED,
  TIED_UP,
  UNARMED,
} from "../statuses.ts";
import type { EvolutionBattle } from "./battle.ts";
import { gap, NOWHERE, spotAt } from "./bodies.ts";
import { UNREACHABLE } from "./grid.ts";
import { IN_HAND } from "./placement.ts";
import {
  CAN_MOVE,
  END_PHASE,
  FULL,
  OUT_OF_REACH,
  SHIFT,
  STANDARD,
  START_PHASE,
  SWIFT,
  TROUBLED,
  TURN,
  type Usage,
} from "./usage.ts";

const PICKING_UP = { shift: SHIFT, standard: STANDARD, full: FULL };

const wantsItem = (actor: Fighter) => actor.placement.item >= 0 && actor.missesWeapon;
const isBeside = ({ placement }: Fighter, square: number) => gap(square, 1, placement) <= 1;
const isPinning = (_: unknown, actor: Fighter, target: Fighter) =>
  actor.grip === PINNED && actor.holding === target.index;
const outcomeOf = (attackResult: number) => (attackResult ? WORKED : MISSED);

export const PLAIN_MOVES: readonly PlainMove<EvolutionBattle, Fighter, Usage>[] = [
  {
    id: "close-in",
    meaning: "Shift: walks toward the nearest enemy until its move can reach, when it can reach none",
    moment: "turn",
    usage: {
      needs: SHIFT | CAN_MOVE | OUT_OF_REACH,
      reach: "any",
      isWorthDoing: (battle, actor, target) =>
        !actor.is(ESCAPING) &&
        (battle.board.metersTo(actor, target.placement) < UNREACHABLE ||
          battle.board.stepToward(actor, target.placement) !== NOWHERE),
    },
    perform(battle, actor, target) {
      if (battle.chance.say && battle.board.metersTo(actor, target.placement) === UNREACHABLE)
        battle.chance.say("is too large to get through");
      battle.walkToward(actor, target.placement, actor.movement, () => battle.reaches(actor, target, "move"));
      return battle.reaches(actor, target, "move") ? WORKED : RESISTED;
    },
  },
  {
    id: "stand-up",
    meaning: "Shift: ends Prone, and provokes unless its fall was a controlled one",
    moment: "turn",
    usage: {
      needs: SHIFT | TROUBLED,
      reach: "any",
      isWorthDoing: (_, actor) => actor.is(PRONE) && !actor.is(BREATHING | LIFTED),
    },
    perform(battle, actor) {
      if (!actor.is(POISED)) battle.provoke(actor);
      actor.cure(PRONE | POISED);
      return WORKED;
    },
  },
  {
    id: "reorient",
    meaning: "Shift: ends the effect of Hinder",
    moment: "turn",
    usage: { needs: SHIFT | TROUBLED, reach: "any", isWorthDoing: (_, actor) => actor.is(HINDERED) },
    perform(_battle, actor) {
      actor.cure(HINDERED);
      return WORKED;
    },
  },
  {
    id: "fetch",
    meaning: "Shift: walks to its dropped weapon, if its move needs it",
    moment: "turn",
    usage: {
      needs: SHIFT | CAN_MOVE | TROUBLED,
      reach: "any",
      isWorthDoing: (_, actor) => wantsItem(actor) && !isBeside(actor, actor.placement.item),
    },
    perform(battle, actor) {
      const { item } = actor.placement;
      battle.walkToward(actor, spotAt(item), actor.movement, () => isBeside(actor, item));
      return isBeside(actor, item) ? WORKED : RESISTED;
    },
  },
  {
    id: "pick-up",
    meaning:
      "Standard, or what disarm.pick_up says: takes up its weapon from beside it, if its move needs it, and provokes",
    moment: "turn",
    usage: ({ rules }) => ({
      needs: PICKING_UP[rules.disarm.pick_up] | TROUBLED,
      reach: "any",
      isWorthDoing: (_, actor) => wantsItem(actor) && isBeside(actor, actor.placement.item),
    }),
    perform(battle, actor) {
      battle.provoke(actor);
      actor.cure(UNARMED);
      actor.placement.item = IN_HAND;
      return WORKED;
    },
  },
  {
    id: "pick-up-shield",
    meaning: "The same action: takes up its shield from beside it with a free hand, and provokes",
    moment: "turn",
    usage: ({ rules }) => ({
      needs: PICKING_UP[rules.disarm.pick_up] | TROUBLED,
      reach: "any",
      isWorthDoing(_, actor) {
        const { droppedShield } = actor.placement;
        return (
          droppedShield !== NOWHERE &&
          isBeside(actor, droppedShield) &&
          actor.shieldOf === NOBODY &&
          handsFree(actor) > 0
        );
      },
    }),
    perform(battle, actor) {
      battle.provoke(actor);
      actor.shieldOf = actor.index;
      actor.placement.droppedShield = NOWHERE;
      return WORKED;
    },
  },
  {
    id: "called-attack",
    meaning: "Standard: its move, with less accuracy and more damage",
    moment: "turn",
    isAttack: true,
    usage: { needs: STANDARD, reach: "move", isAttack: true },
    perform: (battle, actor, target) => outcomeOf(calledAttack(battle, actor, target)),
  },
  {
    id: "throw",
    meaning: "Standard: throws the creature that it has lifted, which lands Prone with no Controlled Fall",
    moment: "turn",
    usage: { needs: STANDARD, reach: "melee", isWorthDoing: (_, actor, target) => isLifting(actor, target) },
    perform(battle, actor, target) {
      const { board } = battle;
      const landing = board.farthestThrow(actor, target.ownBreadth);
      target.afflict(PRONE);
      target.cure(POISED);
      for (const each of battle.fighters) if (each === target || each.holding === target.index) battle.release(each);
      if (!board.isTaken(landing, target.ownBreadth, target.placement.square))
        board.carry(target, landing, target.ownBreadth);
      return WORKED;
    },
  },
  {
    id: "secure",
    meaning: "Swift, as its turn starts: a bonus to its next check to keep a pin",
    moment: "turn",
    usage: {
      needs: SWIFT | START_PHASE,
      reach: "melee",
      isWorthDoing: (battle, actor, target) => isPinning(battle, actor, target) && !actor.is(SECURED),
    },
    perform(_battle, actor) {
      actor.afflict(SECURED);
      return WORKED;
    },
  },
  {
    id: "pin-strike",
    meaning: "Swift, as its turn ends: an attack of opportunity on the creature that it pins",
    moment: "turn",
    usage: { needs: SWIFT | END_PHASE, reach: "melee", isWorthDoing: isPinning },
    perform: (battle, actor, target) => outcomeOf(opportunityAttack(battle, actor, target)),
  },
  {
    id: "tie-up",
    meaning: "Swift, as its turn ends, with rope: the creature that it pins is subdued, unless it has Phasing",
    moment: "turn",
    usage: { needs: SWIFT | END_PHASE, reach: "melee", isWorthDoing: isPinning },
    refusal: (_world, actor, target) =>
      !actor.stats.rope ? "needs rope" : target.stats.phasing ? "cannot hold a foe with Phasing" : undefined,
    perform(_battle, _actor, target) {
      target.afflict(TIED_UP);
      return WORKED;
    },
  },
  {
    id: "wait",
    meaning: "Does nothing more this turn",
    moment: "turn",
    opensFromAfar: true,
    usage: { needs: TURN, reach: "any" },
    perform(battle) {
      battle.turns.nextPhase();
      return WORKED;
    },
  },
];
