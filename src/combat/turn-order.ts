import type { Chance } from "../chance/chance.ts";
import { NOBODY, type Overlay } from "../engine/battle.ts";
import { bounded, declareState, truth } from "../engine/state.ts";

export interface InOrder {
  readonly index: number;
  readonly side: number;
  /** While initiative is being rolled it holds the roll, and then its place in the order. */
  initiative: number;
  /** Kept only where a rule can change the order. */
  hasGone: boolean;
}

const State = declareState({
  rolled: bounded(0, 255, "fight"),
  place: bounded(0, 255, "round"),
  hasPicked: truth("round"),
});

/** Who goes when. It is settled a roll to a step, so that the exact method can merge what comes to one order. */
export class TurnOrder<F extends InOrder> extends State {
  readonly order: F[];
  /** Everyone, by which side goes first. */
  private readonly bySides: F[][];

  /** With a `firstSide`, nothing is rolled. `isBySide` has the first of each side roll for all of it. */
  constructor(
    private readonly battle: { fighters: readonly F[]; chance: Chance; overlay: Overlay | undefined },
    private readonly firstSide: number,
    private readonly initiativeOf: (fighter: F) => number,
    private readonly isBySide = false,
  ) {
    super();
    this.order = [...battle.fighters];
    this.bySides = [1, -1].map((way) => battle.fighters.toSorted((a, b) => way * (a.side - b.side)));
  }

  get isSettled(): boolean {
    return this.rolled === this.order.length;
  }

  get acting(): F {
    return this.order[this.place]!;
  }

  override reset(): void {
    const { fighters } = this.battle;
    this.clear("fight");
    for (let i = 0; i < fighters.length; i++) {
      fighters[i]!.initiative = 0;
      fighters[i]!.hasGone = false;
    }
    if (this.firstSide !== NOBODY) this.lineUp(this.firstSide);
  }

  rollNext(): void {
    if (this.isBySide) this.rollForSides();
    else this.rollForOne();
  }

  /** Once it is settled, before anyone acts. */
  begin(): void {
    if (!this.hasPicked && this.battle.overlay?.priorityOf !== undefined) this.pickNext();
  }

  get isLast(): boolean {
    return this.hasPicked ? this.order.every(({ hasGone }) => hasGone) : this.place === this.order.length - 1;
  }

  /** Moves on to the next creature, or to the first of a new round. */
  advance(): void {
    const { isLast } = this;
    if (this.hasPicked) {
      if (isLast) for (const fighter of this.order) fighter.hasGone = false;
      this.pickNext();
    } else this.place = isLast ? 0 : this.place + 1;
  }

  /** After the fighters, who hold their own places. */
  override unpack(state: Float64Array, at: number): void {
    super.unpack(state, at);
    this.readOrder();
  }

  private pickNext(): void {
    const overlay = this.battle.overlay!;
    let highest = Number.NEGATIVE_INFINITY;
    this.order.forEach(({ index, hasGone }, place) => {
      if (hasGone || overlay.priorityOf!(index) <= highest) return;
      highest = overlay.priorityOf!(index);
      this.place = place;
    });
    this.acting.hasGone = true;
    this.hasPicked = true;
  }

  private lineUp(firstSide: number): void {
    const ranked = this.bySides[firstSide]!;
    for (let place = 0; place < ranked.length; place++) {
      this.order[place] = ranked[place]!;
      ranked[place]!.initiative = place;
    }
    this.rolled = ranked.length;
  }

  private rollForSides(): void {
    const { fighters, chance } = this.battle;
    const [first, second] = [0, 1].map((side) => {
      const leader = fighters.find((each) => each.side === side);
      return leader ? this.initiativeOf(leader) : 0;
    }) as [number, number];
    this.lineUp(first === second ? chance.die(2, "lot among equal initiatives") - 1 : Number(second > first));
  }

  private rollForOne(): void {
    const { order } = this;
    const { fighters, chance } = this.battle;
    const fighter = fighters[this.rolled++]!;
    fighter.initiative = this.initiativeOf(fighter);
    if (!this.isSettled) return;

    // An insertion sort, in which each takes a random place among those that it ties with.
    for (const each of fighters) {
      let place = each.index;
      for (; place > 0 && order[place - 1]!.initiative < each.initiative; place--) order[place] = order[place - 1]!;
      let tied = 0;
      while (tied < place && order[place - 1 - tied]!.initiative === each.initiative) tied++;
      for (let past = tied > 0 ? chance.die(tied + 1, "lot among equal initiatives") - 1 : 0; past > 0; past--, place--)
        order[place] = order[place - 1]!;
      order[place] = each;
    }
    for (let place = 0; place < order.length; place++) order[place]!.initiative = place;
  }

  private readOrder(): void {
    if (this.isSettled) for (const fighter of this.battle.fighters) this.order[fighter.initiative] = fighter;
  }
}
