import { ZONES } from "../../combat/zones.ts";
import { ValueError } from "../../document/input-error.ts";
import { readingMakers } from "../../engine/reading.ts";
import { labelFrom } from "../../formula/nearest.ts";
import type { Dialect } from "../../rules/dialect.ts";
import { fateEffects } from "../fate-effects.ts";
import { ABILITIES, modifierOf } from "./abilities.ts";
import { attack, lowerAttack } from "./attack.ts";
import type { D20Battle } from "./battle.ts";
import { check, opposedCheck, provoke, save, type World } from "./core.ts";
import { SIZES, weaponModifier } from "./creature.ts";
import { DROPPED, type Fighter, FLED, KILLED, SURRENDERED, UNCONSCIOUS } from "./fighter.ts";
import { ACTION, ATTACK, ATTACKED, BONUS_ACTION, FREE, MOVE, type Usage } from "./usage.ts";

const COSTS = {
  attack: "One attack of the Attack action",
  action: "Its action",
  bonus: "Its bonus action",
  move: "Its movement",
  free: "Nothing, once a turn",
  reaction: "Its reaction, as it is about to be attacked",
};
const NEEDS: Record<string, number> = {
  attack: ATTACK,
  action: ACTION,
  bonus: BONUS_ACTION,
  move: MOVE,
  free: FREE,
  reaction: ATTACKED,
};

const TESTS: Dialect<World, Fighter>["tests"] = {
  check: {
    meaning: "An ability check: it passes when d20 + with reaches dc",
    by: "actor",
    keys: { with: { meaning: "Its bonus, such as actor.athletics" }, dc: { meaning: "What it must reach" } },
    branches: ["fail", "pass"],
    roll: (world, maker, _other, bonus, dc) => Number(check(world, maker, bonus, dc)),
  },
  save: {
    meaning: "A saving throw: it passes when d20 + the creature's save reaches dc",
    by: "target",
    keys: {
      ability: { meaning: `One of ${ABILITIES.join(", ")}`, choices: ABILITIES },
      dc: { meaning: "What it must reach" },
      bonus: { meaning: "Added to the roll", initial: "0" },
    },
    branches: ["fail", "pass"],
    roll: (world, maker, _other, ability, dc, bonus) => Number(save(world, maker, ABILITIES[ability]!, dc, bonus)),
  },
  opposed: {
    meaning: "Each rolls d20 and adds a bonus",
    by: "actor",
    keys: { with: { meaning: "Its own bonus" }, against: { meaning: "The other's" } },
    branches: ["lose", "win"],
    roll: (world, maker, other, own, theirs) => Number(opposedCheck(world, maker, other, own, theirs)),
  },
  provoke: {
    meaning: "Foes in melee make opportunity attacks; it fails if they drop the creature",
    by: "actor",
    keys: {},
    branches: ["fail", "pass"],
    isRisky: true,
    roll: (world, maker) => Number(provoke(world, maker)),
  },
};

const { truth, fixed } = readingMakers<World, Fighter>();

export const SIGNS = {
  armed: truth("It has a weapon in hand", (fighter) => !fighter.stats.weapon.natural && !fighter.isUnarmed),
  has_reaction: truth("It has its reaction", ({ hasReaction }) => hasReaction),
};

export const dialect: Dialect<World, Fighter> = {
  costs: COSTS,
  moves: [],
  oneAttack: "attack",
  fit(costs, reach, isAttack) {
    const needs = costs.reduce((all, cost) => all | NEEDS[cost]!, 0);
    if ((needs & ATTACKED && costs.length > 1) || (needs & ATTACK && needs & ACTION))
      throw new ValueError(`${costs.join(" and ")} do not go together`);
    const usage: Usage = { needs, reach, isAttack };
    return {
      moment: needs & ATTACKED ? "reaction" : "turn",
      isExtra: (needs & (ATTACK | ACTION)) === 0,
      usage: () => usage,
    };
  },
  spend: (fighter, cost, onlyAsks) =>
    (fighter.extras.referee.world as D20Battle).spend(fighter, NEEDS[cost]!, onlyAsks),
  attack,
  lowerAttack,
  attackRestsOn: ["rules.core.crit_always_hits"],
  attacksOf: ({ stats }) => stats.attacks,
  ready: (fighter, nth) => fighter.ready(nth),
  hasCriticals: true,
  tests: TESTS,
  effects: fateEffects({ dead: DROPPED, killed: KILLED, knockedOut: UNCONSCIOUS, subdued: SURRENDERED, fled: FLED }),
  readings: {
    ...SIGNS,
    has_attacked: truth("It has taken the Attack action this turn; always so in a single trial", (fighter, world) =>
      world.hasAttacked(fighter),
    ),
    can_move: truth("No condition keeps it in place", ({ extras }) => extras.modifier("cannot_move") === 0),
    can_act: truth("No condition keeps it from acting", ({ extras }) => !extras.cannotAct),
    is_bystander: truth(
      "The creature whose turn it is, is held by someone other than this one",
      (fighter, { acting }) => acting.extras.isKeptFrom("held", fighter),
    ),
    weapon_mod: fixed("The ability modifier that its weapon uses", ({ stats, core }) => weaponModifier(stats, core)),
    "weapon.ranged": truth("It is attacking at range", ({ isRanged }) => isRanged),
    size_step: fixed("Its size as a number, from 0 for tiny", ({ stats }) => SIZES.indexOf(stats.size)),
    ...Object.fromEntries(
      ABILITIES.map((ability) => [
        `${ability}_mod`,
        fixed(`Its ${labelFrom(ability)} modifier`, ({ stats, core }) => modifierOf(stats[ability], core)),
      ]),
    ),
  },
  flags: {
    cannot_move: "It has no movement",
    held: "Whoever gave it holds it: see core.held_reach. In a fight it ends once the holder cannot act",
    unarmed: "It has lost its weapon",
    check_advantage: "Its checks have advantage",
    check_disadvantage: "Its checks have disadvantage",
    save_advantage: "Its saves have advantage; ability says which is being made",
    save_disadvantage: "Its saves have disadvantage",
    fails_saves: "Its saves fail with no roll",
  },
  ticks: { round: 1 },
  isNear: (world, a, b) => world.reaches(a, b),
  space: {
    ...ZONES,
    closingCost: "move",
    closingNeeds: ["not actor.weapon.ranged", "not actor.has_attacked"],
  },
  revive: (fighter) => fighter.cure(DROPPED | UNCONSCIOUS),
};
