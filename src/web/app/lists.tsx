import { tintOf } from "../../report/charts/tints.ts";
import { groupBy } from "../../study/lists.ts";
import type { StudyCard } from "../page-data.ts";
import { gamesOf } from "./parts.tsx";
import { REPORT } from "./report.ts";
import { linkTo } from "./routes.ts";

const KINDS: StudyCard["kind"][] = ["verdicts", "single trials", "fights"];

export function StudyLinks({ cards }: { cards: StudyCard[] }) {
  return (
    <ul class="columns">
      {cards.map(({ name, title }) => (
        <li key={name}>
          <a href={linkTo("study", name)}>{title}</a>
        </li>
      ))}
    </ul>
  );
}

export function StudyList() {
  const inOrder = REPORT.cards.toSorted(
    (a, b) =>
      a.rulesets.length - b.rulesets.length ||
      gamesOf(a).localeCompare(gamesOf(b), "en") ||
      KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind),
  );
  return (
    <>
      <h1>Studies</h1>
      {groupBy(inOrder, gamesOf).map((cards) => (
        <section key={gamesOf(cards[0]!)}>
          <h2>{gamesOf(cards[0]!)}</h2>
          {groupBy(cards, ({ kind }) => kind).map((group) => (
            <div key={group[0]!.kind}>
              <h3>{group[0]!.kind.replace(/^./, (letter) => letter.toUpperCase())}</h3>
              <StudyLinks cards={group} />
            </div>
          ))}
        </section>
      ))}
    </>
  );
}

export function Swatch({ id }: { id: string }) {
  return <span class="swatch" style={{ background: tintOf(REPORT.tints, id), outline: "1px solid var(--line)" }} />;
}

export function ManeuverList() {
  const all = REPORT.cards.flatMap(({ maneuvers }) => maneuvers).sort((a, b) => a.name.localeCompare(b.name, "en"));
  const games = groupBy(
    REPORT.cards.flatMap(({ rulesets }) => rulesets),
    ({ id }) => id,
  ).map(([game]) => game!);
  return (
    <>
      <h1>Maneuvers</h1>
      {all.length === 0 && <p>This report has only fights, and no study of a single maneuver.</p>}
      {games.map((game) => {
        const own = groupBy(
          all.filter(({ ruleset }) => ruleset === game.id),
          ({ id }) => id,
        ).map(([each]) => each!);
        return (
          own.length > 0 && (
            <section key={game.id}>
              <h2>{game.name}</h2>
              <ul class="columns">
                {own.map(({ id, name }) => (
                  <li key={id}>
                    <Swatch id={id} />
                    <a href={linkTo("maneuver", game.id, id)}>{name}</a>
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
    </>
  );
}
