import { call, either, input, isKnown, type Operand, operation } from "../form/form.ts";
import { workOut } from "../form/interpret.ts";
import { link } from "../form/link.ts";
import { DICE_FUNCTIONS } from "./dice-functions.ts";
import { ROLL } from "./dice-in-formula.ts";
import { findName, looseName, suggest } from "./nearest.ts";
import { type Fail, FUNCTIONS, finite, OPERATIONS, type Operands } from "./operations.ts";
import { FormulaError, parseFormula, type Syntax } from "./parse-formula.ts";

/** A truth is 1 or 0, so it can be added and multiplied; the mean of one is a chance. */
export type Numeric = {
  type: "number" | "truth";
  evaluate: () => number;
  isConstant?: boolean;
  operand?: Operand;
  /** Where it is one throw of some dice: their text. */
  dice?: string;
};
export type Text = {
  type: "text";
  evaluate: () => string;
  choices?: readonly string[];
  isConstant?: boolean;
  operand?: Operand;
};
export type Formula = Numeric | Text;

/** The names that a formula may use. */
export interface Scope {
  names: readonly string[];
  /** The name that is meant, for a scope that knows more than `names`, or can find one faster. */
  find?(name: string): string | undefined;
  lookUp(name: string): Formula;
  /** What to say of an unknown name, in place of the nearest known one. */
  advise?(name: string): string | undefined;
  /** Where a formula may have dice in it. */
  roll?(dice: string): Formula;
  /** Makes the error for a fault, which may come long after the formula is compiled. */
  blame?(problem: string): Error;
}

export function constant(value: number | string | boolean): Formula {
  if (typeof value === "string") return { type: "text", evaluate: () => value, isConstant: true };
  const number = Number(value);
  return { type: typeof value === "boolean" ? "truth" : "number", evaluate: () => number, isConstant: true };
}

/** Parses a formula and lowers it to the form. What can never change is worked out at once. */
export function compileFormula(text: string, scope: Scope): Formula {
  const find = scope.find ?? ((name: string) => findName(name, scope.names));
  const fail = (problem: string): never => {
    throw scope.blame?.(`in "${text}": ${problem}`) ?? new FormulaError(`in "${text}": ${problem}`);
  };
  const compile = (syntax: Syntax): Formula => {
    if (syntax.kind === "literal") return constant(syntax.value);
    if (syntax.kind === "name") {
      return scope.lookUp(
        find(syntax.name) ??
          fail(`unknown name "${syntax.name}". ${scope.advise?.(syntax.name) ?? suggest(syntax.name, scope.names)}`),
      );
    }
    const { callee, operands } = syntax;
    if (callee === ROLL && scope.roll && operands[0]?.kind === "literal") return scope.roll(String(operands[0].value));
    if (Object.hasOwn(DICE_FUNCTIONS, callee) && scope.roll) {
      const parts = operands.map(compile);
      const thrown = DICE_FUNCTIONS[callee]!(parts, parts.map(operandOf), scope.roll, fail);
      return "kind" in thrown ? reading("number", thrown) : thrown;
    }
    if (callee === "has") return membership(operands);
    if (callee === "==" || callee === "!=") return equality(callee === "==", operands as [Syntax, Syntax]);
    if (callee === "if" && operands.length === 3) return conditional(operands.map(compile), fail);
    const known = Object.hasOwn(OPERATIONS, callee) ? OPERATIONS[callee]! : undefined;
    if (callee === "if") fail("if takes a condition and two values");
    if (!known)
      return fail(
        `there is no "${callee}". ${/^\w/.test(callee) ? suggest(callee, [...FUNCTIONS, ...(scope.roll ? Object.keys(DICE_FUNCTIONS) : [])]) : ""}`,
      );
    if (known.operands ? operands.length !== known.operands : operands.length < 2) {
      fail(`${callee} takes ${known.operands ? "one value" : "two or more values"}`);
    }
    const parts = operands.map((operand) => numeric(compile(operand), fail));
    return reading(known.type, known.build(parts.map(operandOf) as Operands, fail));
  };
  const equality = (wanted: boolean, [first, second]: [Syntax, Syntax]): Formula => {
    const left = compile(first);
    const right = left.type === "text" ? compileChoice(second, left) : compile(second);
    if ((left.type === "text") !== (right.type === "text")) fail("it compares a number with text");
    return reading("truth", operation(wanted ? "same" : "different", operandOf(left), operandOf(right)));
  };
  const membership = ([first, second, third]: Syntax[]): Formula => {
    const list = first && compile(first);
    const word = list?.type === "text" && second && !third ? compileChoice(second, list) : undefined;
    if (list?.type !== "text" || word?.type !== "text")
      return fail("has takes a list of words and one word, as in has(target.resists, fire)");
    const isSettled = list.isConstant && word.isConstant;
    return reading(
      "truth",
      isSettled ? input(hasWord(list.evaluate(), word.evaluate())) : call(hasWord, operandOf(list), operandOf(word)),
    );
  };
  /** Beside text, a bare word is text too (`target.size == L`), and must be one of the values that can occur. */
  const compileChoice = (syntax: Syntax, { choices }: Text): Formula => {
    const word = syntax.kind === "name" && !find(syntax.name) ? syntax.name : syntax.kind === "literal" && syntax.value;
    if (typeof word !== "string" || !choices) return compile(syntax);
    return constant(findName(word, choices) ?? fail(`"${word}" can never match. ${suggest(word, choices)}`));
  };
  const isName = scope.find ? (name: string) => find(name) !== undefined : nameTest(scope.names);
  const syntax = parseFormula(text, isName, scope.roll !== undefined);
  const formula = compile(syntax);
  return formula.type === "number" &&
    syntax.kind !== "name" &&
    !(formula.isConstant && Number.isFinite(formula.evaluate()))
    ? reading("number", finite(operandOf(formula), fail))
    : formula;
}

