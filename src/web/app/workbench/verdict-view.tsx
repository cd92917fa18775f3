import { useEffect, useRef } from "preact/hooks";
import { labelOf, NO_USE_FOUND } from "../../../analysis/balance/verdict.ts";
import { placeName, showingsOf } from "../../../analysis/review/showing.ts";
import { count } from "../../../formula/counts.ts";
import { VERDICT_KEY } from "../../../report/balance/verdicts.ts";
import { capitalized, unique } from "../../../study/lists.ts";
import { describeMatch } from "../../../study/plan/matches.ts";
import { trialsFor } from "../../../study/read/sampling.ts";
import { SCENARIO } from "../../../study/read/scenarios.ts";
import type { Estimate } from "../../worker/protocol.ts";
import { measuredText } from "../evidence.tsx";
import { BestPlay, Fold, Picker, Warnings } from "../parts.tsx";
import { GOAL_WORDS } from "../review-view.tsx";
import { VerdictTag } from "../verdict-table.tsx";
import type { SetKey } from "./control.tsx";

interface Props {
  estimate: Estimate;
  isCurrent: boolean;
  hasFault: boolean;
  onManeuver(id: string): void;
  onScenario(name: string): void;
  onSet: SetKey;
}

/** One maneuver's gain, margin and verdict, in the scenario in view. */
export function VerdictView({ estimate, isCurrent, hasFault, onManeuver, onScenario, onSet }: Props) {
  const { results, metric, isFinal } = estimate;
  const { maneuvers, scenarios } = estimate.judged!;
  const [scenario] = results.scenarios ?? [];
  useNewManeuver(maneuvers, scenario?.name, onManeuver);
  const status = hasFault
    ? "This is of the last sim that worked."
    : !isCurrent
      ? "Working…"
      : isFinal
        ? "Final numbers."
        : `An estimate from ${count(trialsFor(results.sampling))} fights. Searching for better tactics…`;
  const showings = showingsOf(results).filter(({ maneuver }) => maneuver === metric);
  const playPlainly = () => {
    if (scenario?.name) onSet(SCENARIO, scenario.name);
    onSet("balance", "false");
  };
  return (
    <>
      <div class="row tools">
        <Picker
          label="Maneuver"
          value={metric}
          options={maneuvers.map(({ id, name }) => [id, name])}
          onPick={onManeuver}
        />
        {scenario && (
          <Picker
            label="Scenario"
            value={scenario.name}
            options={scenarios.map((name) => [name, name])}
            onPick={onScenario}
          />
        )}
      </div>
      <p class="muted">
        {[scenario?.about, ...unique((results.matches ?? []).map((each) => `Matched: ${describeMatch(each)}`))]
          .filter(Boolean)
          .join(". ")}
      </p>
      <div class="muted status" role="status" id="bench-status">
        {status}
      </div>
      {showings.map((showing) => {
        const { variant, figures, goal, reason, certainty } = showing;
        const where = [
          results.variants.length > 1 && results.variants.find(({ name }) => name === variant)!.label,
          results.axes.length > Number(scenario !== undefined) && placeName(showing),
        ].filter(Boolean);
        const rows = Object.entries({
          Gain: figures.gain,
          Margin: figures.margin,
          "Used at every chance": figures.always,
          "Plain attacks, at their best": figures.plain,
        }).filter(([, figure]) => figure);
        return (
          <div key={variant + placeName(showing)} class={isCurrent ? "verdict" : "verdict stale"}>
            <h2>
              <VerdictTag finding={{ label: labelOf(showing), isUnsure: certainty === "unsure" }} /> {where.join(", ")}
            </h2>
            <p>{capitalized(reason.replace(`${NO_USE_FOUND}: `, ""))}.</p>
            <dl class="verdict-figures">
              {rows.map(([name, figure]) => [<dt key="name">{name}</dt>, <dd key="figure">{measuredText(figure)}</dd>])}
              {rows.length > 0 && [<dt key="name">In points of</dt>, <dd key="goal">{GOAL_WORDS[goal] ?? goal}</dd>]}
            </dl>
          </div>
        );
      })}
      <p class="muted">
        {VERDICT_KEY} {scenario && "This is one scenario's verdict; quintain review gives one over them all."}
      </p>
      {isFinal && <Warnings lines={results.warnings} />}
      {isFinal && results.policies && <Fold title="Its tactics">{() => <BestPlay results={results} />}</Fold>}
      <button type="button" class="tools" onClick={playPlainly}>
        Play it with its written tactics
      </button>
    </>
  );
}

/** Turns to a maneuver as soon as it has been typed in. */
function useNewManeuver(maneuvers: { id: string }[], scenario: string | undefined, onManeuver: (id: string) => void) {
  const known = useRef({ maneuvers, scenario });
  useEffect(() => {
    const before = known.current;
    known.current = { maneuvers, scenario };
    const added = maneuvers.find(({ id }) => before.maneuvers.every((each) => each.id !== id));
    if (added && scenario === before.scenario) onManeuver(added.id);
  });
}
