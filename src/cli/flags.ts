import { choice, type Field } from "../document/field.ts";
import { at } from "../document/input-error.ts";
import { parseOverride } from "../study/read/overrides.ts";
import type { Override, Sim } from "../study/sim.ts";

export function readFlag<T>(flag: string, value: string, field: Field<T>): T {
  return at({ file: flag }, () => field.read(value));
}

/** The one of these names that a flag means. */
export function readChoice<Name extends string>(flag: string, value: string, names: readonly Name[]): Name {
  return readFlag(flag, value, choice(names[0]!, names, flag));
}

/** `--trials` and `--seed` are short for `--set` on those keys. */
export function overridesOf({
  set = [],
  ...shortcuts
}: {
  set?: string[];
  trials?: string;
  seed?: string;
}): Override[] {
  const short = (["trials", "seed"] as const).flatMap((key) => {
    const value = shortcuts[key];
    return value === undefined ? [] : [{ flag: `--${key}`, key, value }];
  });
  return [...set.map(parseOverride), ...short];
}

export function variantNamed({ variants }: Sim, written: string | undefined): number {
  const names = variants.map(({ name }) => name);
  return written === undefined ? 0 : names.indexOf(readChoice("--variant", written, names));
}
