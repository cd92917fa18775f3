import type { Verdict } from "../../analysis/verdict.ts";
import { VERDICT_COLORS } from "../../report/charts/balance-charts.ts";
import type { VerdictLine } from "../../report/verdicts.ts";
import type { StudyCard } from "../page-data.ts";
import { linkTo } from "./routes.ts";

export const VERDICT_KEY =
  "A point is a hundredth of the goal. Gain is what a maneuver adds to plain attacks; worth is what is lost when it alone is forbidden.";

export function VerdictTag({ verdict }: { verdict: string }) {
  return (
    <span class="tag" style={{ background: VERDICT_COLORS[verdict as Verdict], color: "#111827" }}>
      {verdict}
    </span>
  );
}

export function VerdictTable({
  card,
  lines,
  isBrief = false,
}: {
  card: StudyCard;
  lines: VerdictLine[];
  isBrief?: boolean;
}) {
  return (
    <table class="verdicts">
      <thead>
        <tr>
          <th>Maneuver</th>
          <th>Verdict</th>
          <th class="figure">Gain</th>
          <th class="figure">Worth</th>
          {!isBrief && <th>Rests on</th>}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ id, variant, maneuver, goal, findings, gain, worth, replacedBy, isSearched, rulings }) => (
          <tr key={variant + id}>
            <th>
              <a href={linkTo("maneuver", card.rulesets[0]!.id, id)}>{maneuver}</a>
              {card.hasVariants && `, ${variant}`}
              <small>{[goal && `goal: ${goal}`, isSearched && "best found"].filter(Boolean).join(", ")}</small>
            </th>
            <td>
              {findings.map(({ verdict, where, reason }, index) => (
                <div key={verdict}>
                  <VerdictTag verdict={verdict} />
                  {where && ` at ${where}`}
                  {(!isBrief || index === 0) && <small>{reason}</small>}
                </div>
              ))}
            </td>
            <td class="figure" data-label="Gain">
              {gain || undefined}
            </td>
            <td class="figure" data-label="Worth">
              {worth || undefined}
              {!isBrief && replacedBy && <small>replaced by {replacedBy}</small>}
            </td>
            {!isBrief && (
              <td>
                {goal && rulings.length > 0 && (
                  <details>
                    <summary>
                      {rulings.length} {rulings.length === 1 ? "ruling" : "rulings"}
                    </summary>
                    {rulings.map((key) => (
                      <small key={key}>{key}</small>
                    ))}
                  </details>
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
