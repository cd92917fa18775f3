import { Markup } from "./html.ts";

export const STYLE = new Markup(`
:root { --ink: #1f2937; --muted: #57606f; --line: #e2e5ea; --accent: #0063a0; }
* { box-sizing: border-box; }
body { margin: 0; font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: #f6f7f9; display: grid; grid-template-columns: 300px minmax(0, 1fr); }
a { color: var(--accent); }
nav { position: sticky; top: 0; height: 100vh; overflow-y: auto; padding: 20px; background: white; border-right: 1px solid var(--line); font-size: 14px; }
nav h2 { font-size: 12px; letter-spacing: .06em; text-transform: uppercase; color: var(--muted); margin: 20px 0 6px; }
nav ul { list-style: none; margin: 0; padding: 0; }
nav a { display: block; padding: 4px 0; text-decoration: none; line-height: 1.3; }
nav a:hover { text-decoration: underline; }
main { padding: 24px; max-width: 1120px; }
h1 { margin: 0; font-size: 30px; }
section { background: white; border: 1px solid var(--line); border-radius: 8px; padding: 20px 24px; margin: 24px 0; }
section h2 { margin: 0 0 8px; font-size: 22px; line-height: 1.25; }
p { margin: 8px 0; max-width: 80ch; }
.muted, dt, footer { color: var(--muted); }
.muted, dl, details, footer { font-size: 14px; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 2px 14px; margin: 12px 0; }
dd { margin: 0; overflow-wrap: anywhere; }
.warning { border-left: 4px solid #e69f00; background: #fff8e8; padding: 8px 12px; }
figure { margin: 16px 0; overflow-x: auto; }
figure svg { display: block; max-width: 100%; min-width: 480px; height: auto; }
.role-mark [aria-label]:hover { opacity: .7; }
.mark-text.role-mark text:not([aria-label]) { pointer-events: none; }
details { border-top: 1px solid var(--line); padding: 8px 0; }
summary { cursor: pointer; font-weight: 600; }
.scroll { overflow: auto; max-height: 480px; margin-top: 8px; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 10px; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { position: sticky; top: 0; background: white; vertical-align: bottom; }
.numbers td, .numbers .figure { text-align: right; }
.numbers tbody th { font-weight: 400; }
.numbers td, .numbers tbody th, td code { white-space: nowrap; }
.verdicts { font-size: 14px; width: 100%; margin-bottom: 16px; }
.verdicts thead th { position: static; }
.verdicts td:nth-child(3), .verdicts td:nth-child(5) { white-space: nowrap; }
.verdicts details { border: 0; padding: 0; }
.verdicts summary, .verdicts small { font-weight: 400; font-size: 12px; }
small { display: block; color: var(--muted); font-size: 11px; }
.findings li { margin: 6px 0; max-width: 90ch; }
pre { background: #f6f7f9; padding: 12px; overflow-x: auto; }
#tip { position: fixed; pointer-events: none; background: var(--ink); color: white; padding: 4px 8px; border-radius: 4px; font-size: 13px; max-width: 320px; }
@media (max-width: 900px) { body { display: block; } nav { position: static; height: auto; max-height: 40vh; } main { padding: 12px; } section { padding: 14px; } }
@media print { body { display: block; background: white; } nav { display: none; } figure { break-inside: avoid; } }
`);

/** Every mark carries its reading as a label for screen readers; this shows it under the pointer too. */
export const TOOLTIP_SCRIPT = new Markup(`
const tip = document.getElementById("tip");
document.addEventListener("pointermove", ({ target, clientX, clientY }) => {
  const reading = target.closest?.(".role-mark") && target.getAttribute("aria-label");
  tip.hidden = !reading;
  if (!reading) return;
  tip.textContent = reading;
  tip.style.left = Math.max(0, Math.min(clientX + 12, innerWidth - 340)) + "px";
  tip.style.top = clientY + 16 + "px";
});
`);
