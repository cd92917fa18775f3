import { LABEL, ROLL_AMID_TEXT } from "../dice/grammar.ts";

/** Dice in a formula are parsed as a call of this, with their text. */
export const ROLL = "$roll";

const TOKEN = new RegExp(`"[^"]*"|'[^']*'|(?<roll>${ROLL_AMID_TEXT})|(?<label>${LABEL})`, "gi");

/** Turns each roll into a call, and drops labels such as `[fire]`. */
export function markRolls(formula: string, isName: (name: string) => boolean): string {
  return formula.replace(TOKEN, (word, ...rest) => {
    const { roll, label } = rest.at(-1);
    if (label) return " ";
    return roll && !isName(word) ? `${ROLL}(${JSON.stringify(word.replace(/^\[\[|\]\]$/g, ""))})` : word;
  });
}

export function rollsIn(formula: string): { roll: string; after: string }[] {
  return [...formula.matchAll(TOKEN)].flatMap(({ 1: roll, index }) =>
    roll ? { roll, after: formula.slice(index + roll.length) } : [],
  );
}

/** For a formula that gives an amount, and asks nothing: there `2d6!>5` explodes on a 5 or a 6. */
export function asAmount(formula: string): string {
  if (/\b(if|and|or|not)\b|[?&|[{]/i.test(formula)) return formula;
  return formula.replace(/(?<![\w.])\d*d\d+![<>]=?\d+(?![\w.])/gi, (roll, at: number) =>
    formula[at - 1] === "(" && formula[at + roll.length] === ")" ? roll : `[[${roll}]]`,
  );
}

/** A warning, where a roll and the comparison after it are how Roll20 counts successes or explodes a die. */
export function comparisonDoubt(roll: string, after: string): string | undefined {
  const [, count = "", sides, modifiers = ""] = /^(\d*)d(\d+)(.*)$/i.exec(roll) ?? [];
  const [written, gap, sign = "", limit = ""] = /^(\s*)([<>]=?)\s*([\w.]+)/.exec(after) ?? [];
  if (!sides || !written || Number(limit) > Number(sides) || /k|d|c[sf]|f/i.test(modifiers)) return undefined;
  const isNumber = /^\d+$/.test(limit);
  const inclusive = `${sign[0]}=${isNumber ? limit : "N"}`;
  const warning = (meant: string) =>
    `in a formula, ${roll}${written} compares the sum of the dice, and gives 1 or 0. ${meant}. To keep the sum, write (${roll}) ${sign} ${limit}.`;
  if (!gap && isNumber && modifiers.endsWith("!"))
    return warning(`To explode on those faces, write ${roll.slice(0, -1)}x${inclusive}`);
  const isPool = Number(count) >= (!isNumber ? 4 : gap ? 3 : 2);
  return isPool ? warning(`${roll}cs${inclusive} counts successes`) : undefined;
}
