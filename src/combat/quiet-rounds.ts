import { GOES_ON, type Mind, type Progress, type Shortcut } from "../engine/battle.ts";
import { WORKED } from "../engine/maneuver.ts";
import {
  allOf,
  block,
  branch,
  type Code,
  call,
  change,
  held,
  input,
  invoke,
  item,
  LEAVE,
  literal,
  loop,
  member,
  memberOf,
  not,
  ONE,
  type Operand,
  operation,
  partOf,
  repeated,
  set,
  type Variable,
  variables,
  type Worked,
  ZERO,
} from "../form/form.ts";
import { apart, link } from "../form/link.ts";
import type { Routine } from "../form/write-source.ts";
import type { BattleCore, OrderFor, Participant } from "./battle-core.ts";
import type { BoundAction, Fit } from "./bound-action.ts";

export const STILL_QUIET = -1;
export type Lull = Progress | typeof STILL_QUIET;

/** How a game tells a quiet round: one in which each creature takes only plain actions, and nothing comes of them but wounds. */
export interface Quiet<F, GameFit extends Fit> {
  /** Of a creature as such a turn starts. */
  readonly openings: number;
  isPlain(fit: GameFit): boolean;
  /** It can be taken for granted once it is allowed, for as long as the rounds are quiet. */
  isSure(fit: GameFit): boolean;
  /** In a quiet round everyone reaches everyone, so what is sure need not even be allowed once. */
  readonly isAllInReach?: boolean;
  /** At the top of a round in which nothing is amiss: everyone, in the order of their turns. */
  lineUp(): readonly F[] | undefined;
  /** These four do only as much of the game's bookkeeping as a rule could see. */
  beginTurn(actor: F): Code;
  spend(actor: F, fit: Operand): Code;
  putAway(actor: F): Code;
  /** For an action whose rule is in TypeScript. */
  lowerUse?(actor: F, action: BoundAction<F, GameFit, object>, target: Operand): Use | undefined;
  readonly endRound: Code;
  /** Sets the clock at the top of a round, where the last that was allowed has been quiet. */
  readonly handBack?: Code;
  /** After each action: the openings for another in this turn, or 0. */
  openingsLeft(actor: F): Operand;
  staysQuiet(actor: F, target: Operand): Operand;
  /** Where that has not held. Anything but STILL_QUIET has set the game's clock at the actor, and followed the action up. */
  follow(actor: F, fit: GameFit, target: F): Lull;
  /** Sets the clock at a creature that gives no plain order. It may carry out the one that it gave. */
  resume(actor: F, order: OrderFor<F, GameFit, object> | undefined): Lull;
  /** For a game whose own rules run as a turn opens and closes. Each gives a Lull. */
  readonly timed?: { open(actor: F): Operand; close(actor: F): Operand };
}

/** A use of an action, in the form. */
export interface Use extends Worked {
  /** Runs as quiet turns begin, and works out what only trouble could change. */
  start?: Code;
  /** For one that can do little, in place of the game's test. */
  staysQuiet?: Operand;
}

/** One creature's quiet turn, under one mind. It gives a Lull. */
interface Turn extends Worked {
  /** The uses of its usual order are counted in variables, from before some turns to after them. */
  counting: { start: Code; end: Code };
  take?: () => Lull;
  /** To be called as quiet rounds start. */
  makeReady?(): void;
}

/** Plays so many rounds at most, with the creatures in this order. */
type Rounds<F> = (order: readonly F[], mostRounds: number) => Progress;

/** Plays quiet rounds with the same minds and rules as a step would, and hands back to the clock at anything else. */
export class QuietRounds<F extends Participant, GameFit extends Fit> {
  /** A search gives a creature one mind after another, and comes back to them. */
  private readonly turns = new WeakMap<Mind, Turn>();
  /** Its rounds are one routine, in which both are standing, since it ends when either is not. */
  private readonly isDuel: boolean;

  constructor(
    private readonly battle: BattleCore<F, unknown, GameFit>,
    private readonly quiet: Quiet<F, GameFit>,
  ) {
    // A search, whose dice are kept in step, changes minds too often to earn back a routine for each pair.
    this.isDuel = battle.fighters.length === 2 && battle.chance.actAs === undefined && !quiet.timed;
  }

