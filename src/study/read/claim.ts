import { plainDashes } from "../../dice/grammar.ts";
import { entriesIn } from "../../document/description.ts";
import { listOf, readField } from "../../document/document.ts";
import type { Entry } from "../../document/entry.ts";
import { text } from "../../document/field.ts";
import { at, InputError, type Origin, ValueError } from "../../document/input-error.ts";
import { findName, labelFrom } from "../../formula/nearest.ts";
import { FORMULA_CHARACTER_LIMIT } from "../../formula/parse-formula.ts";
import { STATEMENT_KEYS } from "./described-keys.ts";
import type { OwnMetric } from "./own-metrics.ts";

/** Something that a designer wants to be true of the results, in every cell that it covers. */
export interface Claim {
  /** As it was written. */
  text: string;
  origin: Origin;
  /** A metric, perhaps after a maneuver's name; it is held to the bounds, less `rival` where there is one. */
  measure: string;
  rival?: string;
  min: number;
  max: number;
  /** The bounds themselves do not pass. */
  isStrict: boolean;
  isPercent: boolean;
  /** A formula of the swept keys. */
  where?: Entry;
  variant?: Entry;
}

const NUMBER = String.raw`[-+]?(?:\d+\.?\d*|\.\d+) ?%?`;
const BETWEEN = new RegExp(
  `^(.+?) (?:is )?(?:between |in |from )?(${NUMBER})(?: and | to | ?\\.\\. ?| ?- ?)(${NUMBER})$`,
  "i",
);
const COMPARED = /^(.+?)(?: is)?( ?[<>]=? ?| (?:above|below|over|under|at least|at most|more than|less than) )(.+)$/i;
/** A single value, which hardly any rule gives exactly. */
const POINT = new RegExp(`(?:[^<>!=]==?| is| about| around| near) ?${NUMBER}$`, "i");
const CHAINED = new RegExp(`^${NUMBER} ?[<>]|[<>]=? ?${NUMBER} and .*[<>]`, "i");
const EXAMPLES = 'write, say, "sap.knocked_out given hit between 25% and 35%" or "charge.damage > attack.damage"';
const CLAIM_TEXT = { ...text("", "A claim"), expected: `a claim; ${EXAMPLES}` };

export type Statement = Pick<Claim, "text" | "origin" | "where" | "variant">;

export function claimOf(statement: Statement): Claim {
  return { ...statement, ...at(statement.origin, () => parseClaim(statement.text)) };
}

export function readStatements(entry: Entry | undefined): Statement[] {
  return (entry ? listOf(entry) : []).map((item) => {
    const { that, where, variant } = entriesIn(item, STATEMENT_KEYS, "that");
    if (!that) throw new InputError('"that" is missing', item.origin);
    return { text: readField(that, CLAIM_TEXT), origin: that.origin, where, variant };
  });
}

type Bounds = Pick<Claim, "measure" | "rival" | "min" | "max" | "isStrict" | "isPercent">;

function parseClaim(written: string): Bounds {
  if (written.length > FORMULA_CHARACTER_LIMIT)
    throw new ValueError(`a claim is limited to ${FORMULA_CHARACTER_LIMIT} characters`);
  const plain = plainDashes(written)
    .replace(/\s+/g, " ")
    .replace(/^no cell of (.+?)(?: is)? (above|over|more than|below|under|less than) /i, "$1 not $2 ")
    .replace(/^every cell of /i, "")
    .replace(
      /^(.+?) (?:does|deals|has|takes|gets) (more|less|fewer) (.+?) than (.+)$/i,
      (_, own, way, metric, other) => `${own}.${metric} ${/more/i.test(way) ? ">" : "<"} ${other}.${metric}`,
    )
    .replace(/≤|\bnot? (?:more than|above|over)\b/gi, "<=")
    .replace(/≥|\bnot? (?:less than|below|under)\b/gi, ">=")
    // A comma before three digits may mark thousands, and one in brackets parts a function's arguments.
    .replace(/(?<=\d),(?=\d{1,2}(?!\d)[^)]*$)/g, ".");
  const isPercent = plain.includes("%");
  const amount = (number: string) => Number((Number.parseFloat(number) / (isPercent ? 100 : 1)).toPrecision(15));

  const [, bounded, least = "", most = ""] = BETWEEN.exec(plain) ?? [];
  if (bounded) {
    refuseMixedUnits(least, most);
    if (amount(least) > amount(most))
      throw new ValueError(`nothing lies between ${least} and ${most}; put the lower first`);
    return { measure: bounded, min: amount(least), max: amount(most), isStrict: false, isPercent };
  }
  const [, measure, relation = "", other = ""] = COMPARED.exec(plain) ?? [];
  if (!measure && POINT.test(plain))
    throw new ValueError(`"${written}" needs a range, as in "between 25% and 35%", to say how near is near enough`);
  if (!measure) throw new ValueError(`cannot read "${written}"; ${EXAMPLES}`);
  if (CHAINED.test(plain) && !/ given /i.test(measure))
    throw new ValueError(
      `a goal has one metric, which comes first, as in "hit between 25% and 35%"; give several goals as a list`,
    );
  const isNumber = new RegExp(`^${NUMBER}$`).test(other);
  const bound = isNumber ? amount(other) : 0;
  const isFloor = />|above|over|least|more/i.test(relation);
  return {
    measure,
    rival: isNumber ? undefined : other,
    min: isFloor ? bound : Number.NEGATIVE_INFINITY,
    max: isFloor ? Number.POSITIVE_INFINITY : bound,
    isStrict: !/=|at /i.test(relation),
    isPercent,
  };
}

/** One % serves both ends of "25–35%", but in "0.25 to 35%" the bare end reads as well as a fraction. */
function refuseMixedUnits(least: string, most: string): void {
  const [bare, other] = [least, most].filter((end) => !end.includes("%"));
  if (bare === undefined || other !== undefined) return;
  const asWritten = (end: string) => Number.parseFloat(end) / (end === bare ? 1 : 100);
  if (asWritten(bare) > 0 && asWritten(bare) <= 1 && asWritten(least) < asWritten(most))
    throw new ValueError(`${bare.trim()} could be a fraction or a percentage; write both ends with %`);
}

/** Parts "sap.knocked_out given hit" into the maneuver, the metric as results name it, and what that is made of. */
export function partsOf(measure: string, maneuvers: readonly string[]) {
  const [first = "", ...rest] = measure.split(".");
  const maneuver = rest.length > 0 ? findName(first, maneuvers) : undefined;
  const [value = "", given] = (maneuver ? rest.join(".") : measure).split(/ given /i).map((part) => part.trim());
  return { maneuver, metric: given ? `${value} given ${given}` : value, value, given };
}

/** A claim about a metric "given" a condition needs that measured, so it joins the sim's own metrics. */
export function withClaimedMetrics(
  own: OwnMetric[],
  claims: Pick<Claim, "measure" | "rival" | "origin">[],
  maneuvers: readonly string[],
): OwnMetric[] {
  const all = [...own];
  for (const { measure, rival, origin } of claims) {
    for (const { metric, value, given } of [measure, rival ?? []].flat().map((each) => partsOf(each, maneuvers))) {
      const names = all.map(({ name }) => name);
      if (given && !findName(metric, names)) all.push({ name: metric, label: labelFrom(value), value, given, origin });
    }
  }
  return all;
}
