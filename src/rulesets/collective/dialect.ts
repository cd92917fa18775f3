import { dice } from "../../dice/dice.ts";
import { ValueError } from "../../document/input-error.ts";
import { type Reading, readingMakers } from "../../engine/reading.ts";
import type { Dialect, Effect } from "../../rules/dialect.ts";
import { fateEffects } from "../fate-effects.ts";
import { attack, lowerAttack } from "./attack-order.ts";
import { CollectiveBattle } from "./combat/battle.ts";
import { PLAIN_MOVES } from "./combat/moves.ts";
import { CANNOT_ACT } from "./combat/openings.ts";
import { SIGNS } from "./combat/rules.ts";
import { M, P, V, Z } from "./combat/turn.ts";
import { ATTACK, ATTACKED, type Usage } from "./combat/usage.ts";
import { abilityCheck, checkBonus, savingThrow } from "./core.ts";
import { WEAPON_KINDS } from "./creature.ts";
import { durations } from "./durations.ts";
import { type Fighter, HALVES_A_ROUND, HALVES_A_SEGMENT } from "./fighter.ts";
import { DROPPED, MISSING } from "./gear.ts";
import type { Aim } from "./kit.ts";
import { ATTACK_RULINGS, CHECK_NATURALS } from "./parameters.ts";
import { DEAD, GONE, SURRENDERED, UNCONSCIOUS } from "./statuses.ts";
import { TrialWorld } from "./trial-world.ts";
import type { World } from "./world.ts";

const COSTS = {
  attack: "One attack of an attack action",
  P: "A physical action",
  M: "A mental action",
  V: "A movement action",
  Z: "A zero action, of which there is one each segment",
  reaction: "A P action not yet spent, in answer to an attack",
};
const NEEDS: Record<string, number> = { attack: ATTACK, P, M, V, Z, reaction: ATTACKED };
const REACH_WORDS = { weapon: "weapon", melee: "group", any: "any", ally: "ally" } as const;
/** A stun's time is packed in a byte. */
const LONGEST_STUN = 255;

const TESTS: Dialect<World, Fighter>["tests"] = {
  check: {
    meaning: "An ability check: it passes on d20 ≤ with − penalty",
    by: "actor",
    keys: {
      with: { meaning: "The score, such as actor.str" },
      penalty: { meaning: "Taken off the score", initial: "0" },
    },
    branches: ["fail", "pass"],
    restsOn: [CHECK_NATURALS],
    roll: (world, maker, _other, score, penalty) => (abilityCheck(world, maker, score - penalty, "check") ? 1 : 0),
  },
  save: {
    meaning: "A saving throw: it passes when d20 + bonus reaches the creature's save",
    by: "target",
    keys: {
      bonus: { meaning: "Added to the roll", initial: "0" },
      dc: { meaning: "If above 0, what it must reach in place of its save", initial: "0" },
    },
    branches: ["fail", "pass"],
    roll: (world, maker, other, bonus, dc) =>
      Number(savingThrow(world, maker, other, (dc > 0 ? dc : maker.stats.save) - bonus)),
  },
  opposed: {
    meaning: "Each rolls d20 and adds a number; a tie is lost. The rule text has no such roll",
    by: "actor",
    keys: { with: { meaning: "Added to its own roll" }, against: { meaning: "Added to the other's" } },
    branches: ["lose", "win"],
    roll: ({ chance }, maker, other, own, theirs) =>
      Number(
        chance.atLeast(LEAD, Math.floor(theirs + checkBonus(other) - own - checkBonus(maker)) + 1, "opposed check"),
      ),
  },
};
const LEAD = dice("1d20-1d20");

function losing(aim: Aim, place: number): Effect<World, Fighter>["apply"] {
  return (_world, _source, bearer) => {
    const piece = bearer.kit.at(aim);
    if (place === DROPPED) piece?.drop(1);
    else if (piece) piece.place = place;
    bearer.refit();
  };
}

const EFFECTS: Dialect<World, Fighter>["effects"] = {
  ...fateEffects<World, Fighter>({ dead: DEAD, knockedOut: UNCONSCIOUS, subdued: SURRENDERED, fled: GONE }),
  stunned: {
    meaning: "It cannot act, for a segment unless lasts says",
    ticks: [HALVES_A_SEGMENT, LONGEST_STUN],
    apply: (_world, _source, bearer, halves) => bearer.stun(halves),
    remove: durations.end.stunned,
  },
  disarmed: { meaning: "Its weapon is on the ground", apply: losing("weapon", DROPPED) },
  weapon_destroyed: { meaning: "Its weapon is gone for the day", apply: losing("weapon", MISSING) },
  shield_destroyed: { meaning: "Its shield is gone for the day", apply: losing("shield", MISSING) },
};

