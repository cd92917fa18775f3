import { numberedOptions, valueAmidNotes } from "../../document/amid-notes.ts";
import type { Listed } from "../../document/listed.ts";
import { splitOutsideBrackets } from "../../formula/brackets.ts";
import { ATTACK_DAMAGE, MOST_ATTACKS } from "../damage-field.ts";

/** So many like attacks, as in `2 claws`, `2 × claw (1d3)`, `1d4 claw` or `1d6 (x6)`. */
interface Part {
  count: number;
  /** In the singular. Empty where it has none. */
  name: string;
  damage?: string;
  /** Its brackets hold words and no dice, as in `1 × gaze (petrify)`. */
  isSpecial?: boolean;
}

const singular = (words = "") =>
  (/\p{L}{3,}/u.exec(words)?.[0] ?? "").toLowerCase().replace(/(?<=ch|sh|ss|x)es$|s$/, "");
const total = (parts: Part[]) => parts.reduce((sum, { count }) => sum + count, 0);

/** Joins a stat block's words under Attacks and under Damage into a count and a routine. What it cannot join is left to be refused. */
export function rewordAttacks(listed: Listed): void {
  const [attacks, damage] = [listed.unread("attacks"), listed.text("damage")];
  const counted = attacks === undefined ? undefined : countedAttacks(attacks, listed);
  const isListed = damage !== undefined && (counted !== undefined || listed.unread("damage") !== undefined);
  const dealt = isListed ? listedDamages(damage, counted !== undefined) : undefined;
  const parts =
    counted && dealt
      ? paired(counted, dealt, listed)
      : damage === undefined
        ? counted && dealing(counted, listed)
        : dealt;
  if (counted) listed.readAs("attacks", total(parts ?? counted));
  if (!parts?.every((part) => part.damage) || total(parts) > MOST_ATTACKS) return;
  const routine = parts.flatMap((part) => new Array(part.count).fill(part.damage)).join("; ");
  if (listed.unread("damage") !== undefined) listed.setAside("damage", routine);
  listed.put("damage", routine, isListed ? "damage" : "attacks");
}

/** Without the attacks that deal no damage, which are powers. */
function dealing(counted: Part[], listed: Listed): Part[] {
  listed.powers.push(...counted.filter(({ isSpecial }) => isSpecial).map(({ name }) => name));
  const others = counted.filter(({ isSpecial }) => !isSpecial);
  return others.length > 0 ? others : [{ count: 1, name: "", damage: "0" }];
}

/** Each count with its damage: by name where the damages have names, and else by place. */
function paired(counted: Part[], dealt: Part[], listed: Listed): Part[] | undefined {
  const named = counted.map((part) => dealt.find(({ name }) => name === part.name));
  if (named.every((each) => each !== undefined)) {
    listed.powers.push(...dealt.filter((each) => !named.includes(each)).map(({ name }) => name || "a further damage"));
    return counted.map((part, place) => ({ ...part, damage: named[place]!.damage }));
  }
  if (named.some(Boolean) && dealt.length > 1) return undefined;
  if (dealt.length === 1 && dealt[0]!.count === 1) return [{ ...dealt[0]!, count: total(counted) }];
  if (total(dealt) === total(counted)) return dealt;
  const isOneEach = dealt.length === counted.length && total(dealt) === dealt.length;
  return isOneEach ? counted.map((part, place) => ({ ...part, damage: dealt[place]!.damage })) : undefined;
}

/** Of `2 claws, 1 bite or 1 breath`, the first option. Words after a plus, as in `1 bite + poison`, are a power. */
function countedAttacks(text: string, listed: Listed): Part[] | undefined {
  const [option = ""] = splitOutsideBrackets(text, /,?\s+or\s+/i);
  const [sure = "", ...added] = splitOutsideBrackets(option.replace(/^\[(.*)\]$/, "$1"), /\+(?=\s*\p{L}[^()]*$)/u);
  const pieces = splitOutsideBrackets(sure, /[/;,+&]|\sand\s/i);
  if (pieces.length === 1 && !/\d/.test(sure)) return undefined;
  const parts = pieces.map((piece): Part | undefined => {
    const [, count = 1, name, inside] =
      /^([1-9]\d?)?\s*(?:[x×]\s*)?(\p{L}[\p{L} '’-]*?)\s*(?:\((.*)\))?$/iu.exec(piece) ?? [];
    if (!name || /\b(per|each|every)\b/i.test(name)) return undefined;
    const damage = inside && valueAmidNotes(inside, ATTACK_DAMAGE);
    const isSpecial = inside !== undefined && !/\d|weapon/i.test(inside);
    return { count: Number(count), name: singular(name), damage, isSpecial };
  });
  if (!parts.every((part) => part !== undefined)) return undefined;
  listed.powers.push(...added);
  return parts;
}

function listedDamages(text: string, isCounted: boolean): Part[] | undefined {
  const [option, another] = numberedOptions(text);
  if (option === undefined || another !== undefined) return undefined;
  const [first = ""] = splitOutsideBrackets(option, /,(?=\s*\p{L}\D*$)/u);
  const pieces = splitOutsideBrackets(first, /[/;,]|\sand\s(?=\d)/i);
  // In "2d6/2" the stroke may divide.
  if (pieces.length === 2 && /^\d+$/.test(pieces[1]!) && first.includes("/")) return undefined;
  const parts = pieces.map((piece) => {
    const [, written = piece, before, after] = /^(.*?)\s*\(\s*(?:[x×]\s*(\d+)|(\d+)\s*[x×])\s*\)$/i.exec(piece) ?? [];
    const dice = isCounted ? written.replace(/\s+each$/i, "") : written;
    return { count: Number(before ?? after ?? 1), name: singular(dice), damage: valueAmidNotes(dice, ATTACK_DAMAGE) };
  });
  return parts.every(({ damage }) => damage) ? parts : undefined;
}
