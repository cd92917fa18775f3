import type { DiceText } from "./dice-text.ts";
import { checkPool, select } from "./modifiers.ts";
import {
  diceIn,
  type Group,
  hasSeparateThrows,
  operation,
  type Pool,
  poolsAndBonus,
  type Span,
  type Term,
} from "./term.ts";

/** Reads what follows the braces. As in Roll20, around one roll it applies to each die, and around several to their totals. */
export function groupOf(text: DiceText, members: Term[], start: string): Term {
  const [only, other] = members;
  const parts = other ? undefined : poolsAndBonus(only!);
  const count = parts ? diceIn(only!) : members.length;
  const chosen: Pick<Group, "keep" | "tally"> = {};
  while (select(text, chosen, count));
  if (!chosen.keep && !chosen.tally) return members.reduce((a, b) => operation("+", a, b));
  const group: Group = { kind: "group", text: text.since(start), members, ...chosen };
  if (other) return group;
  if (!parts?.pools.length || parts.pools.some(({ keep, tally }) => tally || (keep && (chosen.keep || parts.pools[1]))))
    text.fail("braces around one roll keep or count its dice, so they can hold only plain dice and a bonus");
  return acrossDice(text, group, parts.pools, parts.bonus);
}

function acrossDice(text: DiceText, group: Group, pools: Pool[], bonus: number): Term {
  const { keep } = group;
  // The bonus goes on each die before it is counted.
  const lowered = (span: Span): Span => ({ low: span.low - bonus, high: span.high - bonus });
  const tally = group.tally && {
    success: lowered(group.tally.success),
    failure: group.tally.failure && lowered(group.tally.failure),
  };
  let term: Term;
  if (pools.length === 1) {
    term = { ...pools[0]!, text: group.text, keep: keep ?? pools[0]!.keep, tally };
    checkPool(text, term);
  } else {
    if (pools.some(hasSeparateThrows)) text.fail('among unlike dice, write "!!" to add up each die that explodes');
    const members = pools.flatMap((pool) => Array.from({ length: pool.count }, () => ({ ...pool, count: 1 })));
    term = { ...group, members, tally };
  }
  if (tally || bonus === 0) return term;
  const modifiers = group.text.slice(group.text.lastIndexOf("}"));
  const withoutBonus = { ...term, text: `{${pools.map((pool) => pool.text).join("+")}${modifiers}` };
  return operation(bonus > 0 ? "+" : "-", withoutBonus, { kind: "number", value: Math.abs(bonus) });
}