const { truth, number, fixed } = readingMakers<World, Fighter>();

const READINGS: Dialect<World, Fighter>["readings"] = {
  ...(SIGNS as Record<string, Reading<World, Fighter>>),
  has_acted: truth(
    `${SIGNS.has_acted.meaning}; never so in a single trial`,
    ({ turn }, world) => turn.p <= 0 && !(world instanceof TrialWorld),
  ),
  behind: truth("It can be backstabbed", (fighter, world) => world.isBehind(fighter)),
  ac: number("Its AC with the gear that it has now", ({ ac }) => ac),
  size_step: fixed("Its size as a number, from 0 for T", ({ size }) => size),
  str_bonus: fixed("Its Str bonus to damage", ({ strDamage }) => strDamage),
  dex_bonus: fixed("Its Dex bonus to AC", ({ dexDefense }) => dexDefense),
  "weapon.kind": {
    meaning: "The kind of the weapon in hand",
    type: "text",
    choices: WEAPON_KINDS,
    read: ({ weapon }) => weapon.stats.kind,
  },
  "weapon.ranged": truth("The weapon in hand is ranged", ({ weapon }) => weapon.stats.ranged),
  "weapon.two_handed": truth("The weapon in hand takes both", ({ weapon }) => weapon.stats.two_handed),
};

export const dialect: Dialect<World, Fighter> = {
  costs: COSTS,
  moves: PLAIN_MOVES.map(({ id }) => id),
  oneAttack: "attack",
  fit(costs, reach, isAttack) {
    const needs = costs.reduce((all, cost) => all | NEEDS[cost]!, 0);
    if ((needs & ATTACKED && costs.length > 1) || (needs & ATTACK && needs & P))
      throw new ValueError(`${costs.join(" and ")} do not go together`);
    const usage: Usage = { needs, reach: REACH_WORDS[reach], isAttack };
    return {
      moment: needs & ATTACKED ? "reaction" : "turn",
      isExtra: (needs & (ATTACK | P | ATTACKED)) === 0,
      usage: () => usage,
    };
  },
  spend(fighter, cost, onlyAsks) {
    const { turn } = fighter;
    const kind = NEEDS[cost]! & (ATTACK | ATTACKED) ? P : NEEDS[cost]!;
    if (fighter.is(CANNOT_ACT)) return false;
    const isMidAttack = NEEDS[cost] === ATTACK && turn.attacksLeft > 0;
    if (!isMidAttack && (kind === Z ? turn.spent & Z : (kind === P ? turn.p : kind === M ? turn.m : turn.v) <= 0))
      return false;
    if (onlyAsks) return true;
    if (isMidAttack) turn.attacksLeft--;
    else if (kind === Z) turn.spend(Z);
    else turn.forfeit(kind);
    return true;
  },
  attack,
  lowerAttack,
  attackRestsOn: ATTACK_RULINGS,
  attacksOf: (actor) => actor.attacksIn(1),
  hasCriticals: false,
  tests: TESTS,
  effects: EFFECTS,
  readings: READINGS,
  flags: {},
  ticks: { round: HALVES_A_ROUND, segment: HALVES_A_SEGMENT },
  isNear: (world, a, b, isBeforehand) =>
    world.isAdjacent(a, b) || (world instanceof TrialWorld && !isBeforehand && !a.weapon.stats.ranged),
  space: {
    unit: "groups: 0 is in one, and 1 apart",
    distance: (world, a, b) => Number(!world.isAdjacent(a, b)),
    moveAway(world, mover, other, groups) {
      if (!(world instanceof CollectiveBattle) || world.isAdjacent(mover, other) !== groups > 0) return;
      for (const holder of world.fighters) if (holder.turn.holding === mover.index) world.letGo(holder);
      world.moveTo(mover, groups > 0 ? world.emptyGroup() : other.turn.group);
    },
  },
  revive: (fighter) => fighter.cure(DEAD | UNCONSCIOUS),
  afterManeuver: (target) => target.shakeOff(),
};