  /** For the minds as they are now. */
  shortcut(): Shortcut {
    const { battle, quiet, turns } = this;
    const byCreature = battle.fighters.map((actor) => {
      if (!turns.has(actor.mind)) turns.set(actor.mind, this.turnOf(actor));
      return turns.get(actor.mind)!;
    });
    const play = this.isDuel ? this.asOneRoutine(byCreature) : this.turnByTurn(byCreature);
    const unready = byCreature.flatMap(({ makeReady }) => makeReady ?? []);
    return (mostRounds) => {
      const order = quiet.lineUp();
      if (order === undefined) return GOES_ON;
      for (let i = 0; i < unready.length; i++) unready[i]!();
      battle.options = battle.usualOptions;
      return play(order, mostRounds);
    };
  }

  private turnByTurn(byCreature: Turn[]): Rounds<F> {
    const takes = byCreature.map((turn) => {
      turn.take ??= link<Lull>({
        code: [...turn.counting.start, ...turn.code, ...turn.counting.end],
        gives: turn.gives,
      });
      return turn.take;
    });
    const inOrder = [...takes];
    const [place, lull] = variables(2);
    const goesOn = allOf(
      operation("less", place, input(takes.length)),
      isStillQuiet(set(lull, invoke(item(inOrder, place)))),
    );
    const play = this.roundsOf([{ code: [set(place, ZERO), loop(goesOn, [change(place, "add", ONE)])], gives: lull }]);
    return (order, mostRounds) => {
      for (let i = 0; i < order.length; i++) inOrder[i] = takes[order[i]!.index]!;
      return play(mostRounds);
    };
  }

  private asOneRoutine(pair: Turn[]): Rounds<F> {
    const byFirst: Shortcut[] = [];
    return (order, mostRounds) => {
      if (order[0]!.isOut || order[1]!.isOut) return GOES_ON;
      const first = order[0]!.index;
      byFirst[first] ??= this.roundsOf(first === 0 ? pair : pair.toReversed());
      return byFirst[first](mostRounds);
    };
  }

  private roundsOf(turns: (Worked & Partial<Turn>)[]): Shortcut {
    const [mostRounds, lull] = variables(2);
    const round = [
      ...turns.flatMap(({ code, gives }) => [...code, ...branch(isStillQuiet(set(lull, gives)), [], LEAVE)]),
      ...this.quiet.endRound,
      change(member(this.battle, "round"), "add", ONE),
    ];
    const code = [
      ...turns.flatMap(({ counting }) => counting?.start ?? []),
      block([...repeated(mostRounds, round), ...(this.quiet.handBack ?? []), set(lull, literal(GOES_ON))]),
      ...turns.flatMap(({ counting }) => counting?.end ?? []),
    ];
    return link<Progress>({ takes: [mostRounds], code, gives: lull });
  }

