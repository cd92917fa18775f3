import { distributionOf, workBudget } from "./distribution.ts";
import { DiceError, type Operator, operate, type Pool, type Term } from "./term.ts";

const LARGEST_TOTAL = 1e9;

export type Ends = readonly [min: number, max: number];

/** The least and greatest total. Refuses dice that can divide by zero, or pass the limit on a total. */
export function checkedRange(whole: Term, text: string): Ends {
  const spend = workBudget(text);
  /** A quotient is greatest at the divisors nearest zero, which are the ends unless zero lies between them. */
  const divisorsOf = (term: Term, [min, max]: Ends): number[] => {
    const divisors = [min, max, ...(min < 0 && max > 0 ? distributionOf(term, spend).values : [])];
    if (divisors.includes(0)) throw new DiceError(`"${text}" can divide by zero`);
    return divisors.map((divisor) => Math.sign(divisor) * Math.min(Math.abs(divisor), Number.MAX_VALUE));
  };
  /** `unexploded` leaves explosions aside, or no exploding die would be within the limit. */
  const measure = (term: Term): { ends: Ends; unexploded: Ends } => {
    if (term.kind === "number") return { ends: [term.value, term.value], unexploded: [term.value, term.value] };
    if (term.kind === "pool") return { ends: endsOfPool(term), unexploded: endsOfPool({ ...term, explode: false }) };
    const [left, right] = [measure(term.left), measure(term.right)];
    const divisors = term.operator === "/" ? divisorsOf(term.right, right.ends) : undefined;
    const unexploded = extremes(term.operator, left.unexploded, divisors ?? right.unexploded);
    if (unexploded.some((total) => Math.abs(total) > LARGEST_TOTAL)) {
      throw new DiceError(`"${text}" can pass the limit of ${LARGEST_TOTAL} on a total`);
    }
    return { ends: extremes(term.operator, left.ends, divisors ?? right.ends), unexploded };
  };
  return measure(whole).ends;
}

function extremes(operator: Operator, left: Ends, right: readonly number[]): Ends {
  // No limit times zero is NaN, and stands for 0.
  const corners = left.flatMap((a) => right.map((b) => operate(operator, a, b) || 0));
  return [corners.reduce((a, b) => Math.min(a, b)), corners.reduce((a, b) => Math.max(a, b))];
}

function endsOfPool({ count, sides, reroll, explode, keep }: Pool): Ends {
  const barred = reroll?.once === false ? reroll : undefined;
  const lowest = barred?.low === 1 ? barred.high + 1 : 1;
  const highest = barred?.high === sides ? barred.low - 1 : sides;
  const counted = keep?.count ?? count;
  return [counted * lowest, explode && highest === sides ? Number.POSITIVE_INFINITY : counted * highest];
}
