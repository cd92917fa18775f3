/** A multiplier such as 1.15 has no exact binary form, so 100 × 1.15 falls a hair short of 115. */
export const ROUNDING_SLACK = 1e-9;

export function roundDown(fraction: number): number {
  return Math.floor(fraction + ROUNDING_SLACK) + 0;
}

export function roundUp(fraction: number): number {
  return Math.ceil(fraction - ROUNDING_SLACK) + 0;
}
