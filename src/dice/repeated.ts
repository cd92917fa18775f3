import { Dice, dice, plainDiceText } from "./dice.ts";
import { checkCount } from "./parse-dice.ts";
import { hasBonus, operation, poolsOf, type Term } from "./term.ts";

const known = new WeakMap<Dice, Dice[]>();

/** The dice thrown so many times, and any bonus once, as for a critical hit. */
export function repeated(usual: Dice, times: number): Dice {
  if (!known.has(usual)) known.set(usual, []);
  const byTimes = known.get(usual)!;
  byTimes[times] ??= throwing(usual, times);
  return byTimes[times];
}

function throwing(usual: Dice, times: number): Dice {
  const { count, sides, bonus, subtracted } = usual;
  if (sides > 0 && count > 0 && subtracted === 0) return dice(plainDiceText(count * times, sides, bonus));
  const term = again(usual.term, times);
  checkCount(textOf(term), count * times);
  return new Dice(textOf(term), { term, doubts: [], readings: [] });
}

const hasDice = (term: Term) => poolsOf(term).length > 0;

/** Sums, and what only scales or rounds a roll, stay as they are. Anything else is one roll, and is made again whole. */
function again(term: Term, times: number): Term {
  if (!hasDice(term)) return term;
  if (term.kind === "function" && term.name !== "abs") return { ...term, operand: again(term.operand, times) };
  if (term.kind === "operation") {
    const { operator, left, right } = term;
    const isScaled = "*/÷".includes(operator) && (!hasDice(right) || (operator === "*" && !hasDice(left)));
    // In max(1, 1d4-2) the floor is on the damage with its bonus, and so on that of the critical hit too.
    const isBounded = /^m/.test(operator) && [left, right].some((side) => !hasDice(side)) && hasBonus(term);
    if (isScaled || isBounded || "+-".includes(operator))
      return operation(operator, again(left, times), again(right, times));
  }
  const further = withoutBonus(term);
  return Array.from({ length: times - 1 }).reduce<Term>((sum) => operation("+", sum, further), term);
}

function withoutBonus(term: Term): Term {
  if (term.kind === "function") return { ...term, operand: withoutBonus(term.operand) };
  if (term.kind === "group" && !term.tally && term.members.some(({ kind }) => kind === "operation")) {
    const members = term.members.map(withoutBonus);
    const modifiers = term.text.slice(term.text.lastIndexOf("}"));
    return { ...term, members, text: `{${members.map(textOf).join(",")}${modifiers}` };
  }
  if (term.kind !== "operation" || !hasDice(term)) return term;
  const [left, right] = [withoutBonus(term.left), withoutBonus(term.right)];
  if ("+-".includes(term.operator) && !hasDice(right)) return left;
  if ("+-".includes(term.operator) && !hasDice(left))
    return term.operator === "+" ? right : operation("-", { kind: "number", value: 0 }, right);
  return operation(term.operator, left, right);
}

function textOf(term: Term): string {
  if (term.kind === "number") return String(term.value);
  if (term.kind === "function") return `${term.name}(${textOf(term.operand)})`;
  if (term.kind !== "operation") return term.text;
  const { operator, left, right } = term;
  if (operator === "max" || operator === "min") return `${operator}(${textOf(left)},${textOf(right)})`;
  const operand = (side: Term) => {
    const isLoose = side.kind === "operation" && side.operator.length === 1;
    return isLoose && operator !== "+" && !(operator === "-" && side === left) ? `(${textOf(side)})` : textOf(side);
  };
  return `${operand(left)}${operator === "÷" ? "/" : operator}${operand(right)}`;
}
