import type { Action, InFight } from "../../engine/battle.ts";
import { metersFor } from "../../engine/experiment.ts";
import type { Fields, Values } from "../../engine/field.ts";
import type { Maneuver } from "../../engine/maneuver.ts";
import type { Meter } from "../../engine/metric.ts";
import { UNREAD } from "../../engine/metric.ts";
import { parametersFor } from "../../homebrew/added-maneuvers.ts";
import type { Reach } from "../../homebrew/dialect.ts";
import type { World } from "./core.ts";
import type { Fighter } from "./fighter.ts";

/** Openings: what a turn has to spend, then the moments. */
export const ACTION = 1 << 0;
export const BONUS_ACTION = 1 << 1;
export const MOVE = 1 << 2;
export const FREE = 1 << 3;
export const WHOLE_TURN = ACTION | BONUS_ACTION | MOVE | FREE;
/** One attack of an Attack action, which the first of them starts. */
export const ATTACK = 1 << 4;
export const TURN = 1 << 5;
export const ATTACKED = 1 << 6;
export const IN_A_CONDITION = 1 << 7;

export interface Usage {
  needs: number;
  reach: Reach;
  isAttack: boolean;
}

export type D20Maneuver = Maneuver<World, Fighter> & { inFight: InFight<unknown, Usage> };

/** A maneuver, made ready for one creature. */
export class Deed implements Action {
  readonly id: string;
  readonly needs: number;
  readonly aims: Action["aims"];
  readonly usage: Usage;
  readonly parameters: Values<Fields>;
  readonly meters: Record<string, Meter>;

  constructor(
    readonly maneuver: D20Maneuver,
    actor: Fighter,
    chosen: Record<string, unknown>,
  ) {
    this.id = maneuver.id;
    this.parameters = parametersFor(actor.rules, maneuver.id, chosen);
    this.usage = maneuver.inFight.usage(this.parameters);
    const { needs, reach } = this.usage;
    this.needs = needs === ATTACKED ? needs : needs | TURN | (maneuver.inFight.needsCondition ? IN_A_CONDITION : 0);
    this.aims = reach === "ally" ? "ally" : reach === "any" ? "nearest" : "enemy";
    this.meters = metersFor(maneuver.metrics, () => UNREAD);
  }
}
