import { type Code, literal, ONE, set, Variable, variables, ZERO } from "../../form/form.ts";
import { NOT_MADE } from "../run/blow.ts";

/** What a maneuver's steps have added to one of its own metrics, and whether any has. */
export type Total = [sum: Variable, isNoted: Variable];

/** How one use of a rule has gone so far. All its parts write to the same. */
export class Results {
  readonly firstAttack = new Variable();
  readonly hasApplied = new Variable();
  readonly hasHurt = new Variable();
  readonly totals: Total[];

  constructor(metrics = 0) {
    this.totals = Array.from({ length: metrics }, () => variables(2));
  }

  get applied(): Code {
    return [set(this.hasApplied, ONE)];
  }

  get hurt(): Code {
    return [set(this.hasHurt, ONE)];
  }

  start(): Code {
    return [
      set(this.firstAttack, literal(NOT_MADE)),
      set(this.hasApplied, ZERO),
      set(this.hasHurt, ZERO),
      ...this.totals.flat().map((each) => set(each, ZERO)),
    ];
  }

  /** For a part that is a routine of its own. */
  share(): void {
    for (const variable of [this.firstAttack, this.hasApplied, this.hasHurt, ...this.totals.flat()])
      variable.isShared = true;
  }
}