  private turnOf(actor: F): Turn {
    const { battle, quiet } = this;
    const first = actor.mind.firstAt?.(quiet.openings);
    const order = first?.order as OrderFor<F, GameFit, object> | undefined;
    const usual = order && quiet.isPlain(order.action.fit) ? order : undefined;
    const mayBeSure = usual !== undefined && !usual.action.refusal && quiet.isSure(usual.action.fit);
    const readiness = { isSure: 0 };
    const needsAsking = mayBeSure && !quiet.isAllInReach;
    const isAllowed = (target: unknown) => (target as F).isOut || battle.allows(actor, usual!.action, target as F);

    const [lull, openings, uses, worked] = variables(4);
    const counting: Turn["counting"] = { start: [], end: [] };
    let acting: Code = [
      set(
        lull,
        apart(() => this.asking(actor), openings),
      ),
    ];
    if (usual) {
      const { chance } = battle;
      const { candidates } = first!;
      const aimed = first!.aim(needsAsking ? member(readiness, "isSure") : mayBeSure ? ONE : ZERO, this.isDuel);
      const target = candidates.length === 1 ? input(candidates[0]) : member(usual, "target");
      const announcing = chance.actAs
        ? [invoke(member(chance, "actAs"), input(actor.index), member(battle, "round"))]
        : [];
      const count = (outcome: Operand) => [
        change(worked, "add", operation("same", outcome, literal(WORKED))),
        change(uses, "add", ONE),
      ];
      const { start, code: taking } = this.carryingOut(actor, input(usual.action), target, lull, count);
      counting.start = [set(uses, ZERO), set(worked, ZERO), ...start];
      counting.end = branch(uses, [call(first!.recordAll, uses, worked)]);
      acting = [...aimed.code, ...branch(aimed.gives, [...announcing, ...taking], acting)];
    }
    const left = quiet.openingsLeft(actor);
    if (left !== ZERO) {
      const goesOn = allOf(isStillQuiet(lull), set(openings, left));
      acting = [block([loop(ONE, [...acting, ...branch(goesOn, [], LEAVE)])])];
    }
    const { timed } = quiet;
    const code = timed
      ? branch(isStillQuiet(set(lull, timed.open(actor))), [
          ...branch(set(openings, left), acting),
          ...branch(isStillQuiet(lull), [set(lull, timed.close(actor))]),
        ])
      : [
          set(lull, literal(STILL_QUIET)),
          set(openings, literal(quiet.openings)),
          ...quiet.beginTurn(actor),
          ...branch(this.isDuel ? ONE : not(member<Participant>(actor, "isOut")), acting),
        ];
    return {
      code,
      gives: lull,
      counting,
      makeReady: needsAsking
        ? () => {
            readiness.isSure = first!.candidates.every(isAllowed) ? 1 : 0;
          }
        : undefined,
    };
  }

  /** Has its mind pick an action at some openings, and carries that out. */
  private asking(actor: F): Routine {
    const { quiet } = this;
    const [openings, asked, lull] = variables(3);
    const isPlain = allOf(asked, call(quiet.isPlain, memberOf(memberOf(asked, "action"), "fit")));
    const record = (outcome: Operand) => [invoke(memberOf(asked, "record"), outcome)];
    const taking = this.carryingOut(actor, memberOf(asked, "action"), memberOf(asked, "target"), lull, record);
    const code = [
      set(lull, literal(STILL_QUIET)),
      set(asked, invoke(member(actor.mind, "choose"), openings)),
      ...branch(isPlain, taking.code, [
        set(lull, call(quiet.resume, input(actor), asked)),
        set(member(this.battle, "options"), input(this.battle.usualOptions)),
      ]),
    ];
    return { takes: [openings], code, gives: lull };
  }

  private carryingOut(
    actor: F,
    action: Operand,
    aimedAt: Operand,
    lull: Variable,
    record: (outcome: Operand) => Code,
  ): { start: Code; code: Code } {
    const { battle, quiet } = this;
    const [target, findTarget] = held(aimedAt);
    const its = (name: keyof BoundAction<F, GameFit, object>) => partOf(action, name);
    const known = action.kind === "input" ? (action.value as BoundAction<F, GameFit, object>) : undefined;
    const optionsBecome = (options: Operand) =>
      known?.options === battle.usualOptions ? [] : [set(member(battle, "options"), options)];
    const use: Use = known?.lowerUse?.(target) ??
      (known && quiet.lowerUse?.(actor, known, target)) ?? {
        code: [],
        gives: invoke(its("perform"), input(battle), input(actor), target, its("parameters"), its("meters")),
      };
    const code = [
      ...findTarget,
      ...quiet.spend(actor, its("fit")),
      ...optionsBecome(its("options")),
      ...use.code,
      ...record(use.gives),
      ...optionsBecome(input(battle.usualOptions)),
      ...quiet.putAway(actor),
      ...branch(
        use.staysQuiet ?? quiet.staysQuiet(actor, target),
        [],
        [set(lull, call(quiet.follow, input(actor), its("fit"), target))],
      ),
    ];
    return { start: use.start ?? [], code };
  }
}

function isStillQuiet(lull: Operand): Operand {
  return operation("same", lull, literal(STILL_QUIET));
}
