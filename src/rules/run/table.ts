import type { Maneuver } from "../../engine/maneuver.ts";
import type { Vocabulary } from "../compile/vocabulary.ts";
import type { Arena, Creature, Dialect } from "../dialect.ts";
import { ENDINGS } from "../read/rule-keys.ts";
import type { Rulebook } from "../read/rulebook.ts";
import { MOMENTS, type Moment } from "./blow.ts";

/** Something that conditions can add to, such as `to_hit`. */
export interface Modifier {
  key: string;
  number: number;
  /** A bit for each condition that has it. */
  bits: number;
}

/** A rulebook, made ready for one game. */
export class Table {
  /** By ending, a bit for each condition that it ends. */
  readonly endedBy: Record<keyof typeof ENDINGS, number>;
  readonly moments: readonly Moment[];
  /** By the number of a moment: whether any trigger is for it. */
  readonly isHeeded: readonly boolean[];
  private readonly modifiers = new Map<string, Modifier>();
  /** Those that are asked for in every attack or turn. */
  readonly usual = {
    toHit: this.modifier("to_hit"),
    defense: this.modifier("defense"),
    damage: this.modifier("damage"),
    advantage: this.modifier("advantage"),
    disadvantage: this.modifier("disadvantage"),
    grantsAdvantage: this.modifier("grants_advantage"),
    grantsDisadvantage: this.modifier("grants_disadvantage"),
    cannotAct: this.modifier("cannot_act"),
    held: this.modifier("held"),
  };

  constructor(
    readonly book: Rulebook,
    readonly dialect: Dialect,
    readonly vocabulary: Vocabulary,
    /** The book's own, ready to play. */
    readonly maneuvers: readonly Maneuver<Arena, Creature>[],
  ) {
    const heeded = book.triggers.flatMap(({ on }) => on);
    this.moments = [...new Set([...MOMENTS, ...heeded])];
    this.isHeeded = this.moments.map((moment) => heeded.includes(moment));
    this.endedBy = Object.fromEntries(Object.keys(ENDINGS).map((ending) => [ending, 0])) as Table["endedBy"];
    book.conditions.forEach(({ until, modifiers }, condition) => {
      for (const ending of until) this.endedBy[ending] |= 1 << condition;
      for (const key of Object.keys(modifiers)) this.modifier(key).bits |= 1 << condition;
    });
  }

  modifier(key: string): Modifier {
    const { modifiers } = this;
    return modifiers.get(key) ?? modifiers.set(key, { key, number: modifiers.size, bits: 0 }).get(key)!;
  }
}
