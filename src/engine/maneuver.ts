import type { Fields, Values } from "../document/field.ts";
import type { Operand, Worked } from "../form/form.ts";
import type { Meters, Metrics } from "./metric.ts";

/** How a use of a maneuver went. Resisted means that it landed, and its effect did not. */
export const MISSED = 0;
export const RESISTED = 1;
export const WORKED = 2;
export type Outcome = typeof MISSED | typeof RESISTED | typeof WORKED;

export const PURPOSES = ["damage", "defense", "control", "capture", "mobility", "utility"] as const;
export type Purpose = (typeof PURPOSES)[number];

/**
 * A bounded part of a trial, which returns true to end the trial early.
 * Whatever repeats is a step of its own, so that the enumerator can merge paths between steps.
 */
// biome-ignore lint/suspicious/noConfusingVoidType: most return nothing
export type Step = () => boolean | void;

export function repeat(times: number, step: Step): Step[] {
  return Array.from({ length: Math.max(0, times) }, () => step);
}

/** What a script has to hand. `use` performs the maneuver once. */
export interface Scene<World, Fighter, P, M> {
  world: World;
  actor: Fighter;
  target: Fighter;
  parameters: P;
  meters: M;
  /** Running totals that the script keeps between its steps. Each trial starts them at 0. */
  totals: Float64Array;
  use(): Outcome;
}

/**
 * What surrounds a maneuver in a single trial, and the metrics that come of that.
 * A script that many maneuvers share takes its meters out of the scene once: looking one up in a step is slow.
 */
export interface Script<World, Fighter, P = unknown, M = unknown> {
  metrics: Metrics<Fighter>;
  /** The rulings that the script itself brings in. */
  restsOn?: readonly string[];
  /** How many running totals it keeps. */
  totals?: number;
  steps(scene: Scene<World, Fighter, P, M>): Step[];
}

/** What a maneuver tells about itself, whatever its ruleset. */
export interface ManeuverInfo {
  id: string;
  name: string;
  /** The rule in our words. */
  rule: string;
  purpose: Purpose;
  /** In the ruleset's own actions. */
  cost: string;
  /** Not in the rule text: a plain action that others are measured against. */
  baseline?: boolean;
  /** What a reader must know to compare its numbers fairly. */
  caveat?: string;
  /** For one that has a rule text: what in it is not played, and why. Empty where all of it is. */
  unplayed?: string;
  parameters: Fields;
  /** The rulings outside its own parameters that can move its results, by full key. */
  restsOn: readonly string[];
  metrics: Metrics;
}

export interface Maneuver<World, Fighter, F extends Fields = Fields, M extends Metrics<Fighter> = Metrics<Fighter>>
  extends ManeuverInfo {
  parameters: F;
  metrics: M;
  /** Why it is not allowed here, if it is not. */
  refusal?(world: World, actor: Fighter, target: Fighter, parameters: Values<F>): string | undefined;
  /** The rule. It keeps no state, and draws only through the world's Chance. */
  perform(world: World, actor: Fighter, target: Fighter, parameters: Values<F>, meters: Meters<M>): Outcome;
  /** The rule for one actor in a fight, where it is faster so. With no refusal, it is never refused. */
  boundTo?(
    actor: Fighter,
    parameters: Values<F>,
    meters: Meters<M>,
  ): Pick<Maneuver<World, Fighter, F, M>, "perform" | "refusal"> & { lowerUse(target: Operand): Worked };
  script: Script<World, Fighter, NoInfer<Values<F>>, NoInfer<Meters<M>>>;
}

type Optional = "parameters" | "restsOn" | "metrics";

/** A maneuver as its file writes it, with no need to list what it has none of. */
export type Declaration<M extends ManeuverInfo> = Omit<M, Optional> & Partial<Pick<M, Optional>>;

export function metricsOf<World, Fighter>({ script, metrics }: Maneuver<World, Fighter>): Metrics {
  return { ...script.metrics, ...metrics };
}

/** Types a script's meters by its metrics. */
export function defineScript<World, Fighter, M extends Metrics<Fighter>, P = unknown, Own = unknown>(script: {
  metrics: M;
  restsOn?: readonly string[];
  totals?: number;
  steps(scene: Scene<World, Fighter, P, Meters<M> & Own>): Step[];
}): Script<World, Fighter, P, Own> {
  return script;
}

/** The full keys of all the rulings that can move a maneuver's results. */
export function rulingKeysOf<World, Fighter>({ id, parameters, restsOn, script }: Maneuver<World, Fighter>): string[] {
  const own = Object.entries(parameters).filter(([, field]) => "ruling" in field && field.ruling);
  return [...new Set([...own.map(([name]) => `rules.${id}.${name}`), ...restsOn, ...(script.restsOn ?? [])])];
}
