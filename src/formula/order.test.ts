import { expect, test } from "vitest";
import { compileNumeric, linked } from "./compile-formula.ts";

/** Each name is worth its length less one, and tells when it is read. */
function logged(text, workOut) {
  const reads = [];
  const lookUp = (name) => ({ type: "number", evaluate: () => reads.push(name) && name.length - 1 });
  return [workOut(compileNumeric(text, { names: ["z", "on", "two"], lookUp })), reads.join(" ")];
}

test.each([
  ["z and two", 0, "z"],
  ["on and two", 1, "on two"],
  ["on or two", 1, "on"],
  ["z or z or two", 1, "z z two"],
  ["if(z, on, if(on, two, z)) * two", 4, "z on two two"],
  ["max(on, two, z) - -on", 3, "on two z on"],
])("%s reads only what it needs, from left to right", (text, value, reads) => {
  expect(logged(text, (formula) => formula.evaluate())).toEqual([value, reads]);
  expect(logged(text, (formula) => linked(formula)())).toEqual([value, reads]);
});
