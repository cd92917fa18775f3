import { InputError, type Origin } from "../../document/input-error.ts";
import type { Resolver } from "../../document/resolver.ts";
import { TARGETING } from "../../engine/battle.ts";
import type { Game } from "../../engine/game.ts";
import { type Entrant, foesCanAnswer, type Matchup, type ReviewTerms } from "../../fight/matchup.ts";
import type { Suggestion } from "../../fight/tactics/playbook.ts";
import type { Lines } from "../../fight/tactics/read-tactic.ts";
import { findName } from "../../formula/nearest.ts";
import type { Member, Sides } from "./read-sides.ts";

/** What a search can start from. */
export interface Suggested {
  playbook: readonly Suggestion[] | undefined;
  /** By a member's key, each tactic that the sim gives it in any variant or cell. */
  written: ReadonlyMap<string, readonly Lines[]>;
}

/** Who fights in one cell, and on what terms. `origin` is where the sides are written. */
export function matchupAt(
  cell: Resolver,
  { loaded: { fight }, schema }: Game,
  { names, members }: Sides,
  tracked: Matchup["tracked"],
  { playbook, written }: Suggested,
  origin: Origin,
): Matchup {
  const kinds = members.map((member) => kindOf(member, members, cell));
  const entrants = members.flatMap((member, place) => entrantsOf(member, kinds[place]!, names[member.side]!, cell));
  if (entrants.length > fight.mostCreatures)
    throw new InputError(`this fight has ${entrants.length} creatures; the limit is ${fight.mostCreatures}`, origin);
  const judged = names.indexOf(cell.value("judge.side") as string);
  const maySearch = cell.value("judge.search") as boolean;
  if (!maySearch && !playbook)
    throw new InputError(
      'with no search there must be plays to replay; name a file under "playbook"',
      cell.setting("judge.search")?.origin,
    );
  const tactics = members.map(({ side, key }) => (side === judged && written.get(key)) || []);
  return {
    rules: fight,
    sides: names,
    ids: members.flatMap(({ id }) => id || []),
    kinds,
    entrants: numbered(entrants),
    statNames: schema
      .readable()
      .filter((key) => key.startsWith("actor."))
      .map((key) => key.slice("actor.".length)),
    situation: cell.values("situation"),
    roundLimit: cell.value("situation.max_rounds") as number,
    encounters: cell.value("encounters") as number,
    restEvery: cell.value("rest_every") as number,
    judged,
    goal: cell.value("judge.goal") as string,
    goalOrigin: cell.setting("judge.goal")?.origin,
    repertoire: cell.value("judge.maneuvers") as Lines | null,
    foesAnswer: cell.value("judge.foes") === "answering" && foesCanAnswer({ entrants, judged }),
    maySearch,
    searchEffort: cell.value("judge.effort") as number,
    suggestions: [...writtenSuggestions(tactics, kinds, names[judged]!, origin), ...(playbook ?? [])],
    tracked,
  };
}

/** `written` are the maneuvers that house rules define. */
export function reviewTermsAt(
  cell: Resolver,
  { ruleset }: Game,
  { repertoire }: Matchup,
  written: string[],
): ReviewTerms {
  const isOwn = (id: string) => findName(id, written) !== undefined;
  const isAltered = ({ id, parameters }: Game["ruleset"]["maneuvers"][number]) =>
    Object.keys(parameters).some((name) => cell.setting(`rules.${id}.${name}`) !== undefined);
  const { maneuvers } = ruleset;
  return {
    asked:
      repertoire?.lines.map(({ action }) => action.id) ??
      maneuvers.flatMap(({ id, purpose }) => (purpose === "utility" && isOwn(id) ? id : [])),
    yardsticks: maneuvers.flatMap(({ id, baseline }) => (baseline ? id : [])),
    changed: maneuvers.flatMap((each) => (isOwn(each.id) || isAltered(each) ? each.id : [])),
  };
}

/** Each member's first tactic together, then each one's second, and so on; and each tactic for the whole side. */
function writtenSuggestions(
  tactics: (readonly Lines[])[],
  kinds: string[],
  side: string,
  origin: Origin,
): Suggestion[] {
  const together = Array.from({ length: Math.max(...tactics.map(({ length }) => length)) }, (_, turn) =>
    tactics.flatMap((own, member) =>
      own.length > 0 ? { kind: kinds[member]!, origin, tactic: own[Math.min(turn, own.length - 1)]!.lines } : [],
    ),
  );
  const shared = tactics.flat().map(({ lines }) => [{ kind: side, origin, tactic: lines }]);
  return [...together, ...shared].map((roles) => ({ roles }));
}

/** A creature's name serves only where nothing else answers to it. */
function kindOf(member: Member, members: readonly Member[], cell: Resolver): string {
  const name = cell.value(member.key) as string;
  const taken = members.flatMap((other) =>
    other === member ? [] : [other.key, ...(other.side === member.side ? [cell.value(other.key) as string] : [])],
  );
  return member.id || (name === "custom" || findName(name, [...taken, ...TARGETING]) ? member.key : name);
}

function entrantsOf({ side, id, key }: Member, kind: string, sideName: string, cell: Resolver): Entrant[] {
  const { count, tactic, reactions, rules, ...stats } = cell.values(key);
  const name = cell.value(key) as string;
  const entrant: Entrant = {
    side,
    id,
    kind,
    name: id || (name === "custom" ? sideName : name),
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
