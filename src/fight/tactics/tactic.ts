import type { Chance } from "../../chance/chance.ts";
import type { Battle, Combatant, FirstLine, Order } from "../../engine/battle.ts";
import { input, Variable, ZERO } from "../../form/form.ts";
import { link } from "../../form/link.ts";
import { aim, fits } from "./aim.ts";
import { type Choice, Chooser } from "./choice.ts";

/** Takes the first line of its list that can be used, on the most appealing target that the line allows. */
export class Tactic extends Chooser {
  constructor(
    battle: Battle,
    actor: Combatant,
    choices: readonly Choice[],
    private readonly chance: Chance,
  ) {
    super(battle, actor, choices);
  }

  choose(openings: number, other?: Combatant): Order | undefined {
    const { choices } = this;
    if (this.isKeptFromActing(openings)) return undefined;
    for (let i = (this.answers[openings]! || choices.length + 1) - 1; i < choices.length; i++) {
      const choice = choices[i]!;
      if ((choice.needs & ~openings) !== 0) continue;
      if (other === undefined ? (choice.aim ?? this.linkAim(choice))(this.chance) : this.answersWith(choice, other)) {
        this.chance.actAs?.(this.actor.index, this.battle.round);
        return choice;
      }
    }
    return undefined;
  }

  firstAt(openings: number): FirstLine | undefined {
    const { battle, actor, chance } = this;
    const choice = this.choices[this.answers[openings]! - 1];
    if (!choice || (choice.needs & ~openings) !== 0) return undefined;
    return {
      order: choice,
      candidates: choice.candidates,
      recordAll: (uses, worked) => choice.recordAll(uses, worked),
      aim: (isSure, areAllStanding) => aim({ battle, actor, choice, chance: input(chance), isSure, areAllStanding }),
    };
  }

  private linkAim(choice: Choice): (chance: Chance) => unknown {
    const { battle, actor } = this;
    const chance = new Variable();
    choice.aim = link({ takes: [chance], ...aim({ battle, actor, choice, chance, isSure: ZERO }) });
    return choice.aim;
  }

  private answersWith(choice: Choice, other: Combatant): unknown {
    if (choice.fits === undefined) {
      const { battle, actor } = this;
      const target = new Variable();
      choice.fits = link({ takes: [target], gives: fits({ battle, actor, choice, isSure: ZERO }, target) });
    }
    return choice.candidates.includes(other) && choice.fits(other);
  }
}
