import { type Code, literal, ONE, set, Variable, ZERO } from "../../form/form.ts";
import { NOT_MADE } from "../run/blow.ts";

/** How one use of a rule has gone so far. All its parts write to the same. */
export class Results {
  readonly firstAttack = new Variable();
  readonly hasApplied = new Variable();
  readonly hasHurt = new Variable();
  /** What its steps have added to each of a maneuver's own metrics; NaN until they do. */
  readonly totals: Variable[];

  constructor(metrics = 0) {
    this.totals = Array.from({ length: metrics }, () => new Variable());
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
      ...this.totals.map((total) => set(total, literal(Number.NaN))),
    ];
  }

  /** For a part that is a routine of its own. */
  share(): void {
    for (const variable of [this.firstAttack, this.hasApplied, this.hasHurt, ...this.totals]) variable.isShared = true;
  }
}
