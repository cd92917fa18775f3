import { both, type Edit, focusing, inserting, naming, reacting, replacing } from "./edits.ts";
import { type Gauge, gaugesOf, negated } from "./gauges.ts";
import type { Means } from "./means.ts";
import { bestOccasions, type Departure, type Merit, sumsOf } from "./occasions.ts";
import { distinctLines, lineKey, linesOfRole, type Play, type PlayLine, playLineOf } from "./play.ts";
import type { Whim } from "./probe.ts";
import type { Finding } from "./sound.ts";

const MOST_TESTS = 3;
const OCCASIONS_A_WHIM = 3;
const MOST_MARKS = 2;

/** What a play would gain, less one standard error. */
const surely: Merit = ({ total, squares }) => total - Math.sqrt(squares);

/** Every line that each role could add, and every one that it could pass over. */
export function whimsOf(means: Means, play: Play): Whim[] {
  const { matchup } = means;
  return means.free.flatMap((role) => {
    const own = linesOfRole(matchup, play[role]!)
      .filter(({ action }) => !matchup.rules.habits.reactions.includes(action.id))
      .map(playLineOf);
    return [
      ...means.lines.flatMap((line) => usesOf(means, role, line)),
      ...distinctLines(own).map((line) => ({ role, line, isReaction: false, isSkipped: true, aims: [] })),
    ];
  });
}

export function usesOf(means: Means, role: number, line: PlayLine): Whim[] {
  const { moment } = means.infoOf(line.do);
  const moments = moment === "either" ? [false, true] : [moment === "reaction"];
  return moments.map((isReaction) => ({
    role,
    line,
    isReaction,
    isSkipped: false,
    aims: isReaction ? [undefined] : means.aimsFor(line),
  }));
}

/** The findings for each role, and where several have one whim, those of all of them together. */
function groupsIn(findings: readonly Finding[]): { whim: Whim; roles: number[]; group: Finding[] }[] {
  const byWhim = new Map<string, Finding[]>();
  for (const finding of findings) {
    const { line, isReaction, isSkipped } = finding.whim;
    const key = `${lineKey(line)} ${isReaction} ${isSkipped}`;
    byWhim.set(key, [...(byWhim.get(key) ?? []), finding]);
  }
  return [...byWhim.values()]
    .flatMap((all) => (all.length > 1 ? [all, ...all.map((each) => [each])] : [all]))
    .map((group) => ({ whim: group[0]!.whim, roles: group.map(({ whim }) => whim.role), group }));
}

/** Lines to add, and conditions to put on lines, wherever departures did well. The most promising are first. */
export function promisingEdits(means: Means, play: Play, findings: readonly Finding[]): Edit[] {
  const gauges = gaugesOf(means.matchup);
  return groupsIn(findings.filter(({ departures }) => departures.length > 0))
    .flatMap(({ whim, roles, group }) => {
      const all = group.flatMap(({ departures }) => departures);
      const promises = whim.isSkipped
        ? omissions(means, whim, roles, all, gauges)
        : additions(means, play, whim, roles, all, gauges);
      return promises.map(({ edit, merit }) => ({ edit, merit: merit / group[0]!.fights }));
    })
    .sort((a, b) => b.merit - a.merit)
    .map(({ edit }) => edit);
}

function additions(means: Means, play: Play, whim: Whim, roles: number[], all: Finding["departures"], gauges: Gauge[]) {
  const { tactic } = play[roles[0]!]!;
  const places = roles.length > 1 || whim.isReaction ? [0] : [...tactic.keys(), tactic.length];
  const ways = whim.aims.flatMap((target, aim) =>
    places.map((place) => {
      const departures = all.filter(({ aims, displaced }) => aims & (1 << aim) && displaced >= place);
      return { target, place, departures, merit: surely(sumsOf(departures)) };
    }),
  );
  const [best] = ways.filter(({ departures }) => departures.length > 0).sort((a, b) => b.merit - a.merit);
  return [...new Set([ways[0]!, best ?? ways[0]!])].flatMap(({ target, place, departures }) =>
    occasionsIn(departures, gauges).map(({ tests, merit }) => {
      const line = { ...whim.line, tests, target };
      const before = place === 0 ? undefined : (tactic[place] ?? "last");
      return { merit, edit: whim.isReaction ? reacting(means, roles, line) : inserting(roles, [line], before) };
    }),
  );
}

