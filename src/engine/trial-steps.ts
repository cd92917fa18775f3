import {
  block,
  branch,
  type Code,
  call,
  input,
  LEAVE,
  literal,
  type Operand,
  operation,
  repeated,
} from "../form/form.ts";
import { link } from "../form/link.ts";
import type { Outcome, Step } from "./maneuver.ts";

/** A step, or a scene's `use`, that is also in the form, so that a trial's loop can take it in whole. */
type Lowered = { code?: Code; gives?: Operand };

/** A step that never ends the trial early. */
export function loweredStep(code: Code): Step {
  let play: (() => unknown) | undefined;
  const step = () => {
    play ??= link({ code });
    play();
  };
  return Object.assign(step, { code } satisfies Lowered);
}

export function loweredUse(use: () => Outcome, gives: Operand): () => Outcome {
  return Object.assign(use, { gives } satisfies Lowered);
}

/** A step that uses the maneuver first. The trial's loop then calls the maneuver itself, which is faster than a shared script's call. */
export function afterUse<Given extends unknown[]>(
  use: () => Outcome,
  then: (outcome: Outcome, ...given: Given) => void,
  ...given: Given
): Step {
  const code = [call(then as never, (use as Lowered).gives ?? call(use), ...given.map(input))];
  return Object.assign(() => void then(use(), ...given), { code } satisfies Lowered);
}

/** Plays the steps in order, until one returns true. */
export function codeOfSteps(steps: readonly Step[]): Code {
  const runs: { step: Step; times: number }[] = [];
  for (const step of steps) {
    if (runs.at(-1)?.step === step) runs.at(-1)!.times++;
    else runs.push({ step, times: 1 });
  }
  const codeOf = (step: Step) => (step as Lowered).code ?? branch(operation("same", call(step), literal(true)), LEAVE);
  return [block(runs.flatMap(({ step, times }) => (times > 1 ? repeated(input(times), codeOf(step)) : codeOf(step))))];
}
