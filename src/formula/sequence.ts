/** A piece of work, which returns true to end the whole of which it is a part. */
// biome-ignore lint/suspicious/noConfusingVoidType: most return nothing
export type Routine = () => boolean | void;

function nothing(): void {}

/**
 * Runs each in turn until one returns true, and returns whether one did. It has no loop, since the compiler can
 * inline a function that a closure holds, and not one that it takes from an array.
 */
export function inSequence(routines: readonly Routine[]): Routine {
  const [a = nothing, b = nothing, c = nothing, d = nothing, e = nothing, f = nothing] = routines;
  const { length } = routines;
  if (length <= 1) return a;
  if (length === 2) return () => a() === true || b() === true;
  if (length === 3) return () => a() === true || b() === true || c() === true;
  if (length === 4) return () => a() === true || b() === true || c() === true || d() === true;
  if (length <= 6)
    return () => a() === true || b() === true || c() === true || d() === true || e() === true || f() === true;
  const size = Math.max(6, Math.ceil(length / 4));
  const parts = Array.from({ length: Math.ceil(length / size) }, (_, nth) =>
    routines.slice(nth * size, (nth + 1) * size),
  );
  return inSequence(parts.map(inSequence));
}
