import { damageMetrics, noteDamage } from "../engine/common-metrics.ts";
import type { Fields } from "../engine/field.ts";
import { choice } from "../engine/field.ts";
import { at, InputError } from "../engine/input-error.ts";
import type { Maneuver, Script } from "../engine/maneuver.ts";
import { defineScript } from "../engine/maneuver.ts";
import type { Metrics } from "../engine/metric.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { labelFrom } from "../formula/nearest.ts";
import { withActions } from "../homebrew/added-maneuvers.ts";
import type { Creature, OpenRuleset, Reach } from "../homebrew/dialect.ts";

export interface ManeuverDeclaration<World, Fighter, F extends Fields, M extends Metrics<Fighter>>
  extends Pick<Maneuver<World, Fighter, F, M>, "id" | "perform" | "refusal">,
    Partial<Pick<Maneuver<World, Fighter, F, M>, "name" | "rule" | "purpose" | "parameters" | "metrics" | "script">> {
  /** In the ruleset's words for costs, as a rule in YAML gives them; by default, the first. */
  costs?: readonly string[];
  reach?: Reach;
}

/** The maneuver alone. Where the fighters have wounds, its damage is noted too. */
function usedOnce<World, Fighter>(hasWounds: boolean): Script<World, Fighter> {
  if (!hasWounds) return { metrics: {}, steps: ({ use }) => [() => void use()] };
  return defineScript<World, Fighter, Metrics<Fighter>>({
    metrics: damageMetrics as Metrics<Fighter>,
    steps: ({ use, target, meters: { damage, dropped } }) => [
      () => {
        use();
        noteDamage(damage!, dropped!, target as Creature);
      },
    ],
  });
}

/** Returns the ruleset with one more maneuver, for single trials and, in a built-in game, for fights. */
export function defineManeuver<World, Fighter, F extends Fields, M extends Metrics<Fighter>>(
  ruleset: Ruleset<World, Fighter>,
  { costs, reach = "weapon", ...declared }: ManeuverDeclaration<World, Fighter, F, M>,
): Ruleset<World, Fighter> {
  const { id, purpose = "damage" } = declared;
  if (ruleset.maneuvers.some((each) => each.id === id))
    throw new InputError(`${ruleset.id} already has a maneuver "${id}"`);
  const dialect = (ruleset as Partial<OpenRuleset>).dialect;
  const words = Object.keys(dialect?.costs ?? {});
  const paid =
    costs?.map((cost) => (dialect ? at({ file: id }, () => choice("", words, "A cost").read(cost)) : cost)) ??
    words.slice(0, 1);
  const maneuver = {
    name: labelFrom(id),
    rule: "",
    parameters: {},
    metrics: {},
    script: usedOnce(dialect !== undefined),
    ...declared,
    purpose,
    cost: paid.join(" + "),
    restsOn: [],
    inFight: dialect?.fit(paid, reach, reach !== "any" && reach !== "ally"),
  };
  return {
    ...ruleset,
    maneuvers: [...ruleset.maneuvers, maneuver as unknown as Maneuver<World, Fighter>],
    load(dataFile) {
      const loaded = ruleset.load(dataFile);
      return dialect ? { ...loaded, fight: withActions(loaded.fight, [maneuver]) } : loaded;
    },
  };
}
