import { invoke, member, type Operand } from "./form.ts";
import { carryOut, workOut } from "./interpret.ts";
import { type Routine, type Source, writeSource } from "./write-source.ts";

export type Linked<Result = number> = (...values: unknown[]) => Result;
type Maker = (inputs: unknown[]) => Linked<never>;

const MOST_SHAPES = 5000;

/** By shape. Cells that differ only in their numbers share one, and with it all that V8 has learned and compiled. */
const makers = new Map<string, Maker>();
let shapesMade = 0;

/** Tests turn it off, to hold generated code to the interpreter. */
export const linking = { generates: hostMakesCode() };

/** Makes a function of a routine: generated code, or the interpreter where the host forbids that. */
export function link<Result = number>(routine: Routine): Linked<Result> {
  if (!linking.generates) return interpreted(routine) as Linked<Result>;
  const source = writeSource(routine);
  return makerOf(source)(source.inputs);
}

/**
 * A call of a routine that is lowered only if it is reached. V8 inlines nothing into a long function, so what is rare is
 * best kept out of one that is not.
 */
export function apart(lower: () => Routine, ...operands: Operand[]): Operand {
  const holder: { run: Linked } = {
    run(...values) {
      holder.run = link(lower());
      return holder.run(...values);
    },
  };
  return invoke(member(holder, "run"), ...operands);
}

function interpreted({ takes = [], code = [], gives }: Routine): Linked<unknown> {
  return (...values) => {
    takes.forEach((variable, nth) => {
      variable.value = values[nth] as number;
    });
    carryOut(code);
    return gives && workOut(gives);
  };
}

function makerOf(source: Source): Maker {
  const shape = source.text + source.inputs.map(kindOf).join();
  let maker = makers.get(shape);
  if (maker === undefined) {
    if (makers.size === MOST_SHAPES) makers.clear();
    // The number keeps V8 from sharing what it learns between shapes that are written alike.
    maker = new Function("inputs", `${source.text} // ${shapesMade++}`) as Maker;
    makers.set(shape, maker);
    // With a second closure from the start, V8 does not compile it for the first cell alone.
    maker(source.inputs);
  }
  return maker;
}

const kinds = new Map<unknown, number>();

/** Code is fastest where each of its inputs is always of one class, or a closure of one function. */
function kindOf(input: unknown): number {
  const kind = typeof input === "function" ? String(input) : input instanceof Object ? input.constructor : undefined;
  if (!kinds.has(kind)) kinds.set(kind, kinds.size);
  return kinds.get(kind)!;
}

function hostMakesCode(): boolean {
  try {
    return new Function("return true")();
  } catch (error) {
    if (error instanceof EvalError) return false;
    throw error;
  }
}
