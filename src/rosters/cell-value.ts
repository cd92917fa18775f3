import type { Scalar } from "../document/entry.ts";
import { type Field, type Group, isGroup, toNumber } from "../document/field.ts";
import { at, type Origin, unlessBadInput, ValueError } from "../document/input-error.ts";
import type { Listed } from "../document/listed.ts";
import type { Column } from "./columns.ts";
import { JsonEntry } from "./json-entry.ts";
import { type Cell, isCell, textOf } from "./sheet.ts";

const RETYPE = "Format the column as text, and type the value again.";
const MONTH =
  "(jan|feb|f[eé]v|m[aä]r|mrz|apr|avr|abr|ma[iy]|jun|jul|jui|aug|ago|ao[uû]|sep|o[ck]t|nov|d[eé][cz]|dic|ene)\\p{L}{0,6}\\.?";
const DATES = [
  new RegExp(`^\\d{1,2}[-/. ]+${MONTH}([-/. ]+\\d{2,4})?$`, "iu"),
  new RegExp(`^${MONTH}[-/. ]+\\d{1,4}(,? \\d{4})?$`, "iu"),
  /^\d{1,2}([-/.])\d{1,2}\1(\d\d|\d{4})( [\d: APM]+)?$/,
  /^\d{4}([-/.])\d\d?\1\d\d?([ T][\d:.Z]+)?$/,
];
/** The day numbers that a spreadsheet gives to the years 2000 to 2049. */
const DAY_NUMBERS = [36_526, 54_788] as const;

export function dateProblem(shown: string): string {
  return `this is a date (${shown}), which a spreadsheet makes of values such as 3/2 and 2-8. ${RETYPE}`;
}

export function isBlank(cell: Cell | undefined): boolean {
  return /^([-−–—]*|n\/a)$/i.test(textOf(cell));
}

/** Gives an entry what a cell, or a part of a JSON file, has for one of its keys. */
export function putCell(listed: Listed, { key, declared }: Omit<Column, "index">, data: unknown, origin: Origin): void {
  if (!isCell(data)) listed.cells.set(key, new JsonEntry(data, origin));
  else if (isBlank(data)) {
    if (textOf(data)) listed.dashes.set(key, origin);
  } else if (!declared)
    listed.cells.set(key, { origin, value: [listed.text(key), textOf(data)].filter(Boolean).join(" ") });
  else listed.attempt(() => listed.cells.set(key, { origin, value: at(origin, () => statValue(data, declared)) }));
}

/** A stat's value as it would stand in YAML. It refuses what a spreadsheet has, or may have, changed. */
function statValue(cell: Cell, declared: Field | Group): Scalar {
  // A quote in front, or ="…", is how people keep a spreadsheet from changing a value.
  const text = textOf(cell).replace(/^'|^="(.*)"$/, "$1");
  if (typeof cell === "object" && cell && "problem" in cell) throw new ValueError(cell.problem);
  if (/^(#[\p{Lu}/0]+[!?]|#N\/A|#+|Err:\d+)$/u.test(text))
    throw new ValueError(`the spreadsheet has the error ${text} here`);
  if (isGroup(declared)) return text;
  if (DATES.some((date) => date.test(text)) || isDayNumber(text, declared)) throw new ValueError(dateProblem(text));
  if (typeof cell === "object" && cell) {
    const reading = (written: string) => unlessBadInput(() => String(declared.read(written)));
    const meant = reading(cell.formula);
    if (meant !== undefined && meant !== reading(text)) {
      throw new ValueError(`the spreadsheet worked out ${cell.formula} as ${text}. ${RETYPE}`);
    }
  }
  return typeof cell === "number" ? cell : text;
}

function isDayNumber(text: string, { range }: Field): boolean {
  const number = toNumber(text);
  return number >= DAY_NUMBERS[0] && number <= DAY_NUMBERS[1] && number > (range?.[1] ?? 0);
}
