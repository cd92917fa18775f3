import type { Group, Keep, Pool, Tally, Term } from "./term.ts";
import { explodesOn, FUNCTIONS, isAmong, operate, scoreOf, tallyOfDie, worthOf } from "./term.ts";

export interface DieSource {
  die(sides: number): number;
  /** Told each face as it reads, which for a Fate die is not what `die` gave. */
  saw?(face: number): void;
}

/** Throws the dice one by one, as a player would. */
export function throwTerm(term: Term, source: DieSource): number {
  if (term.kind === "number") return term.value;
  if (term.kind === "operation") {
    return operate(term.operator, throwTerm(term.left, source), throwTerm(term.right, source));
  }
  if (term.kind === "function") return FUNCTIONS[term.name](throwTerm(term.operand, source));
  if (term.kind === "group") return throwGroup(term, source);
  if (term.keep) return throwKept(term, term.keep, source);
  const tally = tallyOfDie(term);
  const isBare = !term.reroll && !term.explode && !term.bounds;
  let total = 0;
  for (let left = term.count; left > 0; left--)
    total += scoreOf(tally, isBare ? throwFace(term, source) : throwDie(term, source));
  return total;
}

function throwGroup({ members, keep, tally }: Group, source: DieSource): number {
  const totals = members.map((member) => throwTerm(member, source)).sort((a, b) => a - b);
  return sumOfKept(totals, totals.length, keep ?? { count: totals.length, highest: true }, tally);
}

/** Reused between throws, and grown as needed. */
const sorted: number[] = [];

function throwKept(pool: Pool, keep: Keep, source: DieSource): number {
  for (let thrown = 0; thrown < pool.count; thrown++) {
    const face = throwDie(pool, source);
    let at = thrown;
    for (; at > 0 && sorted[at - 1]! > face; at--) sorted[at] = sorted[at - 1]!;
    sorted[at] = face;
  }
  return sumOfKept(sorted, pool.count, keep, pool.tally);
}

function sumOfKept(ascending: number[], length: number, { count, highest }: Keep, tally: Tally | undefined): number {
  const first = highest ? length - count : 0;
  let total = 0;
  for (let at = first; at < first + count; at++) total += scoreOf(tally, ascending[at]!);
  return total;
}

function throwDie(pool: Pool, source: DieSource): number {
  const { reroll } = pool;
  let total = 0;
  for (let isFurther = false; ; isFurther = true) {
    let face = throwFace(pool, source);
    while (reroll && isAmong(reroll.faces, face)) {
      face = throwFace(pool, source);
      if (reroll.once) break;
    }
    total += worthOf(pool, face, isFurther);
    if (!explodesOn(pool, face, isFurther)) return total;
  }
}

function throwFace({ sides, isFate }: Pool, source: DieSource): number {
  const face = source.die(sides) - (isFate ? 2 : 0);
  source.saw?.(face);
  return face;
}
