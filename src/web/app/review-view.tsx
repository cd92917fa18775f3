import type { VERDICT_COLORS } from "../../report/charts/balance-charts.ts";
import type { ReviewLine } from "../../report/review/picture.ts";
import { Z } from "../../study/run/estimate.ts";
import type { StudyCard } from "../page-data.ts";
import { Fold } from "./parts.tsx";
import { linkTo } from "./routes.ts";
import { tintFor, VerdictTag } from "./verdict-table.tsx";

const MEANINGS: Partial<Record<keyof typeof VERDICT_COLORS, string>> = {
  dominant: "so good that it is the only sensible play",
  "always on": "it gives up no attack, so there is nothing to decide",
  situational: "a real choice: good on some occasions",
  overshadowed: "of use, but another maneuver does better",
  "stalls the fight": "it gains by dragging the fight out",
  "no use found": "no tactic that was tried gains by it",
  neutral: "a convenience that favors no one",
};

export const GOAL_WORDS: Record<string, string> = {
  win: "wins",
  hp: "hit points kept",
  capture: "foes taken alive",
  escape: "getting away",
};

/** Maneuvers down, scenarios across, and under it what to change. */
export function ReviewView({ card, isKeyFolded = false }: { card: StudyCard; isKeyFolded?: boolean }) {
  const { places, lines, variant } = card.review!;
  const linkOf = ({ id, name }: ReviewLine) => <a href={linkTo("maneuver", card.rulesets[0]!.id, id)}>{name}</a>;
  const faulty = lines.filter(({ isFaulty }) => isFaulty);
  const flipped = lines.filter(({ flips }) => flips.length > 0);
  return (
    <>
      {variant && <p class="muted">Under “{variant.label}”.</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must reach it */}
      <div class="wide-table" tabIndex={0}>
        <table class="review">
          <thead>
            <tr>
              <th>Maneuver</th>
              <th>Verdict</th>
              {places.map(({ name, about }) => (
                <th key={name} class="place" data-reading={about || undefined}>
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <tr key={line.id}>
                <th>{linkOf(line)}</th>
                <td data-reading={`${line.name}: ${line.reason}`}>
                  <VerdictTag finding={line} />
                </td>
                {places.map(({ name }) => (
                  <Tile key={name} line={line} place={name} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Fold title="The key" id={card.name} isOpen={!isKeyFolded}>
        {() => <ReviewKey lines={lines} />}
      </Fold>
      {faulty.length > 0 && <h3>What to change</h3>}
      <ul class="findings">
        {faulty.map((line) => (
          <li key={line.id}>
            {linkOf(line)}: {line.reason}. {line.fix && <b>Fix: </b>}
            {line.fix?.text}
          </li>
        ))}
      </ul>
      {flipped.length > 0 && <h3>Rulings of ours that decide a verdict</h3>}
      <ul class="findings">
        {flipped.map((line) => (
          <li key={line.id}>
            {linkOf(line)}: {line.flips.join(" ").replace(/^It/, "it")}
          </li>
        ))}
      </ul>
      <Fold title="The scenarios that it rests on" id={card.name}>
        {() => <dl>{places.map(({ name, about }) => [<dt key="name">{name}</dt>, <dd key="about">{about}</dd>])}</dl>}
      </Fold>
    </>
  );
}

function Tile({ line: { name, showings }, place }: { line: ReviewLine; place: string }) {
  const showing = showings.find((each) => each.place === place);
  if (!showing) return <td class="tile" />;
  const { label, goal, figures } = showing;
  const [gain, error] = figures.gain!;
  const isIdle = label === "no use found" || label === "neutral";
  const reading = `${name}, ${place}: ${label}; it gains ${gain.toFixed(1)} ± ${(Z * error).toFixed(1)} points in ${GOAL_WORDS[goal] ?? goal}`;
  return (
    <td class="tile" style={tintFor(label)} data-reading={reading}>
      {isIdle ? "·" : gain < 1 ? "&" : `+${Math.round(gain)}`}
    </td>
  );
}

function ReviewKey({ lines }: { lines: ReviewLine[] }) {
  const labels = new Set(lines.flatMap((line) => [line, ...line.showings].map(({ label }) => label)));
  return (
    <>
      <ul class="key">
        {Object.entries(MEANINGS)
          .filter(([label]) => labels.has(label))
          .map(([label, meaning]) => (
            <li key={label}>
              <VerdictTag finding={{ label }} /> {meaning}
            </li>
          ))}
      </ul>
      <p class="muted">
        A figure is what the maneuver adds to plain attacks in that scenario, in wins out of a hundred; for a defense,
        in percent of hit points kept; for a capture or a getaway, in percent taken alive or away. A dot is no gain
        beyond the noise, & is a gain only together with another maneuver, and a blank is a scenario that does not judge
        it. Tactics come from a search, so “no use found” is no proof, and an unsure verdict could change with other
        dice. Point at a figure for its margin of error.
      </p>
    </>
  );
}
