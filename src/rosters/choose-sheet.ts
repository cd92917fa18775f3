import { InputError, type Origin } from "../engine/input-error.ts";
import { findName, suggest } from "../formula/nearest.ts";
import { type Sheet, textOf } from "./sheet.ts";

/** The sheet that was asked for, or else the one named for what is wanted, or else the only one in use. */
export function chooseSheet(
  sheets: Sheet[],
  { file, sheet: asked }: { file: string; sheet?: string },
  usualNames: readonly string[],
  origin: Origin,
): Sheet {
  if (asked !== undefined) {
    const names = sheets.flatMap(({ name }) => name ?? []);
    const found = findName(asked, names);
    if (found !== undefined) return sheets.find(({ name }) => name === found)!;
    throw new InputError(`${file} has no sheet "${asked}". ${suggest(asked, names) || "It is no workbook."}`, origin);
  }
  const inUse = sheets.filter(({ rows }) => rows.some((row) => row.some((cell) => textOf(cell))));
  if (inUse.length === 0) throw new InputError("this file is empty", { file });
  const named = inUse.filter(({ name = "" }) => findName(name, usualNames));
  const [only, other] = named.length > 0 ? named : inUse;
  if (!other) return only!;
  const names = inUse.map(({ name }) => name).join(", ");
  throw new InputError(`${file} has several sheets: ${names}. Pick one, as in "${file}#${only!.name}".`, origin);
}
