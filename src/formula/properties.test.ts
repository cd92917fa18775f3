import fc from "fast-check";
import { expect, test } from "vitest";
import { compileFormula, constant } from "./compile-formula.ts";
import { FormulaError } from "./parse-formula.ts";

const VALUES = new Map([
  ["hp", 10],
  ["target.ac", -3],
  ["rules.called-shot.to_hit", 4],
  ["hit", true],
  ["weapon", "long-sword"],
]);
const scope = { names: [...VALUES.keys()], lookUp: (name) => constant(VALUES.get(name)) };
const BUILT_IN = ["__proto__", "constructor", "prototype", "toString", "valueOf", "hasOwnProperty", "globalThis"];

/** Undefined for a refusal, which must be of our own kind, and not a crash passed off as one. */
function evaluate(text) {
  try {
    return compileFormula(text, scope).evaluate();
  } catch (error) {
    expect(error).toBeInstanceOf(FormulaError);
    expect(error.message).toContain(text.length > 500 ? "500 characters" : `"${text}"`);
    expect(error.message.replace(text, "")).not.toMatch(/undefined|call stack|cannot read properties|not a function/i);
    return undefined;
  }
}

const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "<": (a, b) => +(a < b),
  ">=": (a, b) => +(a >= b),
  "==": (a, b) => +(a === b),
  and: (a, b) => +(a !== 0 && b !== 0),
  or: (a, b) => +(a !== 0 || b !== 0),
};

/** A formula's text, with its value worked out alongside. */
const { sum } = fc.letrec((tie) => ({
  sum: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      fc.nat(20).map((value) => [String(value), value]),
      fc.constantFrom(["hp", 10], ["HP", 10], ["target.ac", -3], ["rules.called-shot.to_hit", 4], ["hit", 1]),
    ),
    fc
      .tuple(tie("sum"), fc.constantFrom(...Object.keys(OPERATORS)), tie("sum"))
      .map(([[a, x], operator, [b, y]]) => [`abs(0) + (+(${a}) ${operator} +(${b}))`, OPERATORS[operator](x, y)]),
    fc.tuple(tie("sum"), tie("sum")).map(([[a, x], [b, y]]) => [`max(${a}, ${b})`, Math.max(x, y)]),
    fc.tuple(tie("sum"), tie("sum")).map(([[a, x], [b, y]]) => [`if(${a}, ${b}, 7)`, x === 0 ? 7 : y]),
    tie("sum").map(([a, x]) => [`floor((${a}) / 3)`, Math.floor(x / 3)]),
    tie("sum").map(([a, x]) => [`(not ${a})`, +(x === 0)]),
  ),
}));

test("a well-formed formula has the value of its arithmetic", () => {
  fc.assert(
    fc.property(sum, ([text, value]) => void expect(evaluate(text) + 0).toBe(value + 0)),
    { seed: 1, numRuns: 1000 },
  );
});

test("any text at all gives a finite number, text or a refusal", () => {
  const words = [
    ...VALUES.keys(),
    ...BUILT_IN,
    ..."and or not if min floor true null this $blank 0 1 1e308".split(" "),
  ];
  const nearly = fc.string({ unit: fc.constantFrom(...words, ..."+-*/%<>=!&|^~?:;,.()[]{}'\"\\   "), maxLength: 10 });
  const texts = fc.oneof(nearly, nearly, fc.string({ unit: "binary" }), fc.string({ maxLength: 600, size: "max" }));
  const check = (text) => {
    const value = evaluate(text);
    expect(value === undefined || typeof value === "string" || Number.isFinite(value)).toBe(true);
  };
  fc.assert(fc.property(texts, check), { seed: 2, numRuns: 5000 });
});

test("JavaScript's own names mean nothing, wherever they stand", () => {
  const places = ["#", "#(1)", "#(1, 2)", "hp.#", "#.hp", "hp['#']", "hp-#", "1 + #", "max(1, #)", "weapon == #"];
  for (const name of BUILT_IN) for (const place of places) expect(evaluate(place.replace("#", name))).toBeUndefined();
});

test.each([
  [`${"(".repeat(249)}1${")".repeat(249)}`, 1],
  [`${"-".repeat(499)}1`, -1],
  [`${"not ".repeat(124)}hit`, 1],
  [`${"hp-".repeat(165)}hp`, 10 - 165 * 10],
])("the deepest formulas that fit are worked out: %#", (text, value) => {
  expect(evaluate(text)).toBe(value);
});
