import { MISSED, type Outcome, RESISTED, WORKED } from "../../engine/maneuver.ts";
import { type Meter, type Metrics, UNREAD } from "../../engine/metric.ts";
import {
  block,
  branch,
  type Code,
  call,
  either,
  input,
  invoke,
  item,
  literal,
  member,
  memberOf,
  ONE,
  type Operand,
  operation,
  restoring,
  set,
  Variable,
  ZERO,
} from "../../form/form.ts";
import { link } from "../../form/link.ts";
import { operandOf } from "../../formula/compile-formula.ts";
import { type Creature, isPresent } from "../dialect.ts";
import type { Cost } from "../read/read-costs.ts";
import type { ManeuverRule } from "../read/rulebook.ts";
import { A_MISS } from "../run/blow.ts";
import { asWrittenAttack } from "./attack-step.ts";
import { Payment } from "./payment.ts";
import { Program } from "./program.ts";
import { Results } from "./results.ts";

/** What has been worked out of a maneuver's keys. */
export interface Terms {
  metrics: Metrics;
  aim: "condition" | "damage" | undefined;
  /** Those that no turn of the game's pays for it. */
  ownCosts: readonly Cost[];
  reachesFallen: boolean;
  isWrittenAttack: boolean;
}

/** A maneuver's needs and steps, lowered for one actor, one target and one set of parameters. */
export class BoundManeuver {
  readonly results: Results;
  /** Its steps, and then the noting of its own metrics. */
  readonly code: Code;
  readonly outcome: Operand;
  /** Gives the reason, or undefined. */
  readonly refused: Operand;
  private readonly metrics: string[];
  private readonly meters: Meter[];
  private given: Record<string, Meter> | undefined = undefined;
  /** Linked when first needed, since most are only checked, or only asked about. */
  private refuse: (() => string | undefined) | undefined = undefined;
  private play: (() => Outcome) | undefined = undefined;

  constructor(
    { id, name, needs, steps, isOffered }: ManeuverRule,
    { metrics, aim, ownCosts, reachesFallen, isWrittenAttack }: Terms,
    actor: Creature,
    target: Creature,
    parameters: unknown,
  ) {
    const { referee } = actor.extras!;
    const stage = referee.stageFor({ actor, target }, actor);
    const locals = referee.vocabulary.localsOf(stage, id, parameters);
    this.metrics = Object.keys(metrics);
    this.meters = this.metrics.map(() => UNREAD);
    const results = new Results(this.metrics.length);
    const program = new Program(
      stage,
      (metric, amount) => adding(results.totals[this.metrics.indexOf(metric)]!, amount),
      results,
    );
    program.nesting.maneuvers = [id];

    const payment = new Payment(ownCosts, actor, parameters);
    const beforehand = { ...stage, mayRoll: false, isBeforehand: true };
    const tests: [holds: Operand, reason: string][] = [
      [
        isOffered ? operation("same", member(referee, "offered"), input(id)) : ONE,
        "it is used only where a rule offers it",
      ],
      [reachesFallen ? call(isPresent, input(target)) : ONE, "the target is gone"],
      [payment.canBeMade, `needs ${ownCosts.map(({ written }) => written).join(" + ")}`],
      ...needs.map(({ formula, reason }): [Operand, string] => [
        operandOf(referee.vocabulary.compile(formula, beforehand, locals)),
        reason,
      ]),
    ];
    this.refused = tests.reduceRight<Operand>(
      (rest, [holds, reason]) => either(holds, rest, input(reason)),
      input(undefined),
    );

    const written = program.list(steps, locals);
    const play = isWrittenAttack ? asWrittenAttack(written, program) : [block(written)];
    // One that is played within another rule leaves the attack in hand alone.
    const takeOffer = () => [
      ...program.saying(() => `${program.nameOf(actor)} chooses ${name}`),
      ...restoring(referee.attackInHand, [
        set(member(referee, "offered"), input(undefined)),
        set(member(referee, "damageType"), input(undefined)),
        invoke(member(referee.taking, "add"), input(id)),
        ...play,
        invoke(member(referee.taking, "delete"), input(id)),
      ]),
    ];
    this.code = [
      ...(isOffered || referee.isIdle ? [] : [invoke(member(referee, "clearBlow"))]),
      ...results.start(),
      ...payment.make,
      ...(isOffered ? takeOffer() : play),
      ...results.totals.flatMap((total, nth) =>
        handingOver(total, item(this.meters, nth), metrics[this.metrics[nth]!]!.kind === "chance"),
      ),
    ];
    const hasWorked = aim === undefined ? ONE : aim === "condition" ? results.hasApplied : results.hasHurt;
    this.outcome = either(
      operation("same", results.firstAttack, literal(A_MISS)),
      literal(MISSED),
      either(hasWorked, literal(WORKED), literal(RESISTED)),
    );
    this.results = results;
  }

  refusal(): string | undefined {
    this.refuse ??= link<string | undefined>({ gives: this.refused });
    return this.refuse();
  }

  perform(meters: Record<string, Meter>): Outcome {
    if (meters !== this.given) this.noteInto(meters);
    this.play ??= link<Outcome>({ code: this.code, gives: this.outcome });
    return this.play();
  }

  noteInto(meters: Record<string, Meter>): this {
    this.metrics.forEach((name, nth) => {
      this.meters[nth] = meters[name] ?? UNREAD;
    });
    this.given = meters;
    return this;
  }
}

/** Steps may add to a metric many times, and its meter is told once. */
function adding(total: Variable, amount: Operand): Code {
  const added = new Variable();
  return [set(added, amount), set(total, operation("add", either(total, total, ZERO), added))];
}

function handingOver(total: Variable, meter: Operand, isChance: boolean): Code {
  const isNoted = operation("same", total, total);
  return branch(isNoted, [invoke(memberOf(meter, "note"), isChance ? either(total, ONE, ZERO) : total)]);
}
