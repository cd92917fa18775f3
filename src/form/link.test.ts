import fc from "fast-check";
import { expect, test } from "vitest";
import { interpreting, sourcesMadeBy } from "../testing/linking.ts";
import {
  after,
  block,
  branch,
  call,
  change,
  either,
  input,
  item,
  LEAVE,
  literal,
  memberOf,
  ONE,
  operation,
  repeated,
  restoring,
  set,
  Variable,
  ZERO,
} from "./form.ts";
import { link } from "./link.ts";
import { OPERATORS } from "./operators.ts";
import { IllFormed } from "./write-source.ts";

const UNARY = ["isFinite", "floor", "ceil", "round", "abs", "number"];
const number = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.constantFrom(0.5, -2.5, -0, 1e300, 2 ** 31, Number.NaN));

/** Each is a function from the places of one run to a piece of the form. */
const { code } = fc.letrec((tie) => {
  const place = fc.nat(3).map((nth) => (run) => run.places[nth]);
  const built = (build, ...parts) =>
    fc.tuple(...parts).map((made) => (run) => build(run, ...made.map((part) => part(run))));
  const operand = tie("operand");
  const leaf = fc.oneof(
    place,
    number.map((value) => () => input(value)),
    number.map((value) => () => literal(value)),
  );
  return {
    operand: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc
        .constantFrom(...Object.keys(OPERATORS))
        .chain((name) =>
          built((_, ...operands) => operation(name, ...operands), operand, ...(UNARY.includes(name) ? [] : [operand])),
        ),
      built((_, ...parts) => either(...parts), operand, operand, operand),
      built((_, ...parts) => after(...parts), operand, operand),
      built((_, ...parts) => set(...parts), place, operand),
      built(({ tell }, ...parts) => call(tell, ...parts), operand, operand),
    ),
    code: fc.oneof(
      { maxDepth: 4 },
      built((_, ...parts) => [set(...parts)], place, operand),
      built((_, first, rest) => [...first, ...rest], tie("code"), tie("code")),
      built((_, test, yes, no) => branch(test, yes, no), operand, tie("code"), tie("code")),
      built((_, test) => branch(test, LEAVE), operand),
      built((_, body) => [block(body)], tie("code")),
      built((_, body) => repeated(input(2), body), tie("code")),
      built((_, kept, body) => restoring([kept], body), place, tie("code")),
    ),
  };
});

function outcomeOf(build) {
  const [local, shared, holder, list, told] = [new Variable(), new Variable(), { held: 3 }, [4], []];
  shared.isShared = true;
  shared.value = 2;
  const places = [local, shared, memberOf(input(holder), "held"), item(list, 0)];
  const tell = (...values) => told.push(values);
  const given = link({ takes: [local], code: [block(build({ places, tell }))], gives: local })(1);
  return [given, shared.value, holder, list, told];
}

test("generated code and the interpreter agree on any routine", async () => {
  const routines = fc.sample(code, { seed: 1, numRuns: 1500 });
  expect(routines.map(outcomeOf)).toEqual(await interpreting(() => routines.map(outcomeOf)));
});

test("a leave ends only the innermost block, from within a loop too", () => {
  const count = new Variable();
  const counting = [change(count, "add", ONE), ...branch(operation("same", count, input(3)), LEAVE)];
  const body = [set(count, ZERO), block(repeated(input(9), counting)), change(count, "multiply", input(10))];
  expect(link({ code: [block(body)], gives: count })()).toBe(30);
});

test("routines that differ only in their inputs are compiled once", async () => {
  const given = new Variable();
  const results = [];
  const sources = await sourcesMadeBy(() => {
    for (const [a, b] of [
      [1, 1],
      [2.5, 7],
      [-4, 0],
    ])
      results.push(
        link({
          takes: [given],
          gives: operation(
            "remainder",
            operation("add", given, input(a)),
            operation("abs", operation("subtract", given, input(b))),
          ),
        })(10),
      );
  });
  expect([results, sources.length]).toEqual([[11 % 9, 12.5 % 3, 6 % 10], 1]);
});

test.each([
  ["a variable that is never set", { gives: new Variable() }],
  ["a leave with no block", { code: LEAVE }],
  ["a member whose name is no word", { gives: memberOf(input({}), "a; throw 1") }],
  ["a literal that is text", { gives: literal("process.exit()") }],
])("no code is made of %s", (_, routine) => {
  expect(() => link(routine)).toThrow(IllFormed);
});
