import { looseName } from "./nearest.ts";
import type { Syntax } from "./parse-formula.ts";

const isRound = (syntax: Syntax) => syntax.kind === "name" && looseName(syntax.name) === "round";

/** The last round that a formula can tell from all later ones. */
export function lastRoundOf(syntax: Syntax): number {
  if (syntax.kind !== "call") return isRound(syntax) ? Number.POSITIVE_INFINITY : 0;
  const bound = syntax.operands.find((operand) => operand.kind === "literal");
  if (/^(<=?|>=?|[=!]=)$/.test(syntax.callee) && syntax.operands.some(isRound) && bound)
    return Math.max(0, Math.floor(Number(bound.value)) || 0);
  return Math.max(0, ...syntax.operands.map(lastRoundOf));
}
