import { NOBODY } from "../engine/battle.ts";
import type { Code, Instruction, Place } from "../form/form.ts";
import { branch, call, change, invoke, isGiven, literal, memberOf, operation, set, variables } from "../form/form.ts";
import { link } from "../form/link.ts";
import type { Conditions } from "./conditions.ts";

interface Bearer {
  readonly index: number;
  status: number;
  extras: { conditions: Conditions } | undefined;
}

type Duration<F> =
  /** The path to the field that holds the ticks left. */
  | { ticksIn: string }
  /** The start of the turn of the creature that this field names. */
  | { turnOf: keyof F & string }
  /** The end of the bearer's turn. It outlasts one, and loses this bit, if it has it. */
  | { turnEndsWithout: number }
  | "its next turn"
  | "the round ends";

/** A condition that a game's own code gives. It is kept in bits of `status` and in named fields, which the library shows. */
export interface BuiltInCondition<F> {
  until: Duration<F>;
  status?: number;
  /** What its fields go back to. */
  clears?: { [Name in keyof F]?: F[Name] & (number | boolean) };
  /** What else happens as the bearer loses the status. */
  onEnd?(bearer: F): void;
}

/** A game's clock says what time has passed, and these end whatever has run out. */
export interface Durations<F, Name extends string> {
  /** The designer's conditions run on the same ticks. */
  elapse(bearer: F, ticks: number): void;
  /** For every creature, whoever's turn it is. */
  startTurn(bearer: F, actor: number): void;
  endTurn(actor: F): void;
  endRound(bearer: F): void;
  /** Before its time. */
  end: Record<Name, (bearer: F) => void>;
}

export function declareDurations<F extends Bearer, Name extends string = string>(
  conditions: Record<Name, BuiltInCondition<F>>,
): Durations<F, Name> {
  const takes = variables(2);
  const [bearer, ticksOrActor] = takes;
  const field = (path: string) => path.split(".").reduce<Place>(memberOf, bearer);
  const has = (bits: number) => operation("bitAnd", field("status"), literal(bits));
  const cure = (bits: number) => change(field("status"), "bitClear", literal(bits));
  const namesActor = (name: string) => operation("same", field(name), ticksOrActor);
  const linked = (code: Code) => link({ takes, code });

  const elapse: Instruction[] = [];
  const startTurn: Instruction[] = [];
  const endTurn: Instruction[] = [];
  const endRound: Instruction[] = [];
  const end = {} as Durations<F, Name>["end"];
  for (const name in conditions) {
    const { until, status = 0, clears = {}, onEnd } = conditions[name];
    const ending = [
      ...(onEnd ? branch(has(status), [call(onEnd, bearer)]) : []),
      ...(status ? [cure(status)] : []),
      ...Object.entries<number | boolean>(clears).map(([each, value]) => set(field(each), literal(value))),
    ];
    if (until === "the round ends") endRound.push(...ending);
    else if (until === "its next turn") startTurn.push(...branch(namesActor("index"), ending));
    else if ("turnEndsWithout" in until)
      endTurn.push(...branch(has(until.turnEndsWithout), [cure(until.turnEndsWithout)], ending));
    else if ("turnOf" in until) {
      ending.push(set(field(until.turnOf), literal(NOBODY)));
      startTurn.push(...branch(namesActor(until.turnOf), ending));
    } else {
      const left = field(until.ticksIn);
      ending.push(set(left, literal(0)));
      const goesOn = operation("more", left, ticksOrActor);
      elapse.push(...branch(left, branch(goesOn, [change(left, "subtract", ticksOrActor)], ending)));
    }
    end[name] = linked(ending);
  }
  elapse.push(...branch(isGiven(field("extras")), [invoke(field("extras.conditions.elapse"), ticksOrActor)]));
  return {
    elapse: linked(elapse),
    startTurn: linked(startTurn),
    endTurn: linked(endTurn),
    endRound: linked(endRound),
    end,
  };
}
