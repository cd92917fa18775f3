import { readField } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { choice } from "../../document/field.ts";
import { InputError } from "../../document/input-error.ts";
import { findKey, SettingsReader } from "../../document/settings.ts";
import type { Game } from "../../engine/game.ts";
import { metricsOf, rulingKeysOf } from "../../engine/maneuver.ts";
import type { Metrics } from "../../engine/metric.ts";
import { SingleTrial } from "../../engine/single-trial.ts";
import type { Subject } from "../sim.ts";
import { deriveMetrics, type OwnMetric } from "./own-metrics.ts";
import { itemsOf } from "./sweep.ts";

/** An actor uses each of the listed maneuvers on a target, once a trial. */
export function trialSubject(game: Game, listed: Entry, ownMetrics: OwnMetric[]): Subject {
  const { ruleset, schema, loaded } = game;
  const byId = new Map(ruleset.maneuvers.map((each) => [each.id, each]));
  const field = choice("", [...byId.keys()], "A maneuver");
  const ids = itemsOf(listed).map((entry) => readField(entry, field));
  if (ids.length === 0) throw new InputError(`expected at least ${field.expected}`, listed.origin);
  const twice = ids.find((id, index) => ids.indexOf(id) !== index);
  if (twice) throw new InputError(`"${twice}" is listed twice`, listed.origin);
  const maneuvers = ids.map((id) => byId.get(id)!);
  const known: Metrics = Object.assign({}, ...ruleset.maneuvers.map(metricsOf));
  for (const { name } of ownMetrics) delete known[name];
  const rulingKeys = new Map(
    maneuvers.map((each) => [each.id, rulingKeysOf(each).filter((key) => !schema.field(key)?.onlyInFights)]),
  );
  return {
    game,
    schema,
    maneuvers,
    creatures: ["actor", "target"],
    read: (key, entry) => readKey(game, key, entry),
    rulingKeys: (id) => rulingKeys.get(id)!,
    experiments(cell) {
      const [actor, target, situation, rules] = ["actor", "target", "situation", "rules"].map((key) =>
        cell.values(key),
      );
      return maneuvers.map((maneuver) => {
        const derived = deriveMetrics(ownMetrics, known, metricsOf(maneuver), {
          names: schema.readable(),
          lookUp: (key) => cell.formula(key),
        });
        return new SingleTrial(loaded, maneuver, { actor, target, situation, rules }, derived);
      });
    },
  };
}

export function readKey({ schema, catalog }: Game, key: string, entry: Entry): ReturnType<Subject["read"]> {
  return {
    key: findKey(schema.root, key, entry.origin).key,
    settings: new SettingsReader(schema.root, catalog).read(key, entry).settings,
  };
}