/** Always; the best few single tests; and the best of those with a second. Only those that promise a gain. */
function occasionsIn(departures: readonly Departure[], gauges: Gauge[]): { tests: string[]; merit: number }[] {
  const always = { tests: [], merit: surely(sumsOf(departures)) };
  const singles = bestOccasions(departures, gauges, surely).slice(0, OCCASIONS_A_WHIM);
  const [first] = singles;
  const [second] = first ? bestOccasions(departures.filter(first.holds), gauges, surely) : [];
  return [
    always,
    ...singles.filter(({ merit }) => merit > always.merit).map(({ test, merit }) => ({ tests: [test], merit })),
    // A second test has more room to fit the noise.
    ...(second && second.merit > first!.merit
      ? [{ tests: [first!.test, second.test], merit: (first!.merit + second.merit) / 2 }]
      : []),
  ].filter(({ merit }) => merit > 0);
}

function omissions(means: Means, { line }: Whim, roles: number[], all: Departure[], gauges: Gauge[]) {
  return occasionsIn(all, gauges).map(({ tests, merit }) => {
    const unless = tests.map(negated).join(" or ") || "false";
    const narrowed = { ...line, tests: [...line.tests, unless].slice(-MOST_TESTS) };
    if (means.isHabit(line.do)) return { merit, edit: naming(means, roles, narrowed) };
    return { merit, edit: tests.length === 0 ? replacing(roles, line) : replacing(roles, line, narrowed) };
  });
}

/** A line with all that it opens the way for, as a pin does for tying up. `marks` are the states that it leaves. */
interface Move {
  line: PlayLine;
  roles: number[];
  followUps: PlayLine[];
  marks: string[];
}

function movesIn(findings: readonly Finding[]): Move[] {
  const uses = findings.filter(({ whim }) => !whim.isSkipped && !whim.isReaction);
  const byAnyAction = uses.flatMap(({ whim, leaves }) => (whim.line.do === "attack" ? leaves : []));
  return groupsIn(uses).flatMap(({ whim: { line }, roles, group }) => {
    // One that never came up may need allies who join in.
    if (roles.length === 1 && group[0]!.departures.length === 0) return [];
    const followUps = distinctLines(group.flatMap(({ opens }) => opens));
    const marks = new Set(group.flatMap(({ leaves }) => leaves).filter((mark) => !byAnyAction.includes(mark)));
    return { line, roles, followUps, marks: [...marks].slice(0, MOST_MARKS) };
  });
}

/** Always, and only where it has not yet left its mark. */
function formsOf({ line, marks }: Move): PlayLine[] {
  return [line, ...marks.map((mark) => ({ ...line, tests: [negated(mark)] }))];
}

/** Each line at every chance, for each role and for all. No single departure shows what that is worth. */
export function bluntEdits(means: Means, findings: readonly Finding[]): Edit[] {
  const reactions = groupsIn(findings.filter(({ whim, departures }) => whim.isReaction && departures.length > 0));
  return [
    ...movesIn(findings).map(({ roles, line, followUps }) => ({ roles, edit: inserting(roles, [...followUps, line]) })),
    ...reactions.map(({ roles, whim }) => ({ roles, edit: reacting(means, roles, whim.line) })),
  ]
    .sort((a, b) => b.roles.length - a.roles.length)
    .map(({ edit }) => edit);
}

/** Lines that are kept up on a foe, or on one kind of foe for all to strike. */
export function boldEdits(means: Means, play: Play, findings: readonly Finding[]): Edit[] {
  return movesIn(findings).flatMap((move) => {
    const { roles, followUps, marks } = move;
    const lastResort = play[roles[0]!]!.tactic.find((line) => line.do === "attack");
    const following = [[], ...(followUps.length > 1 ? [followUps] : []), ...followUps.map((each) => [each])];
    return formsOf(move).flatMap((form) => [
      ...following.map((lines) => both(inserting(roles, [form]), inserting(means.free, lines))),
      inserting(roles, [form], lastResort),
      ...means.aimsFor(form).flatMap((target) => {
        if (!means.isKind(target) || !means.isAtEnemy(form)) return [];
        const aimed = inserting(roles, [{ ...form, target }]);
        return marks.length > 0 ? [aimed, both(focusing(means, means.free, target!), aimed)] : [aimed];
      }),
    ]);
  });
}

/** A maneuver that leaves a mark, with another that is used on that mark, by the same roles or by all. */
export function pairEdits(findings: readonly Finding[]): Edit[] {
  const moves = movesIn(findings);
  return moves.flatMap((first) =>
    first.marks.flatMap((mark) =>
      moves
        .filter(({ line, roles }) => line.do !== first.line.do && (roles.length > 1 || `${roles}` === `${first.roles}`))
        .map((second) => {
          const form = formsOf(second).at(-1)!;
          return both(
            inserting(first.roles, [{ ...first.line, tests: [negated(mark)] }]),
            inserting(second.roles, [...second.followUps, { ...form, tests: [mark, ...form.tests] }]),
          );
        }),
    ),
  );
}
