import type { Action } from "../../../engine/battle.ts";
import { metersFor } from "../../../engine/experiment.ts";
import type { Fields, Values } from "../../../engine/field.ts";
import type { ManeuverInfo } from "../../../engine/maneuver.ts";
import type { Meter } from "../../../engine/metric.ts";
import { UNREAD } from "../../../engine/metric.ts";
import { parametersFor } from "../../../homebrew/added-maneuvers.ts";
import type { Fighter } from "../fighter.ts";
import { MANEUVERS } from "../maneuvers/index.ts";
import type { CollectiveManeuver, Options } from "../world.ts";
import { PLAIN_MOVES } from "./moves.ts";
import { M, P, V, Z } from "./turn.ts";
import type { Usage } from "./usage.ts";
import { ATTACKED, BORROWED_V, STEP, TURN } from "./usage.ts";

/** A maneuver or a plain move, made ready for one creature. */
export class Deed implements Action {
  readonly needs: number;
  readonly aims: Action["aims"];
  /** The kinds of action that it spends, but for the P that starts an attack action. */
  readonly cost: number;
  readonly isAttack: boolean;
  readonly reach: Usage["reach"];
  readonly opensAttacks: boolean;
  readonly isJoint: boolean;
  readonly isWorthDoing: Usage["isWorthDoing"];

  constructor(
    readonly id: string,
    readonly name: string,
    usage: Usage,
    isReaction: boolean,
    readonly options: Options,
    readonly perform: CollectiveManeuver["perform"],
    readonly refusal: CollectiveManeuver["refusal"] = undefined,
    readonly parameters: Values<Fields> = {},
    readonly meters: Record<string, Meter> = {},
  ) {
    this.needs = isReaction ? ATTACKED : usage.needs | TURN;
    this.cost = (usage.needs & (P | M | V | Z)) | (usage.needs & (STEP | BORROWED_V) ? V : 0);
    this.reach = usage.reach;
    this.aims = usage.reach === "any" ? "nearest" : usage.reach === "ally" ? "ally" : "enemy";
    this.isAttack = usage.isAttack ?? (usage.reach !== "any" && !(usage.needs & STEP));
    this.opensAttacks = usage.opensAttacks ?? false;
    this.isJoint = usage.isJoint ?? false;
    this.isWorthDoing = usage.isWorthDoing;
  }
}

export const DEFAULT_OPTIONS: Options = { aim: "weapon", part: "arm" };

export function deedOf(
  actor: Fighter,
  id: string,
  chosen: Record<string, unknown>,
  isReaction: boolean,
  added: readonly ManeuverInfo[],
): Deed {
  const options = { ...DEFAULT_OPTIONS, ...chosen } as Options;
  const move = PLAIN_MOVES.find((each) => each.id === id);
  if (move) return new Deed(id, id, move.usage, isReaction, options, move.perform);
  const { name, inFight, perform, refusal, metrics } = [...MANEUVERS, ...(added as CollectiveManeuver[])].find(
    (each) => each.id === id,
  )!;
  const parameters = parametersFor(actor.rules, id, chosen);
  return new Deed(
    id,
    name,
    inFight!.usage(parameters),
    isReaction,
    options,
    perform,
    refusal,
    parameters,
    metersFor(metrics, () => UNREAD),
  );
}
