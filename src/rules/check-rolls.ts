import { type Enumerator, TooLarge } from "../chance/enumerator.ts";
import { InputError } from "../document/input-error.ts";
import type { Note } from "../document/listed.ts";
import { link } from "../form/link.ts";
import { bindOutcome } from "./compile/named-roll.ts";
import { Program } from "./compile/program.ts";
import { changesNothing } from "./compile/traits.ts";
import type { Creature } from "./dialect.ts";
import type { RollRule } from "./read/read-rolls.ts";
import type { Referee } from "./run/referee.ts";

/** Compiles each roll by itself. What it returns makes them with their usual values, to warn of rows and outcomes gone astray. */
export function checkRolls(referee: Referee, actor: Creature, target: Creature): () => Note[] {
  const { book } = referee;
  const program = () => new Program(referee.stageFor({ actor, target }, actor));
  const wantedBy = ({ takes }: RollRule) => Object.keys(takes).filter((name) => takes[name]!.value === null);
  const stepOf = (roll: RollRule) => {
    const { id, origin } = roll;
    const keys = Object.fromEntries(wantedBy(roll).map((name) => [name, { value: "d6", origin }]));
    return { kind: id, origin, value: { value: null, origin }, keys, branches: {} };
  };
  for (const roll of book.rolls) program().list([stepOf(roll)], new Map());

  const outcomesOf = (roll: RollRule) => {
    const { code, outcome } = bindOutcome(roll, stepOf(roll), new Map(), program());
    const find = link({ code, gives: outcome });
    const seen = new Set<number>();
    (referee.chance as Enumerator).forEachPath(() => seen.add(find()));
    return seen;
  };
  const warningsOn = (roll: RollRule): Note[] => {
    try {
      const seen = outcomesOf(roll);
      const hidden = roll.outcomes.filter(
        (each, place) =>
          !seen.has(place) && each.condition.value !== true && outcomesOf({ ...roll, outcomes: [each] }).has(0),
      );
      return hidden.map(({ name, condition: { origin } }) => ({
        weight: "result",
        origin,
        cause: `with the usual values, whenever ${name} holds an earlier outcome does too, and is taken in its place. Put ${name} higher.`,
      }));
    } catch (error) {
      const isOfTable = error instanceof InputError && error.origin === roll.origin && wantedBy(roll).length === 0;
      if (isOfTable) return [{ weight: "result", origin: roll.origin, cause: `${error.problem}.` }];
      // Values that are only stand-ins may fail where a rule's own would not.
      if (error instanceof TooLarge || error instanceof InputError) return [];
      throw error;
    }
  };
  let notes: Note[] | undefined;
  return () => (notes ??= book.rolls.filter((roll) => changesNothing(roll, book)).flatMap(warningsOn));
}
