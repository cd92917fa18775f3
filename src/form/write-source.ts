import { tidied } from "../dice/rounding.ts";
import { type Code, type Instruction, ONE, type Operand, type Variable, ZERO } from "./form.ts";
import { OPERATORS } from "./operators.ts";

export interface Routine {
  takes?: readonly Variable[];
  code?: Code;
  gives?: Operand;
}

export interface Source {
  /** The body of a function of `inputs`, which returns the routine. */
  text: string;
  inputs: unknown[];
}

/** A fault of ours in lowering a rule. No input can cause one. */
export class IllFormed extends Error {}

const OUR_NAME = /^[a-z][a-zA-Z_]*$/;

/** Checks a routine, and writes it in JavaScript. Whatever came from a designer, numbers too, is left among the inputs. */
export function writeSource({ takes = [], code = [], gives }: Routine): Source {
  const writer = new Writer();
  const parameters = takes.map((variable) => writer.declare(variable));
  const body = writer.code(code) + (gives ? `return ${writer.value(gives)};` : "");
  const { inputs, locals, reused } = writer;
  const names = inputs.map((_, nth) => `${reused.has(nth) ? "kept" : "i"}${nth} = inputs[${nth}]`);
  // V8 checks the class of a local once, and that of a closure's variable after every store.
  const own = [
    "t",
    ...[...reused].map((nth) => `i${nth} = kept${nth}`),
    ...[...locals.values()].slice(parameters.length),
  ];
  const declared = (word: string, list: string[]) => (list.length > 0 ? `${word} ${list.join(", ")};\n` : "");
  // A closure checks each `const` for being unset whenever it reads it, and never a `var`.
  return {
    text: `"use strict";\n${declared("var", names)}return (${parameters.join(", ")}) => {\n${declared("let", own)}${body}};`,
    inputs,
  };
}

class Writer {
  readonly inputs: unknown[] = [];
  readonly locals = new Map<Variable, string>();
  /** The places among the inputs of the objects that are named more than once, or in a loop. */
  readonly reused = new Set<number>();
  private readonly objects = new Map<unknown, number>();
  private loops = 0;
  private blocks = 0;

  declare(variable: Variable): string {
    if (variable.isShared) throw new IllFormed("a routine takes a variable that is shared");
    if (!this.locals.has(variable)) this.locals.set(variable, `v${this.locals.size}`);
    return this.locals.get(variable)!;
  }

  code(code: Code): string {
    let text = "";
    for (const instruction of code) text += `${this.instruction(instruction)}\n`;
    return text;
  }

  value(operand: Operand): string {
    switch (operand.kind) {
      case "input":
        return this.input(operand.value);
      case "literal":
        return written(operand.value);
      case "variable":
        if (operand.isShared) return `${this.input(operand)}.value`;
        return this.locals.get(operand) ?? illFormed("a variable is read before it is set");
      case "member":
        if (!OUR_NAME.test(operand.name)) illFormed("a member has a name that is not ours");
        return `${this.value(operand.of)}.${operand.name}`;
      case "item":
        return `${this.value(operand.of)}[${this.value(operand.at)}]`;
      case "operation":
        return OPERATORS[operand.operator].isTest ? `(${this.test(operand)} ? 1 : 0)` : this.test(operand);
      case "either":
        return `(${this.test(operand.test)} ? ${this.value(operand.yes)} : ${this.value(operand.no)})`;
      case "then":
        return `(${this.value(operand.first)}, ${this.value(operand.last)})`;
      case "call":
        return `${this.value(operand.callee)}(${operand.operands.map((each) => this.value(each)).join(", ")})`;
      case "set": {
        const { place } = operand;
        const to = this.value(operand.to);
        return `(${place.kind === "variable" && !place.isShared ? this.declare(place) : this.value(place)} = ${to})`;
      }
    }
  }

  /** Where all that matters is whether it holds. */
  private test(operand: Operand): string {
    if (operand.kind === "either") {
      const { test, yes, no } = operand;
      if (yes === ZERO && no === ONE) return `!${this.test(test)}`;
      if (no === ZERO) return `(${this.test(test)} && ${this.test(yes)})`;
      if (yes === ONE) return `(${this.test(test)} || ${this.test(no)})`;
      return `(${this.test(test)} ? ${this.test(yes)} : ${this.test(no)})`;
    }
    if (operand.kind === "then") return `(${this.value(operand.first)}, ${this.test(operand.last)})`;
    if (operand.kind !== "operation") return this.value(operand);
    const [a, b] = operand.operands.map((each) => this.value(each));
    return OPERATORS[operand.operator].write(a!, b!);
  }

  private instruction(instruction: Instruction): string {
    switch (instruction.kind) {
      case "leave":
        return this.blocks > 0 ? `break b${this.blocks};` : illFormed("there is no block to leave");
      case "branch":
        return `if (${this.test(instruction.test)}) {\n${this.code(instruction.yes)}} else {\n${this.code(instruction.no)}}`;
      case "loop": {
        this.loops++;
        const text = `while (${this.test(instruction.test)}) {\n${this.code(instruction.body)}}`;
        this.loops--;
        return text;
      }
      case "block": {
        const text = `b${++this.blocks}: {\n${this.code(instruction.body)}}`;
        this.blocks--;
        return text;
      }
      default:
        return `${this.value(instruction)};`;
    }
  }

  /** Two numbers that happen to be equal stay two inputs, so that the text does not hang on their values. */
  private input(value: unknown): string {
    const known = this.objects.get(value);
    const nth = known ?? this.inputs.push(tidied(value)) - 1;
    if (value instanceof Object) {
      this.objects.set(value, nth);
      if (known !== undefined || this.loops > 0) this.reused.add(nth);
    }
    return `i${nth}`;
  }
}

function written(value: unknown): string {
  if (value === undefined || typeof value === "boolean") return String(value);
  if (typeof value !== "number") illFormed("a literal is no number");
  return Object.is(value, -0) ? "(-0)" : value < 0 ? `(${value})` : String(value);
}

function illFormed(problem: string): never {
  throw new IllFormed(problem);
}
