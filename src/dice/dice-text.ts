import { LABEL, plainSigns } from "./grammar.ts";
import { DiceError } from "./term.ts";

const LABELS = new RegExp(LABEL, "g");

/** A dice expression as far as it has been read, with what the reader has to say of it. */
export class DiceText {
  rest: string;
  /** No space stands between what was last taken and the rest. */
  isTight = true;
  /** Where the writer may have meant something else. */
  readonly doubts: string[] = [];
  /** Which faces a sign such as `>` took in, since Roll20 and Foundry differ on it. */
  readonly readings: string[] = [];

  constructor(readonly whole: string) {
    this.rest = plainSigns(whole)
      .toLowerCase()
      .replace(/^\s*\/r(oll)?\s/, "")
      .replace(/\[\[/g, "(")
      .replace(LABELS, " ")
      .replace(/\]\]/g, ")")
      .trim();
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.rest);
    if (!match) return null;
    const after = this.rest.slice(match[0].length);
    this.rest = after.trimStart();
    this.isTight = after === this.rest;
    return match;
  }

  /** For what would be a slip after a space, as the second term of `8d6 d6` is. */
  takeTight(pattern: RegExp): RegExpExecArray | null {
    return this.isTight ? this.take(pattern) : null;
  }

  /** What has been taken since `rest` was `earlier`. */
  since(earlier: string): string {
    return earlier.slice(0, earlier.length - this.rest.length).trim();
  }

  expected(what: string): never {
    this.fail(`expected ${what} ${this.rest ? `at "${this.rest}"` : "at the end"}`);
  }

  fail(problem: string): never {
    throw new DiceError(`cannot read the dice "${this.whole}": ${problem}`);
  }
}
