import { Sampler } from "../../chance/sampler.ts";
import type { Combatant, Order } from "../../engine/battle.ts";
import { type Choice, Chooser } from "../tactics/choice.ts";
import { Tactic } from "../tactics/tactic.ts";
import { type Gauge, gaugesOf } from "./gauges.ts";
import { lineKey, lineOf, type PlayLine, playLineOf, type Role } from "./play.ts";
import type { Fights, Ring, Worked, Yardstick } from "./ring.ts";

/** Something that one role might do otherwise: use a line that it lacks, or pass over one that it has. */
export interface Whim {
  role: number;
  line: PlayLine;
  isReaction: boolean;
  isSkipped: boolean;
  /** The ways to pick its target that are to be told apart. The first is the line's own. */
  aims: readonly (string | undefined)[];
}

export interface ProbeOrder extends Fights {
  side: number;
  yardstick: Yardstick;
  whims: readonly Whim[];
}

/** A row starts with these, and the gauges follow. `aims` has a bit for each that would have picked the same target. */
export const COLUMNS = { change: 0, weight: 1, displaced: 2, aims: 3, gauges: 4 };

/** What was learned of one whim. */
export interface Sounding {
  rows: Float64Array;
  /** Tests that held just after it was used, and not before. */
  leaves: string[];
  /** The whims that came up after it, and never without it. */
  opens: number[];
}

/**
 * Plays each fight as it is, and then once more for each whim, on the same dice but for one decision. Every such
 * departure is evidence on all the conditions that held just then, so conditions need not be tried one by one.
 */
export function probe(ring: Ring, order: ProbeOrder): { soundings: Sounding[] } & Worked {
  const { side, yardstick, whims, fights, plays } = order;
  ring.begin(order);
  const run = new ProbeRun(whims.length, new Sampler(order.dice), gaugesOf(ring.matchup));
  for (const fighter of ring.series.sides[side]!) {
    const place = ring.rolePlaces[fighter.index]!;
    const own = whims.flatMap((whim, number) => (whim.role === place ? { whim, number } : []));
    if (own.length > 0) fighter.mind = probingMind(ring, fighter, plays[side]![place]!, own, run);
  }
  const play = ring.player(yardstick, false);
  const rows = whims.map((): number[] => []);
  for (let fight = 0; fight < fights; fight++) {
    ring.chance.startTrial();
    run.seeksOpenings = fight % 4 === 0;
    run.start(WATCHING);
    const usual = play();
    for (let whim = 0; whim < whims.length; whim++) {
      if (run.chances[whim] === 0) continue;
      ring.chance.repeatTrial();
      run.start(whim);
      const change = play() - usual;
      if (run.row) rows[whim]!.push(change, ...run.row);
    }
  }
  const soundings = rows.map((own, whim) => ({
    rows: Float64Array.from(own),
    leaves: [...run.leaves[whim]!],
    opens: [...run.opens[whim]!].filter((other) => !run.hasComeUp[other]),
  }));
  return { soundings, work: PROBING_COST * ring.work };
}

const WATCHING = -1;
/** A probing mind is asked more often than a tactic, and takes longer to answer. */
export const PROBING_COST = 1.5;

/** What the minds of one probe share. */
class ProbeRun {
  /** The whim that this fight gives in to. */
  whim = WATCHING;
  decision = 0;
  seeksOpenings = true;
  /** By whim: its chances in the watched fight, and the decision that was drawn from among them. */
  readonly chances: Int32Array;
  readonly drawn: Int32Array;
  readonly hasComeUp: Uint8Array;
  readonly leaves: Set<string>[];
  readonly opens: Set<number>[];
  /** Of the departure, from its weight on. */
  row: number[] | undefined;

  constructor(
    whims: number,
    readonly lots: Sampler,
    readonly gauges: readonly Gauge[],
  ) {
    this.chances = new Int32Array(whims);
    this.drawn = new Int32Array(whims);
    this.hasComeUp = new Uint8Array(whims);
    this.leaves = Array.from({ length: whims }, () => new Set());
    this.opens = Array.from({ length: whims }, () => new Set());
  }

  start(whim: number): void {
    this.whim = whim;
    this.decision = 0;
    this.row = undefined;
    if (whim === WATCHING) this.chances.fill(0);
  }

  /** The nth chance replaces the one in hand one time in n, which leaves each as likely. */
  noteChance(whim: number): void {
    this.hasComeUp[whim] = 1;
    if (this.lots.die(Math.min(2 ** 15, ++this.chances[whim]!)) === 1) this.drawn[whim] = this.decision;
  }
}

/** A whim, made ready for one creature. */
interface Temptation {
  number: number;
  choice: Choice;
  /** A list of just that line, for each aim; or for one that is skipped, the list without it. */
  tactics: Tactic[];
  isSkipped: boolean;
}

