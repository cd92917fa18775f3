import { playsBest } from "../../fight/matchup.ts";
import { repertoireOf } from "../../fight/tactics/repertoire.ts";
import { unique } from "../../study/lists.ts";
import type { Plan } from "../../study/plan/plan.ts";
import type { Results } from "../../study/results.ts";
import { fightOf } from "../../study/run/measuring.ts";
import { type Heading, headingOf } from "../../study/run/rows.ts";
import { type Baseline, cellKey, type RecordedCell, type Stamp } from "./baseline.ts";
import { type CellChange, type Drift, driftOf, type Shift, trialsOf } from "./drift.ts";

/** The figures that no search has a hand in, each with the name that it has in a baseline with no stamp. */
const CONTROLS = { unaimed_plain: "plain", unaimed_always: "always" };

/** What has moved because best play is found in another way than when the baseline was recorded. It does not fail. */
export interface SearchChange {
  from: string | undefined;
  to: string;
  /** Whether the sim and its house rules are as they were. Unknown for a baseline with no stamp. */
  areRulesSame: boolean | undefined;
  shifts: Shift[];
  changes: CellChange[];
}

/** Holds results against a baseline as `driftOf` does, and sets apart what another search can account for. */
export function driftBesideSearch(
  plan: Plan,
  results: Results,
  baseline: Baseline,
  stamp: Stamp | undefined,
  evidence: number,
  isPartial = false,
): Drift {
  const driftFrom = (recorded: Baseline) => driftOf(plan.sim, results, recorded, evidence, isPartial);
  const earlier = baseline.stamp;
  if (!stamp || stamp.search === earlier?.search) return driftFrom(baseline);
  const drift = driftFrom(earlier ? baseline : withControls(baseline, results));
  const search = { from: earlier?.search, to: stamp.search, areRulesSame: earlier && earlier.rules === stamp.rules };
  if (search.areRulesSame === false) return { ...drift, search: { ...search, shifts: [], changes: [] } };

  const searched = searchedPlaces(results, baseline);
  const open = new Set([...searched, ...(earlier ? [] : placesSolvedBetter(plan, results))]);
  const { matchup } = fightOf(plan.sim, plan.units[0]!);
  // A foe that plays best has grown stronger too.
  const isFoeFree =
    playsBest(matchup, 1 - matchup.judged) && (plan.sim.isBalance || playsBest(matchup, matchup.judged));
  const isShiftExcused = (shift: Shift) => {
    if (Object.hasOwn(CONTROLS, shift.metric) || !open.has(placeKey(shift))) return false;
    return earlier ? shift.method === "sample" : isFoeFree || !showsChangedRule(shift, results);
  };
  const isChangeExcused = (each: CellChange) =>
    (each.change === "verdict" || each.metric !== undefined) && open.has(placeKey(each));
  // A newer search may also measure more.
  const changes = drift.changes.filter(({ change }) => change !== "metric added" || !results.verdicts);
  const moved = {
    shifts: drift.shifts.filter(isShiftExcused),
    changes: [...changes.filter(isChangeExcused), ...drift.doubtful],
  };
  return {
    ...drift,
    shifts: drift.shifts.filter((shift) => !isShiftExcused(shift)),
    changes: changes.filter((change) => !isChangeExcused(change)),
    doubtful: [],
    ...(moved.shifts.length + moved.changes.length + searched.length > 0 && { search: { ...search, ...moved } }),
  };
}

function withControls(baseline: Baseline, { rows }: Results): Baseline {
  const controlled = new Set(rows.filter(({ metric }) => Object.hasOwn(CONTROLS, metric)).map(cellKey));
  const cells = baseline.cells.map((cell): RecordedCell => {
    if (!controlled.has(cellKey(cell)) || !cell.metrics.gain) return cell;
    const controls = Object.entries(CONTROLS).map(([control, former]) => [control, cell.metrics[former]]);
    return { ...cell, metrics: { ...cell.metrics, ...Object.fromEntries(controls) } };
  });
  return { ...baseline, cells };
}

const placeKey = ({ variant, cell }: Omit<Heading, "maneuver">) => cellKey({ variant, cell, maneuver: "" });

/** The cells that a search has a hand in, or had. */
function searchedPlaces({ policies = [], verdicts }: Results, { cells }: Baseline): string[] {
  const wasSearched = (cell: RecordedCell) => verdicts && trialsOf(cell) > 0;
  return [...policies.filter(({ quality }) => quality === "best found"), ...cells.filter(wasSearched)].map(placeKey);
}

/**
 * The solves that can score more than in a baseline with no stamp. Those had only the usual options, and a creature that
 * turned down one maneuver could lose the action for another.
 */
function placesSolvedBetter({ sim, units }: Plan, { policies = [], verdicts = [] }: Results): string[] {
  const couldLoseActions = units.filter((unit) => {
    const actions = unique(repertoireOf(fightOf(sim, unit).matchup).map(({ action }) => action));
    return actions.some(
      ({ opensFromAfar, moment, isExtra }) => opensFromAfar || moment === "either" || (isExtra && actions.length > 1),
    );
  });
  const widened = [...policies, ...verdicts].filter(({ options }) => options);
  return [...widened, ...couldLoseActions.map((unit) => headingOf(sim, unit))].map(placeKey);
}

/** Best play has only grown stronger since baselines had no stamp, so it is no reason for a side to do worse. */
function showsChangedRule(shift: Shift, { policies = [], verdicts }: Results): boolean {
  const { metric, method, value } = shift;
  if (verdicts && method === "exact")
    return metric === "plain" || (["gain", "goal_gain", "always"].includes(metric) && value! < 0);
  if (value! > 0) return false;
  const here = policies.filter((policy) => placeKey(policy) === placeKey(shift));
  const [only, ...others] = unique(here.map(({ side }) => side));
  if (others.length > 0) return false;
  return verdicts ? metric === "plain" : here[0]?.goal === "win" && metric === `${only}.wins`;
}
