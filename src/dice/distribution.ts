import { addOdds, type Odds, oddsOfPool } from "./pool-odds.ts";
import { FUNCTIONS, type Group, type Keep, operate, scoreOf, type Term } from "./term.ts";
import { MAP_COST, type Spend } from "./work-budget.ts";

/** Every possible total in ascending order, with its probability. */
export interface Distribution {
  values: number[];
  probabilities: number[];
  /** At most this much probability is missing, because an exploding die has no last total. */
  cutTail: number;
}

/** Sorting and naming a set of kept totals costs about this many updates of a hash map. */
const HAND_COST = 10;

export function distributionOf(term: Term, spend: Spend): Distribution {
  if (term.kind === "number") return { values: [term.value], probabilities: [1], cutTail: 0 };
  if (term.kind === "group") return ofGroup(term, spend);
  if (term.kind === "function") return mapped(distributionOf(term.operand, spend), FUNCTIONS[term.name]);
  if (term.kind === "pool") {
    const { odds, cut } = oddsOfPool(term, spend);
    return inOrder(odds, cut);
  }
  const [left, right] = [distributionOf(term.left, spend), distributionOf(term.right, spend)];
  return combined(left, right, (a, b) => operate(term.operator, a, b), spend);
}

function inOrder(odds: Odds, cutTail: number): Distribution {
  const values = [...odds.keys()].sort((a, b) => a - b);
  return { values, probabilities: values.map((value) => odds.get(value)!), cutTail };
}

function mapped({ values, probabilities, cutTail }: Distribution, change: (total: number) => number): Distribution {
  const odds: Odds = new Map();
  for (const [index, value] of values.entries()) addOdds(odds, change(value), probabilities[index]!);
  return inOrder(odds, cutTail);
}

function combined(left: Distribution, right: Distribution, join: (a: number, b: number) => number, spend: Spend) {
  spend(left.values.length * right.values.length * MAP_COST);
  const odds: Odds = new Map();
  left.values.forEach((a, i) => {
    right.values.forEach((b, j) => {
      addOdds(odds, join(a, b), left.probabilities[i]! * right.probabilities[j]!);
    });
  });
  return inOrder(odds, left.cutTail + right.cutTail);
}

function ofGroup({ members, keep, tally }: Group, spend: Spend): Distribution {
  const parts = members.map((member) => distributionOf(member, spend));
  const score = (total: number) => scoreOf(tally, total);
  if (!keep) return parts.map((part) => mapped(part, score)).reduce((a, b) => combined(a, b, (x, y) => x + y, spend));
  const odds: Odds = new Map();
  for (const [hand, chance] of handsOf(parts, keep, spend)) {
    const total = totalsIn(hand).reduce((sum, each) => sum + score(each), 0);
    addOdds(odds, total, chance);
  }
  const cutTail = parts.reduce((sum, part) => sum + part.cutTail, 0);
  return inOrder(odds, cutTail);
}

/** The odds of each set of totals that can be kept, by those totals with commas between. */
function handsOf(parts: Distribution[], { count, highest }: Keep, spend: Spend): Map<string, number> {
  let hands = new Map([["", 1]]);
  for (const { values, probabilities } of parts) {
    spend(hands.size * values.length * HAND_COST * MAP_COST);
    const next = new Map<string, number>();
    for (const [hand, before] of hands) {
      const held = totalsIn(hand);
      values.forEach((value, index) => {
        const best = [...held, value].sort((a, b) => (highest ? b - a : a - b)).slice(0, count);
        addOdds(next, best.join(), before * probabilities[index]!);
      });
    }
    hands = next;
  }
  return hands;
}

function totalsIn(hand: string): number[] {
  return hand ? hand.split(",").map(Number) : [];
}
