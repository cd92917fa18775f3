import { expect, test } from "vitest";
import { compileFormula, constant } from "./compile-formula.ts";

const evaluate = (text) =>
  compileFormula(text, { names: ["hp", "max_hp", "order"], lookUp: () => constant(4) }).evaluate();

test.each([
  ["hp < 25%", "25% as 0.25, and a share of hit points as 0.25 * max_hp"],
  ["hp < 50 % and hp > 1", "50% as 0.5,"],
  ["hp < 7% of max_hp", "7% as 0.07,"],
  ["hp < 25% max_hp", "25% as 0.25,"],
  ["(12.5% * max_hp) > hp", "12.5% as 0.125,"],
])("%s is told how to write a share", (text, advice) => {
  expect(() => evaluate(text)).toThrow(advice);
});

test.each([
  ["25%7", 4],
  ["25% hp", 1],
  ["25 % order", 1],
  ["25 % (hp + 6)", 5],
  ["'25%)' == '25%)'", 1],
])("%s is no percentage", (text, value) => {
  expect(evaluate(text)).toBe(value);
});
