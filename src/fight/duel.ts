import type { Chance } from "../chance/chance.ts";
import { Enumerator } from "../chance/enumerator.ts";
import { InputError } from "../engine/input-error.ts";
import type { Appraisal, Restriction, Strategist } from "./appraisal.ts";
import { Appraiser } from "./appraisal.ts";
import { bindChoices } from "./bind-choices.ts";
import { Bout } from "./bout.ts";
import type { Choice } from "./choice.ts";
import type { Components } from "./components.ts";
import { componentsOf } from "./components.ts";
import type { Picker } from "./free-mind.ts";
import { FreeMind } from "./free-mind.ts";
import { goalScorer, isRetreat } from "./goal.ts";
import type { Graph } from "./graph.ts";
import { DECISION, GraphBuilder } from "./graph.ts";
import { withHabits } from "./habits.ts";
import type { Ledger } from "./ledger.ts";
import type { Matchup } from "./matchup.ts";
import { pushForward } from "./push-forward.ts";
import { linesFor, plainIds, repertoireOf } from "./repertoire.ts";
import type { Cast } from "./scoreboard.ts";
import { Scoreboard } from "./scoreboard.ts";
import type { Solution } from "./solver.ts";
import { Solver } from "./solver.ts";

/** Past this, a duel's best play is searched for and not solved. */
const SOLVER_LIMITS = { states: 500_000, paths: 20_000_000 };

const LIMIT_TOLERANCE = 0.005;

export function isDuel({ rules, entrants }: Matchup): boolean {
  return rules.solvesDuels && entrants.length === 2;
}

/** Gives each creature whose tactic is `best` a free mind, and the other its script. */
function stageFreely(matchup: Matchup, chance: Chance, ledger: Ledger, pick: Picker): Bout {
  const { rules, goal, entrants } = matchup;
  const bout = new Bout(matchup, chance);
  for (const fighter of bout.battle.fighters) {
    const { tactic, reactions } = entrants[fighter.index]!;
    if (!tactic.isBest) {
      bout.script(fighter, withHabits(rules, tactic.lines, reactions?.lines), ledger);
      continue;
    }
    const [written] = reactions?.lines ?? [];
    if (written)
      throw new InputError("best play picks its own reactions; list them under judge.maneuvers", written.origin);
    const plain = linesFor(rules, plainIds(rules, fighter.side === matchup.judged ? goal : "win"));
    const lines = [...plain, ...repertoireOf(matchup)];
    // Getting a weapon back is no decision, unless a maneuver could want the same action.
    const isContested =
      lines.some(({ action }) => action.purpose && (action.isExtra || action.opensFromAfar)) || isRetreat(goal);
    const automatic = isContested ? [] : rules.habits.first;
    const moments = [
      ...lines.filter(({ action }) => action.moment !== "reaction").map((line) => ({ ...line, isReaction: false })),
      ...lines.filter(({ action }) => action.moment !== "turn").map((line) => ({ ...line, isReaction: true })),
    ];
    fighter.mind = new FreeMind(
      bout.battle,
      fighter,
      bindChoices(matchup, bout.battle, fighter, moments, ledger),
      { plain: plain.length, automatic },
      pick,
    );
  }
  return bout;
}

/** The graph of a duel with every choice left open. It is built once, and solved under any goal and restriction. */
export class Duel implements Strategist {
  readonly isExact = true;
  readonly graph: Graph;
  readonly bout: Bout;
  private readonly components: Components;
  private readonly scores = new Map<string, Float64Array>();
  private readonly scratch: Float64Array;

  /** Throws TooLarge past the limits. */
  constructor(
    private readonly matchup: Matchup,
    private readonly cast: Cast,
  ) {
    const enumerator = new Enumerator(SOLVER_LIMITS.paths);
    const builder = new GraphBuilder(enumerator);
    this.bout = stageFreely(matchup, enumerator, builder.ledger, (side, open) => builder.decide(side, open));
    this.graph = builder.build(this.bout, SOLVER_LIMITS.states);
    this.components = componentsOf(this.graph);
    this.scratch = new Float64Array(this.bout.width);
  }

  /** The choice that an edge out of a decision stands for; undefined for doing nothing. */
  private choiceAt(node: number, edge: number): Choice | undefined {
    const { mind } = this.bout.sides[this.graph.kind[node]! - DECISION]![0]!;
    return (mind as FreeMind).choices[this.graph.weight[edge]!];
  }

  /** Puts the bout in a state of the graph. */
  private visit(state: number): void {
    this.graph.states.copy(state, this.scratch);
    this.bout.unpack(this.scratch, 0);
  }

  solve(goal: string, restriction?: Restriction): Solution {
    return new Solver(this.graph, this.scoresFor(goal), this.mask(restriction), this.matchup.judged).solve(
      this.components,
    );
  }

  appraise(goal: string, restriction: Restriction): Appraisal {
    return this.playOut(goal, this.solve(goal, restriction));
  }

  /** Follows a solved policy under the round limit. */
  playOut(goal: string, { policy, value }: Solution): Appraisal {
    const { graph, bout } = this;
    const endings = new Map<number, { probability: number; rounds: number }>();
    const { visits } = pushForward(graph, policy, bout.roundLimit, 0, (state, rounds, probability) => {
      const ending = endings.get(state) ?? { probability: 0, rounds: 0 };
      ending.probability += probability;
      ending.rounds += probability * rounds;
      endings.set(state, ending);
    });
    const appraiser = new Appraiser(goal, bout, this.cast);
    for (const [state, { probability, rounds }] of endings) {
      this.visit(state);
      appraiser.add(rounds / probability, probability);
    }
    const uses: Appraisal["uses"] = {};
    for (const [node, count] of visits) {
      const id = graph.kind[node] === DECISION + this.matchup.judged && this.choiceAt(node, policy[node]!)?.action.id;
      if (id) uses[id] = (uses[id] ?? 0) + count;
    }
    const appraisal = appraiser.result(uses, false);
    return { ...appraisal, isCutShort: Math.abs(appraisal.score - value) > LIMIT_TOLERANCE };
  }

  /** A bout in which the duelists follow a solved policy. It keeps its place in the graph as it goes. */
  stage(
    policy: Int32Array,
    chance: Chance,
    ledger: Ledger,
    watch?: (side: number, open: readonly number[], taken: number) => void,
  ): Bout {
    const { states, nodeOfState, firstEdge, to, weight } = this.graph;
    let node = 0;
    const bout = stageFreely(this.matchup, chance, ledger, (side, open) => {
      // No die is thrown in a step before its decisions, so one edge leads to each.
      const edge = policy[to[firstEdge[node]!]!]!;
      node = to[edge]!;
      watch?.(side, open, weight[edge]!);
      chance.actAs?.(side, bout.battle.round);
      return open.indexOf(weight[edge]!);
    });
    bout.beforeStep = () => {
      bout.pack(this.scratch, 0);
      // The graph passes over some states, and then its place has not changed.
      node = nodeOfState[states.find(this.scratch)] ?? node;
    };
    return bout;
  }

  private scoresFor(goal: string): Float64Array {
    if (!this.scores.has(goal)) {
      const scoreboard = new Scoreboard(this.bout, this.cast);
      const score = goalScorer(goal, this.bout, this.cast, scoreboard);
      const scores = new Float64Array(this.graph.states.size);
      for (let state = 0; state < scores.length; state++) {
        this.visit(state);
        scoreboard.read(0);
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
    const allowed = [...plainIds(rules, goal), ...restriction.allowed];
    const ids = (this.bout.sides[judged]![0]!.mind as FreeMind).choices.map(({ action }) => action.id);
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
