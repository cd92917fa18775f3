import { refuseNeed } from "../../chance/chance.ts";
import { Conditions, FOR_THE_DAY, FOR_THE_FIGHT, lowestOf } from "../../combat/conditions.ts";
import type { Dice } from "../../dice/dice.ts";
import { roundUp } from "../../dice/rounding.ts";
import { NOBODY } from "../../engine/battle.ts";
import { declareState, Totals } from "../../engine/state.ts";
import { allOf, anyOf, member, ONE, type Operand, ZERO } from "../../form/form.ts";
import { link } from "../../form/link.ts";
import { endlessTicks } from "../compile/effect-steps.ts";
import { flaggedBy, modifierOf } from "../compile/modifiers.ts";
import { triggersAt } from "../compile/triggers.ts";
import { type Creature, isPresent, type Span } from "../dialect.ts";
import type { Words } from "../read/words-field.ts";
import { ADVANTAGE, type AttackDie } from "./attack-die.ts";
import {
  BONUS,
  CRITICAL_HIT,
  DAMAGE,
  DEFENSE,
  DICE,
  DICE_MAX,
  HAS_ADVANTAGE,
  HAS_DISADVANTAGE,
  MARGIN,
  NATURAL,
  ON_ATTACK,
  ON_DAMAGED,
  ON_DROPPED,
  ON_HIT,
  ON_MISS,
  TO_HIT,
} from "./blow.ts";
import { Counters, resetsWith } from "./counters.ts";
import type { Referee } from "./referee.ts";
import type { Modifier } from "./table.ts";
import { boundedDamage, wholeDamage, wholeNumber } from "./whole-number.ts";

/** What the designer's rules add to one creature. A ruleset's attacks and wounds pass through it. */
export class CreatureRules extends declareState({}, ["conditions", "totals", "counters"]) {
  readonly conditions: Conditions;
  readonly counters: Counters;
  readonly tallies: Float64Array;
  /** The tallies and then, where a rule asks who is engaged, one more than the place of whom it last attacked in melee. */
  private readonly totals: Totals;
  /** By their numbers in the table, and then by the other creature. Each is lowered when first needed. */
  private readonly triggers: (() => unknown)[][] = [];
  private readonly modifiers: (() => number)[][] = [];
  private readonly flags: (() => number)[] = [];
  private readonly bound = new Map<object, unknown[]>();
  private latestKey: object | undefined = undefined;
  private latest: unknown[] = [];
  private readonly startsWith: { condition: number; ticks: number }[];

  constructor(
    readonly referee: Referee,
    readonly creature: Creature,
  ) {
    super();
    const { conditions, tallies } = referee.book;
    this.conditions = new Conditions(conditions.length, referee.seen);
    this.totals = new Totals(tallies.length + (referee.tracking.engagement ? 1 : 0));
    this.tallies = this.totals.values;
    this.counters = new Counters(referee.book.counters, creature.stats);
    const { conditions: given } = creature.stats as { conditions?: Words };
    this.startsWith = (given?.ids ?? []).map((id) => {
      const condition = conditions.findIndex((each) => each.id === id);
      return { condition, ticks: endlessTicks(String(conditions[condition]!.lasts?.value)) ?? FOR_THE_FIGHT };
    });
  }

  /** @deprecated It is `conditions`. */
  get marks(): Conditions {
    return this.conditions;
  }

  get engagedWith(): number {
    return this.referee.tracking.engagement ? this.tallies[this.totals.width - 1]! - 1 : NOBODY;
  }

  set engagedWith(creature: number) {
    if (this.referee.tracking.engagement) this.tallies[this.totals.width - 1] = creature + 1;
  }

  get cannotAct(): boolean {
    return this.conditions.present !== 0 && this.sumOf(this.referee.table.usual.cannotAct, this.creature) !== 0;
  }

  /** The sum of one modifier over its conditions. `other` is whom it attacks, or is attacked by. */
  modifier(key: string, other = this.creature): number {
    return this.conditions.present === 0 ? 0 : this.sumOf(this.referee.table.modifier(key), other);
  }

  /** The same, for one that has been looked up. */
  sumOf(modifier: Modifier, other: Creature): number {
    return (this.conditions.present & modifier.bits) === 0 ? 0 : this.workOut(modifier, other);
  }

  /** A bit for each of its conditions that has this flag set. */
  flagged(flag: string): number {
    const { bits, number } = this.referee.table.modifier(flag);
    if ((this.conditions.present & bits) === 0) return 0;
    this.flags[number] ??= flaggedBy(flag, this.creature);
    return this.flags[number]();
  }

  /** Whether some condition has this flag, and was given by anyone but `other`. */
  isKeptFrom(flag: string, other: Creature): boolean {
    if (this.conditions.present === 0) return false;
    for (let left = this.flagged(flag); left !== 0; left &= left - 1)
      if (this.conditions.sourceOf(lowestOf(left)) !== other.index) return true;
    return false;
  }

