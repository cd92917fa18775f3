import { linesFor } from "../tactics/repertoire.ts";
import { gaugesOf, nudged } from "./gauges.ts";
import type { Means } from "./means.ts";
import { distinctPlays, lineKey, linesIn, type Play, type PlayLine, playLineOf, type Role } from "./play.ts";

/** A change that can be made to any play, so that two good ones can be joined. It finds lines by what they say. */
export type Edit = (play: Play) => Play;

const ATTACK: PlayLine = { do: "attack", tests: [] };

function onRoles(roles: readonly number[], change: (role: Role) => Role): Edit {
  return (play) => play.map((role, place) => (roles.includes(place) ? change(role) : role));
}

function onTactics(roles: readonly number[], change: (tactic: readonly PlayLine[]) => PlayLine[]): Edit {
  return onRoles(roles, (role) => ({ ...role, tactic: change(role.tactic) }));
}

export function both(first: Edit, second: Edit): Edit {
  return (play) => second(first(play));
}

/** Above the line `before`, or else at the top. */
export function inserting(roles: readonly number[], lines: readonly PlayLine[], before?: PlayLine | "last"): Edit {
  return onTactics(roles, (tactic) => {
    const place =
      before === "last" ? tactic.length : tactic.findIndex((line) => before && lineKey(line) === lineKey(before));
    return tactic.toSpliced(Math.max(0, place), 0, ...lines);
  });
}

export function reacting(means: Means, roles: readonly number[], line: PlayLine): Edit {
  const { rules } = means.matchup;
  if (means.infoOf(line.do).moment === "reaction") return inserting(roles, [line]);
  const usual = linesFor(rules, rules.habits.reactions).map(playLineOf);
  return onRoles(roles, (role) => ({ ...role, reactions: [line, ...(role.reactions ?? usual)] }));
}

export function replacing(roles: readonly number[], old: PlayLine, ...lines: PlayLine[]): Edit {
  const key = lineKey(old);
  const replaced = (list: readonly PlayLine[]) => list.flatMap((line) => (lineKey(line) === key ? lines : [line]));
  return onRoles(roles, ({ tactic, reactions }) => ({
    tactic: replaced(tactic),
    reactions: reactions && replaced(reactions),
  }));
}

/** Writes out a habit where it would be tried, which lets it have a condition or a target. */
export function naming(means: Means, roles: readonly number[], ...lines: PlayLine[]): Edit {
  const { closeIn, last } = means.matchup.rules.habits;
  const habit = lines[0]!.do;
  return onTactics(roles, (tactic) => {
    const rest = tactic.filter((line) => line.do !== habit);
    const afar = rest.findLastIndex((line) => means.infoOf(line.do).opensFromAfar) + 1;
    return rest.toSpliced(habit === closeIn ? afar : last.includes(habit) ? rest.length : 0, 0, ...lines);
  });
}

/** All of them together, and then each alone. */
function groupsOf(roles: readonly number[]): number[][] {
  return [...(roles.length > 1 ? [[...roles]] : []), ...roles.map((role) => [role])];
}

/** Tries each line that strikes a foe first in a narrower form. With `isLast`, narrower forms that it has stay ahead. */
function preferring(
  means: Means,
  roles: readonly number[],
  narrow: (line: PlayLine) => PlayLine,
  isLast = false,
): Edit {
  const isBroad = (line: PlayLine) => means.isAtEnemy(line) && !means.isKind(line.target);
  const isFormOf = (broad: PlayLine, line: PlayLine) =>
    line.do === broad.do && broad.tests.every((test) => line.tests.includes(test));
  return onTactics(roles, (tactic) =>
    tactic.flatMap((line, place) => [
      ...tactic
        .filter(
          (broad) =>
            isBroad(broad) && (isLast ? broad === line : tactic.findIndex((each) => isFormOf(broad, each)) === place),
        )
        .map(narrow),
      line,
    ]),
  );
}

export function focusing(means: Means, roles: readonly number[], target: string, isLast = false): Edit {
  return preferring(means, roles, (line) => ({ ...line, target }), isLast);
}

/** Changes of whom a side goes for, which keep what it does. */
export function aimEdits(means: Means): Edit[] {
  const { closeIn } = means.matchup.rules.habits;
  return groupsOf(means.free).flatMap((roles) =>
    means.aimsFor(ATTACK).flatMap((target) => {
      const aimed = (isSpared: (line: PlayLine) => boolean) =>
        onTactics(roles, (tactic) =>
          tactic.map((line) => (means.isAtEnemy(line) && !isSpared(line) ? { ...line, target } : line)),
        );
      if (!means.isKind(target)) return [aimed((line) => means.isKind(line.target)), aimed(() => false)];
      const focus = focusing(means, roles, target!);
      const march = closeIn && naming(means, roles, { do: closeIn, tests: [], target }, { do: closeIn, tests: [] });
      return [focus, focusing(means, roles, target!, true), ...(march ? [both(focus, march)] : [])];
    }),
  );
}

