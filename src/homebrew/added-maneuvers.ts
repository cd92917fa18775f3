import type { ActionInfo, FightRules, InFight } from "../engine/battle.ts";
import type { Fields, Values } from "../engine/field.ts";
import type { ManeuverInfo } from "../engine/maneuver.ts";

type Playable = Pick<ManeuverInfo, "id" | "name" | "purpose" | "parameters"> & { inFight?: InFight<never, unknown> };

export function actionOf({ id, name, purpose, inFight }: Playable): ActionInfo {
  return { moment: "turn", ...inFight, id, name, purpose };
}

/** A creature's parameters for a maneuver, with any that a line of its tactic has chosen. */
export function parametersFor(rules: unknown, id: string, chosen: Record<string, unknown>): Values<Fields> {
  const usual = (rules as Record<string, Values<Fields>>)[id] ?? {};
  const own = Object.entries(chosen).filter(([name, value]) => value !== null && name in usual);
  return own.length > 0 ? ({ ...usual, ...Object.fromEntries(own) } as Values<Fields>) : usual;
}

/** The fight with more maneuvers for tactics to name. */
export function withActions(fight: FightRules, added: readonly (ManeuverInfo & Playable)[]): FightRules {
  return {
    ...fight,
    actions: [...fight.actions, ...added.map(actionOf)],
    stage: (setup, chance) => fight.stage({ ...setup, added: [...added, ...(setup.added ?? [])] }, chance),
  };
}
