import { DiceError, operate, type Pool, type Term } from "./term.ts";

/** Every possible total in ascending order, with its probability. */
export interface Distribution {
  values: number[];
  probabilities: number[];
  /** At most this much probability is missing, because an exploding die has no last total. */
  cutTail: number;
}

/** Far enough below a double's precision that the cut never shows in a mean. */
const EXPLOSION_TAIL = 1e-18;
const WORK_LIMIT = 4e8;
/** A hash map's update costs about this many array updates. */
const MAP_COST = 40;

/** Probabilities indexed by total. */
type Dense = Float64Array;
export type Spend = (work: number) => void;

/** Counts the work done on one expression, and refuses before the step that would pass the limit. */
export function workBudget(text: string): Spend {
  let work = 0;
  return (more) => {
    work += more;
    if (work > WORK_LIMIT) {
      throw new DiceError(
        `"${text}" has too many outcomes to work out exactly; the limit is ${WORK_LIMIT / 1e6} million steps`,
      );
    }
  };
}

export function distributionOf(term: Term, spend: Spend): Distribution {
  if (term.kind === "number") return { values: [term.value], probabilities: [1], cutTail: 0 };
  if (term.kind === "pool") return ofPool(term, spend);
  const left = distributionOf(term.left, spend);
  const right = distributionOf(term.right, spend);
  spend(left.values.length * right.values.length * MAP_COST);
  const totals = new Map<number, number>();
  left.values.forEach((a, i) => {
    right.values.forEach((b, j) => {
      const total = operate(term.operator, a, b);
      totals.set(total, (totals.get(total) ?? 0) + left.probabilities[i]! * right.probabilities[j]!);
    });
  });
  const values = [...totals.keys()].sort((a, b) => a - b);
  return { values, probabilities: values.map((value) => totals.get(value)!), cutTail: left.cutTail + right.cutTail };
}

function ofPool(pool: Pool, spend: Spend): Distribution {
  const faces = facesOf(pool);
  const { die, cut } = pool.explode ? exploded(faces, spend) : { die: faces, cut: 0 };
  const totals = pool.keep ? kept(die, pool.count, pool.keep, spend) : summed(die, pool.count, spend);
  const values = [...totals.keys()].filter((total) => totals[total]! > 0);
  return { values, probabilities: values.map((total) => totals[total]!), cutTail: cut * pool.count };
}

function facesOf({ sides, reroll }: Pool): Dense {
  const faces = new Float64Array(sides + 1).fill(1 / sides, 1);
  if (!reroll) return faces;
  const rerolled = reroll.high - reroll.low + 1;
  const fromSecondThrow = reroll.once ? rerolled / sides / sides : 0;
  faces.fill(reroll.once ? 1 / sides + fromSecondThrow : 1 / (sides - rerolled), 1);
  return faces.fill(fromSecondThrow, reroll.low, reroll.high + 1);
}

function exploded(faces: Dense, spend: Spend): { die: Dense; cut: number } {
  const sides = faces.length - 1;
  const die = [0];
  let reach = 1;
  for (; reach > EXPLOSION_TAIL; reach *= faces[sides]!) {
    spend(sides * MAP_COST);
    for (let face = 1; face < sides; face++) die.push(reach * faces[face]!);
    die.push(0);
  }
  return { die: Float64Array.from(die), cut: reach };
}

function summed(die: Dense, count: number, spend: Spend): Dense {
  spend((count * (count - 1) * die.length ** 2) / 2);
  let totals = die;
  for (let thrown = 1; thrown < count; thrown++) {
    const next = new Float64Array(totals.length + die.length - 1);
    for (let total = 0; total < totals.length; total++) {
      for (let face = 1; face < die.length; face++) next[total + face]! += totals[total]! * die[face]!;
    }
    totals = next;
  }
  return totals;
}

/** Deals out the faces from best to worst, asking each time how many of the remaining dice show this one. */
function kept(die: Dense, count: number, keep: NonNullable<Pool["keep"]>, spend: Spend): Dense {
  const faces = [...die.keys()].filter((face) => die[face]! > 0);
  if (keep.highest) faces.reverse();
  const size = keep.count * (die.length - 1) + 1;
  spend(faces.length * keep.count * (keep.count * size + count * MAP_COST));
  const blank = () => Array.from({ length: keep.count + 1 }, () => new Float64Array(size));
  let byDealt = blank();
  byDealt[0]![0] = 1;
  faces.forEach((face, position) => {
    const share = die[face]! / faces.slice(position).reduce((sum, later) => sum + die[later]!, 0);
    const next = blank();
    next[keep.count] = byDealt[keep.count]!;
    for (let dealt = 0; dealt < keep.count; dealt++) {
      const room = keep.count - dealt;
      const odds = cappedBinomial(count - dealt, share, room);
      for (let taken = 0; taken <= room; taken++) {
        const [from, to] = [byDealt[dealt]!, next[dealt + taken]!];
        for (let total = 0; total + taken * face < size; total++) {
          to[total + taken * face]! += from[total]! * odds[taken]!;
        }
      }
    }
    byDealt = next;
  });
  return byDealt[keep.count]!;
}

/** The odds of 0, 1, … successes, with everything from `cap` up in the last entry. */
function cappedBinomial(tries: number, chance: number, cap: number): Dense {
  const odds = new Float64Array(cap + 1);
  let ways = 1;
  for (let successes = 0; successes <= tries; successes++) {
    odds[Math.min(successes, cap)]! += ways * chance ** successes * (1 - chance) ** (tries - successes);
    ways *= (tries - successes) / (successes + 1);
  }
  return odds;
}
