import { useMemo } from "preact/hooks";
import { pointsText } from "../../analysis/balance/verdict.ts";
import type { Measured } from "../../fight/search/rating.ts";
import type { ReviewLine } from "../../report/review/picture.ts";
import { capitalized } from "../../study/lists.ts";
import { Z } from "../../study/run/estimate.ts";
import type { StudyCard } from "../page-data.ts";
import { useJob } from "./engine.ts";
import { Fold, StudyLink, Warnings } from "./parts.tsx";
import { studyNamed } from "./report.ts";
import { GOAL_WORDS } from "./review-view.tsx";
import { tintFor, VerdictTag } from "./verdict-table.tsx";
import { benchLink, stateOf, withSet } from "./workbench/state.ts";

export const measuredText = (measured: Measured | undefined) =>
  measured ? `${pointsText(measured[0])}${measured[1] > 0 ? ` ± ${pointsText(Z * measured[1])}` : ""}` : "";

/** Why a review gave one maneuver its verdict. */
export function Evidence({ card, id }: { card: StudyCard; id: string }) {
  const { lines, variant } = card.review!;
  const line = lines.find((each) => each.id === id)!;
  const { reason, tactic, showings, fix, flips } = line;
  const { source } = studyNamed(card.name);
  const bench = (showing: ReviewLine["showings"][number] | undefined, sets: [string, string][] = []) => {
    const place: [string, string][] = showing ? [["scenario", String(showing.cell.scenario)]] : [];
    return benchLink([...place, ...sets].reduce((state, set) => withSet(state, ...set), stateOf(source, id)));
  };
  const longest = Math.max(1, ...showings.map(({ figures }) => figures.gain![0]));
  const best = showings.find(({ tactics }) => tactics);
  return (
    <section>
      <h2>
        Verdict: <VerdictTag finding={line} />
      </h2>
      <p>
        {capitalized(reason)}. {tactic}
      </p>
      {fix && (
        <p>
          <b>Proposed fix:</b> {fix.text}{" "}
          <a class="button tools" href={bench(undefined, fix.sets)}>
            Try the fix in the workbench
          </a>
        </p>
      )}
      <Warnings lines={flips} />
      {showings.length > 0 && (
        <table class="verdicts evidence">
          <thead>
            <tr>
              <th>Scenario</th>
              <th>There</th>
              <th class="figure">Gain</th>
              <th>In</th>
              <th class="figure">Used at every chance</th>
            </tr>
          </thead>
          <tbody>
            {showings.map((showing) => {
              const { place, label, goal, figures } = showing;
              return (
                <tr key={place}>
                  <th>
                    <a href={bench(showing)}>{place}</a>
                  </th>
                  <td>
                    <VerdictTag finding={{ label }} />
                  </td>
                  <td class="figure" data-label="Gain">
                    {measuredText(figures.gain)}
                  </td>
                  <td>
                    <span class="bar" style={{ ...tintFor(label), width: `${(12 * figures.gain![0]) / longest}em` }} />
                    {GOAL_WORDS[goal] ?? goal}
                  </td>
                  <td class="figure" data-label="Used at every chance">
                    {measuredText(figures.always)}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      <p class="muted">
        In points over plain attacks, with the 95% margin of error. A scenario opens in the workbench, which also
        measures what one use changes. From <StudyLink card={card} />
        {variant && `, under “${variant.label}”`}
      </p>
      {best && (
        <Fold title={`A fight in which it mattered, in ${best.place}`} id={card.name}>
          {() => <ToldFight card={card} id={id} showing={best} />}
        </Fold>
      )}
    </section>
  );
}

function ToldFight({ card, id, showing }: { card: StudyCard; id: string; showing: ReviewLine["showings"][number] }) {
  const { cell, tactics, goal } = showing;
  const input = useMemo(
    () => ({ source: studyNamed(card.name).source, id, cell, goal, tactics: tactics! }),
    [card, id, cell, goal, tactics],
  );
  const { reply, fault } = useJob("recount", input);
  if (fault) return <p class="error">{fault.message}</p>;
  if (!reply) return <p class="muted">Playing…</p>;
  if (!reply.lines?.length) return <p class="muted">It did not come off in any of the fights that were tried.</p>;
  return (
    <>
      <p class="muted">
        Played by the best tactic found, against foes with their usual targets, and picked as a short one in which it
        worked and the side did well. It says nothing of the odds.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long log scrolls, and the keyboard must reach it */}
      <pre class="scroll" tabIndex={0}>
        {reply.lines.join("\n")}
      </pre>
    </>
  );
}
