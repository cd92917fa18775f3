import type { Chance } from "../chance/chance.ts";
import type { Mind, Order, Overlay, Progress, Timekeeper } from "../engine/battle.ts";
import { type Action, GOES_ON, isBeaten, NOBODY, OFFERED, OVER } from "../engine/battle.ts";
import { MISSED, type Outcome } from "../engine/maneuver.ts";
import type { Stateful } from "../engine/state-layout.ts";
import { BoundAction, type Fit, type Playable, parametersFor } from "./bound-action.ts";

/** All that the core knows of a creature. It need have no hit points. */
export interface Participant {
  readonly index: number;
  readonly side: number;
  readonly isOut: boolean;
  readonly rules: unknown;
  name: string;
  mind: Mind;
}

/** A mind's order, in a game's own types. */
export type OrderFor<F, GameFit extends Fit, Options> = Order<BoundAction<F, GameFit, Options>, F>;

/** A creature with these openings is not asked. */
export const NO_OPENINGS = 0;

/** The rule that offers it has seen to the moment and the reach, so no game is asked how it fits. */
const OFFER: Fit = { needs: OFFERED, reach: "any", reachesFallen: true };

/**
 * What every game's battle does alike: it asks whoever's turn it is, has the action paid for, offers reactions, performs and
 * records it, and sees whether a side is beaten. A game gives its turn order, its economy of actions and its space.
 */
export abstract class BattleCore<F extends Participant, Usage, GameFit extends Fit, Options extends object = object> {
  readonly sides: readonly [F[], F[]];
  round = 1;
  overlay: Overlay | undefined = undefined;
  /** Nothing follows this fight, and no one will compare its last state with another. */
  isLeftAsItEnds = false;
  /** Those of the action in hand. */
  options: Options;
  /** Everything that changes in a fight, but the round. */
  protected abstract readonly state: Stateful;

  constructor(
    readonly fighters: readonly F[],
    readonly chance: Chance,
    private readonly playables: readonly Playable<Usage>[],
    readonly usualOptions: Options,
  ) {
    this.sides = [fighters.filter(({ side }) => side === 0), fighters.filter(({ side }) => side === 1)];
    this.options = usualOptions;
  }

  // The turn order.
  abstract get acting(): F;
  /** Starts a fight, in which the side that carries on keeps what lasts for the day. */
  abstract regroup(carriesOn: number): void;
  /** Does what comes before anyone is asked, such as a roll for initiative. A result ends the step. */
  protected abstract prepare(): Progress | undefined;
  /** Moves on from a creature that does nothing more. `declined` is the openings of what it turned down. */
  protected abstract pass(actor: F, declined: number): Progress;

  // The economy of actions.
  protected abstract fitOf(usage: Usage, playable: Playable<Usage>, isReaction: boolean): GameFit;
  protected abstract openingsOf(actor: F): number;
  protected abstract pay(actor: F, fit: GameFit): void;
  protected abstract payForReaction(reactor: F, moment: number): void;

  // The space, and what goes with an action.
  /** Whether it is in reach and worth doing, whatever its rule may refuse. */
  protected abstract isOpen(actor: F, action: BoundAction<F, GameFit, Options>, target: F): boolean;
  /** Moves up, and offers reactions. Returns whether the action can still be tried. */
  protected abstract leadUp(actor: F, fit: GameFit, target: F): boolean;
  /** Tells and tidies what came of it. */
  protected abstract followUp(actor: F, fit: GameFit, target: F): Progress;
  /** Clears what no longer matters once a side is beaten, so that endings which differ only in that are one state. */
  protected standDown(): void {}
  /** Ends whatever has been made impossible by the triggers of a turn or a round. */
  protected tidy(): Progress {
    return this.endIfDecided();
  }
  /** Whose turn the designer's rules take it to be. NOBODY is everyone's, where turns are interleaved. */
  protected get turnHolder(): number {
    return this.acting.index;
  }
  /** For the combat log: when in the round it is. */
  protected timeInRound(): string {
    return "";
  }

  get width(): number {
    return this.state.width;
  }

  get isDecided(): boolean {
    return isBeaten(this.sides[0]) || isBeaten(this.sides[1]);
  }

  reset(): void {
    this.regroup(NOBODY);
  }

  pack(state: Float64Array, at: number): void {
    this.state.pack(state, at);
  }

  unpack(state: Float64Array, at: number): void {
    this.state.unpack(state, at);
  }

  step(): Progress {
    return this.afterNews(this.advanceOnce(this.overlay?.timekeeper));
  }

  /** The triggers of a turn or a round may have ended the fight. */
  protected afterNews(progress: Progress): Progress {
    return this.overlay?.timekeeper?.takeNews() && progress !== OVER && this.tidy() === OVER ? OVER : progress;
  }