/** The whole side goes first for those who are, or are not, in some state. */
export function stateAimEdits(means: Means): Edit[] {
  return gaugesOf(means.matchup)
    .filter(({ isTruth, formula }) => isTruth && formula.startsWith("target."))
    .flatMap((gauge) => [false, true].map((holds) => gauge.test(0, holds)))
    .map((test) => preferring(means, means.free, (line) => ({ ...line, tests: [...new Set([...line.tests, test])] })));
}

/** Each different line, with the roles that have it: all of them together, and then each alone. */
function eachLine(means: Means, play: Play, editsOf: (line: PlayLine, roles: number[]) => Edit[]): Edit[] {
  const keys = play.map((role) => linesIn([role]).map(lineKey));
  const lines = new Map(linesIn(play).map((line) => [lineKey(line), line]));
  return [...lines].flatMap(([key, line]) =>
    groupsOf(means.free.filter((role) => keys[role]!.includes(key))).flatMap((roles) => editsOf(line, roles)),
  );
}

function alternativesIn(test: string): string[] {
  return /^[^("'?]* or [^("'?]*$/.test(test) ? test.split(" or ") : [];
}

/** Ways to say less. A role's last attack stays, so that it never stands idle. */
export function trimEdits(means: Means, play: Play): Edit[] {
  const lastAttacks = play
    .map(({ tactic }) => tactic.findLast((line) => line.do === "attack"))
    .map((line) => line && lineKey(line));
  return eachLine(means, play, (line, roles) => [
    ...(roles.some((role) => lastAttacks[role] === lineKey(line)) ? [] : [replacing(roles, line)]),
    ...line.tests.map((test) => replacing(roles, line, { ...line, tests: line.tests.filter((each) => each !== test) })),
    ...line.tests.flatMap((test, place) =>
      alternativesIn(test).map((part) => replacing(roles, line, { ...line, tests: line.tests.with(place, part) })),
    ),
    ...(line.target ? [replacing(roles, line, { ...line, target: undefined })] : []),
  ]);
}

/** Small changes to the lines that a play has: their thresholds, targets, options and order, and who has them. */
export function lineEdits(means: Means, play: Play): Edit[] {
  const changes = eachLine(means, play, (line, roles) => {
    const forms = [
      ...line.tests.flatMap((test, place) =>
        nudged(test).map((near) => ({ ...line, tests: line.tests.with(place, near) })),
      ),
      ...means.aimsFor(line).map((target) => ({ ...line, target })),
      ...means.lines.filter((other) => other.do === line.do).map(({ options }) => ({ ...line, options })),
    ];
    const moved = (to: (place: number) => number) =>
      onTactics(roles, (tactic) => {
        const place = tactic.findIndex((each) => lineKey(each) === lineKey(line));
        return place < 0 ? [...tactic] : tactic.toSpliced(place, 1).toSpliced(Math.max(0, to(place)), 0, line);
      });
    return [
      ...forms.map((form) => replacing(roles, line, form)),
      moved(() => 0),
      moved((place) => place - 1),
      ...groupsOf(means.free.filter((role) => !roles.includes(role))).map((others) => inserting(others, [line])),
    ];
  });
  const copies = means.free.flatMap((from) => means.free.map((to) => (latest: Play) => latest.with(to, latest[from]!)));
  return [...changes, ...copies];
}

/** Puts the maneuvers of one play at the top of another. */
export function grafted(means: Means, donor: Play, roles = means.free): Edit {
  return (play) =>
    play.map((role, place) => {
      if (!roles.includes(place)) return role;
      const { tactic, reactions = role.reactions } = donor[place]!;
      return { tactic: [...tactic.filter((line) => line.do !== "attack"), ...role.tactic], reactions };
    });
}

/** Takes over from plays that are known: their maneuvers, or one role whole. */
export function borrowingEdits(means: Means, donors: readonly Play[]): Edit[] {
  const fitted = distinctPlays(donors.map((donor) => means.fit(donor)));
  return [
    ...groupsOf(means.free).flatMap((roles) => fitted.map((donor) => grafted(means, donor, roles))),
    ...means.free.flatMap((role) => fitted.map((donor) => onRoles([role], () => donor[role]!))),
  ];
}
