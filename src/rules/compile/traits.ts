import { findName } from "../../formula/nearest.ts";
import type { RollRule } from "../read/read-rolls.ts";
import { assignmentsOf, roleOf, type WrittenStep } from "../read/read-steps.ts";
import type { ManeuverRule, Rulebook } from "../read/rulebook.ts";
import { maneuverNamed, stepsReachedFrom } from "../read/step-walks.ts";

/** What tells whether a use of it has worked. Undefined where any use has, as for one that changes only its own stats. */
export function aimOf({ id, steps }: ManeuverRule, book: Rulebook): "condition" | "damage" | undefined {
  const reached = stepsReachedFrom(steps, book);
  const has = (...kinds: string[]) =>
    reached.some(({ kind }) => kinds.includes(kind) && book.rolls.every((roll) => roll.id !== kind));
  if (id === "attack" && has("damage") && !has("attack")) return "damage";
  if (has("apply", "remove", "heal", "move")) return "condition";
  if (has("attack", "damage")) return "damage";
  return statsChangedBy(reached, "target").length > 0 ? "condition" : undefined;
}

export function statsChangedBy(steps: readonly WrittenStep[], role: string): string[] {
  return namesChangedBy(steps).flatMap((name) => (name.startsWith(`${role}.`) ? name.slice(role.length + 1) : []));
}

function namesChangedBy(steps: readonly WrittenStep[]): string[] {
  return steps.flatMap((step) => (["set", "add"].includes(step.kind) ? assignmentsOf(step).map(([name]) => name) : []));
}

/** Whether a roll only works things out, up to its outcome. */
export function changesNothing({ steps }: RollRule, book: Rulebook): boolean {
  const reached = stepsReachedFrom(steps, book);
  const isUnheededRoll = (kind: string) =>
    book.rolls.some(({ id }) => id === kind) &&
    book.triggers.every(({ on }) => on.every((each) => !each.startsWith(`${kind}.`)));
  return (
    reached.every(({ kind }) => ["let", "set", "add", "if", "repeat", "stop"].includes(kind) || isUnheededRoll(kind)) &&
    namesChangedBy(reached).every((name) => !name.includes("."))
  );
}

/** In a game with no attack roll, what counts as an attack: the plain one, and any that is for damage or can deal some. */
export function strikesTarget({ id, steps, values }: ManeuverRule, book: Rulebook): boolean {
  return id === "attack" || values.purpose === "damage" || stepsReachedFrom(steps, book).some(damagesTarget);
}

/** One that only uses other attacks, or is offered in the course of one, is no further attack. */
export function isAttackItself(rule: ManeuverRule, book: Rulebook): boolean {
  const own = stepsReachedFrom(rule.steps, book, { followsUse: false });
  if (own.some(damagesTarget)) return true;
  const usesAttack = own.some(({ kind, value }) => kind === "use" && strikesTarget(maneuverNamed(value, book), book));
  return strikesTarget(rule, book) && !usesAttack && !rule.isOffered;
}

function damagesTarget({ kind, keys }: WrittenStep): boolean {
  return kind === "damage" && roleOf(keys.to, "target") === "target";
}

export function getsAway({ steps }: ManeuverRule, book: Rulebook): boolean {
  return stepsReachedFrom(steps, book).some(
    ({ kind, value, keys }) =>
      kind === "apply" && findName(String(value.value), ["fled"]) && roleOf(keys.to, "target") === "actor",
  );
}
