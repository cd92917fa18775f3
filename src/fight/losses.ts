import { lowestOf } from "../combat/conditions.ts";
import type { Combatant } from "../engine/battle.ts";
import type { Meter } from "../engine/metric.ts";

/** What a side or a creature can lose, in the order that a list of numbers holds it. */
export const LOSSES = ["hp_lost", "dead", "knocked_out", "subdued", "fled"] as const;

const DEAD = 1;

/** What some creatures have lost. It is counted again and again, so only the fates that were met are touched. */
export class Losses {
  private hp = 0;
  /** A bit for each fate that was met, at its place in LOSSES. */
  private met = 0;
  private readonly fates = LOSSES.map(() => 0);

  get hasDeath(): boolean {
    return (this.met & (1 << DEAD)) !== 0;
  }

  /** Forgets any earlier count. */
  count(creatures: readonly Combatant[]): this {
    this.hp = 0;
    this.met = 0;
    for (let i = 0; i < creatures.length; i++) {
      const { hp, wounds, fate } = creatures[i]!;
      this.hp += Math.min(hp, wounds);
      if (fate === "standing") continue;
      let place = DEAD;
      while (LOSSES[place] !== fate) place++;
      this.meet(place, 1);
    }
    return this;
  }

  add(totals: Float64Array): this {
    this.hp += totals[0]!;
    for (let place = DEAD; place < LOSSES.length; place++) if (totals[place]! > 0) this.meet(place, totals[place]! | 0);
    return this;
  }

  copyTo(totals: Float64Array): void {
    totals[0] = this.hp;
    for (let place = DEAD; place < LOSSES.length; place++) totals[place] = this.whoMet(place);
  }

  /** On the meters from `at` on. As a chance, a fate is that any of them met it. */
  report(meters: readonly Meter[], at: number, asChances: boolean): void {
    meters[at]!.note(this.hp);
    for (let left = this.met; left !== 0; left &= left - 1) {
      const place = lowestOf(left);
      meters[at + place]!.note(asChances ? 1 : this.fates[place]!);
    }
  }

  private whoMet(place: number): number {
    return this.met & (1 << place) ? this.fates[place]! : 0;
  }

  private meet(place: number, creatures: number): void {
    this.fates[place] = this.whoMet(place) + creatures;
    this.met |= 1 << place;
  }
}
