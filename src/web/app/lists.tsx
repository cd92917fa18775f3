import { tintOf } from "../../report/charts/tints.ts";
import { capitalized, groupBy } from "../../study/lists.ts";
import type { StudyCard } from "../page-data.ts";
import { useRemembered } from "./history.ts";
import { gamesOf, StudyLink } from "./parts.tsx";
import { REPORT } from "./report.ts";
import { linkTo } from "./routes.ts";

const GROUPS = ["verdicts", "single trials", "fights", "edge cases"];

const groupOf = ({ kind, place }: StudyCard) => (place === "back" ? "edge cases" : kind);

export function StudyLinks({ cards }: { cards: StudyCard[] }) {
  return (
    <ul class="columns">
      {cards.map((card) => (
        <li key={card.name}>
          <StudyLink card={card} />
        </li>
      ))}
    </ul>
  );
}

export function StudyList() {
  const [query, setQuery] = useRemembered("query", "");
  const words = query.toLowerCase().split(/\s+/);
  const found = REPORT.cards.filter((card) => words.every((word) => card.words.toLowerCase().includes(word)));
  const inOrder = found.toSorted(
    (a, b) =>
      a.rulesets.length - b.rulesets.length ||
      gamesOf(a).localeCompare(gamesOf(b), "en") ||
      GROUPS.indexOf(groupOf(a)) - GROUPS.indexOf(groupOf(b)),
  );
  return (
    <>
      <h1>Studies</h1>
      <div class="row">
        <input
          type="search"
          aria-label="Find a study"
          placeholder="Find a study, by its words, its game or a maneuver"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <span role="status">{query && `${found.length} of ${REPORT.cards.length}`}</span>
      </div>
      {groupBy(inOrder, gamesOf).map((cards) => (
        <section key={gamesOf(cards[0]!)}>
          <h2>{gamesOf(cards[0]!)}</h2>
          {groupBy(cards, groupOf).map((group) => (
            <div key={groupOf(group[0]!)}>
              <h3>{capitalized(groupOf(group[0]!))}</h3>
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

function firstOfEach<T extends { id: string }>(items: T[]): T[] {
  return groupBy(items, ({ id }) => id).map(([first]) => first!);
}

export function ManeuverList() {
  const all = REPORT.cards.flatMap(({ maneuvers }) => maneuvers).sort((a, b) => a.name.localeCompare(b.name, "en"));
  const games = firstOfEach(REPORT.cards.flatMap(({ rulesets }) => rulesets));
  return (
    <>
      <h1>Maneuvers</h1>
      {all.length === 0 && <p>This report has only fights, and no study of a single maneuver.</p>}
      {games.map((game) => {
        const own = firstOfEach(all.filter(({ ruleset }) => ruleset === game.id));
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
