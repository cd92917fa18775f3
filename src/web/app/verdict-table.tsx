import { counted } from "../../formula/counts.ts";
import type { VerdictLine } from "../../report/balance/verdicts.ts";
import { VERDICT_COLORS } from "../../report/charts/balance-charts.ts";
import type { StudyCard } from "../page-data.ts";
import { linkTo } from "./routes.ts";

export const tintFor = (label: string) => ({
  background: VERDICT_COLORS[label as keyof typeof VERDICT_COLORS],
  color: "#111827",
});

export function VerdictTag({ finding: { label, isUnsure } }: { finding: { label: string; isUnsure?: boolean } }) {
  return (
    <>
      <span class="tag" style={tintFor(label)}>
        {label}
      </span>
      {isUnsure && " (unsure)"}
    </>
  );
}

interface Props {
  card: StudyCard;
  isBrief?: boolean;
}

export function VerdictTable({ card, lines, isBrief }: Props & { lines: VerdictLine[] }) {
  return (
    <table class="verdicts">
      <thead>
        <tr>
          <th>Maneuver</th>
          <th>Verdict</th>
          <th class="figure">Gain</th>
          <th class="figure">Worth</th>
          {!isBrief && <th class="figure">Margin</th>}
          {!isBrief && <th>Rests on</th>}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <VerdictRow key={line.variant + line.id} card={card} line={line} isBrief={isBrief} />
        ))}
      </tbody>
    </table>
  );
}

function VerdictRow({ card, line, isBrief }: Props & { line: VerdictLine }) {
  const { id, variant, maneuver, goal, findings, isSearched } = line;
  const { gain, gainInWins, worth, margin, replacedBy, rulings } = line;
  return (
    <tr>
      <th>
        <a href={linkTo("maneuver", card.rulesets[0]!.id, id)}>{maneuver}</a>
        {card.hasVariants && `, ${variant}`}
        <small>{[goal && `goal: ${goal}`, isSearched && "best found"].filter(Boolean).join(", ")}</small>
      </th>
      <td>
        {findings.map((finding, index) => (
          <div key={finding.label + finding.isUnsure}>
            <VerdictTag finding={finding} />
            {finding.where && ` at ${finding.where}`}
            {(!isBrief || index === 0) && <small>{finding.reason}</small>}
          </div>
        ))}
      </td>
      <td class="figure" data-label="Gain">
        {gain || undefined}
        {gainInWins && <small>{gainInWins} in wins</small>}
      </td>
      <td class="figure" data-label="Worth">
        {worth || undefined}
        {!isBrief && replacedBy && <small>replaced by {replacedBy}</small>}
      </td>
      {!isBrief && (
        <td class="figure" data-label="Margin">
          {margin || undefined}
        </td>
      )}
      {!isBrief && (
        <td>
          {goal && rulings.length > 0 && (
            <details>
              <summary>{counted(rulings.length, "ruling")}</summary>
              {rulings.map((key) => (
                <small key={key}>{key}</small>
              ))}
            </details>
          )}
        </td>
      )}
    </tr>
  );
}
