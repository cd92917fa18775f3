/** A multiplier such as 1.15 has no exact binary form, so 100 × 1.15 falls a hair short of 115. */
export const ROUNDING_SLACK = 1e-9;

/** Below this, cutting off the fraction rounds down, and is quicker. */
export const SMALL = 2 ** 30;

export function roundDown(fraction: number): number {
  const eased = fraction + ROUNDING_SLACK;
  return eased >= 0 && eased < SMALL ? eased | 0 : Math.floor(eased) + 0;
}

export function roundUp(fraction: number): number {
  return (fraction | 0) === fraction ? fraction | 0 : Math.ceil(fraction - ROUNDING_SLACK) + 0;
}

/** The same value. V8 can hold a whole number as a double, and then does all that follows from it in doubles, which is slower. */
export function tidied<T>(value: T): T {
  return typeof value === "number" && Object.is(value | 0, value) ? ((value | 0) as T) : value;
}
