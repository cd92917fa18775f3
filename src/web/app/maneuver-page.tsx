import { useMemo, useState } from "preact/hooks";
import { VERDICT_KEY } from "../../report/balance/verdicts.ts";
import { CHART_POINT_LIMIT, meanChart } from "../../report/charts/charts.ts";
import { plotOf } from "../../report/charts/points.ts";
import { placeOf } from "../../report/places.ts";
import { chartedMetrics } from "../../report/tables/tables.ts";
import type { StudyCard } from "../page-data.ts";
import type { ManeuverFacts } from "../worker/maneuver-facts.ts";
import { ChartFigure } from "./chart-figure.tsx";
import { useJob } from "./engine.ts";
import { Evidence } from "./evidence.tsx";
import { Swatch } from "./lists.tsx";
import { Fold, KeyTable, RulingTable, StudyLink } from "./parts.tsx";
import { REPORT, studyNamed } from "./report.ts";
import { linkTo } from "./routes.ts";
import { VerdictTable } from "./verdict-table.tsx";
import { benchLink, stateOf } from "./workbench/state.ts";

const OPEN_CHARTS = 3;

export function ManeuverPage({ ruleset, id, cards }: { ruleset: string; id: string; cards: StudyCard[] }) {
  // The studies that are most about this maneuver come first.
  const trials = cards
    .filter(({ kind }) => kind === "single trials")
    .sort((a, b) => Number(a.place === "back") - Number(b.place === "back") || a.maneuvers.length - b.maneuvers.length);
  const home = trials[0] ?? cards[0]!;
  const { source, results } = studyNamed(home.name);
  const { reply, fault } = useJob(
    "describe",
    useMemo(() => ({ source, ruleset, id }), [source, ruleset, id]),
  );
  const facts = reply as ManeuverFacts | undefined;
  const { name, rule, cost, caveat } = facts?.reference ?? results.maneuvers.find((each) => each.id === id)!;
  const keysOf = (keys: ManeuverFacts["reference"]["parameters"]) =>
    keys.map(({ key, default: value, meaning }) => ({ key, value, meaning }));
  const parameters = facts?.reference.parameters.filter(({ ruling }) => !ruling) ?? [];
  const rulings = facts?.reference.rulings ?? [];
  const judged = cards.filter(({ verdicts, review }) => !review && verdicts.some((line) => line.id === id));
  const reviews = cards.filter(({ review }) => review?.lines.some((line) => line.id === id));
  const settingOf = ({ cell }: ManeuverFacts) =>
    cell ? [`From “${home.title}”`, ...placeOf(results.axes, { cell })].join(", ") : "Between two plain creatures";
  return (
    <>
      <h1>
        <Swatch id={id} />
        {name}
      </h1>
      <p class="muted">
        {home.rulesets.find((each) => each.id === ruleset)!.name}
        {cost && (facts || home.kind !== "verdicts") && ` · costs ${cost}`}
      </p>
      <p>
        {rule} {caveat}
      </p>
      {fault && <p class="error">{fault.message}</p>}
      {reviews.map((card) => (
        <Evidence key={card.name} card={card} id={id} />
      ))}
      {judged.length > 0 && (
        <section>
          <h2>Verdict</h2>
          <p class="muted">{VERDICT_KEY}</p>
          {judged.map((card) => (
            <div key={card.name}>
              <h3>
                <StudyLink card={card} />
              </h3>
              <VerdictTable card={card} lines={card.verdicts.filter((line) => line.id === id)} isBrief />
            </div>
          ))}
        </section>
      )}
      {trials.length > 0 && (
        <section>
          <h2>In single trials</h2>
          {trials.map((card, index) => (
            <Fold key={card.name} title={card.title} isOpen={index < OPEN_CHARTS}>
              {() => <OwnChart name={card.name} ruleset={ruleset} id={id} />}
            </Fold>
          ))}
        </section>
      )}
      {facts && (facts.trials.length > 0 || facts.refusal) && <ToldTrial facts={facts} setting={settingOf(facts)} />}
      {parameters.length > 0 && (
        <section>
          <h2>Parameters</h2>
          <KeyTable valueName="As written" keys={keysOf(parameters)} />
        </section>
      )}
      {rulings.length > 0 && (
        <section>
          <h2>Rulings that it rests on</h2>
          <RulingTable valueName="Our reading" rulings={keysOf(rulings)} />
        </section>
      )}
    </>
  );
}

function OwnChart({ name, ruleset, id }: { name: string; ruleset: string; id: string }) {
  const { chart, metric } = useMemo(() => {
    const { results } = studyNamed(name);
    const rows = results.rows.filter(
      ({ maneuver, variant }) => maneuver === id && (results.rulesets.length === 1 || variant === ruleset),
    );
    const metric = [...chartedMetrics(results), ...results.metrics].find((each) =>
      rows.some((row) => row.metric === each.id),
    )!;
    const plot = plotOf({ ...results, rows }, metric, REPORT.tints);
    return { metric, chart: plot.rows.length > CHART_POINT_LIMIT ? undefined : meanChart(plot) };
  }, [name, ruleset, id]);
  return (
    <>
      {chart && <ChartFigure chart={chart} stem={`${name}-${id}`} />}
      <a href={linkTo("study", name)}>The whole study</a> ·{" "}
      <a href={benchLink(stateOf(studyNamed(name).source, metric.id))}>Try it in the workbench</a>
    </>
  );
}

function ToldTrial({ facts: { trials, refusal, reference }, setting }: { facts: ManeuverFacts; setting: string }) {
  const [index, setIndex] = useState(0);
  const trial = trials[index];
  const outcome = Object.entries(trial?.noted ?? {}).flatMap(([id, value]) => {
    const metric = reference.metrics.find((each) => each.id === id);
    return !metric || metric.given ? [] : metric.kind === "chance" ? metric.label : `${metric.label} ${value}`;
  });
  return (
    <section>
      <h2>A trial, roll by roll</h2>
      <p class="muted">{setting}. The first are picked to show it at work, so they say nothing of the odds.</p>
      {trial ? (
        <>
          <pre aria-live="polite">
            {[...trial.lines, `→ ${outcome.join(" · ") || "nothing comes of it"}`].join("\n")}
          </pre>
          <button type="button" class="tools" onClick={() => setIndex((index + 1) % trials.length)}>
            Next trial
          </button>{" "}
          <span class="muted">
            {index + 1} of {trials.length}
          </span>
        </>
      ) : (
        <p>It is not allowed there: {refusal}.</p>
      )}
    </section>
  );
}
