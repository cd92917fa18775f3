import { plainDashes } from "../../dice/grammar.ts";
import { type Entries, entriesIn, picked, valuesIn } from "../../document/description.ts";
import { listOf, mapOf, readField, scalar } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { choice, decimal, diceField, type Field, flag, inFights, text, toNumber } from "../../document/field.ts";
import { at, InputError, type Origin } from "../../document/input-error.ts";
import { findName, labelFrom } from "../../formula/nearest.ts";
import { FIELD_KEYS } from "./rule-keys.ts";
import { wordsField } from "./words-field.ts";

const CHOICE_LIMIT = 21;
export const TEXT = text("", "Text");
export const YES_OR_NO = flag(false, "Yes or no");
const RESERVED = /^(and|or|not|true|false|if|use|d\d+|constructor|prototype)$/i;

/** A name that a formula can use. */
export function checkName(name: string, origin: Origin): string {
  const refusal = (problem: string) => new InputError(`"${name}" cannot be used in a formula; ${problem}`, origin);
  if (!/^[a-z][\w-]*$/i.test(name)) throw refusal("a name starts with a letter, and has only a to z, digits, _ and -");
  if (RESERVED.test(name) || name in {}) throw refusal("that word is reserved, so choose another name");
  return name;
}

/** Parameters or stats, each by its value alone or with `default` and more. A "=formula" is for the caller to derive. */
export function readFields(entry: Entry | undefined): {
  fields: Record<string, Field>;
  formulas: Map<string, Entry>;
  /** For those that change in a fight. */
  resets: Map<string, Entry>;
} {
  const resets = new Map<string, Entry>();
  const fields: Record<string, Field> = {};
  const formulas = new Map<string, Entry>();
  for (const [name, written] of entry ? mapOf(entry, "to_hit: -4") : []) {
    const twin = findName(checkName(name, written.origin), Object.keys(fields));
    if (twin) throw new InputError(`this name is too like "${twin}"; case and separators do not count`, written.origin);
    const keys = entriesIn(written, FIELD_KEYS, "default");
    if (!keys.default) throw new InputError('"default" is missing', written.origin);
    if (keys.resets) resets.set(name, keys.resets);
    const isFormula = /^\s*=/.test(String(keys.default.value));
    if (isFormula) formulas.set(name, keys.default);
    const { meaning, ruling, only_in_fights } = valuesIn(
      keys,
      picked(FIELD_KEYS, "meaning", "ruling", "only_in_fights"),
    );
    const field = { ...fieldLike(isFormula ? undefined : keys.default, keys, meaning ?? labelFrom(name)), ruling };
    fields[name] = only_in_fights ? inFights(field) : field;
  }
  return { fields, formulas, resets };
}

function fieldLike(initial: Entry | undefined, keys: Entries<typeof FIELD_KEYS>, meaning: string): Field {
  const choices = keys.choices && listOf(keys.choices).map((each) => readField(each, TEXT));
  if (choices && Array.isArray(initial?.value)) {
    const words = wordsField(choices, meaning);
    return { ...words, default: at(initial.origin, () => words.readEntry!(initial)) };
  }
  const raw = initial ? scalar(initial, "a number, dice, or true or false") : 0;
  const withDefault = (field: Field) => ({ ...field, default: initial ? readField(initial, field) : field.default });
  if (choices) return withDefault(choice("", choices, meaning));
  if (/^(true|false|yes|no)$/i.test(String(raw))) return withDefault(flag(false, meaning));
  if (Number.isNaN(toNumber(raw))) {
    if (/^[a-z][a-z_ -]+$/i.test(String(raw)))
      throw new InputError(`for a word, write { default: ${raw}, choices: [${raw}, …] }`, initial!.origin);
    if (/[a-z_]{3}/i.test(String(raw)) && !/d[\d%]/i.test(String(raw)))
      throw new InputError(
        `this is not a number or dice; for a stat that is a formula, write "=${raw}"`,
        initial!.origin,
      );
    return withDefault(diceField("1d6", meaning));
  }
  const { min: least, max: most } = valuesIn(keys, picked(FIELD_KEYS, "min", "max"));
  if (least > most) throw new InputError(`this is more than max, ${most}`, keys.min!.origin);
  const field = withDefault(decimal(0, least, most, meaning));
  return { ...field, isUsuallyWhole: [field.default, least, most].every(Number.isInteger) };
}

export function readParameters(entry: Entry | undefined): Record<string, Field> {
  const { fields, formulas, resets } = readFields(entry);
  const [reset] = resets.values();
  if (reset) throw new InputError("a parameter never changes in a fight; make this one of the stats", reset.origin);
  const [formula] = formulas.values();
  if (formula)
    throw new InputError('a parameter is a plain value; work out a formula with a "let" step', formula.origin);
  return fields;
}

/** Whole numbers that the user picks each time. */
export function readChoices(entry: Entry | undefined): Record<string, number[]> {
  const ranges = [...(entry ? mapOf(entry, "n: 1..5") : [])].map(([name, range]): [string, number[]] => {
    const [, least, most] =
      /^(-?\d{1,6}) ?\.\. ?(-?\d{1,6})$/.exec(plainDashes(String(range.value)).trim())?.map(Number) ?? [];
    if (least === undefined || most === undefined || least > most)
      throw new InputError("expected a range of whole numbers, such as 1..5", range.origin);
    if (findName(name, ["do", "target"]))
      throw new InputError(`a tactic's line already has a key "${name}"; choose another name`, range.origin);
    return [
      checkName(name, range.origin),
      Array.from({ length: Math.min(most - least, CHOICE_LIMIT) + 1 }, (_, i) => least + i),
    ];
  });
  if (ranges.reduce((ways, [, values]) => ways * values.length, 1) > CHOICE_LIMIT) {
    throw new InputError(`a maneuver is limited to ${CHOICE_LIMIT} ways to choose`, entry!.origin);
  }
  return Object.fromEntries(ranges);
}
