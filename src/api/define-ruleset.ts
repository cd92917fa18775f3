import type { Chance } from "../chance/chance.ts";
import type { Fields, Values } from "../document/field.ts";
import { InputError } from "../document/input-error.ts";
import type { Ruleset, Setup } from "../engine/ruleset.ts";
import { Pair } from "../engine/state.ts";
import type { Stateful } from "../engine/state-layout.ts";
import { checkFields, checkKeys, checkType } from "./check-arguments.ts";

export interface RulesetDeclaration<
  Stats extends Fields,
  Situation extends Fields,
  Core extends Fields,
  State extends Record<string, number>,
> {
  id: string;
  name?: string;
  /** The game that the rules come from. */
  credit?: string;
  stats: Stats;
  situation?: Situation;
  /** Those that no one maneuver owns. A sim sets them under `rules.core`. */
  parameters?: Core;
  /** The numbers that a rule can change on a creature, as each trial starts them. */
  state?: State;
}

export interface PlainWorld<Situation extends Fields, Core extends Fields> {
  chance: Chance;
  situation: Values<Situation>;
  core: Values<Core>;
}

export type PlainFighter<Stats extends Fields, State> = State & { readonly stats: Values<Stats> };

/** A game of single trials, with no maneuvers yet: add each with `defineManeuver`. */
export function defineRuleset<
  Stats extends Fields,
  Situation extends Fields,
  Core extends Fields,
  State extends Record<string, number>,
>(
  declaration: RulesetDeclaration<Stats, Situation, Core, State>,
): Ruleset<PlainWorld<Situation, Core>, PlainFighter<Stats, State>> {
  checkKeys(declaration, "defineRuleset", ["id", "name", "credit", "stats", "situation", "parameters", "state"]);
  const { id, name = id, credit = name, stats, situation, parameters, state = {} as State } = declaration;
  checkType(id, "string", "defineRuleset", "id");
  checkType(stats, "object", id, "stats");
  for (const fields of [stats, situation, parameters]) checkFields(fields, id);
  return {
    id,
    name,
    credit,
    sharedParameters: { core: parameters ?? {} },
    maneuvers: [],
    summaryStats: {},
    load: () => ({
      creature: { fields: stats },
      situation: { fields: situation ?? {} },
      get fight(): never {
        throw new InputError(`the ruleset ${id} has single trials only, and no fights`);
      },
      stage(setup: Setup<Values<Stats>, Values<Situation>, { core: Values<Core> }>, chance) {
        const actor = { ...state, stats: setup.actor };
        const target = { ...state, stats: setup.target };
        const world = { chance, situation: setup.situation, core: setup.rules.core };
        const pair = new Pair({ first: numbersOf(actor, state), second: numbersOf(target, state) });
        return { world, actor, target, state: pair };
      },
    }),
  };
}

function numbersOf(fighter: object, initial: Record<string, number>): Stateful {
  const numbers = fighter as Record<string, number>;
  const names = Object.keys(initial);
  return {
    width: names.length,
    reset: () => void Object.assign(numbers, initial),
    pack(state, at) {
      for (const [place, name] of names.entries()) state[at + place] = numbers[name]!;
    },
    unpack(state, at) {
      for (const [place, name] of names.entries()) numbers[name] = state[at + place]!;
    },
  };
}
