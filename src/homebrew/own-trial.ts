import { noteDamage } from "../engine/common-metrics.ts";
import { MISSED } from "../engine/maneuver.ts";
import type { Meter, Metrics } from "../engine/metric.ts";
import type { BoundManeuver } from "./bound-maneuver.ts";
import type { Creature } from "./dialect.ts";
import type { Referee } from "./referee.ts";

const NOTED = ["hit", "crit", "damage", "dropped", "damage_taken"];

/** Plays the maneuver in a single trial, and notes what came of it. */
export class OwnTrial {
  private readonly referee: Referee;
  /** Each is undefined where it is not this class's to note. */
  private readonly hit: Meter | undefined;
  private readonly crit: Meter | undefined;
  private readonly damage: Meter | undefined;
  private readonly dropped: Meter | undefined;
  private readonly damageTaken: Meter | undefined;
  /** The two creatures never change, so it keeps what a fight must look up each time. */
  private bound: BoundManeuver | undefined = undefined;

  constructor(
    private readonly actor: Creature,
    private readonly target: Creature,
    private readonly meters: Record<string, Meter>,
    metrics: Metrics<Creature>,
    isAttack: boolean,
    private readonly bind: () => BoundManeuver,
  ) {
    this.referee = actor.extras!.referee;
    // A name that the script does not use is free for a metric of the designer's.
    [this.hit, this.crit, this.damage, this.dropped, this.damageTaken] = NOTED.map((name) =>
      name in metrics && (isAttack || name !== "hit") ? meters[name] : undefined,
    );
  }

  open(): void {
    const { referee } = this;
    this.bound ??= this.bind();
    if (this.bound.perform(this.meters) !== MISSED && referee.hasAttacked === true) this.hit?.note(1);
    if (referee.wasCritical === true) this.crit?.note(1);
  }

  close(): void {
    if (this.damage !== undefined) noteDamage(this.damage, this.dropped!, this.target);
    if (this.damageTaken !== undefined && this.actor.wounds > 0) this.damageTaken.note(this.actor.wounds);
  }

  playAlone(): void {
    this.open();
    this.close();
  }
}
