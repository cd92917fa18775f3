import { Enumerator } from "../chance/enumerator.ts";
import type { Note } from "../document/listed.ts";
import { Resolver } from "../document/resolver.ts";
import type { Game } from "../engine/game.ts";
import { checkRolls } from "./check-rolls.ts";
import { termsOf } from "./compile/modifiers.ts";
import { triggersAt } from "./compile/triggers.ts";
import type { Creature } from "./dialect.ts";

const CHECKED_PATHS = 50_000;

/** Compiles every rule for two plain creatures, to find a fault even in one that no sim uses. Returns what gives any warnings. */
export function checkRulebook(game: Game): () => Note[] {
  const cell = new Resolver(game.schema, new Map());
  const [actor, target, situation, rules] = ["actor", "target", "situation", "rules"].map((key) => cell.values(key));
  const staged = game.loaded.stage({ actor, target, situation, rules }, new Enumerator(CHECKED_PATHS));
  const [first, second] = [staged.actor, staged.target] as [Creature, Creature];
  if (!first.extras) return () => [];
  const { referee } = first.extras;
  const { conditions, triggers } = referee.book;
  for (const key of new Set(conditions.flatMap(({ modifiers }) => Object.keys(modifiers)))) termsOf(key, first, second);
  referee.dialect.written?.check(first);
  const warnings = checkRolls(referee, first, second);
  for (const moment of new Set(triggers.flatMap(({ on }) => on))) triggersAt(moment, first, second, true);
  for (const { id, refusal } of game.ruleset.maneuvers)
    refusal?.(staged.world, first, second, (rules![id] ?? {}) as never);
  return warnings;
}