  private advanceOnce(timekeeper: Timekeeper | undefined): Progress {
    const early = this.prepare();
    if (early !== undefined) return early;
    if (timekeeper?.openTurn(this.turnHolder)) return GOES_ON;
    for (;;) {
      const actor = this.acting;
      const openings = this.openingsOf(actor);
      let declined = 0;
      if (openings !== NO_OPENINGS) {
        const { mind } = actor;
        const order = mind.choose(openings) as OrderFor<F, GameFit, Options> | undefined;
        if (order !== undefined) return this.carryOut(actor, order);
        declined = mind.declined;
      }
      const progress = this.pass(actor, declined);
      // To turn something down is a decision, and so ends the step. So does a turn whose end may have thrown dice.
      if (progress !== GOES_ON || declined !== 0 || timekeeper !== undefined) return progress;
    }
  }

  bind(
    actor: F,
    id: string,
    chosen: Record<string, unknown>,
    isReaction: boolean,
    meters?: Action["meters"],
  ): BoundAction<F, GameFit, Options> {
    const playable = this.playables.find((each) => each.id === id)!;
    const parameters = parametersFor(actor.rules, id, chosen);
    const options = Object.keys(chosen).length > 0 ? { ...this.usualOptions, ...chosen } : this.usualOptions;
    if ("inFight" in playable && playable.inFight?.isOffered)
      return new BoundAction(playable, actor, OFFER as GameFit, parameters, options, meters);
    const given = "usage" in playable ? playable.usage : playable.inFight!.usage(parameters as never);
    const usage = given instanceof Function ? given(actor as never) : given;
    return new BoundAction(playable, actor, this.fitOf(usage, playable, isReaction), parameters, options, meters);
  }

  allows(actor: F, action: BoundAction<F, GameFit, Options>, target: F): boolean {
    // Best play asks about an action for an ally even where there is none.
    if (target === undefined || (action.needs !== OFFERED && !this.isOpen(actor, action, target))) return false;
    if (action.refusal === undefined) return true;
    if (action.options === this.options) return action.refusal(this, actor, target, action.parameters) === undefined;
    return this.refusalOf(actor, action, target) === undefined;
  }

  lack(actor: F, action: BoundAction<F, GameFit, Options>, target: F): string | undefined {
    return this.refusalOf(actor, action, target);
  }

  /** Asks a creature about the choice that a rule is offering, and performs that if it is taken. */
  offer(chooser: F, other: F): boolean {
    const foe = other.side === chooser.side ? undefined : other;
    const order = chooser.mind.choose(OFFERED, foe as never) as OrderFor<F, GameFit, Options> | undefined;
    if (order !== undefined) this.perform(chooser, order, other);
    return order !== undefined;
  }

  /** Undefined where it lets the moment go. */
  protected offerReaction(reactor: F, moment: number, other: F): Outcome | undefined {
    const order = reactor.mind.choose(moment, other as never) as OrderFor<F, GameFit, Options> | undefined;
    if (order === undefined) return undefined;
    this.chance.say?.(`${reactor.name} answers ${other.name} with ${order.action.name}`);
    this.payForReaction(reactor, moment);
    return this.perform(reactor, order, order.target);
  }

  protected endIfDecided(): Progress {
    if (!this.isDecided) return GOES_ON;
    if (!this.isLeftAsItEnds) this.standDown();
    return OVER;
  }

  carryOut(actor: F, order: OrderFor<F, GameFit, Options>): Progress {
    const { action, target } = order;
    const { fit } = action;
    if (this.chance.begin !== undefined) this.tell(actor, order);
    this.options = action.options;
    this.pay(actor, fit);
    if (this.leadUp(actor, fit, target) && !actor.isOut) this.perform(actor, order, target);
    else order.record(MISSED);
    return this.followUp(actor, fit, target);
  }

  private tell(actor: F, { action, target }: OrderFor<F, GameFit, Options>): void {
    const aim = action.fit.reach === "any" ? "" : ` on ${target.name}`;
    this.chance.begin!(`${this.timeInRound()}${actor.name}: ${action.name}${aim}`, 1);
  }

  private perform(actor: F, order: OrderFor<F, GameFit, Options>, target: F): Outcome {
    const { action } = order;
    const outcome = action.perform(this, actor, target, action.parameters, action.meters);
    order.record(outcome);
    return outcome;
  }

  private refusalOf(actor: F, action: BoundAction<F, GameFit, Options>, target: F): string | undefined {
    const { options } = this;
    this.options = action.options;
    const refusal = action.refusal?.(this, actor, target, action.parameters);
    this.options = options;
    return refusal;
  }
}
