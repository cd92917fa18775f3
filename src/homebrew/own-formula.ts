import type { Entry } from "../engine/document.ts";
import { readField } from "../engine/document.ts";
import type { Field } from "../engine/field.ts";
import type { Creature } from "./dialect.ts";
import { variableIn } from "./program.ts";
import { TEXT } from "./read-parameters.ts";

/** A formula that stands in for one number of a built-in rule. With no text, the rule stays as written. */
export class OwnFormula {
  constructor(
    /** The key of the rule's parameters, and the name of the one value that the rule hands it. */
    readonly rule: string,
    readonly input: string | undefined,
    readonly entry?: Entry,
  ) {}

  /** `usual` is what the written rule gives. */
  of(actor: Creature, target: Creature, usual: number, input = 0): number {
    if (this.entry === undefined) return usual;
    const bound = actor.extras!.boundFor(this) as ReturnType<OwnFormula["bind"]>[];
    bound[target.index] ??= this.bind(actor, target);
    return bound[target.index]!(usual, input);
  }

  bind(actor: Creature, target: Creature): (usual: number, input: number) => number {
    const { referee } = actor.extras!;
    const stage = referee.stageFor({ actor, target }, actor);
    const values = new Float64Array(2);
    const locals = referee.parametersOf(stage, this.rule, actor).set("usual", variableIn(values, 0));
    if (this.input) locals.set(this.input, variableIn(values, 1));
    const { evaluate } = referee.vocabulary.compile(this.entry!, stage, locals);
    return (usual, input) => {
      values[0] = usual;
      values[1] = input;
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
export function formulaField(rule: string, what: string, input?: [name: string, meaning: string]): Field<OwnFormula> {
  const readEntry = (entry: Entry) => {
    const value = readField(entry, { ...TEXT, expected: "a formula" }).replace(/^=\s*/, "");
    return new OwnFormula(rule, input?.[0], value === "usual" ? undefined : { ...entry, value });
  };
  return {
    meaning: `A formula of your own for ${what}. In it, usual is what the written rule gives${input ? `, and ${input.join(" is ")}` : ""}`,
    expected: "a formula",
    default: new OwnFormula(rule, input?.[0]),
    isFormula: true,
    inFormula: String,
    read: (value) => readEntry({ value, origin: { file: `a formula of ${rule}` } }),
    readEntry,
  };
}
