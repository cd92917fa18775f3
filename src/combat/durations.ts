import { NOBODY } from "../engine/battle.ts";
import {
  branch,
  type Code,
  call,
  change,
  type Instruction,
  invoke,
  isGiven,
  itemOf,
  literal,
  loop,
  memberOf,
  ONE,
  operation,
  type Place,
  set,
  variables,
  ZERO,
} from "../form/form.ts";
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
  elapse(everyone: readonly F[], ticks: number): void;
  startTurn(everyone: readonly F[], actor: number): void;
  endTurn(actor: F): void;
  endRound(everyone: readonly F[]): void;
  /** Before its time. */
  end: Record<Name, (bearer: F) => void>;
}

export function declareDurations<F extends Bearer, Name extends string = string>(
  conditions: Record<Name, BuiltInCondition<F>>,
): Durations<F, Name> {
  const [everyone, nth, bearer, ticksOrActor] = variables(4);
  const field = (path: string) => path.split(".").reduce<Place>(memberOf, bearer);
  const has = (bits: number) => operation("bitAnd", field("status"), literal(bits));
  const cure = (bits: number) => change(field("status"), "bitClear", literal(bits));
  const namesActor = (name: string) => operation("same", field(name), ticksOrActor);
  const forOne = (code: Code) => link({ takes: [bearer], code });
  const forAll = (code: Code) => {
    const isLeft = operation("less", nth, memberOf(everyone, "length"));
    const body = [set(bearer, itemOf(everyone, nth)), ...code, change(nth, "add", ONE)];
    return link({ takes: [everyone, ticksOrActor], code: [set(nth, ZERO), loop(isLeft, body)] });
  };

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
      ending.push(set(left, ZERO));
      const goesOn = operation("more", left, ticksOrActor);
      elapse.push(...branch(left, branch(goesOn, [change(left, "subtract", ticksOrActor)], ending)));
    }
    end[name] = forOne(ending);
  }
  elapse.push(...branch(isGiven(field("extras")), [invoke(field("extras.conditions.elapse"), ticksOrActor)]));
  return {
    elapse: forAll(elapse),
    startTurn: forAll(startTurn),
    endTurn: forOne(endTurn),
    endRound: forAll(endRound),
    end,
  };
}
