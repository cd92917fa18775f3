import type { Outcome } from "../engine/maneuver.ts";
import { MISSED, RESISTED, WORKED } from "../engine/maneuver.ts";
import type { Meter, Metrics } from "../engine/metric.ts";
import type { Creature } from "./dialect.ts";
import type { Run } from "./program.ts";
import { Program } from "./program.ts";
import type { ManeuverRule } from "./rulebook.ts";

/** A maneuver's needs and steps, compiled for one actor, one target and one set of parameters. */
export class BoundManeuver {
  private readonly program: Program;
  private readonly needs: { holds(): number; reason: string }[];
  private readonly steps: Run;
  private readonly names: string[];
  /** NaN for a metric that this run has not noted. */
  private readonly noted: Float64Array;
  private readonly isChance: boolean[];
  private meters: Record<string, Meter> | undefined = undefined;
  private inOrder: Meter[] = [];

  constructor(
    { id, needs, steps }: ManeuverRule,
    metrics: Metrics,
    private readonly aim: "condition" | "damage" | undefined,
    actor: Creature,
    target: Creature,
    parameters: unknown,
  ) {
    const { referee } = actor.extras!;
    const stage = referee.stageFor({ actor, target }, actor);
    const locals = referee.vocabulary.localsOf(stage, id, parameters);
    this.names = Object.keys(metrics);
    this.isChance = Object.values(metrics).map(({ kind }) => kind === "chance");
    const noted = new Float64Array(this.names.length).fill(Number.NaN);
    this.noted = noted;
    this.program = new Program(stage, (name) => [noted, this.names.indexOf(name)]);
    this.needs = needs.map(({ formula, reason }) => ({
      holds: referee.vocabulary.compile(formula, { ...stage, mayRoll: false, isBeforehand: true }, locals).evaluate,
      reason,
    }));
    this.steps = this.program.list(steps, locals);
  }

  refusal(): string | undefined {
    const { needs } = this;
    for (let i = 0; i < needs.length; i++) if (needs[i]!.holds() === 0) return needs[i]!.reason;
    return undefined;
  }

  perform(meters: Record<string, Meter>): Outcome {
    const { program } = this;
    program.start();
    this.steps();
    if (program.hasNoted === true) this.handOver(meters);
    return program.hasMissed === true ? MISSED : this.hasWorked ? WORKED : RESISTED;
  }

  private get hasWorked(): boolean {
    const { program, aim } = this;
    return aim === undefined || (aim === "condition" ? program.hasApplied : program.hasHurt);
  }

  private handOver(meters: Record<string, Meter>): void {
    const { noted } = this;
    if (meters !== this.meters) this.takeMeters(meters);
    for (let place = 0; place < noted.length; place++) {
      const value = noted[place]!;
      if (Number.isNaN(value)) continue;
      this.inOrder[place]!.note(value !== 0 && this.isChance[place] === true ? 1 : value);
      noted[place] = Number.NaN;
    }
  }

  private takeMeters(meters: Record<string, Meter>): void {
    this.meters = meters;
    this.inOrder = this.names.map((name) => meters[name]!);
  }
}
