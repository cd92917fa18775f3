import { ValueError } from "../../../document/input-error.ts";
import { type FightSetup, NOBODY } from "../../../engine/battle.ts";
import { looseName } from "../../../formula/nearest.ts";
import type { Stats } from "../creature.ts";
import { Fighter } from "../fighter.ts";
import type { Rules } from "../parameters.ts";
import { HELPLESS, HIDDEN, MARKED, UNARMED } from "../statuses.ts";
import { Board } from "./board.ts";
import { gap, NOWHERE, spotAt } from "./bodies.ts";
import type { Grid } from "./grid.ts";
import { layGround, USUAL_GAP } from "./map.ts";
import { freeSquareNear, settle } from "./room.ts";
import type { FightSituation } from "./rules.ts";

/** Makes the fighters, and finds each its place on the ground. */
export function muster({ sides, creatures, situation }: FightSetup<Stats, FightSituation, Rules>): {
  fighters: Fighter[];
  grid: Grid;
} {
  const fighters = creatures.map(({ stats, rules, side }, index) => {
    const status =
      (stats.armed ? 0 : UNARMED) |
      (stats.hidden ? HIDDEN : 0) |
      (stats.helpless ? HELPLESS : 0) |
      (stats.marked ? MARKED : 0);
    return new Fighter(stats, rules, index, side, {
      status,
      statusTier: stats.status_tier,
      tempHp: stats.temp_hp,
      attackStage: stats.attack_stage,
      defenseStage: stats.defense_stage,
      speedStage: stats.speed_stage,
    });
  });
  for (const { stats } of creatures) {
    const needed = 1 + (stats.armed ? stats.weapon_hands : 0);
    if (stats.shield_evasion > 0 && needed > stats.hand_count)
      throw new ValueError(
        `a creature's shield and weapon take ${needed} hands, and it has ${stats.hand_count}; change its weapon_hands, hand_count or shield_evasion`,
      );
  }
  const mounts: number[] = [];
  for (const { stats, side } of creatures) {
    const isMount = (other: (typeof creatures)[number], index: number) =>
      other.side === side &&
      !other.stats.rides &&
      !mounts.includes(index) &&
      looseName(other.id) === looseName(stats.rides);
    mounts.push(stats.rides ? creatures.findIndex(isMount) : NOBODY);
    if (stats.rides && mounts.at(-1) === NOBODY)
      throw new ValueError(`${sides[side]} have no creature with the id "${stats.rides}" that is free to ride`);
  }

  if (creatures.some(({ stats }) => stats.rides && stats.at))
    throw new ValueError('a rider starts on its mount, so give "at" to the mount');
  const hasMap = situation.map.rows.length > 0;
  if (hasMap && situation.distance !== USUAL_GAP)
    throw new ValueError("a map says where the sides start, so leave out situation.distance and situation.adjacent");
  const onFoot = fighters.filter(({ stats }) => !stats.rides);
  const placed = onFoot.filter(({ stats }) => stats.at);
  if (!hasMap && placed.length > 0 && placed.length < onFoot.length)
    throw new ValueError('with no map, give "at" to every creature or to none');
  const { grid, starts, locate } = layGround(situation.map, situation.distance, fighters[0]!.core.diagonal_cost);
  const board = new Board(grid, fighters);
  for (const fighter of fighters) fighter.fellows = fighters;
  const put = ({ side, placement }: Fighter, wanted: number) => {
    placement.square = board.isTaken(wanted) ? freeSquareNear(board, wanted, side) : wanted;
    if (placement.square === NOWHERE) throw new ValueError("the map has too little room for these creatures");
  };
  for (const fighter of placed) put(fighter, locate(fighter.stats.at));
  const frontOf = (side: number) => placed.find((each) => each.side === side)?.placement.square ?? starts[side]![0];
  for (const fighter of placed) spreadOut(board, fighter, frontOf(1 - fighter.side));
  const unused = starts.map((squares) => [...squares]);
  const isUnderSomeone = (square: number) =>
    fighters.some(({ placement }) => placement.breadth > 1 && gap(square, 1, placement) === 0);
  for (const fighter of onFoot.filter(({ stats }) => !stats.at)) {
    const { side } = fighter;
    unused[side] = unused[side]!.filter((square) => !isUnderSomeone(square));
    const wanted = unused[side].shift() ?? starts[side]![0];
    if (wanted === undefined)
      throw new ValueError(
        `the map has no ${"AB"[side]} for ${sides[side]} to start on; draw one, or give each creature an "at"`,
      );
    put(fighter, wanted);
    spreadOut(board, fighter, frontOf(1 - side));
  }
  for (const { index, placement, core } of fighters) {
    const mount = mounts[index]!;
    const { square, breadth } = fighters[mount]?.placement ?? placement;
    Object.assign(placement.initial, { square, breadth, mount, interrupts: core.interrupts });
  }
  return { fighters, grid };
}

/** A wide creature fills squares around its own, away from the enemy. With too little room it is squeezed for the whole fight. */
function spreadOut(board: Board, fighter: Fighter, enemy: number | undefined): void {
  const { placement, ownBreadth: breadth } = fighter;
  if (breadth === 1) return;
  const cost = (square: number) => (enemy === undefined ? 0 : -gap(square, breadth, spotAt(enemy)));
  settle(board, spotAt(placement.square), { breadth, movers: [fighter], cost, within: fighter.stats.at ? 0 : 1 });
  fighter.ownBreadth = placement.breadth;
}
