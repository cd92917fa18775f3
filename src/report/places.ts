import { groupBy } from "../study/lists.ts";
import type { AxisInfo, Row } from "../study/results.ts";

export function isNumeric({ values }: AxisInfo): boolean {
  return values.every((value) => typeof value === "number");
}

export function placeOf(axes: AxisInfo[], { cell }: Pick<Row, "cell">): string[] {
  return axes.map(({ key, label }) => `${label} ${cell[key]}`);
}

/** Such as " at Target Con 10, Actor level 3". */
export function atPlace(axes: AxisInfo[], row: Pick<Row, "cell">): string {
  return axes.length > 0 ? ` at ${placeOf(axes, row).join(", ")}` : "";
}

/** Such as "Hero level 1 to 3, 5 with Foe ogre". */
export function describeCells(axes: AxisInfo[], cells: readonly Pick<Row, "cell">[]): string {
  const [first, ...others] = axes;
  if (!first) return "";
  const values = isNumeric(first) ? first.values.toSorted((a, b) => Number(a) - Number(b)) : first.values;
  const runsOf = (group: readonly Pick<Row, "cell">[]) => {
    const held = values.map((value) => group.some(({ cell }) => cell[first.key] === value));
    if (held.every(Boolean) && others.length > 0) return "";
    const runs = values.flatMap((value, at) => {
      if (!held[at] || typeof value !== "number") return held[at] ? String(value) : [];
      const end = held.indexOf(false, at) < 0 ? held.length - 1 : held.indexOf(false, at) - 1;
      return held[at - 1] ? [] : end > at ? `${value} to ${values[end]}` : String(value);
    });
    return `${first.label} ${runs.join(", ")}`;
  };
  const byPlace = groupBy(cells, (each) => placeOf(others, each).join());
  return groupBy(byPlace, runsOf)
    .map((groups) => {
      const isEverywhere = groups.length === others.reduce((count, { values }) => count * values.length, 1);
      const places = isEverywhere
        ? ""
        : groups
            .map((group, index) =>
              index > 0 && others.length === 1
                ? group[0]!.cell[others[0]!.key]
                : placeOf(others, group[0]!).join(" and "),
            )
            .join(" or ");
      return [runsOf(groups[0]!), places].filter(Boolean).join(" with ");
    })
    .join(", and at ");
}