  /** What was bound for a key and a target, such as a maneuver's steps for one set of parameters. */
  boundFor(key: object): unknown[] {
    if (key !== this.latestKey) {
      if (!this.bound.has(key)) this.bound.set(key, []);
      this.latest = this.bound.get(key)!;
      this.latestKey = key;
    }
    return this.latest;
  }

  /** Begins an attack that needs no roll. */
  openBlow(target: Creature): void {
    this.referee.clearBlow();
    this.conditions.fresh = 0;
    target.extras!.conditions.fresh = 0;
    this.takeOverBlow(target);
  }

  /** For an attack of a game that has no attack roll. */
  engage(target: Creature): void {
    this.engagedWith = this.referee.dialect.isNear(this.referee.world, this.creature, target) ? target.index : NOBODY;
  }

  /** It is the one to deal the damage of the attack in hand, whoever rolled to hit. */
  takeOverBlow(target: Creature): void {
    this.referee.extraDamage = wholeNumber(this.sumOf(this.referee.table.usual.damage, target));
  }

  /** The ruleset's attack roll, with conditions and triggers. `edge` is any advantage that the game itself gives. */
  attackRoll(die: AttackDie, target: Creature, need: number, label: string, isMelee: boolean, edge = 0): boolean {
    const { referee } = this;
    if (referee.isIdle === false || (this.conditions.present | target.extras!.conditions.present) !== 0)
      return this.watchedRoll(die, target, need, label, isMelee, edge);
    referee.extraDamage = 0;
    return die.testWith(referee.chance, need, label, edge);
  }

  /** In the form: whether that roll is any more than the throw of its die. */
  watching(target: Creature): Operand {
    const { isIdle, book, seen } = this.referee;
    if (!isIdle || book.conditions.length === 0) return isIdle ? ZERO : ONE;
    const present = [this, target.extras!].map(({ conditions }) => member(conditions, "present"));
    return allOf(member(seen, "bits"), anyOf(...present));
  }

  private watchedRoll(
    die: AttackDie,
    target: Creature,
    need: number,
    label: string,
    isMelee: boolean,
    edge: number,
  ): boolean {
    const { blow, chance, tracking, endedBy } = this.referee;
    const theirs = target.extras!;
    this.openBlow(target);
    if (isMelee) this.engagedWith = target.index;
    if (edge !== 0) blow[edge === ADVANTAGE ? HAS_ADVANTAGE : HAS_DISADVANTAGE] = 1;
    if ((this.conditions.present | theirs.conditions.present) !== 0) {
      const { creature } = this;
      const { usual } = this.referee.table;
      blow[TO_HIT] = this.sumOf(usual.toHit, target);
      blow[DEFENSE] = theirs.sumOf(usual.defense, creature);
      if (this.sumOf(usual.advantage, target) || theirs.sumOf(usual.grantsAdvantage, creature)) blow[HAS_ADVANTAGE] = 1;
      if (this.sumOf(usual.disadvantage, target) || theirs.sumOf(usual.grantsDisadvantage, creature))
        blow[HAS_DISADVANTAGE] = 1;
    }
    this.fire(ON_ATTACK, target);
    this.conditions.endUnlessFresh(endedBy.attacks);
    theirs.conditions.endUnlessFresh(endedBy.attacked);

    if (Number.isNaN(need)) refuseNeed(need);
    const needed = wholeNumber(roundUp(need - blow[TO_HIT]! + blow[DEFENSE]!));
    const netEdge = Number(blow[HAS_ADVANTAGE] !== 0) - Number(blow[HAS_DISADVANTAGE] !== 0);
    const isHit = die.testWith(chance, needed, label, netEdge);
    if (tracking.die) {
      blow[NATURAL] = chance.testedTotal();
      blow[MARGIN] = blow[NATURAL]! - needed;
      blow[CRITICAL_HIT] = Number(isHit && blow[NATURAL]! >= die.top);
    }
    if (!isHit) this.fire(ON_MISS, target);
    return isHit;
  }

  /** Returns the hit's normal damage, as the triggers leave it. `rolled` and `bonus` are what that came from. */
  onHit(
    target: Creature,
    dice: Dice | undefined,
    rolled: number,
    bonus: number,
    damage: number,
    isCritical?: boolean,
  ): number {
    const { blow, tracking } = this.referee;
    if (isCritical !== undefined) blow[CRITICAL_HIT] = isCritical ? 1 : 0;
    if (tracking.damageDice) this.noteDice(dice, rolled, bonus);
    return this.amended(ON_HIT, target, damage);
  }

  /** Takes damage, with the triggers before it and after. */
  suffer(damage: number, source: Creature): void {
    if (this.referee.heedsDamage === true) this.sufferWatched(damage, source);
    else this.creature.takeDamage(Math.max(0, damage));
  }

