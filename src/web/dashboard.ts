import type { Block } from "../report/blocks.ts";
import { count } from "../report/figures.ts";
import { blocksHtml } from "./answer-page.ts";
import { html } from "./html.ts";
import { STYLE, TOOLTIP_SCRIPT } from "./page-assets.ts";
import { type StudyPage, studySection } from "./study-section.ts";

/** Tells a dashboard of ours from someone else's index.html. */
export const GENERATOR_TAG = html`<meta name="generator" content="Quintain">`;

const KINDS = ["verdicts", "single trials", "fights"];

function kindOf({ results }: StudyPage): number {
  return results.verdicts ? 0 : results.sim.sides ? 2 : 1;
}

/** One page that needs no other file and no network. */
export function dashboard(studies: StudyPage[], gate?: Block[]): string {
  const groups = new Map<string, StudyPage[]>();
  const gamesOf = ({ results }: StudyPage) => results.rulesets.map(({ name }) => name).join(" and ");
  const inOrder = studies.toSorted(
    (a, b) =>
      a.results.rulesets.length - b.results.rulesets.length ||
      gamesOf(a).localeCompare(gamesOf(b), "en") ||
      kindOf(a) - kindOf(b),
  );
  for (const study of inOrder) {
    const heading = `${gamesOf(study)}: ${KINDS[kindOf(study)]}`;
    groups.set(heading, [...(groups.get(heading) ?? []), study]);
  }
  const anchorOf = ({ results }: StudyPage) => `study-${results.name.replace(/\s/g, "_")}`;
  const contents = [...groups].map(
    ([heading, group]) =>
      html`<h2>${heading}</h2><ul>${group.map((study) => html`<li><a href="#${anchorOf(study)}">${study.results.title}</a></li>`)}</ul>\n`,
  );
  const trials = studies.reduce((sum, { results }) => sum + results.trials, 0);
  const credits = new Set(studies.flatMap(({ results }) => results.rulesets.map(({ credit }) => credit)));
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${GENERATOR_TAG}
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Quintain balance report</title>
<style>${STYLE}</style>
</head>
<body>
<nav aria-label="Studies">${contents}</nav>
<main>
<h1>Quintain balance report</h1>
<p class="muted">${studies.length} ${studies.length === 1 ? "study" : "studies"}${trials > 0 && `, ${count(trials)} trials`}. Point at a mark in any chart for its reading.</p>
${gate && html`<section>${blocksHtml(gate)}</section>`}
${[...groups.values()].flat().map((study) => studySection(study, anchorOf(study)))}
<footer>Made with Quintain ${studies[0]?.results.version}. The rules follow ${new Intl.ListFormat("en").format(credits)}.</footer>
</main>
<div id="tip" hidden></div>
<script>${TOOLTIP_SCRIPT}</script>
</body>
</html>
`.text;
}
