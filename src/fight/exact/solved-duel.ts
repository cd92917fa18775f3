import type { Chance } from "../../chance/chance.ts";
import { Enumerator, TooLarge } from "../../chance/enumerator.ts";
import { Tracer } from "../../chance/tracer.ts";
import { count } from "../../formula/counts.ts";
import { goalScorer } from "../goal.ts";
import type { Ledger } from "../ledger.ts";
import type { Matchup } from "../matchup.ts";
import { type Lineup, Scoreboard } from "../scoreboard.ts";
import { gaugeReader, gaugesOf } from "../search/gauges.ts";
import type { Departure } from "../search/occasions.ts";
import type { Series } from "../series.ts";
import type { Choice } from "../tactics/choice.ts";
import { followUpsOf, plainIds } from "../tactics/repertoire.ts";
import { type Appraisal, Appraiser, type Restriction } from "./appraisal.ts";
import { type Components, componentsOf } from "./components.ts";
import type { Graphed } from "./exact-outcomes.ts";
import type { FreeMind, Picker } from "./free-mind.ts";
import { DECISION, type Graph, GraphBuilder } from "./graph.ts";
import { estimateSize, type GraphSize } from "./graph-size.ts";
import { bestOccasionOf } from "./margin.ts";
import { type OpenDuel, stageFreely, untracked } from "./open-duel.ts";
import { pushForward } from "./push-forward.ts";
import { type Solution, Solver } from "./solver.ts";

/** Past this, a duel's best play is searched for and not solved. */
const SOLVER_LIMITS = { states: 500_000, paths: 20_000_000 };
/** An estimate may pass the limits a little, and a graph a little more, so that a misjudged one is not thrown away. */
const LEEWAY = { estimate: 1.1, build: 1.3 };

const LIMIT_TOLERANCE = 0.005;

function limitsTimes(leeway: number): GraphSize {
  return { states: Math.round(SOLVER_LIMITS.states * leeway), paths: Math.round(SOLVER_LIMITS.paths * leeway) };
}

/** An estimate by one duelist's wounds can be far too high, as where that one can be subdued, so both must agree. */
export function refuseTooLarge(open: OpenDuel): void {
  const most = limitsTimes(LEEWAY.estimate);
  const free = open.matchup.entrants.findIndex(({ tactic }) => tactic.isBest);
  let excess: keyof GraphSize | undefined;
  for (const duelist of [free, 1 - free]) {
    const size = estimateSize(open, duelist, most);
    excess = (["states", "paths"] as const).find((measure) => size[measure] > most[measure]);
    if (!excess) return;
  }
  throw new TooLarge(`more than ${count(SOLVER_LIMITS[excess!])} ${excess}`);
}

/** The graph of a duel with every choice left open. It is built once, and solved under any goal and restriction. */
export class SolvedDuel {
  readonly graph: Graph;
  readonly series: Series;
  private readonly matchup: Matchup;
  private readonly components: Components;
  private readonly scoreboard: Scoreboard;
  private readonly scores = new Map<string, Float64Array>();
  private readonly scratch: Float64Array;

  /** Throws TooLarge past the limits. */
  constructor(
    private readonly open: OpenDuel,
    private readonly lineup: Lineup,
  ) {
    this.matchup = open.matchup;
    const most = limitsTimes(LEEWAY.build);
    const enumerator = new Enumerator(most.paths);
    const tracer = this.tracerOf(enumerator);
    // A maneuver's metrics part paths that the rules do not. A trace must hold the dice that `stage` will throw for them.
    const graphed = this.hasOffers ? open : untracked(open);
    refuseTooLarge(graphed);
    const builder = new GraphBuilder(enumerator, tracer);
    this.series = stageFreely(graphed, tracer ?? enumerator, builder.ledger, builder);
    this.graph = builder.build(this.series, { ...most, bytes: Number.POSITIVE_INFINITY });
    this.components = componentsOf(this.graph);
    this.scoreboard = new Scoreboard(this.series, lineup);
    this.scratch = new Float64Array(this.series.width);
  }

  private get hasOffers(): boolean {
    return this.matchup.rules.actions.some(({ isOffered }) => isOffered);
  }

  private tracerOf(chance: Chance): Tracer | undefined {
    return this.hasOffers ? new Tracer(chance) : undefined;
  }

  /** The choice that an edge out of a decision stands for; undefined for doing nothing. */
  private choiceAt(node: number, edge: number): Choice | undefined {
    const { mind } = this.series.sides[this.graph.kind[node]! - DECISION]![0]!;
    return (mind as FreeMind).choices[this.graph.weight[edge]!];
  }

  /** Puts the series in a state of the graph. */
  private visit(state: number): void {
    this.graph.states.copy(state, this.scratch);
    this.series.unpack(this.scratch, 0);
  }

  solve(goal: string, restriction?: Restriction, isEverywhere = false): Solution {
    const solver = new Solver(this.graph, this.scoresFor(goal), this.mask(restriction), this.matchup.judged);
    return solver.solve(this.components, isEverywhere);
  }

  appraise(goal: string, restriction?: Restriction): Appraisal {
    return this.playOut(goal, this.solve(goal, restriction));
  }