/** A long run of hyphens asks about thousands of possible names, so the loose ones are indexed at the first miss. */
function nameTest(names: readonly string[]): (name: string) => boolean {
  let loose: Set<string> | undefined;
  return (name) => {
    if (!loose && names.includes(name)) return true;
    loose ??= new Set(names.map(looseName));
    return loose.has(looseName(name));
  };
}

export function reading(type: Numeric["type"], operand: Operand): Numeric & { operand: Operand } {
  return { type, operand, isConstant: isKnown(operand), evaluate: () => workOut(operand) as number };
}

export function textReading(operand: Operand, choices?: readonly string[]): Text {
  return { type: "text", choices, operand, isConstant: isKnown(operand), evaluate: () => workOut(operand) as string };
}

export function operandOf(formula: Formula): Operand {
  return formula.operand ?? (formula.isConstant ? input(formula.evaluate()) : call(formula.evaluate));
}

/** As its `evaluate`, for a formula that is worked out in every trial. */
export function linked(formula: Numeric): () => number {
  return link({ gives: operandOf(formula) });
}

function hasWord(list: string, word: string): number {
  return Number(list.split(" + ").includes(word));
}

export function compileNumeric(text: string, scope: Scope): Numeric {
  return numeric(compileFormula(text, scope), (problem) => {
    throw new FormulaError(`in "${text}": ${problem}`);
  });
}

function numeric(formula: Formula, fail: Fail): Numeric {
  return formula.type === "text" ? fail("it needs a number or a condition where it has text") : formula;
}

function conditional([test, yes, no]: Formula[], fail: Fail): Formula {
  const [holds, a, b] = [numeric(test!, fail), yes!, no!];
  if ((a.type === "text") !== (b.type === "text")) fail("one branch is a number and the other text");
  const type = a.type === b.type ? a.type : "number";
  if (holds.isConstant) return { ...(holds.evaluate() ? a : b), type } as Formula;
  const chosen = either(operandOf(holds), operandOf(a), operandOf(b));
  return type === "text" ? textReading(chosen) : reading(type, chosen);
}
