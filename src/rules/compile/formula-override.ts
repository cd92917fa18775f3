import { readField } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import type { Field } from "../../document/field.ts";
import { linked } from "../../formula/compile-formula.ts";
import type { Creature } from "../dialect.ts";
import { formulaWarnings } from "../read/dice-warnings.ts";
import { TEXT } from "../read/read-parameters.ts";
import { newValue, share } from "./locals.ts";

/** A formula that stands in for one number of a built-in rule. With no text, the rule stays as written. */
export class FormulaOverride {
  constructor(
    /** The key of the rule's parameters, and the name of the one value that the rule hands it. */
    readonly rule: string,
    readonly input: string | undefined,
    readonly entry?: Entry,
  ) {}

  /** `usual` is what the written rule gives. */
  of(actor: Creature, target: Creature, usual: number, input = 0): number {
    return this.entry === undefined ? usual : this.workOut(actor, target, usual, input);
  }

  private workOut(actor: Creature, target: Creature, usual: number, input: number): number {
    const bound = actor.extras!.boundFor(this) as ReturnType<FormulaOverride["bind"]>[];
    bound[target.index] ??= this.bind(actor, target);
    return bound[target.index]!(usual, input);
  }

  bind(actor: Creature, target: Creature): (usual: number, input: number) => number {
    const { referee } = actor.extras!;
    const stage = referee.stageFor({ actor, target }, actor);
    const [written, handed] = [newValue(), newValue()];
    const locals = referee.parametersOf(stage, this.rule, actor).set("usual", written);
    if (this.input) locals.set(this.input, handed);
    share(locals);
    const evaluate = linked(referee.vocabulary.compile(this.entry!, stage, locals));
    return (usual, input) => {
      written.operand.value = usual;
      handed.operand.value = input;
      return evaluate();
    };
  }

  toString(): string {
    return String(this.entry?.value ?? "usual");
  }

  toJSON(): string {
    return this.toString();
  }
}

/** `what` is the number that it replaces; `input` is one more name that it can use, with its meaning. */
export function formulaField(
  rule: string,
  what: string,
  input?: [name: string, meaning: string],
): Field<FormulaOverride> {
  const readEntry = (entry: Entry) => {
    const value = readField(entry, { ...TEXT, expected: "a formula" }).replace(/^=\s*/, "");
    return new FormulaOverride(rule, input?.[0], value === "usual" ? undefined : { ...entry, value });
  };
  return {
    meaning: `A formula of your own for ${what}. In it, usual is what the written rule gives${input ? `, and ${input.join(" is ")}` : ""}`,
    expected: "a formula",
    default: new FormulaOverride(rule, input?.[0]),
    isFormula: true,
    inFormula: String,
    doubts: (formula) => formulaWarnings(String(formula)),
    read: (value) => readEntry({ value, origin: { file: `a formula of ${rule}` } }),
    readEntry,
  };
}
