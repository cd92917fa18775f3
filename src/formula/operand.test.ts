import { expect, test } from "vitest";
import { compileNumeric } from "./compile-formula.ts";
import { assignment, branch, operandOf, STOP, variable } from "./operand.ts";
import { inSequence } from "./sequence.ts";

/** Each name is worth its length less one, and tells when it is read. */
function logged(text) {
  const reads = [];
  const lookUp = (name) => ({ type: "number", evaluate: () => reads.push(name) && name.length - 1 });
  return [compileNumeric(text, { names: ["z", "on", "two"], lookUp }).evaluate(), reads.join(" ")];
}

test.each([
  ["z and two", 0, "z"],
  ["on and two", 1, "on two"],
  ["on or two", 1, "on"],
  ["z or z or two", 1, "z z two"],
  ["if(z, on, if(on, two, z)) * two", 4, "z on two two"],
  ["max(on, two, z) - -on", 3, "on two z on"],
])("%s reads only what it needs, from left to right", (text, value, reads) => {
  expect(logged(text)).toEqual([value, reads]);
});

test("a variable can be set from a formula that reads it, and the formula still works", () => {
  const x = variable(3);
  const lookUp = () => ({ type: "number", evaluate: () => x.value, operand: x });
  const formula = compileNumeric("if(x > 5, x - 1, x * x + x)", { names: ["x"], lookUp });
  const code = assignment({ into: x }, operandOf(formula));
  inSequence(code)();
  expect([x.value, formula.evaluate(), x.value]).toEqual([12, 11, 12]);
});

test("a stop inside a branch ends the whole run", () => {
  const done = [];
  const step = (name) => [() => done.push(name) < 0];
  const flag = variable(0);
  const code = [...branch(flag, [...step("yes"), ...STOP], step("no")), ...step("after")];
  expect(inSequence(code)()).toBe(false);
  flag.value = 1;
  expect(inSequence(code)()).toBe(true);
  expect(done).toEqual(["no", "after", "yes"]);
});