  private sufferWatched(damage: number, source: Creature): void {
    const { creature } = this;
    const taken = this.onDamaged(damage, source);
    // Asked after the triggers, whose own damage may have dropped it already.
    const wasUp = creature.wounds < creature.hp;
    creature.takeDamage(taken);
    if (wasUp && creature.wounds >= creature.hp) this.onDropped(source);
  }

  /** Damage that a step deals. It is no part of the attack in hand, and so ends what that has just given. */
  sufferApart(damage: number, source: Creature, type: string): void {
    const { conditions, referee } = this;
    const { fresh } = conditions;
    const { damageType } = referee;
    conditions.fresh = 0;
    referee.damageType = type;
    this.suffer(damage, source);
    referee.damageType = damageType;
    conditions.fresh |= fresh;
  }

  /** Returns whether there was anything to heal. */
  heal(healing: number): boolean {
    const { creature, referee } = this;
    if (healing === 0 || creature.wounds === 0) return false;
    // Healing starts from 0, however far past that the last blow went.
    const wasDown = creature.wounds >= creature.hp;
    creature.wounds = Math.max(0, Math.min(creature.wounds, creature.hp) - healing);
    if (wasDown) referee.dialect.revive(creature);
    this.conditions.end(referee.endedBy.healed);
    return true;
  }

  onDamaged(damage: number, source: Creature): number {
    const taken = damage > 0 ? source.extras!.amended(ON_DAMAGED, this.creature, damage) : 0;
    if (taken > 0) this.conditions.endUnlessFresh(this.referee.endedBy.damaged);
    return taken;
  }

  onDropped(source: Creature): void {
    source.extras!.fire(ON_DROPPED, this.creature);
  }

  startTurn(): void {
    if (this.referee.resetsEachTurn) this.refresh("turn");
    this.referee.dialect.written?.startTurn(this.creature);
  }

  /** Gives back what resets with this span. */
  refresh(passed: Span): void {
    const { creature, referee } = this;
    this.counters.refresh(passed);
    const { hitPointsReset } = referee;
    if (hitPointsReset && resetsWith(hitPointsReset, passed) && isPresent(creature)) creature.wounds = 0;
  }

  beginFight(carriesOn: boolean): void {
    if (carriesOn) this.refresh("fight");
    else {
      this.conditions.present = 0;
      this.counters.reset();
    }
    this.engagedWith = NOBODY;
    for (let i = 0; i < this.startsWith.length; i++) {
      const { condition, ticks } = this.startsWith[i]!;
      if (carriesOn && ticks === FOR_THE_DAY) continue;
      const foe = this.referee.creatures.findIndex(({ side }) => side !== this.creature.side);
      this.conditions.give(condition, 1, ticks, foe, foe);
    }
  }

  endFight(): void {
    this.conditions.endFight();
    this.engagedWith = NOBODY;
  }

  override reset(): void {
    this.totals.reset();
    this.beginFight(false);
  }

  private noteDice(dice: Dice | undefined, rolled: number, bonus: number): void {
    const { blow } = this.referee;
    blow[DICE] = dice ? rolled - dice.bonus : 0;
    blow[DICE_MAX] = dice ? dice.greatest - dice.bonus : 0;
    blow[BONUS] = dice ? bonus + dice.bonus : 0;
  }

  private amended(moment: number, target: Creature, damage: number): number {
    const { referee } = this;
    referee.blow[DAMAGE] = damage;
    return referee.isIdle === true ? damage : this.amendedByTriggers(moment, target, damage);
  }

  private amendedByTriggers(moment: number, target: Creature, damage: number): number {
    const { blow } = this.referee;
    this.fire(moment, target);
    if (blow[DAMAGE] === damage) return damage;
    // Average Damage can keep half a point, and rounding it off would skew the mean that it stands for.
    if (!Number.isInteger(damage)) {
      blow[DAMAGE] = boundedDamage(blow[DAMAGE]!);
      return blow[DAMAGE]!;
    }
    blow[DAMAGE] = wholeDamage(blow[DAMAGE]!);
    return blow[DAMAGE]! | 0;
  }

  /** `moment` is its number in the table. */
  fire(moment: number, target: Creature): void {
    const { isHeeded, moments } = this.referee.table;
    if (isHeeded[moment] !== true) return;
    this.triggers[moment] ??= [];
    const byTarget = this.triggers[moment];
    byTarget[target.index] ??= link({ code: triggersAt(moments[moment]!, this.creature, target) });
    byTarget[target.index]!();
  }

  private workOut({ key, number }: Modifier, other: Creature): number {
    this.modifiers[number] ??= [];
    const byOther = this.modifiers[number];
    byOther[other.index] ??= modifierOf(key, this.creature, other);
    return byOther[other.index]!();
  }
}
