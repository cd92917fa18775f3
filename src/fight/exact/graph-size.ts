import { Enumerator, TooLarge, unlessTooLarge } from "../../chance/enumerator.ts";
import { GraphBuilder } from "./graph.ts";
import { type OpenDuel, stageFreely } from "./open-duel.ts";

export interface GraphSize {
  states: number;
  paths: number;
}

/**
 * Most of a graph is the same situations over again, at each total of one duelist's wounds. So this builds the graph of
 * a duel in which that one's wounds shrink to a scratch, and multiplies. It stops as soon as the product passes `most`.
 */
export function estimateSize(open: OpenDuel, duelist: number, most: GraphSize): GraphSize {
  const enumerator = new Enumerator(2 * most.paths);
  const builder = new GraphBuilder(enumerator);
  const series = stageFreely(open, enumerator, builder.ledger, builder);
  const fighter = series.battle.fighters[duelist]!;
  const totals = new WoundTotals();
  const all = { states: 0, paths: 0 };
  const scratched = { states: 0, paths: 0 };
  const sizeOf = (measure: keyof GraphSize) => all[measure] + scratched[measure] * Math.max(0, totals.count - 1);
  let woundsBefore = 0;
  let isLatestScratched = false;
  const shrunk = {
    width: series.width,
    reset: () => series.reset(),
    step: () => series.step(),
    unpack(state: Float64Array, at: number) {
      series.unpack(state, at);
      woundsBefore = fighter.wounds;
    },
    pack(state: Float64Array, at: number) {
      // The builder has by now found out whether the state before this one was new.
      if (isLatestScratched) scratched.states += builder.states - all.states;
      all.states = builder.states;
      totals.note(Math.ceil(fighter.wounds - woundsBefore), fighter.hp);
      Reflect.set(fighter, "wounds", Math.min(1, fighter.wounds));
      series.pack(state, at);
      isLatestScratched = fighter.wounds > 0 && !fighter.isOut;
      all.paths++;
      scratched.paths += woundsBefore;
      if (sizeOf("states") > most.states || sizeOf("paths") > most.paths) throw new TooLarge();
    },
  };
  unlessTooLarge(() => builder.build(shrunk));
  return { states: sizeOf("states"), paths: sizeOf("paths") };
}

/** How many totals of wounds a creature can stand at, from the blows that it has been seen to take. */
class WoundTotals {
  count = 0;
  private readonly blows = new Set<number>();
  private hp = 0;

  note(blow: number, hp: number): void {
    if (blow <= 0 || (this.blows.has(blow) && hp <= this.hp)) return;
    this.blows.add(blow);
    this.hp = Math.max(this.hp, hp);
    const isReached = new Uint8Array(this.hp).fill(1, 0, 1);
    for (const each of this.blows)
      for (let total = each; total < this.hp; total++) isReached[total]! |= isReached[total - each]!;
    this.count = isReached.reduce((sum, each) => sum + each, -1);
  }
}
