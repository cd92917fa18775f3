import { plainDiceText } from "../dice/dice.ts";
import { plainDashes } from "../dice/grammar.ts";
import { ValueError } from "./input-error.ts";

const SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 100];
const RANGE = /^(\d{1,4})\s*(?:-|to)\s*(\d{1,4})(?:\s*\+\s*(\d{1,4}))?$/i;

export function startsWithRange(text: string): boolean {
  return /^\d+\s*(-|to)\s*\d+(?!\d|\s*d)/i.test(plainDashes(text).trim());
}

/** Old stat blocks write 2d4 as 2-8, which as arithmetic would be a steady −6. Other text comes back as it is. */
export function rangeAsDice(written: string): string {
  if (!startsWithRange(written)) return written;
  const [, low, high, plus = 0] = RANGE.exec(plainDashes(written).trim()) ?? [];
  if (low === undefined) throw new ValueError(`cannot read "${written}" as one range. Write it as dice: 2-8 is 2d4.`);
  const readings = readingsOf(Number(low), Number(high), Number(plus));
  if (readings.length === 1) return readings[0]!;
  if (readings.length === 0) throw new ValueError(`no usual dice give the range "${written}". Write it as dice.`);
  throw new ValueError(`the range "${written}" can be ${readings.join(" or ")}, whose odds differ. Write the dice.`);
}

/** Like dice and a bonus. Stat blocks throw no pools of d2, and none of d3 with a bonus. */
function readingsOf(low: number, high: number, plus: number): string[] {
  return SIDES.flatMap((sides) => {
    const count = (high - low) / (sides - 1);
    const bonus = low - count;
    if (!Number.isInteger(count) || count < 1 || bonus < 0) return [];
    if (count > 1 && (sides === 2 || (sides === 3 && bonus > 0))) return [];
    return plainDiceText(count, sides, bonus + plus);
  });
}
