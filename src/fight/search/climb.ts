import { Sampler } from "../../chance/sampler.ts";
import type { Task } from "../task.ts";
import { aimEdits, borrowingEdits, type Edit, lineEdits, stateAimEdits, trimEdits } from "./edits.ts";
import { Entries, sparesOf } from "./entries.ts";
import { bluntEdits, boldEdits, pairEdits, promisingEdits, whimsOf } from "./ideas.ts";
import type { Means } from "./means.ts";
import { distinctPlays, type Play, sizeOf } from "./play.ts";
import { PROBING_COST } from "./probe.ts";
import { race, type Standing, type Track } from "./race.ts";
import type { Yardstick } from "./ring.ts";
import { type Finding, sound } from "./sound.ts";

/** Shares of the budget. A round that finds nothing makes the next one longer. */
const SHARES = { pick: 0.04, opening: 0.08, round: 1 / 7, idleRound: 0.1, rounds: 0.88, trim: 0.08 };
/** Shares of a round: of its work for the probe, and of its field for what the probe points to. */
const PROBE_SHARE = 0.2;
const PROMISING_SHARE = 0.25;
const MOST_PROMISING = 60;
const MOST_IDLE_ROUNDS = 3;
const HOPES = 6;
/**
 * The weight of the lead in hit points. It shows a better play in few fights, but it can hide one that wins by a long
 * shot, so it shrinks as a climb goes on, and some rounds go almost by the goal alone.
 */
const LEAD = { first: 0.85, last: 0.4, least: 0.05 };
/** One such round is played by this share of the budget at the latest. */
const SOBER_BY = 0.5;
/** Fights for each play: in a first lap at least, and for the finalists at least. */
const FIRST_LAP = 24;
const FINAL = 200;
/** The same at most, and for a probe. More would buy nothing, where there is little to try. */
const AMPLE = { first: 300, final: 8000, probe: 8000 };
/** A race takes about this many times the fights of its first lap, and each finalist this share of them. */
const RACE_COST = 4.5;
const FINALIST_SHARE = 1 / 20;
/** An edit is taken when it leads by this many standard errors. A wrong step costs little, and is trimmed later. */
const BOLDNESS = 0.6;
/** A line or a test that earns less than this is not worth its words. */
const NEGLIGIBLE = 0.002;

/** A climb stops at whichever it reaches first. */
export interface Budget {
  work: number;
  fights: number;
}

/** Improves one side's play an edit at a time, until its budget is spent. */
export class Climb {
  private play: Play;
  private work: number;
  private readonly entries: Entries;
  private readonly trail: Play[] = [];
  private departuresAFight = 0;
  private hopes: Edit[] = [];
  /** It goes by the goal, with the least weight on the lead. */
  private isSober = false;

  /** The first of `starts` is kept unless another does better. */
  constructor(
    private readonly track: Track,
    private readonly means: Means,
    private readonly goal: string,
    private readonly budget: Budget,
    private readonly starts: readonly Play[],
  ) {
    this.play = means.fit(starts[0]!);
    this.work = budget.work;
    this.entries = new Entries(means, new Sampler(track.freshDice()));
  }

  /** The best of the starts as they are, for a share of the budget. */
  *bestStart(share: number): Task<Play> {
    yield* this.race([this.play], FIRST_LAP);
    this.work = Math.min(this.work, this.budget.fights * this.track.fightCost);
    const fitted = this.starts.map((play) => this.means.fit(play));
    yield* this.pick(fitted, share);
    return this.play;
  }

  /** The same for the whole budget, and if the first start loses, with the winner trimmed. */
  *review(): Task<Play> {
    const held = this.play;
    this.isSober = true;
    if ((yield* this.bestStart(1 - SHARES.trim)) !== held) yield* this.trim();
    return this.play;
  }

  *summit(): Task<Play> {
    const { means, entries, trail } = this;
    trail.push(yield* this.bestStart(SHARES.pick));
    const borrowed = borrowingEdits(means, this.starts);
    const blunt = means.maneuvers ? bluntEdits(means, yield* this.probe(0)) : stateAimEdits(means);
    yield* this.adopt([], [aimEdits(means), blunt, borrowed], SHARES.opening);
    let [hasBeenSober, staysSober] = [false, false];
    for (let idle = 0; idle < MOST_IDLE_ROUNDS && this.done < SHARES.rounds - SHARES.opening; ) {
      this.isSober = staysSober || idle % 2 === 1 || (!hasBeenSober && this.done > SOBER_BY);
      if (this.isSober && !hasBeenSober) entries.forget();
      const share = Math.min(SHARES.round + idle * SHARES.idleRound, SHARES.rounds - this.done);
      const { play } = this;
      const findings = means.maneuvers ? yield* this.probe(share * PROBE_SHARE) : [];
      const groups = [
        aimEdits(means),
        trimEdits(means, play),
        lineEdits(means, play),
        means.maneuvers ? bluntEdits(means, findings) : blunt,
        boldEdits(means, play, findings),
        pairEdits(findings),
        borrowed,
      ].map((edits) => entries.shuffled(edits));
      yield* this.adopt(promisingEdits(means, play, findings), groups, share * (1 - PROBE_SHARE));
      idle = this.play === play ? idle + 1 : 0;
      hasBeenSober ||= this.isSober;
      staysSober ||= this.isSober && idle === 0;
    }
    this.isSober = staysSober;
    yield* this.pick([...trail.slice(-4), trail[0]!], SHARES.pick);
    yield* this.trim();
    return this.play;
  }

