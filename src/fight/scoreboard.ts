import { type Combatant, NOBODY } from "../engine/battle.ts";
import { amountOf, chanceOf, type Meter, type Metrics } from "../engine/metric.ts";
import { labelFrom } from "../formula/nearest.ts";
import { LOSSES, Losses } from "./losses.ts";
import type { Matchup } from "./matchup.ts";
import type { Series } from "./series.ts";

const FATE_WORDS = { dead: "dead", knocked_out: "knocked out", subdued: "subdued", fled: "fled" };

export type Lineup = Pick<Matchup, "sides" | "ids" | "tracked" | "rules"> & { hasEncounters: boolean };

/** The metrics that the end of a fight decides, in the order that `Scoreboard` writes them. */
export function endMetrics({ sides, ids, hasEncounters, rules: { tallies = [] } }: Lineup): Metrics {
  const fates = Object.entries(FATE_WORDS);
  return Object.fromEntries([
    ...sides.map((side) => [
      `${side}.wins`,
      chanceOf(hasEncounters ? `Wins for ${side}, over all encounters` : `Wins for ${side}`),
    ]),
    ["draws", chanceOf("Draws")],
    ["rounds", amountOf("Rounds")],
    ...(hasEncounters ? [["encounters_won", amountOf("Encounters won")]] : []),
    ...sides.flatMap((side) => [
      [`${side}.hp_lost`, amountOf(`Hit points lost by ${side}`)],
      ...fates.map(([fate, words]) => [`${side}.${fate}`, amountOf(`Number of ${side} ${words}`)]),
      [`${side}.any_dead`, chanceOf(`A death among ${side}`)],
    ]),
    ...ids.flatMap((id) => [
      [`${id}.hp_lost`, amountOf(`Hit points lost by ${id}`)],
      ...fates.map(([fate, words]) => [`${id}.${fate}`, chanceOf(`${id} ${words}`)]),
    ]),
    ...sides.flatMap((side) =>
      tallies.map((tally) => [`${side}.${tally}`, amountOf(`${labelFrom(tally)}, for ${side}`)]),
    ),
  ]);
}

/** In the order of a ledger's counters. */
export function useMetrics({ sides, tracked }: Pick<Lineup, "sides" | "tracked">): Metrics {
  return Object.fromEntries([
    ...tracked.flatMap(({ side, action, name }) => [
      [`${sides[side]}.${action}.used`, amountOf(`Uses of ${name} by ${sides[side]}`)],
      [`${sides[side]}.${action}.worked`, amountOf(`Uses of ${name} by ${sides[side]} that worked`)],
    ]),
    ...tracked.flatMap(({ side, action, name, metrics = {} }) =>
      Object.entries(metrics).map(([metric, { label, kind }]) => [
        `${sides[side]}.${action}.${metric}`,
        amountOf(`${name} by ${sides[side]}: ${label} (${kind === "chance" ? "times" : "total"} a fight)`),
      ]),
    ),
  ]);
}

/** Whether it is a maneuver's own metric in a fight, such as `heroes.bash.stunned`. */
export function isManeuverTotal(metric: string): boolean {
  return /^[^.]+\.[^.]+\.(?!(used|worked)$)/.test(metric);
}

/** Reads the end metrics off a series. */
export class Scoreboard {
  readonly names: string[];
  readonly values: Float64Array;
  private readonly intoValues: Meter[];
  private readonly named: Combatant[][];
  private readonly hasEncounters: boolean;
  private readonly tallies: number;
  private readonly losses = new Losses();

  constructor(
    private readonly series: Series,
    lineup: Lineup,
  ) {
    const { matchup, battle } = series;
    this.hasEncounters = lineup.hasEncounters;
    this.tallies = matchup.rules.tallies?.length ?? 0;
    this.names = Object.keys(endMetrics(lineup));
    const values = new Float64Array(this.names.length);
    this.values = values;
    this.intoValues = Array.from(values, (_, place) => ({
      note(value) {
        values[place] = value;
      },
    }));
    this.named = lineup.ids.map((id) => battle.fighters.filter(({ index }) => matchup.entrants[index]!.id === id));
  }

  /** Gives one metric as it was last read. */
  reader(name: string): () => number {
    const { names, values } = this;
    const place = names.indexOf(name);
    return () => values[place]!;
  }

  read(rounds: number): Float64Array {
    this.values.fill(0);
    this.report(rounds, this.intoValues);
    return this.values;
  }

  /** Most of them are 0, which is what one that is not noted counts as. */
  report(rounds: number, meters: readonly Meter[]): void {
    const { series, named, tallies, losses } = this;
    const { winner, matchup } = series;
    meters[winner === NOBODY ? 2 : winner]!.note(1);
    meters[3]!.note(rounds);
    let at = 4;
    if (this.hasEncounters) meters[at++]!.note(winner === matchup.judged ? series.encounter : series.encounter - 1);
    for (let side = 0; side < 2; side++, at += LOSSES.length + 1) {
      losses.count(series.real[side]!);
      if (series.encounter > 1 && side !== matchup.judged) losses.add(series.earlierLosses);
      if (losses.hasDeath) meters[at + LOSSES.length]!.note(1);
      losses.report(meters, at, false);
    }
    for (let id = 0; id < named.length; id++, at += LOSSES.length) losses.count(named[id]!).report(meters, at, true);
    for (let i = 0; i < 2 * tallies; i++)
      meters[at++]!.note(series.battle.overlay!.tallyOf(i % tallies, i < tallies ? 0 : 1));
  }
}

export type Staged = { matchup: Matchup; lineup: Lineup };