  /** What one use of a maneuver changes in plain play, on its best occasion. Undefined where it never comes up. */
  marginOf(id: string, goal: string): number | undefined {
    const { graph, series, matchup } = this;
    const { policy, values } = this.solve(goal, { allowed: [] }, true);
    const [own, foe] = [series.sides[matchup.judged]![0]!, series.sides[1 - matchup.judged]![0]!];
    const gauges = gaugesOf(matchup);
    const read = gaugeReader(matchup, series.battle, own, gauges);
    const byChoice = new Map<Choice, Departure[]>();
    for (const [node, weight] of pushForward(graph, policy, series.roundLimit, 0, () => {}).visits) {
      if (graph.kind[node] !== DECISION + matchup.judged || weight === 0) continue;
      for (let edge = graph.firstEdge[node]!; edge < graph.firstEdge[node + 1]!; edge++) {
        const choice = this.choiceAt(node, edge);
        if (choice?.action.id !== id) continue;
        this.visit(graph.state[node]!);
        if (!byChoice.has(choice)) byChoice.set(choice, []);
        byChoice.get(choice)!.push({ weight, change: values[graph.to[edge]!]! - values[node]!, readings: read(foe) });
      }
    }
    const margins = [...byChoice.values()].map((departures) => bestOccasionOf(departures, gauges, 0).merit);
    return margins.length > 0 ? Math.max(...margins) : undefined;
  }

  /** Follows a solved policy under the round limit. */
  playOut(goal: string, { policy, value }: Solution): Appraisal {
    const { graph, series } = this;
    const endings = new Map<number, { probability: number; rounds: number }>();
    const { visits } = pushForward(graph, policy, series.roundLimit, 0, (state, rounds, probability) => {
      const ending = endings.get(state) ?? { probability: 0, rounds: 0 };
      ending.probability += probability;
      ending.rounds += probability * rounds;
      endings.set(state, ending);
    });
    const appraiser = new Appraiser(goal, series, this.lineup, this.scoreboard);
    for (const [state, { probability, rounds }] of endings) {
      this.visit(state);
      this.scoreboard.read(rounds / probability);
      appraiser.add(probability);
    }
    const uses: Appraisal["uses"] = {};
    for (const [node, count] of visits) {
      const id = graph.kind[node] === DECISION + this.matchup.judged && this.choiceAt(node, policy[node]!)?.action.id;
      if (id) uses[id] = (uses[id] ?? 0) + count;
    }
    const appraisal = appraiser.result(uses);
    return { ...appraisal, isCutShort: Math.abs(appraisal.score - value) > LIMIT_TOLERANCE };
  }

  /** The duel under a solved policy, with its actions tracked. */
  followed(policy: Int32Array): Graphed {
    if (this.hasOffers) return { graph: this.graph, series: this.series, policy };
    const enumerator = new Enumerator();
    const builder = new GraphBuilder(enumerator);
    const series = this.stage(policy, enumerator, builder.ledger);
    return { graph: builder.build(series), series };
  }

  /** A series in which the duelists follow a solved policy. It keeps its place in the graph as it goes. */
  stage(
    policy: Int32Array,
    chance: Chance,
    ledger: Ledger,
    watch?: (side: number, open: readonly number[], taken: number) => void,
  ): Series {
    const { states, nodeOfState, firstEdge, to, weight, lateDecisions } = this.graph;
    const tracer = this.tracerOf(chance);
    let node = 0;
    const decide: Picker["decide"] = (side, open) => {
      // Where no die has been thrown, one edge leads to the decision.
      const trace = tracer?.take();
      const decision = trace ? lateDecisions.get(node + trace) : to[firstEdge[node]!];
      // An exploding die has gone past the tail that the graph keeps.
      if (decision === undefined) return 0;
      const edge = policy[decision]!;
      node = to[edge]!;
      watch?.(side, open, weight[edge]!);
      chance.actAs?.(side, series.battle.round);
      return Math.max(0, open.indexOf(weight[edge]!));
    };
    const series = stageFreely(this.open, tracer ?? chance, ledger, { decide });
    series.beforeStep = () => {
      series.pack(this.scratch, 0);
      // The graph passes over some states, and then its place has not changed.
      node = nodeOfState[states.find(this.scratch)] ?? node;
      tracer?.take();
    };
    return series;
  }

  private scoresFor(goal: string): Float64Array {
    if (!this.scores.has(goal)) {
      const score = goalScorer(goal, this.series, this.lineup, this.scoreboard);
      const scores = new Float64Array(this.graph.states.size);
      for (let state = 0; state < scores.length; state++) {
        this.visit(state);
        this.scoreboard.read(0);
        scores[state] = score();
      }
      this.scores.set(goal, scores);
    }
    return this.scores.get(goal)!;
  }

  private mask(restriction: Restriction | undefined): Uint8Array {
    const { nodes, kind, firstEdge, weight } = this.graph;
    const isOpen = new Uint8Array(weight.length).fill(1);
    if (!restriction) return isOpen;
    const { judged, rules, goal } = this.matchup;
    const allowed = [...plainIds(rules, goal), ...restriction.allowed, ...followUpsOf(rules, restriction.allowed)];
    const ids = (this.series.sides[judged]![0]!.mind as FreeMind).choices.map(({ action }) => action.id);
    // Shifted by one, so that doing nothing is first.
    const mayUse = [1, ...ids.map((id) => Number(allowed.includes(id)))];
    const mustUse = [0, ...ids.map((id) => Number(id === restriction.forced))];
    for (let node = 0; node < nodes; node++) {
      if (kind[node] !== DECISION + judged) continue;
      let isForced = 0;
      for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) isForced |= mustUse[weight[edge]! + 1]!;
      for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++)
        isOpen[edge] = (isForced ? mustUse : mayUse)[weight[edge]! + 1]!;
    }
    return isOpen;
  }
}
