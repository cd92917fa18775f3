import { groupBy } from "../../study/lists.ts";
import type { Reading } from "../../study/read/readings.ts";
import type { OtherVerdict, Results } from "../../study/results.ts";
import { THRESHOLDS } from "../balance/verdict.ts";
import { alternativesTo } from "../rulings/alternatives.ts";
import { faultOf, gainOf, type Overall, overallOf, placesIn } from "./overall.ts";
import type { Retrial } from "./retrial.ts";

/** One maneuver under other values of the rules. */
export type Retried = Pick<OtherVerdict, "changes" | "isFix"> & { after: Overall };

/** Under a reading it is judged by itself, with no rival to be overshadowed by and no partner to be of use with. */
function verdictAlone({ verdict, useful }: Overall): Overall["verdict"] {
  if (useful.length > 0 && useful.every((each) => gainOf(each) < THRESHOLDS.useful)) return "trap";
  return verdict === "overshadowed" ? "situational" : verdict;
}

type Read = Pick<Results, "readings" | "verdicts">;

export function retriedIn(results: Read): Retried[] {
  const places = placesIn(results);
  const groups = groupBy(results.readings ?? [], ({ maneuver, changes, isFix }) =>
    JSON.stringify([maneuver, changes, isFix]),
  );
  return groups.map((own) => ({ changes: own[0]!.changes, isFix: own[0]!.isFix, after: overallOf(own, places) }));
}

/** The readings under which a maneuver gets another verdict. */
export function flipsOf(results: Read, before: Overall): Retried[] {
  return retriedIn(results).filter(
    ({ isFix, after: { maneuver, judged, verdict } }) =>
      !isFix &&
      maneuver === before.maneuver &&
      judged.length > 0 &&
      ![before.verdict, verdictAlone(before)].includes(verdict),
  );
}

/** The fix that the sim proposes for it, if it is in need of one and the fix has held. */
export function proposalFor(results: Read, before: Overall): Retried | undefined {
  return retriedIn(results).find(
    ({ isFix, after }) =>
      isFix &&
      after.maneuver === before.maneuver &&
      faultOf(before) !== 0 &&
      faultOf(after) === 0 &&
      after.useful.length > 0,
  );
}

/** Glances at each other reading of a maneuver's rulings. The suspects are those that seem to change its verdict. */
export async function suspectsFor(maneuver: string, retrial: Retrial): Promise<{ tried: number; suspects: Reading[] }> {
  const others = retrial
    .rulingsOf(maneuver)
    .flatMap(({ key, field, value }) =>
      [...alternativesTo(field, value).values()].map((to) => ({ maneuver, trying: { [key]: to } })),
    );
  const suspects: Reading[] = [];
  const usual = others.length > 0 ? await retrial.glance(maneuver, {}) : undefined;
  for (const other of others) {
    const { verdict, judged } = await retrial.glance(maneuver, other.trying);
    if (verdict !== usual!.verdict && judged.length > 0) suspects.push(other);
  }
  return { tried: others.length, suspects };
}
