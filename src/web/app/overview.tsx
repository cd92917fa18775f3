import { useMemo } from "preact/hooks";
import { VERDICTS, type Verdict } from "../../analysis/balance/verdict.ts";
import { count } from "../../formula/counts.ts";
import { VERDICT_KEY } from "../../report/balance/verdicts.ts";
import { CHART_POINT_LIMIT, meanChart } from "../../report/charts/charts.ts";
import { plotOf } from "../../report/charts/points.ts";
import { FINDING_KINDS, type Finding } from "../../report/findings/finding.ts";
import { CHECK_PASSED } from "../../report/gate/gate.ts";
import { chartedMetrics } from "../../report/tables/tables.ts";
import { groupBy } from "../../study/lists.ts";
import { blocksHtml } from "../blocks-html.ts";
import type { StudyCard } from "../page-data.ts";
import { ChartFigure } from "./chart-figure.tsx";
import { StudyLinks } from "./lists.tsx";
import { FindingList, Fold, gamesOf, StudyLink } from "./parts.tsx";
import { REPORT, studyNamed } from "./report.ts";
import { ReviewView } from "./review-view.tsx";
import { linkTo } from "./routes.ts";
import { VerdictTable, VerdictTag } from "./verdict-table.tsx";

const FIRST_FINDINGS = 4;
const RULESET_ORDER = ["collective", "evolution", "d20"];
const FEATURED = 4;
const FEW_STUDIES = 8;

const HEADINGS: Record<Finding["kind"], string> = {
  "house rule": "The largest effects of house rules",
  variant: "The largest effects of tactics, gear and other variants",
  ranking: "Always ahead, or never",
  cliff: "Cliffs",
  ceiling: "Ceilings",
};

const rankOf = ({ rulesets }: StudyCard) => RULESET_ORDER.indexOf(rulesets[0]!.id);

export function Overview() {
  const { cards, gate } = REPORT;
  const trials = cards.reduce((sum, card) => sum + card.trials, 0);
  const reviews = cards.filter(({ review }) => review).sort((a, b) => rankOf(a) - rankOf(b));
  const judged = cards.filter(({ verdicts, review }) => verdicts.length > 0 && !review);
  const charted = cards.filter(({ kind, place }) => kind !== "verdicts" && place !== "back");
  const asked = charted.filter(({ place }) => place === "front");
  const featured = asked.length > 0 ? asked : charted.slice(0, FEATURED);
  const drifted = cards.filter(({ hasDrifted }) => hasDrifted);
  const findings = cards
    .filter(({ place }) => place !== "back")
    .flatMap((card) => card.findings.map((finding) => ({ finding, card })))
    .sort((a, b) => b.finding.size - a.finding.size);
  return (
    <>
      <h1>Balance report</h1>
      <p class="muted">
        <a href={linkTo("study")}>
          {cards.length} {cards.length === 1 ? "study" : "studies"}
        </a>
        {trials > 0 && `, ${count(trials)} trials`}. To try a rule of your own, open the{" "}
        <a href={linkTo("workbench")}>workbench</a>.
      </p>
      {gate && (
        <section class={"heading" in gate[0]! && gate[0].heading.startsWith(CHECK_PASSED) ? "passed" : "failed"}>
          <div
            dangerouslySetInnerHTML={{
              __html: blocksHtml(gate.map((block) => ("heading" in block ? { ...block, level: 2 } : block))).text,
            }}
          />
          {drifted.length > 0 && <h3>Before and after</h3>}
          <StudyLinks cards={drifted} />
        </section>
      )}
      {reviews.map((card, index) => (
        <section key={card.name}>
          <h2>
            <StudyLink card={card} />
          </h2>
          <ReviewView card={card} isKeyFolded={index > 0} />
        </section>
      ))}
      {judged.length > 0 && (
        <section>
          <h2>Verdicts</h2>
          <p class="muted">Each holds for the matchups of its study, under best play. {VERDICT_KEY}</p>
          {judged.map((card) => (
            <VerdictSummary key={card.name} card={card} />
          ))}
        </section>
      )}
      {featured.map((card) => (
        <Featured key={card.name} card={card} />
      ))}
      {findings.length > 0 && (
        <section>
          <h2>Findings</h2>
          {FINDING_KINDS.map((kind) => {
            const all = findings.filter(({ finding }) => finding.kind === kind);
            // Each study's largest comes before any study's second.
            const ranked = groupBy(all, ({ card }) => card.name)
              .flatMap((own) => own.map((each, rank) => ({ ...each, rank })))
              .sort((a, b) => a.rank - b.rank);
            const more = ranked.slice(FIRST_FINDINGS);
            return (
              all.length > 0 && (
                <div key={kind}>
                  <h3>{HEADINGS[kind]}</h3>
                  <FindingList findings={ranked.slice(0, FIRST_FINDINGS)} />
                  {more.length > 0 && (
                    <Fold title={`${more.length} more`} id={kind}>
                      {() => <FindingList findings={more} />}
                    </Fold>
                  )}
                </div>
              )
            );
          })}
        </section>
      )}
      {cards.length <= FEW_STUDIES && (
        <section>
          <h2>Studies</h2>
          <StudyLinks cards={cards} />
        </section>
      )}
    </>
  );
}

function Featured({ card }: { card: StudyCard }) {
  const { name } = card;
  const { about, chart } = useMemo(() => {
    const { results } = studyNamed(name);
    const [metric] = [...chartedMetrics(results), ...results.metrics];
    const plot = plotOf(results, metric!, REPORT.tints);
    const fits = plot.rows.length > 0 && plot.rows.length <= CHART_POINT_LIMIT;
    return { about: results.about, chart: fits && meanChart(plot) };
  }, [name]);
  return (
    <section>
      <h2>
        <StudyLink card={card} />
      </h2>
      <p class="muted">
        {gamesOf(card)}. {about}
      </p>
      {chart && <ChartFigure chart={chart} stem={name} />}
    </section>
  );
}

/** Each maneuver under every verdict that it gets. */
function VerdictSummary({ card }: { card: StudyCard }) {
  const lines = card.verdicts
    .flatMap((line) => line.findings.map((finding) => ({ ...line, ...finding })))
    .filter(({ verdict }) => verdict !== "not judged")
    .sort((a, b) => VERDICTS.indexOf(a.verdict as Verdict) - VERDICTS.indexOf(b.verdict as Verdict));
  return (
    <div>
      <h3>
        <StudyLink card={card} /> <span class="muted">· {gamesOf(card)}</span>
      </h3>
      <dl>
        {groupBy(lines, ({ label, isUnsure, where }) => label + isUnsure + where).map((group) => [
          <dt key="verdict">
            <VerdictTag finding={group[0]!} />
          </dt>,
          <dd key="maneuvers">
            {group.map(({ id, maneuver, variant }, index) => (
              <span key={variant + id}>
                {index > 0 && ", "}
                <a href={linkTo("maneuver", card.rulesets[0]!.id, id)}>{maneuver}</a>
                {card.hasVariants && ` under “${variant}”`}
              </span>
            ))}
            {group[0]!.where && <small>at {group[0]!.where}</small>}
          </dd>,
        ])}
      </dl>
      <Fold title="Why, and by how much" id={card.name}>
        {() => <VerdictTable card={card} lines={card.verdicts} isBrief />}
      </Fold>
    </div>
  );
}
