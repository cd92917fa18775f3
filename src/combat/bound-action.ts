import type { Fields, Values } from "../document/field.ts";
import type { Action, ActionInfo, InFight } from "../engine/battle.ts";
import { metersFor } from "../engine/experiment.ts";
import type { Maneuver, Outcome } from "../engine/maneuver.ts";
import { type Meter, UNREAD } from "../engine/metric.ts";

import type { Operand, Worked } from "../form/form.ts";

/** All that the core reads of how an action fits a turn. A game adds its own. */
export interface Fit {
  /** The openings that must all be there. */
  needs: number;
  /** `any` is for one that is used on no one, and `ally` for one that helps. Other words are the game's own. */
  reach: string;
  reachesFallen?: boolean;
}

/** Something to do in a fight that is no maneuver. */
export interface PlainMove<Battle, Fighter, Usage> extends ActionInfo {
  /** A function where its cost is a parameter, which it finds among the actor's rules. */
  usage: Usage | ((actor: Fighter) => Usage);
  refusal?(battle: Battle, actor: Fighter, target: Fighter): string | undefined;
  perform(battle: Battle, actor: Fighter, target: Fighter): Outcome;
}

export type Playable<Usage> =
  (Maneuver<never, never> & { inFight?: InFight<never, Usage> }) | PlainMove<never, never, Usage>;

/** A maneuver or a plain move, made ready for one creature. */
export class BoundAction<Fighter, GameFit extends Fit, Options> implements Action {
  readonly id: string;
  readonly name: string;
  readonly needs: number;
  readonly aims: Action["aims"];
  readonly reachesFallen: boolean;
  readonly meters: Record<string, Meter>;
  readonly perform: Rule<Fighter, Outcome>;
  readonly refusal: Rule<Fighter, string | undefined> | undefined;
  /** For a rule that is in the form. */
  readonly lowerUse: ((target: Operand) => Worked) | undefined;

  constructor(
    playable: Playable<unknown>,
    actor: Fighter,
    readonly fit: GameFit,
    readonly parameters: Values<Fields>,
    /** What a line of a tactic has picked for this use of it. */
    readonly options: Options,
    meters: Action["meters"] = {},
  ) {
    this.id = playable.id;
    this.name = playable.name ?? playable.id;
    this.needs = fit.needs;
    this.aims = fit.reach === "ally" ? "ally" : fit.reach === "any" ? "nearest" : "enemy";
    this.meters = { ...metersFor(playable.metrics ?? {}, () => UNREAD), ...(meters as Record<string, Meter>) };
    this.reachesFallen = Boolean(fit.reachesFallen || ("inFight" in playable && playable.inFight?.reachesFallen));
    const rule = ("boundTo" in playable && playable.boundTo?.(actor as never, parameters, this.meters)) || playable;
    this.lowerUse = "lowerUse" in rule ? rule.lowerUse : undefined;
    this.perform = rule.perform as Rule<Fighter, Outcome>;
    this.refusal = rule.refusal as Rule<Fighter, string | undefined> | undefined;
  }
}

type Rule<Fighter, Result> = (
  battle: unknown,
  actor: Fighter,
  target: Fighter,
  parameters: Values<Fields>,
  meters?: Record<string, Meter>,
) => Result;

/** A creature's parameters for a maneuver, with any that a line of its tactic has chosen. */
export function parametersFor(rules: unknown, id: string, chosen: Record<string, unknown>): Values<Fields> {
  const usual = (rules as Record<string, Values<Fields>>)[id] ?? {};
  const own = Object.entries(chosen).filter(([name, value]) => value !== null && name in usual);
  return own.length > 0 ? ({ ...usual, ...Object.fromEntries(own) } as Values<Fields>) : usual;
}
