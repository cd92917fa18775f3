import { type Code, item, type Operand, set, type Variable } from "../../form/form.ts";
import { BLOW_WORDS, type BlowWord, DAMAGE } from "../run/blow.ts";
import { type Locals, type NamedValue, newValue, withWords } from "./locals.ts";

/**
 * What a step or a trigger has seen of an attack. It is a copy, since a further attack would write over the blow,
 * and it holds only what some formula names. So ask for its code only once they are all lowered.
 */
export class AttackView {
  private readonly named = new Map<Variable, number>();

  constructor(private readonly blow: Float64Array) {}

  /** Adds names for some of the attack. Only those in `sets` can be changed. */
  within(locals: Locals, reads: readonly BlowWord[], sets: readonly BlowWord[] = []): Locals {
    const words = reads.map((word): [string, NamedValue] => {
      const { place, isTruth } = BLOW_WORDS[word] as { place: number; isTruth?: boolean };
      const value: NamedValue = newValue(isTruth, sets.includes(word), () => this.named.set(value.operand, place));
      return [word, value];
    });
    return withWords(locals, words);
  }

  /** `damage` is the blow's, where that is at hand. */
  look(damage: Operand = item(this.blow, DAMAGE)): Code {
    return [...this.named].map(([variable, place]) =>
      set(variable, place === DAMAGE ? damage : item(this.blow, place)),
    );
  }

  /** Puts any changes into the blow. */
  amend(): Code {
    return [...this.named].map(([variable, place]) => set(item(this.blow, place), variable));
  }
}
