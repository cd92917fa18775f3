import type { Answer } from "../report/answer.ts";
import type { Block } from "../report/blocks.ts";
import { setupOf } from "../report/setup.ts";
import { GENERATOR_TAG } from "./dashboard.ts";
import type { Markup } from "./html.ts";
import { html } from "./html.ts";
import { STYLE, TOOLTIP_SCRIPT } from "./page-assets.ts";
import { withOwnIds } from "./study-section.ts";

export function blocksHtml(blocks: readonly Block[]): Markup {
  const set = (block: Block) => {
    if ("heading" in block)
      return block.level === 1 ? html`<h1>${block.heading}</h1>` : html`<h2>${block.heading}</h2>`;
    if ("text" in block) return html`<p>${block.text}</p>`;
    if ("list" in block) return html`<ul class="findings">${block.list.map((item) => html`<li>${item}</li>`)}</ul>`;
    if ("code" in block) return html`<pre>${block.code}</pre>`;
    const [header = [], ...lines] = block.table;
    const kind = (column: number) => (column >= (block.firstFigure ?? header.length) ? "figure" : "");
    const row = (line: string[]) =>
      html`<tr>${line.map((cell, column) => html`<td class="${kind(column)}">${cell}</td>`)}</tr>`;
    return html`<div class="scroll" tabindex="0"><table class="numbers"><thead><tr>${header.map((cell, column) => html`<th class="${kind(column)}">${cell || "What"}</th>`)}</tr></thead><tbody>${lines.map(row)}</tbody></table></div>`;
  };
  return html`${blocks.map((block) => html`${set(block)}\n`)}`;
}

export function answerPage({ outline, blocks }: Answer, svgs: string[]): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${GENERATOR_TAG}
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${outline.title}</title>
<style>${STYLE} body { display: block; }</style>
</head>
<body><main><section>
${blocksHtml(blocks)}
${svgs.map((svg, index) => html`<figure>${withOwnIds(svg, `chart-${index}`)}</figure>\n`)}
<dl>${setupOf(outline).map(([term, text]) => html`<dt>${term}</dt><dd>${text}</dd>`)}</dl>
</section></main>
<div id="tip" hidden></div>
<script>${TOOLTIP_SCRIPT}</script>
</body>
</html>
`.text;
}
