import { readField, scalar } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { decimal } from "../../document/field.ts";
import type { Origin } from "../../document/input-error.ts";
import { type Claim, claimOf, readStatements, type Statement } from "./claim.ts";

/** That a maneuver, or every one, has or lacks a verdict. */
export interface VerdictClaim extends Statement {
  maneuver: string | undefined;
  verdict: string;
  isWanted: boolean;
}

/** What a sim's `expect` states of the design. */
export type Expectation = Claim | VerdictClaim;

const VERDICT = /^(?:(no|every) maneuver|([\p{L}][\p{L}\d _-]*?)) is (not |never )?(?:an? )?([a-z ]+)$/iu;

export function readExpectations(entry: Entry | undefined): Expectation[] {
  return readStatements(entry).map((statement) => {
    const [, everyOrNo, maneuver, not, verdict] =
      VERDICT.exec(statement.text.replace(/\s+/g, " ").replace(/\.$/, "")) ?? [];
    if (!verdict || /^(above|below|over|under|at least|at most|more than|less than)\b/i.test(verdict))
      return claimOf(statement);
    const isDenied = (everyOrNo?.toLowerCase() === "no") !== (not !== undefined);
    return { ...statement, maneuver, verdict, isWanted: !isDenied };
  });
}

/** How far a metric may move before `check` calls it drift. */
export interface Tolerance {
  amount: number;
  /** For a chance that means points; for any other metric, a share of its value in the baseline. */
  isPercent: boolean;
  origin: Origin;
}

/** By metric; the key "" holds for all the others. */
export function readTolerances(entry: Entry | undefined): Map<string, Tolerance> {
  const read = (each: Entry): Tolerance => {
    const written = String(scalar(each, "a number such as 0.01, or 1%"));
    const isPercent = /%\s*$/.test(written);
    const amount = readField({ ...each, value: written.replace(/%\s*$/, "") }, decimal(0, 0, 1e6, "A tolerance"));
    return { amount: isPercent ? amount / 100 : amount, isPercent, origin: each.origin };
  };
  if (!entry) return new Map();
  return new Map(
    entry.value instanceof Map ? [...entry.value].map(([metric, each]) => [metric, read(each)]) : [["", read(entry)]],
  );
}
