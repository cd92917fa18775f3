import { stringify } from "yaml";
import { gapCaptions, methodCaption } from "../report/captions.ts";
import { count, figure, interval } from "../report/figures.ts";
import { setupOf } from "../report/setup.ts";
import { wideTable } from "../report/tables.ts";
import type { VerdictLine } from "../report/verdicts.ts";
import { policyLines, verdictLines } from "../report/verdicts.ts";
import type { Results } from "../study/results.ts";
import { html, Markup } from "./html.ts";

const MOST_TABLE_LINES = 1000;

export interface StudyPage {
  results: Results;
  svgs: string[];
  /** The names of the files beside the page that hold its numbers. */
  downloads: string[];
  /** After `check`: what it found, and charts of before and after. */
  check?: { findings: string[]; svgs: string[] };
}

export function studySection({ results, svgs, downloads, check }: StudyPage, anchor: string): Markup {
  const { title, about, warnings, seed, name } = results;
  const links = downloads.map((file) => html` · <a href="${encodeURIComponent(name)}/${file}">${file}</a>`);
  return html`<section id="${anchor}">
<h2>${title}</h2>
${about && html`<p>${about}</p>`}
<dl>${setupOf(results).map(([term, text]) => html`<dt>${term}</dt><dd>${text}</dd>`)}</dl>
${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
${check?.findings.map((finding) => html`<p class="warning">${finding}</p>`)}
${[...(check?.svgs ?? []), ...svgs].map((svg, index) => html`<figure>${withOwnIds(svg, `${anchor}-${index}`)}</figure>\n`)}
${verdictTable(results)}
${policyLines(results).map((line) => html`<p><b>Best play:</b> ${line}</p>`)}
${numbersTable(results)}
${rulingsTable(results)}
<details><summary>The sim</summary><pre>${stringify(results.sim, { lineWidth: 110 })}</pre></details>
<p class="muted">${methodCaption(results)} · seed ${seed}${links}</p>
</section>
`;
}

/** Charts number their gradients and clips alike, which would clash on one page. */
export function withOwnIds(svg: string, prefix: string): Markup {
  return new Markup(svg.replace(/( id="|="url\(#)(?=(?:gradient_|clip)\d)/g, `$1${prefix.replace(/[^\w-]/g, "_")}-`));
}

function numbersTable(results: Results): Markup {
  const { stubs, columns, lines } = wideTable(results, results.metrics);
  const body = lines.slice(0, MOST_TABLE_LINES).map((line) => {
    const cells = line.cells.map((row, index) => {
      if (!row) return html`<td></td>`;
      const { kind } = columns[index]!.metric;
      const range = interval(row, kind);
      return html`<td>${figure(row, kind)}${range && html`<small>${range}</small>`}</td>`;
    });
    return html`<tr>${line.stubs.map((stub) => html`<th>${stub}</th>`)}${cells}</tr>\n`;
  });
  const notes = [
    ...(results.rows.some(({ low, high }) => low !== high) ? ["Under each figure is its 95% interval"] : []),
    ...gapCaptions(results.rows),
    ...(lines.length > MOST_TABLE_LINES
      ? [`The first ${count(MOST_TABLE_LINES)} of ${count(lines.length)} lines; results.csv has them all`]
      : []),
  ];
  return html`<details><summary>All the numbers</summary><p class="muted">${notes.join(" · ")}</p>
<div class="scroll" tabindex="0"><table class="numbers"><thead><tr>${stubs.map((stub) => html`<th>${stub || "What"}</th>`)}${columns.map(({ heading }) => html`<th class="figure">${heading}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div></details>`;
}

function verdictTable(results: Results): Markup | false {
  const hasVariants = results.variants.length > 1;
  const row = ({ variant, maneuver, goal, findings, gain, worth, replacedBy, isSearched, rulings }: VerdictLine) => {
    const told = findings.map(
      ({ verdict, where, reason }) =>
        html`<div><b>${verdict}</b>${where && ` at ${where}`}<small>${reason}</small></div>`,
    );
    const basis =
      goal &&
      rulings.length > 0 &&
      html`<details><summary>${rulings.length} ${rulings.length === 1 ? "ruling" : "rulings"}</summary>${rulings.map((key) => html`<small>${key}</small>`)}</details>`;
    return html`<tr><th>${maneuver}${hasVariants && `, ${variant}`}<small>${goal && `goal: ${goal}`}${isSearched && ", best found"}</small></th><td>${told}</td><td>${gain}</td><td>${worth}<small>${replacedBy && `replaced by ${replacedBy}`}</small></td><td>${basis}</td></tr>\n`;
  };
  return (
    results.verdicts !== undefined &&
    html`<p class="muted">A point is a hundredth of the goal. Gain is what the maneuver adds to plain attacks; worth is what is lost when it alone is forbidden.</p>
<table class="verdicts"><thead><tr><th>Maneuver</th><th>Verdict</th><th>Gain</th><th>Worth</th><th>Rests on</th></tr></thead><tbody>${verdictLines(results).map(row)}</tbody></table>`
  );
}

function rulingsTable({ rulings, maneuvers }: Results): Markup | false {
  const whose = (names: string[]) => (names.length === maneuvers.length ? "all" : names.join(", "));
  return (
    rulings.length > 0 &&
    html`<details><summary>These results can rest on ${rulings.length} ${rulings.length === 1 ? "ruling" : "rulings"} of ours</summary>
<p class="muted">The rule text does not settle these, so each is our assumption. Set the key in the sim to change it.</p>
<div class="scroll" tabindex="0"><table><thead><tr><th>Key</th><th>Here</th><th>Meaning</th><th>Bears on</th></tr></thead><tbody>
${rulings.map(({ key, value, meaning, maneuvers: names }) => html`<tr><td><code>${key}</code></td><td>${value}</td><td>${meaning}</td><td>${whose(names)}</td></tr>\n`)}
</tbody></table></div></details>`
  );
}
