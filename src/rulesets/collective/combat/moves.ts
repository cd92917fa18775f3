import type { PlainMove } from "../../../combat/bound-action.ts";
import { MISSED, WORKED } from "../../../engine/maneuver.ts";
import { abilityCheck } from "../core.ts";
import type { Fighter } from "../fighter.ts";
import { IN_USE, STOWED } from "../gear.ts";
import { GONE, HELD } from "../statuses.ts";
import type { CollectiveBattle } from "./battle.ts";
import { goFor, mayTakeFrom, missedPiece } from "./dropped-items.ts";
import { P } from "./turn.ts";
import { APART, GEAR_ASTRAY, SPOILS, STEP, TURN, type Usage } from "./usage.ts";

export const PLAIN_MOVES: readonly PlainMove<CollectiveBattle, Fighter, Usage>[] = [
  {
    id: "close-in",
    meaning: "1V: joins an enemy's group, when there is no enemy in its own and its weapon is for melee",
    moment: "turn",
    usage: { needs: STEP | APART, reach: "afar", isWorthDoing: (actor) => !actor.weapon.stats.ranged },
    perform(battle, actor, target) {
      battle.moveTo(actor, target.turn.group);
      return WORKED;
    },
  },
  {
    id: "back-off",
    meaning: "1V: leaves an enemy's group for one of its own",
    moment: "turn",
    usage: { needs: STEP, reach: "group" },
    perform(battle, actor) {
      battle.moveTo(actor, battle.emptyGroup());
      return WORKED;
    },
  },
  {
    id: "draw-spare",
    meaning: "1V: draws its spare weapon, once it has lost the first",
    moment: "turn",
    usage: {
      needs: STEP | GEAR_ASTRAY,
      reach: "any",
      isWorthDoing: ({ kit }) => !kit.hasMainWeapon && kit.spare.place === STOWED,
    },
    perform(_battle, actor) {
      actor.kit.spare.place = IN_USE;
      actor.refit();
      return WORKED;
    },
  },
  {
    id: "pick-up",
    meaning:
      "1V to reach its dropped weapon, shield or helmet, unless that is at its feet, and disarm.pick_up_actions more to pick it up",
    moment: "turn",
    usage: { needs: STEP | GEAR_ASTRAY, reach: "any", isWorthDoing: (actor) => missedPiece(actor) !== undefined },
    perform: (battle, actor) => goFor(battle, actor, actor, missedPiece(actor)!),
  },
  {
    id: "take-dropped",
    meaning: "As pick-up, for what an enemy in its group has dropped, who then cannot get it back in this fight",
    moment: "turn",
    usage: { needs: STEP | SPOILS, reach: "group", isWorthDoing: mayTakeFrom },
    perform: (battle, actor, owner) => goFor(battle, actor, owner, missedPiece(owner) ?? owner.kit.at("dropped")!),
  },
  {
    id: "break-free",
    meaning: "1P: a held creature makes a Str check, at a penalty for each holder",
    moment: "turn",
    usage: { needs: P, reach: "any", isWorthDoing: (actor) => actor.is(HELD) },
    perform(battle, actor) {
      const holders = battle.fighters.filter(({ turn }) => turn.holding === actor.index);
      const score = actor.str - holders.length * holders[0]!.rules.overbear.break_penalty;
      if (!abilityCheck(battle, actor, score, "Str check")) return MISSED;
      for (const holder of holders) battle.letGo(holder);
      return WORKED;
    },
  },
  {
    id: "flee",
    meaning: "1V: leaves the fight",
    moment: "turn",
    opensFromAfar: true,
    usage: { needs: STEP, reach: "any" },
    perform(_battle, actor) {
      actor.afflict(GONE);
      return WORKED;
    },
  },
  {
    id: "wait",
    meaning: "Does nothing more this segment, and keeps its actions for a later one",
    moment: "turn",
    opensFromAfar: true,
    usage: { needs: TURN, reach: "any" },
    perform(battle) {
      battle.clock.yieldTurn();
      return WORKED;
    },
  },
];
