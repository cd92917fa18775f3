import { LAST_ZONE } from "../../combat/zones.ts";
import { Dice } from "../../dice/dice.ts";
import { roundDown } from "../../dice/rounding.ts";
import type { Entry } from "../../document/entry.ts";
import { InputError } from "../../document/input-error.ts";
import type { Combatant, Fate } from "../../engine/battle.ts";
import { amount, bounded, declareState, OWN, truth, whole } from "../../engine/state.ts";
import { linked } from "../../formula/compile-formula.ts";
import type { Creature } from "../../rules/dialect.ts";
import type { CreatureRules } from "../../rules/run/creature-rules.ts";
import { BaseFighter } from "../base-fighter.ts";
import { steadyHp } from "../fight-fields.ts";
import { type GameFile, WAYS_OUT } from "./game-file.ts";

/** What a step has done to it. The game's own `out` is worked out on top of these. */
export const STATUS = { dead: 1 << 0, fled: 1 << 1, subdued: 1 << 2, knocked_out: 1 << 3 };
const ANY_WAY = 0b1111;
/** It is not dead, whatever `out` says. */
export const SPARED = 1 << 4;
/** The fight is over, so what wears off no longer changes its fate. */
const SETTLED = 1 << 5;

const ACTION_LIMIT = 20;
const withinBudget = (count: number) => Math.max(0, Math.min(ACTION_LIMIT, roundDown(count))) | 0;

const State = declareState(
  {
    hp: whole("kept"),
    wounds: whole("day"),
    status: bounded(0, 63, "day"),
    initiative: amount("fight"),
    hasGone: truth("fight"),
    zone: bounded(0, LAST_ZONE, "fight", OWN),
    actionsLeft: bounded(0, ACTION_LIMIT, "turn"),
    isInTurn: truth("turn"),
    /** What rules have added to its next turn. */
    actionsOwed: bounded(-ACTION_LIMIT, ACTION_LIMIT, "fight"),
    reactionsSpent: bounded(-ACTION_LIMIT, ACTION_LIMIT, "fight"),
  },
  [],
  BaseFighter,
);

interface Formulas {
  actions(): number;
  reactions(): number;
  initiative(): number;
  out: { way: (typeof WAYS_OUT)[number]; holds(): number }[];
}

export class Fighter extends State implements Combatant, Creature {
  declare extras: CreatureRules;
  /** Its own copy, so that an attack which follows a maneuver in a single trial is bound apart from that maneuver. */
  readonly plainAttack: object;
  private readonly fullHp: number | Dice;
  private compiled: Formulas | undefined = undefined;
  private isJudging = false;
  /** Whether it is out is asked very often, so the usual condition is not worked out as a formula. */
  private readonly atZero: number;
  private readonly otherWays: (typeof WAYS_OUT)[number][];

  constructor(
    private readonly game: GameFile,
    override readonly stats: never,
    readonly rules: Record<string, object>,
    readonly index: number,
    readonly side: number,
    zone = 0,
  ) {
    super({ zone });
    this.fullHp = game.hitPoints ? stats[game.hitPoints] : 1;
    this.hp = Math.max(1, roundDown(steadyHp(this.fullHp))) | 0;
    const isAtZero = (way: keyof typeof STATUS) =>
      game.hitPoints !== undefined && ["hp", game.hitPoints].some((stat) => game.out[way]?.value === `${stat} <= 0`);
    this.atZero = WAYS_OUT.filter(isAtZero).reduce((bits, way) => bits | STATUS[way], 0);
    this.otherWays = WAYS_OUT.filter((way) => game.out[way] && !isAtZero(way));
    this.plainAttack = { ...rules.attack };
  }

  override get hitDice(): Dice | undefined {
    return this.fullHp instanceof Dice ? this.fullHp : undefined;
  }

  /** They are compiled when first needed, since its conditions are not there as it is made. */
  get formulas(): Formulas {
    this.compiled ??= this.compile();
    return this.compiled;
  }

  get isOut(): boolean {
    return this.waysOut !== 0;
  }

  get fate(): Fate {
    const { waysOut } = this;
    return waysOut === 0 ? "standing" : WAYS_OUT.find((way) => waysOut & STATUS[way])!;
  }

  private get waysOut(): number {
    const { status } = this;
    if (status & SETTLED) return status & ANY_WAY;
    const judged = (this.wounds >= this.hp ? this.atZero : 0) | (this.otherWays.length > 0 ? this.judge() : 0);
    return (status | (status & SPARED ? judged & ~STATUS.dead : judged)) & ANY_WAY;
  }

  /** Those left of its turn, or else those that its next will have. */
  get actionsInHand(): number {
    return this.isInTurn ? this.actionsLeft : withinBudget(this.formulas.actions() + this.actionsOwed);
  }

  set actionsInHand(count: number) {
    if (this.isInTurn) this.actionsLeft = withinBudget(count);
    else this.actionsOwed = withinBudget(count) - this.formulas.actions();
  }

  set reactionsLeft(count: number) {
    this.reactionsSpent = this.formulas.reactions() - withinBudget(count);
  }

  get reactionsLeft(): number {
    return Math.max(0, this.formulas.reactions() - this.reactionsSpent);
  }

  takeDamage(damage: number): void {
    this.wounds += damage;
  }

  startTurn(): void {
    this.actionsLeft = this.actionsInHand;
    this.actionsOwed = 0;
    this.isInTurn = true;
    this.reactionsSpent = 0;
  }

  endFight(): void {
    const { fate } = this;
    this.afflict(SETTLED | (fate === "standing" ? 0 : STATUS[fate]));
    this.wounds = Math.min(this.wounds, this.hp);
    this.clear("fight");
  }

  /** The knocked out come round, unless the game's `out` keeps them down. */
  carryOn(): void {
    this.cure(SETTLED | (this.is(SPARED) ? 0 : STATUS.knocked_out));
  }

  private judge(): number {
    // A formula of `out` that asks whether it is standing is told that it is.
    if (this.isJudging) return 0;
    const { out } = this.formulas;
    let bits = 0;
    this.isJudging = true;
    for (let i = 0; i < out.length; i++) if (out[i]!.holds() !== 0) bits |= STATUS[out[i]!.way];
    this.isJudging = false;
    return bits;
  }

  private compile(): Formulas {
    const { referee } = this.extras;
    const { actions, reactions, initiative, out } = this.game;
    const formula = (entry: Entry, mayRoll = false) => {
      const stage = referee.stageFor({ self: this, actor: this, "": this }, this, mayRoll);
      return linked(referee.vocabulary.compile(entry, stage, referee.parametersOf(stage, "", this)));
    };
    const budget = (entry: Entry) => {
      const evaluate = formula(entry);
      return () => {
        const count = Math.max(0, roundDown(evaluate()));
        if (count > ACTION_LIMIT) throw new InputError(`this is limited to ${ACTION_LIMIT}`, entry.origin);
        return count | 0;
      };
    };
    return {
      actions: budget(actions),
      reactions: budget(reactions),
      initiative: initiative ? formula(initiative, true) : () => 0,
      out: this.otherWays.map((way) => ({ way, holds: formula(out[way]!) })),
    };
  }
}
