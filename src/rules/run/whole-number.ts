import { roundDown } from "../../dice/rounding.ts";

/** More than any hit points, and yet a thousand of these add up to what a state can hold. */
export const LARGEST = 2_000_000;

/** Rounded down, and cut short where it would wrap around. */
export function wholeNumber(value: number): number {
  return Math.max(-LARGEST, Math.min(LARGEST, roundDown(value))) | 0;
}

export function boundedDamage(amount: number): number {
  return Math.max(0, Math.min(LARGEST, amount));
}

export function wholeDamage(amount: number): number {
  const whole = roundDown(amount);
  return whole > 0 ? (whole < LARGEST ? whole | 0 : LARGEST) : 0;
}
