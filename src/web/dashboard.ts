import { toBase64 } from "@exodus/bytes/base64.js";
import { sha256 } from "@noble/hashes/sha2.js";
import manifest from "../../package.json" with { type: "json" };
import type { DataFiles } from "../engine/game.ts";
import type { Block } from "../report/blocks.ts";
import { tintsFor } from "../report/charts/tints.ts";
import { blocksHtml } from "./blocks-html.ts";
import { creditsHtml } from "./credits.ts";
import { html, Markup } from "./html.ts";
import type { PackedStudy } from "./packed-study.ts";
import { pack } from "./packing.ts";
import { PAGE_DATA_ID, type PageData, studyDataId } from "./page-data.ts";
import { pageHead } from "./page-head.ts";

/** What a page is made with: the bundled program, and the data files that its engine reads. */
export interface PageParts {
  script: string;
  files: DataFiles;
}

/** One page that needs no other file and no network. */
export function dashboard(studies: PackedStudy[], { script, files }: PageParts, gate?: Block[]): string {
  const cards = studies.map(({ card }) => card);
  const together = cards
    .filter(({ verdicts }) => verdicts.length === 0)
    .map(({ maneuvers }) => maneuvers.map(({ id }) => id));
  const data: PageData = { files, cards, tints: tintsFor(together), gate };
  const rulesets = cards.flatMap((card) => card.rulesets);
  const held = (id: string, packed: string) => html`<script type="text/plain" id="${id}">${packed}</script>\n`;
  const summary = ({ card, notes }: PackedStudy) => html`<h2>${card.title}</h2>${blocksHtml([{ list: notes }])}`;
  return html`<!doctype html>
<html lang="en">
<head>
${pageHead("Quintain balance report")}
<meta http-equiv="Content-Security-Policy" content="${policyFor(script)}">
</head>
<body>
<noscript><main><h1>Quintain balance report</h1><p>The charts and the workbench need JavaScript.</p>
${gate && blocksHtml(gate)}${studies.map(summary)}</main></noscript>
<div id="app"></div>
<footer>Made with Quintain ${manifest.version}. ${creditsHtml(rulesets, true)}</footer>
${held(PAGE_DATA_ID, pack(data))}${studies.map(({ packed }, index) => held(studyDataId(index), packed))}<script>${new Markup(script)}</script>
</body>
</html>
`.text;
}

/** Only our own script runs, and nothing is sent elsewhere. Vega compiles its expressions, and `serve` sends events. */
function policyFor(script: string): string {
  const hash = toBase64(sha256(new TextEncoder().encode(script)));
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data: blob:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
