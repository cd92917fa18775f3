import { declareState, whole } from "../../../engine/state.ts";
import {
  type Body,
  COMPASS,
  meeting,
  NOWHERE,
  placesAround,
  STRIDE,
  span,
  squareAt,
  squaresOf,
  xOf,
  yOf,
} from "./bodies.ts";

/** Kinds of square, in order of how much they get in the way. */
export const OPEN = 0;
export const COVER = 1;
export const SLOW = 2;
export const OBJECT = 3;
export const WALL = 4;

export const UNREACHABLE = 30_000;
/** More than any body is wide. */
export const BREADTHS = 16;

/** `slack` tips a half one way or the other, alike on both sides of zero. */
function rounded(offset: number, slack: number): number {
  return (offset < 0 ? -(0.5 + slack - offset) : 0.5 + slack + offset) | 0;
}

const State = declareState({
  /** A bit for each object that a charge has destroyed. */
  broken: whole("fight"),
});

/** The ground: what is on each square, and the lines and paths across it. */
export class Grid extends State {
  private readonly objects: number[];
  private readonly fields = new Map<number, Int16Array>();

  constructor(
    private readonly terrain: Uint8Array,
    private readonly diagonalCost: number,
    readonly isBare: boolean,
  ) {
    super();
    this.objects = isBare ? [] : [...terrain.keys()].filter((square) => terrain[square] === OBJECT);
  }

  /** Under a wide body, whatever is most in the way. */
  at(square: number, breadth = 1): number {
    if (breadth > 1) return this.under(square, breadth);
    const kind = this.terrain[square] ?? WALL;
    return kind === OBJECT && this.broken & (1 << this.objects.indexOf(square)) ? OPEN : kind;
  }

  isPassable(square: number, breadth = 1): boolean {
    return this.at(square, breadth) < OBJECT;
  }

  /** No one slips between two walls that meet at a corner. */
  canStep(from: number, to: number, breadth = 1): boolean {
    if (!this.isPassable(to, breadth)) return false;
    return (
      this.isBare ||
      this.isPassable(squareAt(xOf(from), yOf(to)), breadth) ||
      this.isPassable(squareAt(xOf(to), yOf(from)), breadth)
    );
  }

  cost(from: number, to: number, breadth = 1): number {
    const meters = xOf(from) !== xOf(to) && yOf(from) !== yOf(to) ? this.diagonalCost : 1;
    return !this.isBare && this.at(to, breadth) === SLOW ? 2 * meters : meters;
  }

  /** Under a wide body, only the first object. */
  destroy(square: number, breadth = 1): void {
    const object = squaresOf({ square, breadth }).find((each) => this.at(each) === OBJECT)!;
    this.broken |= 1 << this.objects.indexOf(object);
  }

  /** The nth square along the line. Where it runs between two, the clearer of them. */
  along(from: number, to: number, n: number, breadth = 1): number {
    const share = n / span(from, to);
    const dx = (xOf(to) - xOf(from)) * share;
    const dy = (yOf(to) - yOf(from)) * share;
    const near = from + squareAt(rounded(dx, -1e-9), rounded(dy, -1e-9));
    const far = from + squareAt(rounded(dx, 1e-9), rounded(dy, 1e-9));
    return this.at(far, breadth) < this.at(near, breadth) ? far : near;
  }

  /** Some line between their squares meets no wall. */
  isInSight(from: Body, to: Body): boolean {
    return this.isBare || !everyLine(from, to, (a, b) => this.crosses(a, b, WALL));
  }

  /** No line between their squares is clear, so a wide body needs wide cover. */
  isCovered(from: Body, target: Body): boolean {
    const isScreened = (a: number, b: number) =>
      this.at(b) === COVER || this.crosses(a, b, COVER) || this.crosses(a, b, OBJECT) || this.crosses(a, b, WALL);
    return !this.isBare && everyLine(from, target, isScreened);
  }

  /** Whether any square strictly between the two is of this kind. */
  private crosses(from: number, to: number, kind: number): boolean {
    for (let n = span(from, to) - 1; n > 0; n--) if (this.at(this.along(from, to, n)) === kind) return true;
    return false;
  }

  /** Meters of walking, with no creature in the way. */
  walk(from: number, breadth: number, goal: Body): number {
    if (this.isBare) {
      const to = meeting(from, breadth, goal);
      const dx = Math.abs(xOf(from) - xOf(to));
      const dy = Math.abs(yOf(from) - yOf(to));
      return Math.max(dx, dy) + (this.diagonalCost - 1) * Math.min(dx, dy);
    }
    const key = ((this.broken * STRIDE * STRIDE + goal.square) * BREADTHS + goal.breadth) * BREADTHS + breadth;
    if (!this.fields.has(key)) this.fields.set(key, this.flood(goal, breadth));
    return this.fields.get(key)![from]!;
  }

  /** Meters from every square to the goal, around the blocked ones. It may stop once it has passed `until`. */
  flood(goal: Body, breadth: number, blocked?: ReadonlySet<number>, until = NOWHERE): Int16Array {
    const meters = new Int16Array(this.terrain.length).fill(UNREACHABLE);
    const byMeters: number[][] = [placesAround(goal, breadth, 0)];
    for (const square of byMeters[0]!) meters[square] = 0;
    for (let reached = 0; reached < byMeters.length && !(reached > meters[until]!); reached++) {
      for (const square of byMeters[reached] ?? []) {
        if (meters[square]! < reached) continue;
        for (const step of COMPASS) {
          const next = square + step;
          const total = reached + this.cost(next, square, breadth);
          if (!(total < meters[next]!) || !this.canStep(square, next, breadth) || blocked?.has(next)) continue;
          meters[next] = total;
          byMeters[total] ??= [];
          byMeters[total].push(next);
        }
      }
    }
    return meters;
  }

  private under(square: number, breadth: number): number {
    let kind = OPEN;
    for (let y = 0; y < breadth; y++)
      for (let x = 0; x < breadth; x++) kind = Math.max(kind, this.at(square + squareAt(x, y)));
    return kind;
  }
}

function everyLine(from: Body, to: Body, holds: (a: number, b: number) => boolean): boolean {
  if (from.breadth + to.breadth === 2) return holds(from.square, to.square);
  const ends = squaresOf(to);
  return squaresOf(from).every((a) => ends.every((b) => holds(a, b)));
}
