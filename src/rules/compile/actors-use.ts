import type { Outcome } from "../../engine/maneuver.ts";
import type { Meter } from "../../engine/metric.ts";
import {
  either,
  input,
  invoke,
  isGiven,
  item,
  member,
  memberOf,
  type Operand,
  set,
  Variable,
  type Worked,
} from "../../form/form.ts";
import type { Creature } from "../dialect.ts";
import type { BoundManeuver } from "./bound-maneuver.ts";

/** One actor's use of a maneuver in a fight. It is bound to each target as that one comes up. */
export class ActorsUse {
  private readonly bound: BoundManeuver[] = [];
  private readonly plays: BoundManeuver["play"][] = [];

  constructor(
    private readonly bind: (target: Creature) => BoundManeuver,
    private readonly meters: readonly Meter[],
  ) {}

  /** Best play asks even for a creature that has no ally to use it on. */
  refusal(target: Creature | undefined): string | undefined {
    if (target === undefined) return "needs an ally";
    this.bound[target.index] ??= this.bind(target);
    return this.bound[target.index]!.refusal();
  }

  perform(target: Creature): Outcome {
    return (this.plays[target.index] ?? this.playOn(target))(this.meters);
  }

  lowered(target: Operand): Worked {
    if (target.kind === "input") {
      const maneuver = this.bind(target.value as Creature);
      return { code: maneuver.codeWith(this.meters), gives: maneuver.outcome };
    }
    const play = new Variable();
    const found = either(
      isGiven(set(play, item(this.plays, memberOf(target, "index")))),
      play,
      invoke(member<ActorsUse>(this, "playOn"), target),
    );
    return { code: [set(play, found)], gives: invoke(play, input(this.meters)) };
  }

  playOn(target: Creature): BoundManeuver["play"] {
    this.plays[target.index] = this.bind(target).play;
    return this.plays[target.index]!;
  }
}
