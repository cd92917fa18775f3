import { dice } from "../../dice/dice.ts";
import { plainDashes } from "../../dice/grammar.ts";
import { DiceError } from "../../dice/term.ts";
import { toNumber } from "../../document/field.ts";
import type { Item, Listed } from "../../document/listed.ts";
import { bareName } from "../../formula/nearest.ts";
import { MOST_ATTACKS } from "../damage-field.ts";
import { ABILITIES, modifierOf, proficiencyAt } from "./abilities.ts";
import { damageOfHit } from "./hit-words.ts";
import { OtherAttacks } from "./other-attacks.ts";
import { coreParameters, type Rules } from "./parameters.ts";
import { asFinal, challengeRating } from "./stat-block.ts";

/** What a map can draw from a file's list of actions, from the parts of a Multiattack, and from a character's classes. */
export const ACTION_LISTS = {
  actions: ["name", "text", "to_hit", "damage", "more_damage", "ability", "tags", "proficient", "hit_bonus", "plus"],
  multiattack: ["name", "count"],
  classes: ["level"],
};

/** A file's numbers were made under the published rules, whatever the house rules are. */
const PUBLISHED = Object.fromEntries(
  Object.entries(coreParameters).map(([name, field]) => [name, field.default]),
) as unknown as Rules["core"];

export const MISPRINT = "a printed average is not that of its dice, and the dice are played.";

const BODY_PARTS =
  /\b(bite|claw|slam|tail|fist|gore|hoo[fv]e?|horn|beak|talon|tentacle|sting(er)?|tusk|ram|pseudopod|pincer|touch|constrict|stomp|rake|unarmed|drain|natural)s?\b/i;

interface Attack {
  name: string;
  toHit: number;
  damage: string;
  isRanged: boolean;
  isNatural: boolean;
  /** What a hit does besides, which is not played. */
  leftOut: string[];
  /** The damage of other types, which is counted in. */
  added: string[];
}

/** Turns the actions that a map found into a weapon and other attacks. The rest are powers that are not played. */
export function rewordActions(listed: Listed): void {
  const levels = listed.lists.get("classes")?.map(({ level }) => toNumber(level?.[0] ?? 0)) ?? [];
  const level = levels.reduce((a, b) => a + b, 0);
  if (levels.length > 0 && !listed.cells.has("level")) listed.put("level", level);
  const actions = listed.lists.get("actions") ?? [];
  const attacks = actions.map((action) => {
    try {
      return attackOf(action, listed);
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      listed.note(
        "result",
        "",
        "an attack whose dice cannot be read is left out.",
        `${action.name?.[0]}: ${error.message}`,
      );
      return undefined;
    }
  });
  const hasOwn = ["damage", "weapon", "weapon.damage"].some((key) => listed.cells.has(key));
  const routine = hasOwn ? [] : routineOf(attacks, listed);
  const isPlayed = (name: string) => routine.some((attack) => attack.name === name);
  const names = actions.map(({ name }) => name?.[0] ?? "an action");
  const isMultiattack = (name: string) => /^multi-?attack/i.test(name);
  const all = [...names.filter((name) => !isPlayed(name)), ...listed.powers.splice(0)];
  listed.powers.push(...routine.flatMap(({ leftOut }) => leftOut), ...all.filter((name) => !isMultiattack(name)));
  if (all.some(isMultiattack) && !listed.lists.get("multiattack")?.length && !listed.cells.has("attacks"))
    listed.note(
      "result",
      "",
      "a Multiattack is given only in words, so it makes one attack. Give attacks or other_attacks.",
    );

  const [first, ...others] = routine;
  if (!first) return;
  const { origin } = listed;
  const weapon = Object.entries({ damage: first.damage, ranged: first.isRanged, natural: first.isNatural });
  listed.cells.set("weapon", { origin, value: new Map(weapon.map(([key, value]) => [key, { origin, value }])) });
  const putUnlessGiven = (key: string, value: string | number) => listed.cells.has(key) || listed.put(key, value);
  putUnlessGiven("attack_bonus", first.toHit);
  putUnlessGiven("attacks", routine.length);
  if (others.some(({ damage, toHit }) => damage !== first.damage || toHit !== first.toHit)) {
    const list = others.map(({ damage, toHit }) => ({ damage: dice(damage), toHit: toHit - first.toHit }));
    putUnlessGiven("other_attacks", String(new OtherAttacks(list)));
  }
  const added = [...new Set(routine.flatMap(({ name, added }) => added.map((more) => `${more} to ${name}`)))];
  if (added.length > 0)
    listed.note("aside", "", "damage has no types here, so that of a second type is added in.", added.join(", "));
}

