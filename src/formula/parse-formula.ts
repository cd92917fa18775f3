import jsep from "jsep";
import { plainSigns } from "../dice/grammar.ts";
import { markRolls } from "./dice-in-formula.ts";
import { remembering } from "./remembering.ts";

export const FORMULA_CHARACTER_LIMIT = 500;

export class FormulaError extends Error {}

export type Syntax =
  | { kind: "literal"; value: number | string | boolean }
  | { kind: "name"; name: string }
  /** An operator or a function. */
  | { kind: "call"; callee: string; operands: Syntax[] };

jsep.addBinaryOp("or", 1);
jsep.addBinaryOp("and", 2);
jsep.addBinaryOp("=", 6);
// As in speech, `not` covers a whole comparison: "not hp > 5". A unary operator would bind to "hp" alone,
// so it is parsed as a binary one, between `and` and the comparisons, with a blank on its left.
jsep.addBinaryOp("not", 3, true);
const BLANK = "$blank";
const HYPHEN = "$_";

const SYNONYMS: Record<string, string> = { "&&": "and", "||": "or", "!": "not", "=": "==" };
const QUOTED_OR_NAME = /"[^"]*"|'[^']*'|(?<![\w.])[a-z_][\w.]*(?:-[a-z_][\w.]*)*/gi;
/** A % with nothing after it to divide by. Before `max_hp` it would parse, but a remainder is never what is meant. */
const PERCENTAGE = /(?<![\w.])(\d*\.?\d+)\s*%(?=\s*(?:$|[*/<>=),?:&|]|!=|(?:and|or|of|(?:\w+\.)?max_hp)\b))/i;
const QUOTED = /"[^"]*"|'[^']*'/g;
const QUOTED_OR_SIGN = /"[^"]*"|'[^']*'|[^ -~]/g;

/** `isName` tells a hyphenated name (`rules.called-shot.to_hit`) from a subtraction (`hp-damage`). */
export function parseFormula(text: string, isName: (name: string) => boolean, hasDice = false): Syntax {
  const earlier = (hasDice ? readingsWithDice : readingsWithout)(text);
  const alike = earlier.find(({ asked }) => asked.every(([word, answer]) => isName(word) === answer));
  if (alike) return alike.syntax;
  const asked: Parsed["asked"] = [];
  const syntax = parse(text, (word) => asked[asked.push([word, isName(word)]) - 1]![1], hasDice);
  earlier.push({ asked, syntax });
  return syntax;
}

/** Every cell of a sweep asks for the same texts, which read the same wherever the same words are names. */
type Parsed = { asked: [word: string, isName: boolean][]; syntax: Syntax };
const readingsWithDice = remembering((): Parsed[] => []);
const readingsWithout = remembering((): Parsed[] => []);

function parse(text: string, isName: (name: string) => boolean, hasDice: boolean): Syntax {
  if (text.length > FORMULA_CHARACTER_LIMIT) {
    throw new FormulaError(`a formula is limited to ${FORMULA_CHARACTER_LIMIT} characters`);
  }
  const plain = text.replace(QUOTED_OR_SIGN, (part) => (part.length > 1 ? part : plainSigns(part)));
  const withDice = hasDice ? markRolls(plain, isName) : plain;
  refusePercentage(withDice, text);
  if (hasDice && /\)\s*d\d|\bd\s*\(/i.test(plain.replace(QUOTED, '""')))
    throw new FormulaError(`cannot read the formula "${text}": for dice that vary, write roll(how many, sides)`);
  const prepared = withDice.replace(QUOTED_OR_NAME, (word) => {
    if (/^(and|or|true|false)$/i.test(word)) return word.toLowerCase();
    if (/^not$/i.test(word)) return `${BLANK} not`;
    return /^["']/.test(word) ? word : joinNames(word.split("-"), isName);
  });
  try {
    return simplify(jsep(prepared) as jsep.CoreExpression);
  } catch (error) {
    const problem = error instanceof Error ? error.message.replace(/ at character \d+/, "") : String(error);
    throw new FormulaError(`cannot read the formula "${text}": ${problem[0]?.toLowerCase()}${problem.slice(1)}`);
  }
}

function refusePercentage(plain: string, text: string): void {
  const percent = PERCENTAGE.exec(plain.replace(QUOTED, '""'))?.[1];
  if (percent === undefined) return;
  if (/\b(total|d100|d%)(?!\w)/i.test(text))
    throw new FormulaError(`cannot read the formula "${text}": against a d100, write ${percent}% as ${percent}`);
  const share = Number(`${percent}e-2`);
  throw new FormulaError(
    `cannot read the formula "${text}": write ${percent}% as ${share}, and a share of hit points as ${share} * max_hp`,
  );
}

function joinNames(parts: string[], isName: (name: string) => boolean): string {
  let length = parts.length;
  while (length > 1 && !isName(parts.slice(0, length).join("-"))) length--;
  // What starts with no name is not a subtraction: it is a bare word (`armor == plate-mail`), or a slip.
  if (length === 1 && !isName(parts[0]!)) return parts.join(HYPHEN);
  const name = parts.slice(0, length).join(HYPHEN);
  return length < parts.length ? `${name}-${joinNames(parts.slice(length), isName)}` : name;
}

function simplify(node: jsep.CoreExpression): Syntax {
  const call = (callee: string, ...operands: jsep.Expression[]): Syntax => ({
    kind: "call",
    callee: Object.hasOwn(SYNONYMS, callee) ? SYNONYMS[callee]! : callee,
    operands: operands.map((operand) => simplify(operand as jsep.CoreExpression)),
  });
  switch (node.type) {
    case "Literal":
      if (node.value === null || node.value instanceof RegExp) break;
      return { kind: "literal", value: node.value };
    case "Identifier":
    case "MemberExpression":
      return { kind: "name", name: dottedName(node) };
    case "UnaryExpression":
      return call(node.operator === "-" ? "negate" : node.operator === "+" ? "plus" : node.operator, node.argument);
    case "BinaryExpression":
      if (isOrdering(node) && isOrdering(node.left))
        throw new Error('join two comparisons with "and": 1 < x and x < 5');
      if (node.operator !== "not") return call(node.operator, node.left, node.right);
      if (node.left.name !== BLANK) throw new Error('write "and not" or "or not", or put brackets around the not');
      return call("not", node.right);
    case "ConditionalExpression":
      return call("if", node.test, node.consequent, node.alternate);
    case "CallExpression":
      return call(dottedName(node.callee as jsep.CoreExpression).toLowerCase(), ...node.arguments);
  }
  throw new Error("expected one expression, its parts joined by operators such as +, >= or and");
}

function isOrdering({ type, operator }: jsep.Expression): boolean {
  return type === "BinaryExpression" && /^[<>]=?$/.test(String(operator));
}

function dottedName(node: jsep.CoreExpression): string {
  if (node.type === "Identifier" && node.name !== BLANK) return node.name.replaceAll(HYPHEN, "-");
  if (node.type !== "MemberExpression" || node.computed) throw new Error("expected a name");
  return `${dottedName(node.object as jsep.CoreExpression)}.${dottedName(node.property as jsep.CoreExpression)}`;
}
