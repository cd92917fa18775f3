import { type Battle, type Combatant, NOBODY, type Order } from "../../engine/battle.ts";
import { type Choice, Chooser } from "../tactics/choice.ts";

/** Makes a free mind's decisions. */
export interface Picker {
  /** Picks one of the choices that are open, by their numbers, where NOBODY is to do nothing. Returns its place in the list. */
  decide(side: number, open: readonly number[]): number;
  /** What `look` gave the last time that a replayed step came this way, or else what it gives now. */
  recall?<T>(look: (openings: number) => T, openings: number): T;
}

/** What a free mind finds that it can do. */
interface Prospect {
  open: number[];
  /** Of them all. */
  needs: number;
  automatic: Choice | undefined;
}

/** A duelist with no tactic: it finds all that it could do, and leaves the pick to the solver or to a solved policy. */
export class FreeMind extends Chooser {
  private readonly isAutomatic: boolean[];

  /** The first `plainChoices` come before doing nothing, and the rest after it: that is the order in which ties are settled. */
  constructor(
    battle: Battle,
    actor: Combatant,
    choices: readonly Choice[],
    private readonly plainChoices: number,
    automatic: readonly string[],
    private readonly picker: Picker,
  ) {
    super(battle, actor, choices);
    this.isAutomatic = choices.map(({ action }) => automatic.includes(action.id));
  }

  choose(openings: number): Order | undefined {
    const { choices, picker } = this;
    if (this.isKeptFromActing(openings)) return undefined;
    if (this.answers[openings] === 0) {
      this.declined = 0;
      return undefined;
    }
    const { open, needs, automatic } = picker.recall?.(this.lookAbout, openings) ?? this.lookAbout(openings);
    if (automatic) return automatic;
    const picked = needs === 0 ? NOBODY : open[picker.decide(this.actor.side, open)]!;
    this.declined = picked === NOBODY ? needs : 0;
    return picked === NOBODY ? undefined : choices[picked];
  }

  private readonly lookAbout = (openings: number): Prospect => {
    const { choices } = this;
    let needs = 0;
    const open: number[] = [];
    for (let i = 0; i <= choices.length; i++) {
      if (i === this.plainChoices) open.push(NOBODY);
      if (i === choices.length) break;
      const choice = choices[i]!;
      if ((choice.needs & ~openings) !== 0 || !this.battle.allows(this.actor, choice.action, choice.target)) continue;
      if (this.isAutomatic[i]) return { open, needs, automatic: choice };
      open.push(i);
      needs |= choice.needs;
    }
    return { open, needs, automatic: undefined };
  };
}