  private get done(): number {
    return this.track.spent / this.work;
  }

  private get yardstick(): Yardstick {
    const lead = this.isSober ? LEAD.least : LEAD.first + (LEAD.last - LEAD.first) * Math.min(1, this.done);
    return { goal: this.goal, lead };
  }

  /** How many fights against each of the foes' plays a share of the budget buys. */
  private fightsFor(share: number): number {
    return (share * this.work) / this.track.fightCost / this.track.against.length;
  }

  private race(plays: readonly Play[], first: number, most = first, yardstick = this.yardstick): Task<Standing[]> {
    const firstLap = Math.min(first, first < most ? AMPLE.first : AMPLE.final);
    return race(this.track, yardstick, this.play, plays, firstLap, Math.min(most, AMPLE.final));
  }

  private *pick(plays: readonly Play[], share: number): Task<void> {
    const others = distinctPlays([this.play, ...plays]).slice(1);
    const fights = this.fightsFor(share);
    const most = Math.max(FINAL, Math.ceil(fights / RACE_COST));
    const first = Math.min(most, Math.max(FIRST_LAP, Math.ceil(fights / RACE_COST / others.length)));
    const [best] = yield* this.race(others, first, most, { goal: this.goal, lead: LEAD.least });
    if (best && best.lead > 0) this.play = others[best.place]!;
  }

  private *probe(share: number): Task<Finding[]> {
    const { track, means, play, yardstick } = this;
    const cost = (PROBING_COST * (2 + this.departuresAFight)) / track.against.length;
    const fights = Math.max(FIRST_LAP, Math.min(AMPLE.probe, Math.ceil(this.fightsFor(share) / cost)));
    const findings = yield* sound(track, means, yardstick, play, whimsOf(means, play), fights);
    this.departuresAFight = findings.reduce((sum, { departures }) => sum + departures.length, 0) / fights;
    return findings;
  }

  /** Races edits, takes the winner, and races the runners-up again on top of it. */
  private *adopt(promising: Edit[], groups: Edit[][], share: number): Task<void> {
    const { entries } = this;
    const fights = this.fightsFor(share);
    const room = Math.max(groups.length, Math.floor(fights / RACE_COST / FIRST_LAP));
    const favorites = promising.slice(0, Math.min(MOST_PROMISING, Math.ceil(room * PROMISING_SHARE)));
    let field = entries.field(this.play, [...this.hopes, ...favorites], groups, room);
    const most = Math.max(FINAL, Math.ceil(fights * FINALIST_SHARE));
    let first = Math.max(FIRST_LAP, Math.floor(fights / RACE_COST / field.length));
    this.hopes = [];
    while (field.length > 0) {
      const plays = field.map(({ play }) => play);
      const standings = yield* this.race(plays, Math.min(first, most), most);
      entries.note(field, standings);
      const best = standings[0]!;
      const isTaken = best.lead > BOLDNESS * best.error && !best.isSame;
      const spares = sparesOf(field, standings.slice(isTaken ? 1 : 0));
      this.hopes = spares.slice(0, HOPES);
      if (!isTaken) return;
      this.play = field[best.place]!.play;
      this.trail.push(this.play);
      field = this.done < SHARES.rounds ? entries.of(this.play, spares) : [];
      first = Math.max(first, Math.ceil(most / 12));
    }
  }

  /** Screens every way to say less, and then tries the harmless ones again in turn, since two lines can cover for each other. */
  private *trim(): Task<void> {
    const shorter = (edits: Edit[]) =>
      this.entries.of(this.play, edits).filter(({ play }) => sizeOf(play) < sizeOf(this.play));
    const field = shorter(trimEdits(this.means, this.play));
    const fights = Math.max(FINAL, Math.ceil(this.fightsFor(SHARES.trim) / (3 * (field.length + 1))));
    const plays = field.map(({ play }) => play);
    const standings = yield* this.race(plays, fights);
    for (const { place } of standings.filter(({ lead, error }) => lead + error > -NEGLIGIBLE)) {
      const [entry] = shorter([field[place]!.edit]);
      if (!entry) continue;
      const [standing] = yield* this.race([entry.play], 2 * fights);
      if (standing!.lead > -NEGLIGIBLE) this.play = entry.play;
    }
  }
}