function probingMind(
  ring: Ring,
  fighter: Combatant,
  role: Role,
  whims: { whim: Whim; number: number }[],
  run: ProbeRun,
): ProbingMind {
  const { matchup, series } = ring;
  const usual = fighter.mind as Tactic;
  const keyOf = ({ line }: Choice) => lineKey(playLineOf(line));
  const temptations = whims.flatMap(({ whim: { line, isReaction, isSkipped, aims }, number }): Temptation[] => {
    if (isSkipped) {
      const skipped = usual.choices.filter((each) => keyOf(each) === lineKey(line));
      const rest = usual.choices.filter((each) => !skipped.includes(each));
      const tactics = [new Tactic(series.battle, fighter, rest, ring.chance)];
      return skipped.slice(0, 1).map((choice) => ({ number, choice, tactics, isSkipped }));
    }
    const choiceAt = (target?: string) => ring.choiceFor(fighter, { ...lineOf(matchup, line), target, isReaction });
    // They throw no die of the fight's, which must go the same way whether or not they are asked.
    const tactics = aims.map((aim) => new Tactic(series.battle, fighter, [choiceAt(aim)], run.lots));
    return [{ number, choice: choiceAt(aims[0]), tactics, isSkipped }];
  });
  const keys = role.tactic.map(lineKey);
  const places = new Map(usual.choices.map((choice) => [choice, keys.indexOf(keyOf(choice))]));
  return new ProbingMind(ring, usual, temptations, places, run);
}

/** Follows its tactic, but for the one decision at which it departs. */
class ProbingMind extends Chooser {
  private readonly read: (target: Combatant) => number[];
  private readonly lines: number;
  /** A line that is passed over stays so for the round, or it would only be put off. */
  private skipping: { tactic: Tactic; round: number; row: number[] } | undefined;

  constructor(
    private readonly ring: Ring,
    private readonly usual: Tactic,
    private readonly temptations: Temptation[],
    /** Of each choice in the role's tactic; −1 for a habit. */
    private readonly places: Map<Choice, number>,
    private readonly run: ProbeRun,
  ) {
    super(ring.series.battle, usual.actor, [...usual.choices, ...temptations.map(({ choice }) => choice)]);
    this.read = ring.gaugeReaderFor(usual.actor);
    this.lines = Math.max(...places.values()) + 1;
  }

  choose(openings: number, other?: Combatant): Order | undefined {
    const { run, skipping } = this;
    if (this.isKeptFromActing(openings)) return undefined;
    if (skipping !== undefined && skipping.row === run.row && skipping.round === this.battle.round)
      return skipping.tactic.choose(openings, other);
    const decision = ++run.decision;
    const order = this.usual.choose(openings, other) as Choice | undefined;
    const sinceDeparture = run.whim === WATCHING ? 0 : decision - run.drawn[run.whim]!;
    if (sinceDeparture < 0 || (sinceDeparture > 0 && !run.seeksOpenings)) return order;

    const target = order?.target;
    for (const temptation of this.temptations) {
      const { number } = temptation;
      if (run.whim === WATCHING) {
        if (this.isOpen(temptation, order, openings, other)) run.noteChance(number);
      } else if (number === run.whim && decision === run.drawn[number]) {
        return this.depart(temptation, order, openings, other);
      } else if (!run.hasComeUp[number] && this.isOpen(temptation, order, openings, other)) {
        run.opens[run.whim]!.add(number);
      }
      // A whim can share its choice with the tactic, and aim it elsewhere.
      if (order) order.target = target!;
    }
    return order;
  }

  override wouldUse(action: string, target: Combatant): boolean {
    return this.usual.wouldUse(action, target);
  }

  private isOpen(temptation: Temptation, order: Choice | undefined, openings: number, other?: Combatant): boolean {
    const { choice, tactics, isSkipped } = temptation;
    if (isSkipped) return order === choice;
    if ((choice.needs & ~openings) !== 0) return false;
    return !(order && this.outranks(order, choice)) && tactics[0]!.choose(openings, other) !== undefined;
  }

  /** Whether it is a habit that comes before the line, wherever in the tactic that stands. */
  private outranks(order: Choice, { line }: Choice): boolean {
    if (this.places.get(order) !== -1) return false;
    const { first, closeIn } = this.ring.matchup.rules.habits;
    return first.includes(order.action.id) || (order.action.id === closeIn && !line.action.opensFromAfar);
  }

  private depart(temptation: Temptation, order: Choice | undefined, openings: number, other?: Combatant) {
    const { run, battle } = this;
    const { number, choice, tactics, isSkipped } = temptation;
    const chances = run.chances[number]!;
    if (isSkipped) {
      run.row = [chances, 0, 1, ...this.read(order!.target)];
      this.skipping = { tactic: tactics[0]!, round: battle.round, row: run.row };
      return tactics[0]!.choose(openings, other);
    }

    // Half the time it takes the line's own target, and else any that some aim would.
    const targets = tactics.map((tactic) => tactic.choose(openings, other)?.target);
    const distinct = [...new Set(targets)].filter((each) => each !== undefined);
    const target = run.lots.die(2) === 1 ? distinct[0]! : distinct[run.lots.die(distinct.length) - 1]!;
    const odds = 0.5 / distinct.length + (target === distinct[0] ? 0.5 : 0);
    const aims = targets.reduce((bits, each, aim) => (each === target ? bits | (1 << aim) : bits), 0);
    const place = order ? this.places.get(order)! : this.lines;
    const before = this.read(target);
    run.row = [chances / odds, Math.max(0, place), aims, ...before];
    this.ring.chance.actAs(this.actor.index, battle.round);
    return {
      action: choice.action,
      target,
      record: () => {
        this.read(target).forEach((after, place) => {
          const gauge = run.gauges[place]!;
          const hasFlipped = after > 0 !== before[place]! > 0;
          if (hasFlipped && gauge.isSign && !target.isOut) run.leaves[number]!.add(gauge.test(0, after > 0));
        });
      },
    };
  }
}
