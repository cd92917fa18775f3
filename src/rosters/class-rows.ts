import { plainDashes } from "../dice/grammar.ts";
import { mapOf, readField } from "../document/document.ts";
import type { Entry } from "../document/entry.ts";
import { aka, type Field, integer, text } from "../document/field.ts";
import { describeOrigin, InputError } from "../document/input-error.ts";
import type { ClassTable } from "../engine/ruleset.ts";
import { findName, looseName } from "../formula/nearest.ts";
import type { Layout } from "./columns.ts";
import type { Found } from "./document-rows.ts";
import { tidy } from "./sheet.ts";
import type { Row } from "./table.ts";

const oneLevel = aka(["levels", "lvl"], integer(1, 0, 100, "The level from which a row holds"));

/** Printed tables write a run of levels as 1-3, and the last as 13+. */
export const LEVEL: Field<number> = {
  ...oneLevel,
  read: (raw) => oneLevel.read(plainDashes(String(raw)).replace(/^(\d+) ?(\+|- ?\d+)$/, "$1")),
};

export const USE = text("", "The class that it builds on");

export function classLayout({ byLevel, fixed }: ClassTable): Layout {
  return {
    nameWords: ["Class", "name", "class name"],
    group: { fields: { level: LEVEL, ...byLevel, ...fixed, use: USE } },
  };
}

/** Turns a row for each class and level into the form that classes have in YAML. */
export function classesOfRows(rows: Row[], { byLevel, fixed }: ClassTable): Map<string, Entry> {
  const classes = new Map<string, { name: string; entry: Entry; levels: Map<number, Entry> }>();
  let current = "";
  for (const { name, nameOrigin, read } of rows) {
    // The rows of a class build on each other, so none can be left out.
    const { origin, value: cells } = read().entry();
    // A class is often named on its first row only.
    current = name || current;
    if (!current) throw new InputError("the class is missing", nameOrigin);
    const id = looseName(current);
    if (!classes.has(id)) classes.set(id, { name: current, entry: { origin, value: new Map() }, levels: new Map() });
    const { entry, levels } = classes.get(id)!;
    const keys = mapOf(entry);
    const levelCell = cells.get("level");
    if (!levelCell) throw new InputError('this row needs a value under "Level"', origin);
    const level = readField(levelCell, LEVEL);
    const twin = levels.get(level);
    if (twin)
      throw new InputError(`${current} has level ${level} already at ${describeOrigin(twin.origin)}`, levelCell.origin);
    levels.set(level, levelCell);
    for (const [key, cell] of cells) {
      const earlier = keys.get(key);
      const field = key === "use" ? USE : fixed[key];
      if (byLevel[key]) {
        keys.set(key, earlier ?? { origin: cell.origin, value: new Map() });
        mapOf(keys.get(key)!).set(String(level), cell);
      } else if (field && earlier && readField(earlier, field) !== readField(cell, field)) {
        const other = `${describeOrigin(earlier.origin)} has ${earlier.value}`;
        throw new InputError(`a class has one ${key} for all levels, but ${other}`, cell.origin);
      } else if (field) {
        keys.set(key, earlier ?? cell);
      }
    }
  }
  return new Map([...classes.values()].map(({ name, entry }) => [name, entry]));
}

export function classesOfDocument(found: Found[]): Map<string, Entry> {
  const classes = new Map<string, Entry>();
  for (const { label, entry } of found) {
    if (entry.value === null) throw new InputError("this entry has no stats; indent them under its name", entry.origin);
    const keys = new Map(mapOf(entry, "thac0: 20"));
    const nameKey = label === undefined ? findName("name", [...keys.keys()]) : undefined;
    const name = tidy(label ?? (nameKey ? readField(keys.get(nameKey)!, USE) : ""));
    if (!name) throw new InputError("the name is missing", entry.origin);
    const earlier = classes.get(findName(name, [...classes.keys()]) ?? "");
    if (earlier) throw new InputError(`"${name}" is already at ${describeOrigin(earlier.origin)}`, entry.origin);
    keys.delete(nameKey ?? "");
    classes.set(name, { origin: entry.origin, value: keys });
  }
  return classes;
}
