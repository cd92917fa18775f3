import { PALETTE } from "./style.ts";

/** The color of each maneuver, by its id. */
export type Tints = Record<string, string>;

/** Gives each maneuver one color, unlike those that it shares a chart with as far as the palette allows. */
export function tintsFor(groups: string[][]): Tints {
  const tints = new Map<string, string>();
  const sizeOrder = (group: string[]) => (group.length > PALETTE.length ? 0 : group.length);
  for (const id of new Set(groups.toSorted((a, b) => sizeOrder(b) - sizeOrder(a)).flat())) {
    // A clash matters most in a small chart, whose lines share one panel.
    const clashes = (color: string) =>
      groups
        .filter((group) => group.includes(id))
        .reduce(
          (sum, group) => sum + group.filter((other) => tints.get(other) === color).length / group.length ** 2,
          0,
        );
    const uses = (color: string) => [...tints.values()].filter((used) => used === color).length;
    tints.set(id, PALETTE.toSorted((a, b) => clashes(a) - clashes(b) || uses(a) - uses(b))[0]!);
  }
  return Object.fromEntries(tints);
}

/** A maneuver that has no color yet gets one by its letters, so that it is the same in every chart. */
export function tintOf(tints: Tints, id: string): string {
  if (Object.hasOwn(tints, id)) return tints[id]!;
  return id === "fight"
    ? PALETTE[0]!
    : PALETTE[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % PALETTE.length]!;
}
