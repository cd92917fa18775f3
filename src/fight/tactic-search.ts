import { Sampler } from "../chance/sampler.ts";
import type { Advice, Test } from "./advice.ts";
import { hpTest, lineOf } from "./advice.ts";
import type { Appraisal, Restriction } from "./appraisal.ts";
import { Appraiser } from "./appraisal.ts";
import { stageScripted } from "./bout.ts";
import { isRetreat } from "./goal.ts";
import { CountingLedger } from "./ledger.ts";
import type { Matchup } from "./matchup.ts";
import type { Line } from "./read-tactic.ts";
import { describeLine, Lines } from "./read-tactic.ts";
import { linesFor, repertoireOf } from "./repertoire.ts";
import type { Cast } from "./scoreboard.ts";

const MOST_MANEUVERS = 4;
/** Every candidate gets a glance; the best few for each maneuver, and each combination, get a longer look. */
const GLANCE_SHARE = 1 / 6;
const FINALISTS = 2;

const ALWAYS: Test[] = [];
const OCCASIONS: Test[][] = [
  ALWAYS,
  [{ formula: "round == 1", words: "it is the first round" }],
  [{ formula: "round <= 2", words: "it is the first or second round" }],
  ...(["actor", "target"] as const).flatMap((who) => [true, false].map((isAbove) => [hpTest(who, "half", isAbove)])),
];

/** A maneuver's line, with those that follow it up. */
type Idea = Advice[];

export function withTactic(matchup: Matchup, side: number, advice: readonly Advice[]): Matchup {
  const tactic = new Lines(advice.map(lineOf));
  return {
    ...matchup,
    entrants: matchup.entrants.map((each) => (each.side === side && each.tactic.isBest ? { ...each, tactic } : each)),
  };
}

/** Looks for a good priority list by playing candidates on the same dice. All of a side's `best` creatures share it. */
export class TacticSearch {
  private readonly played = new Map<string, Appraisal>();

  /** The other side must have its tactics. */
  constructor(
    private readonly matchup: Matchup,
    private readonly cast: Cast,
    private readonly side: number,
    private readonly trials: number,
  ) {}

  best(goal: string, { allowed, forced }: Restriction): Advice[] {
    const lines = repertoireOf(this.matchup).filter(({ action }) => allowed.includes(action.id));
    const plain = this.plain(goal);
    if (forced) return [...lines.flatMap((line) => this.ideaOf(line, ALWAYS)), ...plain];
    const merit = (advice: Advice[]) => this.merit(goal, [...advice, ...plain], this.trials);
    const ideas = lines
      .map((line) => this.bestOccasion(goal, line, plain))
      .filter((idea) => merit(idea) > merit([]))
      .sort((a, b) => merit(b) - merit(a));
    // One idea can crowd out two that do better together, so each that was taken is also tried without.
    const first = this.combine(goal, ideas, plain);
    const others = first.map((taken) =>
      this.combine(
        goal,
        ideas.filter((idea) => idea !== taken),
        plain,
      ),
    );
    const [winner] = [first, ...others].sort((a, b) => merit(b.flat()) - merit(a.flat()));
    return [...winner!.flat(), ...plain];
  }

  /** `stream` names the dice. */
  play(goal: string, advice: readonly Advice[], trials: number, stream: string): Appraisal {
    const key = JSON.stringify([goal, advice.map((each) => describeLine(lineOf(each))), trials, stream]);
    if (this.played.has(key)) return this.played.get(key)!;
    const { tracked, judged } = this.matchup;
    const sampler = new Sampler(stream);
    const ledger = new CountingLedger(tracked.length);
    const bout = stageScripted(withTactic(this.matchup, this.side, advice), sampler, ledger);
    const appraiser = new Appraiser(goal, bout, this.cast);
    const shortcut = bout.shortcut();
    for (let left = trials; left > 0; left--) appraiser.add(bout.play(shortcut), 1);
    const uses = tracked.flatMap(({ side, action }, i) =>
      side === judged ? [[action, (ledger.counts[2 * i]! + ledger.counts[2 * i + 1]!) / trials]] : [],
    );
    this.played.set(key, appraiser.result(Object.fromEntries(uses), true));
    return this.played.get(key)!;
  }

  /** Takes the ideas in order, keeping each that helps, at whichever end of the list suits it. */
  private combine(goal: string, ideas: Idea[], plain: Advice[]): Idea[] {
    const merit = (list: Idea[]) => this.merit(goal, [...list.flat(), ...plain], this.trials);
    let kept: Idea[] = [];
    for (const idea of ideas) {
      if (kept.length === MOST_MANEUVERS) break;
      const [tried] = [kept.concat([idea]), [idea].concat(kept)].sort((a, b) => merit(b) - merit(a));
      // A gain within the noise is as likely to be a loss.
      const { error } = this.play(goal, [...kept.flat(), ...plain], this.trials, "search");
      if (merit(tried!) - merit(kept) > error) kept = tried!;
    }
    return kept;
  }

  private merit(goal: string, advice: readonly Advice[], trials: number): number {
    return this.play(goal, advice, trials, "search").score * (this.side === this.matchup.judged ? 1 : -1);
  }

  private plain(goal: string): Advice[] {
    const { rules, judged } = this.matchup;
    const always = (ids: readonly string[], tests = ALWAYS) => linesFor(rules, ids).map((line) => ({ line, tests }));
    const attack = always(["attack"]);
    if (!isRetreat(goal) || this.side !== judged) return attack;
    const ways = [attack, ...OCCASIONS.map((tests) => [...always(rules.retreat, tests), ...attack])];
    return ways.sort((a, b) => this.merit(goal, b, this.trials) - this.merit(goal, a, this.trials))[0]!;
  }

  private ideaOf(line: Line, tests: readonly Test[]): Idea {
    return [
      ...linesFor(this.matchup.rules, line.action.followUps ?? []).map((each) => ({ line: each, tests: ALWAYS })),
      { line, tests },
    ];
  }

  private bestOccasion(goal: string, line: Line, plain: Advice[]): Idea {
    const cue = line.action.cue ? [[{ formula: line.action.cue[0], words: line.action.cue[1] }]] : [];
    const byMerit = (ideas: Idea[], trials: number) =>
      ideas.sort((a, b) => this.merit(goal, [...b, ...plain], trials) - this.merit(goal, [...a, ...plain], trials));
    const ideas = [...cue, ...OCCASIONS].map((tests) => this.ideaOf(line, tests));
    const glanced = byMerit(ideas, Math.ceil(this.trials * GLANCE_SHARE));
    return byMerit(glanced.slice(0, FINALISTS), this.trials)[0]!;
  }
}
