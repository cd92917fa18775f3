import { at, InputError } from "../../document/input-error.ts";
import { type Battle, type Combatant, TARGETING } from "../../engine/battle.ts";
import { type Meter, WORKED_LATER } from "../../engine/metric.ts";
import { input, invoke, item, member, memberOf, type Operand, operation, ZERO } from "../../form/form.ts";
import { compileNumeric, linked } from "../../formula/compile-formula.ts";
import { findName, suggest } from "../../formula/nearest.ts";
import { type Ledger, UNTRACKED } from "../ledger.ts";
import type { Matchup, Tracked } from "../matchup.ts";
import type { Appeal } from "./aim.ts";
import { Choice } from "./choice.ts";
import type { MomentLine } from "./read-tactic.ts";
import { tacticScope } from "./tactic-scope.ts";

/** Readies a creature's lines for one battle. A fault in a formula is reported at its line. */
export function bindChoices(
  matchup: Matchup,
  battle: Battle,
  actor: Combatant,
  lines: readonly MomentLine[],
  ledger: Ledger,
): Choice[] {
  const { entrants, tracked } = matchup;
  return lines.map((line) => {
    const number = tracked.findIndex((each) => each.side === actor.side && each.action === line.action.id);
    const meters = number < 0 ? undefined : metersOf(matchup, number, ledger);
    const action = battle.bind(actor, line.action.id, line.options, line.isReaction, meters);
    const candidates = battle.fighters.filter(
      (each) => each !== actor && (each.side === actor.side) === (action.aims === "ally"),
    );
    const choice = new Choice(line, action, candidates, number < 0 ? UNTRACKED : 2 * number, ledger);
    const compile = (formula: string) => {
      const scope = tacticScope(matchup, battle, actor, choice);
      const evaluate = linked(at(line.origin, () => compileNumeric(formula, scope)));
      return /[/%]/.test(formula) ? () => at(line.origin, evaluate) : evaluate;
    };
    if (line.condition) choice.condition = compile(line.condition);

    const kind = line.target && findName(line.target, matchup.kinds);
    if (kind) choice.candidates = candidates.filter(({ index }) => entrants[index]!.kind === kind);
    choice.target = choice.candidates[0] ?? choice.target;
    const named = entrants.filter((each) => each.kind === kind);
    if (named.length > 0 && named.every(({ side }) => (side === actor.side) !== (action.aims === "ally"))) {
      throw new InputError(
        `this line is for ${action.aims === "ally" ? "an ally" : "an enemy"}, and ${kind} is not one`,
        line.origin,
      );
    }
    const policy = !line.target || kind ? entrants[actor.index]!.targeting : findName(line.target, TARGETING);
    if (!policy && /^[\w-]+$/.test(line.target!)) {
      throw new InputError(
        `there is no target "${line.target}". ${suggest(line.target!, new Set([...TARGETING, ...matchup.kinds]))}`,
        line.origin,
      );
    }
    const written = policy ? undefined : { appeal: compile(line.target!) };
    choice.appeal = written
      ? { of: () => invoke(member(written, "appeal")), isWritten: true }
      : appealBy(policy!, battle, actor, choice);
    return choice;
  });
}

/** For a tracked action's own metrics, and for a use that comes off only later. */
function metersOf({ tracked }: Matchup, number: number, ledger: Ledger): Record<string, Meter> {
  const namesOf = ({ metrics = {} }: Tracked) => Object.keys(metrics);
  const first = 2 * tracked.length + tracked.slice(0, number).flatMap(namesOf).length;
  const meterAt = (counter: number): Meter => ({ note: (amount) => ledger.add(counter, amount) });
  const own = namesOf(tracked[number]!).map((name, place) => [name, meterAt(first + place)]);
  return { ...Object.fromEntries(own), [WORKED_LATER]: meterAt(2 * number + 1) };
}

function appealBy(policy: string, battle: Battle, actor: Combatant, { candidates }: Choice): Appeal | undefined {
  const less = (a: Operand, b: Operand) => operation("subtract", a, b);
  if (policy === "weakest") return { of: (target) => less(memberOf(target, "wounds"), memberOf(target, "hp")) };
  if (policy === "strongest") return { of: (target) => less(memberOf(target, "hp"), memberOf(target, "wounds")) };
  if (policy === "nearest")
    return { of: (target) => less(ZERO, invoke(member(battle, "distance"), input(actor), target)) };
  if (policy === "first") return { of: () => ZERO };
  if (policy === "random") return undefined;
  // Spread: the nth of a side starts on the nth of the other, and works on from there.
  const start = battle.fighters.filter(({ side }) => side === actor.side).indexOf(actor) % candidates.length;
  const appeals = candidates.map((_, place) => 0 - ((place - start + candidates.length) % candidates.length));
  return { of: (_, place) => item(appeals, place) };
}
