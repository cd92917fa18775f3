import { Dice } from "../../dice/dice.ts";
import type { Combatant, Fate, Mind } from "../../engine/battle.ts";
import { MINDLESS, NOBODY } from "../../engine/battle.ts";
import type { Stateful } from "../../engine/ruleset.ts";
import { AttackDie } from "../../homebrew/attack-die.ts";
import type { Creature } from "../../homebrew/dialect.ts";
import type { Extras } from "../../homebrew/extras.ts";
import { steadyHp } from "../fight-fields.ts";
import { dexterityDefense, strengthDamage, strengthToHit } from "./abilities.ts";
import { Turn } from "./combat/turn.ts";
import type { Stats } from "./creature.ts";
import { SIZES } from "./creature.ts";
import { IN_USE } from "./gear.ts";
import { Kit } from "./kit.ts";
import { scoreOf } from "./odd-fields.ts";
import type { Rules } from "./parameters.ts";
import { DEAD, OUT, REFITTED, STUNNED, SURRENDERED, UNCONSCIOUS, WOUNDED } from "./statuses.ts";
import type { Tables } from "./tables.ts";
import type { Weapon } from "./weapon.ts";

/** Time is counted in half-segments: one side's share of a segment. */
export const HALVES_A_SEGMENT = 2;
export const HALVES_A_ROUND = 20;

export class Fighter implements Stateful, Combatant, Creature {
  readonly attackDie: AttackDie;
  readonly core: Rules["core"];
  readonly thac0: number;
  readonly str: number;
  readonly size: number;
  readonly strToHit: number;
  readonly strDamage: number;
  readonly dexDefense: number;
  readonly hitDice: Dice | undefined;
  readonly kit: Kit;
  readonly turn: Turn;
  private readonly attacksInTwoRounds: number;
  extras: Extras | undefined = undefined;
  name = "";
  mind: Mind = MINDLESS;

  hp: number;
  /** Real damage taken; it may pass hp. */
  wounds = 0;
  /** Temporary damage taken. */
  bruises = 0;
  status = 0;
  /** The penalty on its attacks from a struck arm. */
  impairment = 0;
  /** What Parry adds to its AC, what a shield bash takes away, and what Dodge adds against one enemy. */
  parry = 0;
  lowered = 0;
  dodge = 0;
  dodged = NOBODY;
  /** These two follow from the kit. */
  ac: number;
  weapon: Weapon;
  readonly width = 11;

  constructor(
    readonly stats: Stats,
    readonly rules: Rules,
    tables: Tables,
    readonly index: number,
    readonly side: number,
    private readonly startingStatus = 0,
  ) {
    this.core = rules.core;
    this.attackDie = new AttackDie(this.core.attack_die, this.core.attack_naturals);
    this.thac0 = stats.thac0;
    this.ac = stats.ac;
    this.hp = steadyHp(stats.hp);
    this.hitDice = stats.hp instanceof Dice ? stats.hp : undefined;
    this.str = scoreOf(stats.str);
    this.size = SIZES.indexOf(stats.size);
    this.strToHit = stats.thac0_includes_strength ? 0 : strengthToHit(stats.str, this.core, tables);
    this.strDamage = strengthDamage(stats.str, this.core, tables);
    this.dexDefense = dexterityDefense(stats.dex, this.core, tables);
    this.attacksInTwoRounds = (stats.attacks * 2) | 0;
    this.kit = new Kit(this, tables);
    this.turn = new Turn(this.core);
    this.weapon = this.kit.weaponAtHand();
    this.reset();
  }

  get armed(): boolean {
    return !this.weapon.stats.natural;
  }

  get hasShield(): boolean {
    return this.kit.shield.place === IN_USE;
  }

  get isOut(): boolean {
    return (this.status & OUT) !== 0;
  }

  get fate(): Fate {
    if (!this.isOut) return "standing";
    return this.is(DEAD) ? "dead" : this.is(UNCONSCIOUS) ? "knocked_out" : this.is(SURRENDERED) ? "subdued" : "fled";
  }

  attacksIn(round: number): number {
    return (this.attacksInTwoRounds + 1 - (round & 1)) >> 1;
  }

  is(status: number): boolean {
    return (this.status & status) !== 0;
  }

  afflict(status: number): void {
    this.status |= status;
  }

  cure(status: number): void {
    this.status &= ~status;
  }

  hurt(damage: number, source: Fighter): void {
    if (this.extras === undefined) this.takeDamage(damage);
    else if (damage > 0) this.extras.suffer(damage, source);
  }

  takeDamage(damage: number): void {
    if (damage <= 0) return;
    this.wounds += damage;
    this.status |= this.wounds >= this.hp ? WOUNDED | DEAD : WOUNDED;
  }

  stun(halves: number): void {
    this.status |= STUNNED;
    this.turn.stunFor = halves;
  }

  /** To be called after any change to the kit. */
  refit(): void {
    this.status = this.kit.isUntouched ? this.status & ~REFITTED : this.status | REFITTED;
    this.weapon = this.kit.weaponAtHand();
    this.ac = this.stats.ac + this.kit.acLost();
  }

  /** Ends the effects that time would end. */
  recover(): void {
    this.impairment = 0;
    this.parry = 0;
    this.lowered = 0;
    this.dodge = 0;
    this.dodged = NOBODY;
  }

  /** Ends every effect but damage. */
  shakeOff(): void {
    if (this.status & REFITTED) this.renewKit();
    this.status = this.startingStatus;
    this.recover();
  }

  reset(): void {
    this.wounds = 0;
    this.bruises = 0;
    this.shakeOff();
  }

  pack(state: Float64Array, at: number): void {
    const { pieces } = this.kit;
    state[at] = this.wounds;
    state[at + 1] = this.bruises;
    state[at + 2] = this.hp;
    state[at + 3] = this.status | ((this.dodged + 1) << 16);
    state[at + 4] = this.impairment;
    state[at + 5] = this.parry | (this.lowered << 12) | (this.dodge << 20);
    for (let i = 0; i < pieces.length; i++) state[at + 6 + i] = this.status & REFITTED ? pieces[i]!.code : 0;
  }

  unpack(state: Float64Array, at: number): void {
    const status = state[at + 3]! | 0;
    const defenses = state[at + 5]! | 0;
    const { pieces } = this.kit;
    if (status & REFITTED) {
      for (let i = 0; i < pieces.length; i++) pieces[i]!.code = state[at + 6 + i]! | 0;
      this.refit();
    } else if (this.status & REFITTED) {
      this.renewKit();
    }
    this.wounds = state[at]!;
    this.bruises = state[at + 1]! | 0;
    this.hp = state[at + 2]! | 0;
    this.status = status & 0xffff;
    this.dodged = (status >> 16) - 1;
    this.impairment = state[at + 4]! | 0;
    this.parry = defenses & 0xfff;
    this.lowered = (defenses >> 12) & 0xff;
    this.dodge = defenses >> 20;
  }

  private renewKit(): void {
    for (const piece of this.kit.pieces) piece.renew();
    this.refit();
  }
}
