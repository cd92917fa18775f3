import { type Budget, bytesOfState, pastBytes, pastRoom } from "../../chance/budget.ts";
import { type Enumerator, TooLarge } from "../../chance/enumerator.ts";
import { StateTable } from "../../chance/state-table.ts";
import type { Tracer } from "../../chance/tracer.ts";
import { GOES_ON, NEW_ROUND, NOBODY, OVER, type Progress } from "../../engine/battle.ts";
import type { Stateful } from "../../engine/state-layout.ts";
import { type Gains, StepLedger } from "../ledger.ts";
import type { Series } from "../series.ts";
import { Agenda } from "./agenda.ts";

/** What a node is. A decision's kind is DECISION plus the number of the side that makes it. */
export const CHANCE = 0;
export const END = 1;
export const DECISION = 2;

/** Every way that a fight can go. Node 0 is its start. The edges of node n run from `firstEdge[n]` to `firstEdge[n + 1]`. */
export interface Graph {
  nodes: number;
  kind: Uint8Array;
  /** The state that a node stands for; one inside a step has the state that the step began in. */
  state: Int32Array;
  states: StateTable;
  nodeOfState: Int32Array;
  firstEdge: Int32Array;
  to: Int32Array;
  /** Out of a decision, this is the number of the choice, or NOBODY for doing nothing. */
  weight: Float64Array;
  startsRound: Uint8Array;
  /** What tracked actions do along the edge, as a place in `gains`. */
  events: Int32Array;
  gains: readonly Gains[];
  /** The decisions that come after dice, by the node before those dice and then their trace. */
  lateDecisions: ReadonlyMap<string, number>;
}

const FIRST_ROOM = 64;
/** In arrays that grow by doubling, and once more when they are sorted. */
const EDGE_BYTES = 72;
const GAINS_BYTES = 1000;
/** In all the states of a graph. */
const MANY_NUMBERS = 1_000_000;
/** A path costs time for each number of a state, so a fight with more than these gets fewer paths. */
const USUAL_WIDTH = 100;

function doubled<T extends Uint8Array | Int32Array | Float64Array>(values: T): T {
  const larger = new (values.constructor as new (length: number) => T)(values.length * 2);
  larger.set(values);
  return larger;
}

/** Builds the graph by replaying one step from each state that can be reached. */
export class GraphBuilder {
  readonly ledger = new StepLedger();
  /** How many have been reached. */
  states = 0;
  private nodes = 0;
  private kind = new Uint8Array(FIRST_ROOM);
  private state = new Int32Array(FIRST_ROOM);
  /** The latest edge into each node, so that paths that meet are merged. */
  private lastEdgeInto = new Int32Array(FIRST_ROOM);
  /** It grows with the nodes, since each state has one. */
  private nodeOfState = new Int32Array(FIRST_ROOM);
  private edges = 0;
  private from = new Int32Array(FIRST_ROOM);
  private to = new Int32Array(FIRST_ROOM);
  private weight = new Float64Array(FIRST_ROOM);
  private startsRound = new Uint8Array(FIRST_ROOM);
  private events = new Int32Array(FIRST_ROOM);
  /** For each decision on the path being replayed: its node, the choice taken, and the node after that. */
  private readonly open: { node: number; taken: number; after: number }[] = [];
  private decisions = 0;
  private readonly recalled: unknown[] = [];
  private recalls = 0;
  private here = 0;
  private stateNow = 0;

  private readonly lateDecisions = new Map<string, number>();

  /** `tracer` is for a fight in which a decision can come after dice, and whose policy is to be replayed. */
  constructor(
    private readonly enumerator: Enumerator,
    private readonly tracer?: Tracer,
  ) {}

  /** Branches over a mind's `choices`, and returns the place in them of the one to take on this path. */
  decide(side: number, choices: readonly number[]): number {
    const { enumerator } = this;
    const isNew = enumerator.isOnNewGround;
    const taken = enumerator.branch(choices.length);
    const trace = this.tracer?.take();
    if (isNew) {
      const node = this.addNode(DECISION + side, this.stateNow);
      this.addEdge(this.here, node, enumerator.probability, 0, this.ledger.code);
      if (trace) this.lateDecisions.set(this.here + trace, node);
      this.open[this.decisions] = { node, taken: NOBODY, after: 0 };
    }
    const decision = this.open[this.decisions++]!;
    if (decision.taken !== taken) {
      decision.taken = taken;
      decision.after = this.addNode(CHANCE, this.stateNow);
      this.addEdge(decision.node, decision.after, choices[taken]!, 0, 0);
    }
    this.here = decision.after;
    enumerator.probability = 1;
    this.ledger.code = 0;
    return taken;
  }

  recall<T>(look: (openings: number) => T, openings: number): T {
    if (this.enumerator.isOnNewGround) this.recalled[this.recalls] = look(openings);
    return this.recalled[this.recalls++] as T;
  }

