import { plainDashes } from "../../dice/grammar.ts";
import type { Draft } from "../../document/draft.ts";
import { type Field, properFraction, refuse, toNumber } from "../../document/field.ts";
import { ValueError } from "../../document/input-error.ts";

/** From this plus up, the AD&D 2e table has a monster attack as one of more dice. */
const TELLING_PLUS = 3;

/** Exported, since the declarations of STAT_BLOCK must name it. */
export class HitDice {
  constructor(
    private readonly count: number,
    private readonly plus = 0,
    private readonly sides?: number,
  ) {}

  /** Gives level, and class and hp where they are not given. */
  describe(draft: Draft): void {
    const { count, plus, sides } = this;
    if (count < 1) draft.setUnlessGiven("level", 1);
    else draft.set("level", count);
    draft.setUnlessGiven("class", "monster");
    const isMonster = draft.given("class") === "monster";
    if (isMonster || sides) {
      const die = sides ?? "rules.core.monster_hit_die";
      draft.setUnlessGiven("hp", `=max(1, floor(${count < 1 ? count : "level"} * (${die} + 1) / 2) + ${plus})`);
    } else if ((plus !== 0 || count < 1) && !draft.has("hp")) {
      throw new ValueError(
        `"${this}" does not say which die a ${draft.given("class")} has. Give hp, or write it as 4d10+1.`,
      );
    }
    if (isMonster && !draft.has("thac0") && (count < 1 || plus < 0 || plus >= TELLING_PLUS)) {
      draft.assume(
        "level",
        "THAC0 follows whole hit dice, at least 1; a plus or a minus changes hp only. Give THAC0 to settle it.",
      );
    }
  }

  toString(): string {
    return `${this.count}${this.sides ? `d${this.sides}` : ""}${this.plus > 0 ? "+" : ""}${this.plus || ""}`;
  }
}

export const hitDice: Field<HitDice> = {
  meaning: "Sets level and, unless they are given, the class monster and hp as the dice's mean",
  expected: "hit dice such as 4, 4+1, 1-1, 1/2 or 4d8+1",
  aliases: ["HD"],
  default: new HitDice(1),
  read(raw) {
    // Asterisks count special abilities.
    const text = plainDashes(String(raw))
      .trim()
      .replace(/\*{1,9}$/, "");
    const number = properFraction(text) ?? toNumber(text);
    if (number > 0 && (number < 1 || Number.isInteger(number))) return new HitDice(number);
    const match = /^([1-9]\d{0,2})(?:\s*d\s*([1-9]\d{0,2}))?(?:\s*([+-])\s*(\d{1,4}))?$/i.exec(text);
    if (!match) return refuse(raw, this.expected);
    const [count, sides, size] = [Number(match[1]), Number(match[2]) || undefined, Number(match[4] ?? 0)];
    if (match[3] === "-" && !sides && size > 1 && size >= count) refuse(raw, this.expected, "Pick one from the range.");
    return new HitDice(count, match[3] === "-" ? -size : size, sides);
  },
};
