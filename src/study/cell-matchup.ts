import type { Game } from "../engine/game.ts";
import type { Origin } from "../engine/input-error.ts";
import { InputError } from "../engine/input-error.ts";
import type { Resolver } from "../engine/resolver.ts";
import type { Entrant, Matchup } from "../fight/matchup.ts";
import type { Lines } from "../fight/read-tactic.ts";
import type { Member, Sides } from "./read-sides.ts";

/** Who fights in one cell, and on what terms. `origin` is where the sides are written. */
export function matchupAt(
  cell: Resolver,
  { loaded: { fight }, schema }: Game,
  { names, members }: Sides,
  tracked: Matchup["tracked"],
  origin: Origin,
): Matchup {
  const entrants = members.flatMap((member) => entrantsOf(member, names[member.side]!, cell));
  if (entrants.length > fight.mostCreatures)
    throw new InputError(`this fight has ${entrants.length} creatures; the limit is ${fight.mostCreatures}`, origin);
  return {
    rules: fight,
    sides: names,
    ids: members.flatMap(({ id }) => id || []),
    entrants: numbered(entrants),
    statNames: schema
      .readable()
      .filter((key) => key.startsWith("actor."))
      .map((key) => key.slice("actor.".length)),
    situation: cell.values("situation"),
    roundLimit: cell.value("situation.max_rounds") as number,
    encounters: cell.value("encounters") as number,
    judged: names.indexOf(cell.value("judge.side") as string),
    goal: cell.value("judge.goal") as string,
    goalOrigin: cell.setting("judge.goal")?.origin,
    repertoire: cell.value("judge.maneuvers") as Lines | null,
    tracked,
  };
}

function entrantsOf({ side, id, key }: Member, sideName: string, cell: Resolver): Entrant[] {
  const { count, tactic, reactions, rules, ...stats } = cell.values(key);
  const kind = cell.value(key) as string;
  const entrant: Entrant = {
    side,
    id,
    name: id || (kind === "custom" ? sideName : kind),
    stats,
    rules,
    tactic: tactic as Lines,
    reactions: reactions as Lines | null,
    targeting: cell.value(`${key}.rules.core.targeting`) as string,
    stat: (name) => cell.formula(`${key}.${name}`),
  };
  return new Array(count as number).fill(entrant);
}

/** Tells namesakes apart for the combat log. */
function numbered(entrants: Entrant[]): Entrant[] {
  return entrants.map((entrant, index) => {
    const namesakes = (list: Entrant[]) => list.filter(({ name }) => name === entrant.name).length;
    return namesakes(entrants) > 1
      ? { ...entrant, name: `${entrant.name} ${namesakes(entrants.slice(0, index + 1))}` }
      : entrant;
  });
}
