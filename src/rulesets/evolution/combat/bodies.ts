/** A square is y × STRIDE + x, counted from 1, so that a ring of walls surrounds the map. */
export const STRIDE = 128;
export const LARGEST_SIDE = STRIDE - 2;
export const NOWHERE = -1;

/** The eight ways to step. The second side tries them turned half round, so that neither is favored on a tie. */
export const COMPASS = [1, STRIDE + 1, -STRIDE + 1, STRIDE, -STRIDE, STRIDE - 1, -STRIDE - 1, -1];
export const STEPS: readonly (readonly number[])[] = [COMPASS, COMPASS.map((step) => -step)];

export const squareAt = (x: number, y: number) => y * STRIDE + x;
export const xOf = (square: number) => square & (STRIDE - 1);
export const yOf = (square: number) => square >> 7;

/** The squares that something fills: so many each way, from its top left one. */
export interface Body {
  readonly square: number;
  readonly breadth: number;
}

export const spotAt = (square: number): Body => ({ square, breadth: 1 });

/** In meters, for reach and range: a diagonal neighbor is adjacent. */
export function span(a: number, b: number): number {
  const across = sizeOf(xOf(a) - xOf(b));
  const excess = (sizeOf(yOf(a) - yOf(b)) - across) | 0;
  return (across + (excess & ~(excess >> 31))) | 0;
}

/** `Math.abs` and `Math.max` would branch, on what the processor cannot foresee. */
function sizeOf(offset: number): number {
  return ((offset ^ (offset >> 31)) - (offset >> 31)) | 0;
}

export function crowSquared(a: number, b: number): number {
  const across = xOf(a) - xOf(b);
  const down = yOf(a) - yOf(b);
  return across * across + down * down;
}

/** Where a body at `from` would stand once it had gone straight to `other`, and just overlapped it. */
export function meeting(from: number, breadth: number, other: Body): number {
  if (breadth + other.breadth === 2) return other.square;
  const x = Math.max(xOf(other.square) - breadth + 1, Math.min(xOf(other.square) + other.breadth - 1, xOf(from)));
  const y = Math.max(yOf(other.square) - breadth + 1, Math.min(yOf(other.square) + other.breadth - 1, yOf(from)));
  return squareAt(x, y);
}

/** Meters between the nearest squares of two bodies; 0 where they overlap. */
export function gap(from: number, breadth: number, other: Body): number {
  return span(from, meeting(from, breadth, other));
}

/** Every place on the map at which a body of this breadth is just so far from another, in reading order. */
export function placesAround(other: Body, breadth: number, meters: number): number[] {
  const places: number[] = [];
  const first = (start: number) => Math.max(1, start - breadth + 1 - meters);
  const last = (start: number) => Math.min(LARGEST_SIDE, start + other.breadth - 1 + meters);
  for (let y = first(yOf(other.square)); y <= last(yOf(other.square)); y++)
    for (let x = first(xOf(other.square)); x <= last(xOf(other.square)); x++)
      if (gap(squareAt(x, y), breadth, other) === meters) places.push(squareAt(x, y));
  return places;
}

export function squaresOf(body: Body): number[] {
  return body.breadth === 1 ? [body.square] : placesAround(body, 1, 0);
}

/** The one step that leads from a body toward another. */
export function stepBetween({ square, breadth }: Body, other: Body): number {
  const to = meeting(square, breadth, other);
  return squareAt(Math.sign(xOf(to) - xOf(square)), Math.sign(yOf(to) - yOf(square)));
}

/** Where a body of this breadth would start from, to leave another by this step. The sides round opposite ways. */
export function edgeOf(body: Body, step: number, breadth: number, side: number): number {
  const down = Math.round(step / STRIDE);
  const offset = (way: number) =>
    way > 0 ? body.breadth - 1 : way < 0 ? 1 - breadth : side * (body.breadth - breadth);
  return body.square + squareAt(offset(step - down * STRIDE), offset(down));
}
