import type { Dice } from "../../dice/dice.ts";
import { hasBonus } from "../../dice/term.ts";
import type { Draft } from "../../document/draft.ts";
import type { Derivation, Values } from "../../document/field.ts";
import { aka, choice, flag, inFights, integer, labeled, shorthand } from "../../document/field.ts";
import type { ListedGroup } from "../../document/listed.ts";
import { labelFrom } from "../../formula/nearest.ts";
import { damageField, MOST_ATTACKS } from "../damage-field.ts";
import { hitPoints } from "../fight-fields.ts";
import { DAMAGE_HEADERS } from "../listed-stats.ts";
import { ABILITIES, type Ability, modifierOf, proficiencyAt } from "./abilities.ts";
import { rewordCreature, SHORT_HEADERS, standIns } from "./listed.ts";
import { ACTION_LISTS } from "./listed-actions.ts";
import { otherAttacks } from "./other-attacks.ts";
import type { Rules } from "./parameters.ts";
import { asScore, challengeRating, reviewCreature, withAverage, withNote } from "./stat-block.ts";

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;

const ABILITY_WORDS = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};
const SIZE_LETTERS = { T: "tiny", S: "small", M: "medium", L: "large", H: "huge", G: "gargantuan" } as const;
const FOUNDRY_SIZES = { sm: "small", med: "medium", lg: "large", grg: "gargantuan" } as const;

function byAbility<T>(make: (ability: Ability) => T): Record<Ability, T> {
  return Object.fromEntries(ABILITIES.map((ability) => [ability, make(ability)])) as Record<Ability, T>;
}

const bonus = (meaning: string) => integer(0, -100, 100, meaning);

const weaponFields = {
  damage: withAverage(
    damageField("1d8", "Damage dice. Written with a bonus, as in 1d8+3, they take no ability modifier"),
  ),
  ranged: flag(false, "It uses Dex, and needs no one near"),
  finesse: flag(false, "It uses the better of Str and Dex"),
  plus: integer(0, -20, 20, "Magical bonus to a derived attack and damage bonus"),
  natural: flag(false, "Claws or fists: it cannot be disarmed"),
};

const statFields = {
  level: aka(["lvl"], integer(1, 0, 100, "Its level, or a monster's challenge rating; gives proficiency")),
  proficiency: aka(["proficiency bonus", "PB"], bonus("Its proficiency bonus")),
  ...byAbility((ability) =>
    aka([ABILITY_WORDS[ability]], labeled(labelFrom(ability), asScore(integer(10, 1, 100, ABILITY_WORDS[ability])))),
  ),
  ac: aka(
    ["armor class", "armour class", "ascending AC"],
    labeled("AC", withNote(integer(10, -100, 100, "Higher is better. When given, it is final, shield and all"))),
  ),
  shield: flag(false, "It carries a shield"),
  hp: withNote(hitPoints(10)),
  size: choice("medium", SIZES, "Size", { ...SIZE_LETTERS, ...FOUNDRY_SIZES }),
  attack_bonus: aka(
    ["to hit"],
    bonus("All that it adds to an attack roll; by default proficiency and the weapon's ability"),
  ),
  damage_bonus: bonus("All that it adds to its weapon's dice; by default the weapon's ability"),
  attacks: aka(["multiattack"], integer(1, 1, MOST_ATTACKS, "Attacks in one action")),
  other_attacks: otherAttacks,
  crit_range: integer(
    20,
    1,
    1000,
    "The lowest natural roll that is a critical hit; by default the attack die's highest",
  ),
  saves: {
    fields: byAbility((ability) =>
      aka([ABILITY_WORDS[ability]], bonus(`Added to ${ABILITY_WORDS[ability]} saves; by default the modifier alone`)),
    ),
  },
  athletics: bonus("Added to Athletics checks; by default the Str modifier"),
  acrobatics: bonus("Added to Acrobatics checks; by default the Dex modifier"),
  initiative: inFights(bonus("Added to initiative; by default the Dex modifier")),
  weapon: {
    fields: weaponFields,
    meaning: "What it attacks with",
    catalog: "weapons",
    defining: ["damage"],
    defaultEntry: "longsword",
    shortHeaders: [DAMAGE_HEADERS],
    standIns: (draft: Draft) =>
      draft.has("damage") ? [] : [`no damage is given, so it deals ${draft.usual("damage")}.`],
  },
};

export type Stats = Values<typeof statFields>;

export function weaponModifier(stats: Stats, core: Rules["core"]): number {
  const { ranged, finesse } = stats.weapon;
  return modifierOf(ranged ? stats.dex : finesse ? Math.max(stats.str, stats.dex) : stats.str, core);
}

export function usualDamageBonus(stats: Stats, core: Rules["core"], damage: Dice): number {
  return hasBonus(damage.term) ? 0 : weaponModifier(stats, core);
}

const derived: Record<string, Derivation<Stats, Rules>> = {
  proficiency: ({ level }, { core }) => proficiencyAt(level, core),
  attacks: ({ other_attacks }) => (other_attacks.list.length > 0 ? 1 + other_attacks.list.length : undefined),
  ac: (stats, { core }) => core.base_ac + modifierOf(stats.dex, core) + (stats.shield ? core.shield_ac : 0),
  attack_bonus: (stats, { core }) => stats.proficiency + weaponModifier(stats, core) + stats.weapon.plus,
  damage_bonus: (stats, { core }) => stats.weapon.plus + usualDamageBonus(stats, core, stats.weapon.damage),
  crit_range: (_, { core }) => core.attack_die.greatest,
  athletics: ({ str }, { core }) => modifierOf(str, core),
  acrobatics: ({ dex }, { core }) => modifierOf(dex, core),
  initiative: ({ dex }, { core }) => modifierOf(dex, core),
};
for (const ability of ABILITIES) derived[`saves.${ability}`] = (stats, { core }) => modifierOf(stats[ability], core);

const shorthands = {
  cr: shorthand(challengeRating, (rating, draft) => draft.set("level", Math.floor(rating))),
  damage: shorthand(aka(["dmg"], withAverage(damageField("1d8", "Sets weapon.damage"))), (rolled, draft) =>
    draft.set("weapon.damage", rolled.text),
  ),
  ...Object.fromEntries(
    ABILITIES.map((ability) => [
      `${ability}_save`,
      shorthand(aka([`${ABILITY_WORDS[ability]} save`], bonus(`Sets saves.${ability}`)), (value, draft) =>
        draft.set(`saves.${ability}`, value),
      ),
    ]),
  ),
};

export const creatureGroup: ListedGroup = {
  fields: statFields,
  shorthands,
  catalog: "creatures",
  derived,
  review: reviewCreature,
  reword: rewordCreature,
  standIns,
  shortHeaders: SHORT_HEADERS,
  lists: ACTION_LISTS,
};