  /**
   * `isHopeless` is asked once, when the graph has grown large enough to be worth the asking. A state that
   * cannot be reached within `roundLimit` rounds is left with no edges.
   */
  build(
    series: Stateful & Pick<Series, "step">,
    budget?: Budget,
    isHopeless?: (states: number) => boolean,
    roundLimit = Number.POSITIVE_INFINITY,
  ): Graph {
    const { enumerator, ledger } = this;
    const states = new StateTable(series.width, budget);
    const [before, after] = [new Float64Array(series.width), new Float64Array(series.width)];
    const askAt = Math.ceil(Math.min(states.limit / 10, MANY_NUMBERS / series.width));
    const { paths = Number.POSITIVE_INFINITY, bytes = Number.POSITIVE_INFINITY } = budget ?? {};
    let pathsLeft = (paths * USUAL_WIDTH) / series.width;
    const agenda = new Agenda();
    const reach = (progress: Progress) => {
      series.pack(after, 0);
      const known = states.size;
      const state = states.intern(after);
      agenda.add(state, progress === NEW_ROUND);
      if (state < known) return this.nodeOfState[state]!;
      const node = this.addNode(progress === OVER ? END : CHANCE, state);
      this.nodeOfState[state] = node;
      if (++this.states === askAt && isHopeless?.(states.limit)) throw new TooLarge(pastRoom(series.width, budget!));
      return node;
    };
    const replay = () => {
      if (--pathsLeft < 0) throw new TooLarge("more paths than can be followed among so many creatures");
      const held = this.states * bytesOfState(series.width) + this.edges * EDGE_BYTES;
      if (held + ledger.gains.length * GAINS_BYTES > bytes) throw new TooLarge(pastBytes(budget!));
      series.unpack(before, 0);
      this.here = this.nodeOfState[this.stateNow]!;
      this.decisions = 0;
      this.recalls = 0;
      ledger.code = 0;
      this.tracer?.take();
      let progress = series.step();
      // A step with no luck and no choice in it needs no state after it.
      while (progress === GOES_ON && !enumerator.hasForked) progress = series.step();
      this.addEdge(this.here, reach(progress), enumerator.probability, progress === NEW_ROUND ? 1 : 0, ledger.code);
    };
    series.reset();
    reach(GOES_ON);
    for (this.stateNow of agenda.states(roundLimit)) {
      if (this.kind[this.nodeOfState[this.stateNow]!] === END) continue;
      states.copy(this.stateNow, before);
      enumerator.forEachPath(replay);
    }
    return this.sorted(states);
  }

  private addNode(kind: number, state: number): number {
    if (this.nodes === this.kind.length) this.growNodes();
    this.kind[this.nodes] = kind;
    this.state[this.nodes] = state;
    this.lastEdgeInto[this.nodes] = NOBODY;
    return this.nodes++;
  }

  private addEdge(from: number, to: number, weight: number, startsRound: number, events: number): void {
    const last = this.lastEdgeInto[to]!;
    if (
      last !== NOBODY &&
      this.from[last] === from &&
      this.events[last] === events &&
      this.startsRound[last] === startsRound
    ) {
      this.weight[last]! += weight;
      return;
    }
    if (this.edges === this.from.length) this.growEdges();
    const edge = this.edges++;
    this.lastEdgeInto[to] = edge;
    this.from[edge] = from;
    this.to[edge] = to;
    this.weight[edge] = weight;
    this.startsRound[edge] = startsRound;
    this.events[edge] = events;
  }

  private growNodes(): void {
    this.kind = doubled(this.kind);
    this.state = doubled(this.state);
    this.lastEdgeInto = doubled(this.lastEdgeInto);
    this.nodeOfState = doubled(this.nodeOfState);
  }

  private growEdges(): void {
    this.from = doubled(this.from);
    this.to = doubled(this.to);
    this.weight = doubled(this.weight);
    this.startsRound = doubled(this.startsRound);
    this.events = doubled(this.events);
  }

  private sorted(states: StateTable): Graph {
    const { nodes, edges } = this;
    const firstEdge = new Int32Array(nodes + 1);
    for (let edge = 0; edge < edges; edge++) firstEdge[this.from[edge]! + 1]!++;
    for (let node = 0; node < nodes; node++) firstEdge[node + 1]! += firstEdge[node]!;
    const next = firstEdge.slice();
    const to = new Int32Array(edges);
    const weight = new Float64Array(edges);
    const startsRound = new Uint8Array(edges);
    const events = new Int32Array(edges);
    for (let edge = 0; edge < edges; edge++) {
      const place = next[this.from[edge]!]!++;
      to[place] = this.to[edge]!;
      weight[place] = this.weight[edge]!;
      startsRound[place] = this.startsRound[edge]!;
      events[place] = this.events[edge]!;
    }
    return {
      nodes,
      kind: this.kind,
      state: this.state,
      states,
      nodeOfState: this.nodeOfState,
      firstEdge,
      to,
      weight,
      startsRound,
      events,
      gains: this.ledger.gains,
      lateDecisions: this.lateDecisions,
    };
  }
}
