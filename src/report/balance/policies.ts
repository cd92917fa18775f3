import { groupBy } from "../../study/lists.ts";
import type { StreamedResults } from "../../study/results.ts";
import { labelIn } from "../names.ts";
import { describeCells } from "../places.ts";
import { tacticsYaml } from "./tactics-yaml.ts";

export interface ToldPolicy {
  /** Whose it is, where, and how it was got. */
  heading: string;
  summary: string;
  /** Where a search found it: the tactics to paste into a sim. */
  yaml?: string;
  caveat?: string;
  isRestricted: boolean;
}

/** What best play does, with the cells that share a policy told once. */
export function toldPolicies(results: StreamedResults): ToldPolicy[] {
  const { policies = [], axes, variants } = results;
  const groups = groupBy(policies, ({ cell: _, agreement: __, options: ___, ...shared }) => JSON.stringify(shared));
  return groups.map((group) => {
    const { variant, side, quality, goal, words, tactics, restriction, caveat } = group[0]!;
    const where = [
      side,
      variants.length > 1 && labelIn(results, variant),
      describeCells(axes, group),
      restriction && `with ${restriction}`,
    ];
    const agreement = Math.min(...group.map((each) => each.agreement ?? 1));
    const match = agreement < 0.995 ? ` (this summary matches ${Math.floor(100 * agreement)}% of its decisions)` : "";
    return {
      heading: `${where.filter(Boolean).join(", ")} (${quality}, goal ${goal})`,
      summary: `${words.length > 1 ? "whenever it can act, the first that is open of: " : ""}${words.join("; ") || "do nothing"}${match}`,
      yaml: tactics && tacticsYaml(tactics),
      caveat,
      isRestricted: restriction !== undefined,
    };
  });
}