/** The attacks of its Multiattack, or else its first attack. Whichever of them the file lists first leads. */
function routineOf(attacks: (Attack | undefined)[], listed: Listed): Attack[] {
  const singular = (name = "") => bareName(name.replace(/\(.*/, "")).replace(/s$/, "");
  const parts = (listed.lists.get("multiattack") ?? []).flatMap(({ name, count }, position) => {
    const attack = [attacks[position], ...attacks].find((each) => each && singular(each.name) === singular(name?.[0]));
    const times = toNumber(count?.[0] ?? 1);
    if (attack && !Number.isInteger(times))
      listed.note("result", "", "a number of attacks that varies is taken as 1. Give attacks.", count?.[0]);
    return attack
      ? new Array<Attack>(Number.isInteger(times) ? Math.max(0, Math.min(times, MOST_ATTACKS)) : 1).fill(attack)
      : [];
  });
  if (parts.length === 0) return attacks.filter((attack) => attack !== undefined).slice(0, 1);
  return parts.sort((a, b) => attacks.indexOf(a) - attacks.indexOf(b));
}

/** Data comes before words. Undefined for an action that is no attack, or deals no damage. */
function attackOf(action: Item, listed: Listed): Attack | undefined {
  const one = (key: string) => action[key]?.[0];
  const name = one("name") ?? "its attack";
  const words = plainDashes(one("text") ?? "").replace(/<[^<>]*>|[*_]/g, "");
  const tags = (action.tags ?? []).join(" ");
  const said = /\bHit:\s*(.*)/is.exec(words)?.[1];
  const hit = said === undefined ? undefined : damageOfHit(said);
  const main = action.damage?.length ? action.damage : hit?.main ? [hit.main] : [];
  // Where a save comes with the attack, the further dice may be behind it.
  const more = hit?.more ?? (/\bsave\b/.test(tags) ? [] : [...new Set(action.more_damage)]);
  const [, before, after] = /([+-]\s*\d+) to hit|attack roll:\s*([+-]\s*\d+)/i.exec(words) ?? [];
  const stated = one("to_hit") ?? (before ?? after)?.replace(/\s/g, "");
  if (main.length === 0 || (stated === undefined && !action.ability?.length && !tags)) return undefined;

  const isRanged = /^\s*ranged/i.test(words) || /\b(ranged|r[ws]ak|(simple|martial)R)\b/.test(tags);
  const scores = scoresOf(listed);
  const [str, dex] = [scores.str!, scores.dex!];
  // A melee weapon that is thrown still uses Str.
  const usual = /\bfin\b/.test(tags) ? Math.max(str, dex) : isRanged && !/\b(simple|martial)M\b/.test(tags) ? dex : str;
  const modifier = one("ability") === "none" ? 0 : (scores[one("ability") ?? ""] ?? usual);
  // The modifier counts once, though a map adds it to a formula that may have it.
  const filledIn = (formula: string) =>
    formula
      .replace(/@mod\b/, String(modifier))
      .replace(/@mod\b/g, "0")
      .replace(/\bPB\b/i, "@prof")
      .replace(/@abilities\.(\w+)\.mod|@(?:attributes\.)?(prof)\b/g, (word, ability, prof) =>
        String(scores[ability ?? prof] ?? word),
      );
  const [plus, hitBonus] = ["plus", "hit_bonus"].map((key) => dice(filledIn(one(key) ?? "0")).mean) as [number, number];
  const toHit =
    stated === undefined
      ? modifier + scores.prof! * (/^(0|false)$/.test(one("proficient") ?? "") ? 0 : 1) + plus + hitBonus
      : toNumber(stated);
  const isLeftOut = (action.more_damage ?? []).some(
    (each) => !more.includes(each) && !more.includes(each.replace(/\s/g, "")),
  );
  for (const printed of hit?.misprints ?? []) listed.note("result", "", MISPRINT, printed);
  return {
    name,
    toHit: Math.floor(toHit),
    damage: asFinal(dice(tidied([...main.map(filledIn), ...more.map(filledIn), String(plus)].join("+")))).text,
    isRanged,
    isNatural: BODY_PARTS.test(`${name} ${tags}`),
    leftOut: isLeftOut || hit?.doesMore ? [`the further effects of ${name}`] : [],
    added: more.filter((each) => /d/.test(each)),
  };
}

/** Its ability modifiers, and `prof`. */
function scoresOf(listed: Listed): Record<string, number> {
  const number = (key: string, usual: number) => {
    const value = toNumber(listed.text(key) ?? usual);
    return Number.isNaN(value) ? usual : value;
  };
  const rating = listed.text("cr");
  const level = rating === undefined || listed.unread("cr") ? number("level", 1) : challengeRating.read(rating);
  return {
    ...Object.fromEntries(ABILITIES.map((ability) => [ability, modifierOf(number(ability, 10), PUBLISHED)])),
    prof: number("proficiency", proficiencyAt(level, PUBLISHED)),
  };
}

/** A sum of plain dice and numbers with its like parts joined: 1d8+1d8+3+2 is 2d8+5. */
function tidied(sum: string): string {
  const parts = sum
    .replace(/\[[^\]]*\]|\s/g, "")
    .replace(/\+([+-])/g, "$1")
    .split(/(?=[+-])/);
  if (!parts.every((part) => /^(\+?\d*d\d+|[+-]?\d+)$/.test(part))) return sum.replace(/\+0$/, "");
  const counts = new Map<string, number>();
  let bonus = 0;
  for (const [count, sides] of parts.map((part) => part.split("d"))) {
    if (sides === undefined) bonus += Number(count);
    else counts.set(sides, (counts.get(sides) ?? 0) + Number(count!.replace("+", "") || 1));
  }
  const pools = [...counts].map(([sides, count]) => `${count}d${sides}`).join("+");
  return pools ? `${pools}${bonus < 0 ? "" : "+"}${bonus}` : String(Math.max(0, bonus));
}
