import { type Code, input, invoke, literal, member, memberOf, set } from "../form/form.ts";
import { linking } from "../form/link.ts";
import { generatedState, interpretedState } from "./state-classes.ts";
import {
  type Layout,
  type Lifetime,
  layOut,
  type StateField,
  type StateFields,
  type Stateful,
} from "./state-layout.ts";

/** The starting value is not the same for all, and is in the instance's `initial`, or else 0. */
export const OWN = "own";
type Own = typeof OWN;

/** A whole number from `least` to `most`. Small ones share a word. */
export function bounded(least: number, most: number, lasts: Lifetime, starts: number | Own = 0): StateField<number> {
  return { kind: "bounded", least, bits: 32 - Math.clz32(most - least), lasts, starts };
}

export function truth(lasts: Lifetime, starts: boolean | Own = false): StateField<boolean> {
  return { kind: "truth", least: 0, bits: 1, lasts, starts };
}

/** Any whole number of 32 bits. */
export function whole(lasts: Lifetime, starts: number | Own = 0): StateField<number> {
  return { kind: "whole", least: 0, bits: 32, lasts, starts };
}

export function amount(lasts: Lifetime, starts: number | Own = 0): StateField<number> {
  return { kind: "amount", least: 0, bits: 32, lasts, starts };
}

/** A creature's place in a fight, or −1 for nobody. */
export function someone(lasts: Lifetime, starts: number | Own = -1): StateField<number> {
  return bounded(-1, 254, lasts, starts);
}

type Values<F extends StateFields> = { -readonly [K in keyof F]: F[K] extends StateField<infer T> ? T : never };

export interface Declared<F extends StateFields> extends Stateful {
  /** For the fields that start at a value of its own, and the parts. */
  readonly initial: Partial<Values<F>>;
  /** Puts back its own fields that last no longer than this. */
  clear(upTo: Lifetime): void;
}

/**
 * A class with these fields, from which `reset`, `clear`, `pack` and `unpack` all follow. `parts` names the members that
 * have state of their own, with `[]` after a list of them. A subclass sets those, or they are given to the constructor.
 */
export function declareState<F extends StateFields, Base extends object = object>(
  fields: F,
  parts: readonly string[] = [],
  base?: new () => Base,
): new (
  initial?: Partial<Values<F>> | Record<string, Stateful | readonly Stateful[]>,
) => Values<F> & Declared<F> & Base {
  const layout = layOut(fields, parts);
  const State = (linking.generates ? generatedState : interpretedState)(layout, base);
  layoutsByReset.set(State.prototype.reset, layout);
  return State as never;
}

const layoutsByReset = new Map<unknown, Layout>();

/** Its `reset`, in the form. Only a class that has one of its own is called. */
export function resetting(state: Stateful): Code {
  const layout = layoutsByReset.get(state.reset);
  if (layout === undefined) return [invoke(member(state, "reset"))];
  const { initial } = state as Declared<StateFields>;
  return [
    ...layout.fields
      .filter(({ lasts }) => lasts !== "kept")
      .map(({ name, starts }) =>
        set(memberOf(input(state), name), starts === OWN ? input(initial[name] ?? 0) : literal(starts)),
      ),
    ...layout.parts.flatMap(({ name }) => [Reflect.get(state, name)].flat().flatMap(resetting)),
  ];
}

export const Pair = declareState({}, ["first", "second"]);

/** So many numbers, which start at 0. */
export class Totals implements Stateful {
  readonly values: Float64Array;

  constructor(readonly width: number) {
    this.values = new Float64Array(width);
  }

  reset(): void {
    for (let i = 0; i < this.width; i++) this.values[i] = 0;
  }

  pack(state: Float64Array, at: number): void {
    for (let i = 0; i < this.width; i++) state[at + i] = this.values[i]!;
  }

  unpack(state: Float64Array, at: number): void {
    for (let i = 0; i < this.width; i++) this.values[i] = state[at + i]!;
  }
}
