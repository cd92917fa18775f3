import { DiceError } from "../dice/term.ts";
import { FormulaError } from "../formula/parse-formula.ts";

/** Where a piece of input stands: a file or a flag, the line, and the dotted key. */
export interface Origin {
  file: string;
  line?: number;
  key?: string;
}

/** A fault in what the user gave us. Its message is complete, and is shown with no stack trace. */
export class InputError extends Error {
  /** The message without its place. */
  readonly problem: string;

  constructor(
    problem: string,
    readonly origin?: Origin,
  ) {
    super(shortened(origin ? `${describeOrigin(origin)}: ${problem}` : problem).trimEnd());
    this.problem = shortened(problem).trimEnd();
  }
}

/** A bad value whose place is not yet known. */
export class ValueError extends Error {}

export function isBadInput(error: unknown): error is Error {
  return [InputError, ValueError, DiceError, FormulaError].some((kind) => error instanceof kind);
}

/** Undefined where `work` finds fault with its input. */
export function unlessBadInput<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (isBadInput(error)) return undefined;
    throw error;
  }
}

export function describeOrigin({ file, line, key }: Origin): string {
  return `${file}${line ? `:${line}` : ""}${key ? `: ${key}` : ""}`;
}

/** Runs `read`, and gives any complaint about a value its place. */
export function at<T>(origin: Origin, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw isBadInput(error) && !(error instanceof InputError) ? new InputError(error.message, origin) : error;
  }
}

/** A message may quote a value, and that could be the whole of a wrong file. */
function shortened(message: string): string {
  return message
    .split("\n")
    .map((line) => (line.length > 2000 ? `${line.slice(0, 300)} … ${line.slice(-300)}` : line))
    .join("\n");
}
