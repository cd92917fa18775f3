import type { Combatant, Fate } from "../../engine/battle.ts";
import { amount, bounded, declareState, OWN, someone, whole } from "../../engine/state.ts";
import type { Creature } from "../../rules/dialect.ts";
import { AttackDie } from "../../rules/run/attack-die.ts";
import { BaseFighter } from "../base-fighter.ts";
import { steadyHp } from "../fight-fields.ts";
import { dexterityDefense, strengthDamage, strengthToHit } from "./abilities.ts";
import { Turn } from "./combat/turn.ts";
import { SIZES, type Stats } from "./creature.ts";
import { durations } from "./durations.ts";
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
/** What a fight's state has room for. */
export const LARGEST_PARRY = 4095;

const State = declareState(
  {
    hp: whole("kept"),
    /** Real damage taken; it may pass hp. */
    wounds: amount("day"),
    /** Temporary damage taken. */
    bruises: whole("fight"),
    status: bounded(0, 0xffff, "day", OWN),
    /** The penalty on its attacks from a struck arm. */
    impairment: whole("round"),
    /** What Parry adds to its AC, what a shield bash takes away, and what Dodge adds against one enemy. */
    parry: bounded(-LARGEST_PARRY, LARGEST_PARRY, "round"),
    lowered: bounded(-128, 127, "round"),
    dodge: bounded(-2048, 2047, "round"),
    dodged: someone("round"),
  },
  ["kit"],
  BaseFighter,
);

export class Fighter extends State implements Combatant, Creature {
  readonly attackDie: AttackDie;
  readonly core: Rules["core"];
  readonly thac0: number;
  readonly str: number;
  readonly size: number;
  readonly strToHit: number;
  readonly strDamage: number;
  readonly dexDefense: number;
  readonly kit: Kit;
  readonly turn: Turn;
  private readonly attacksInTwoRounds: number;

  /** For an illusion, its bit among those that a creature has seen through. */
  illusionBit = 0;
  /** Set as a fight is staged. */
  foes: readonly Fighter[] = [];

  /** These two follow from the kit. */
  ac: number;
  weapon: Weapon;

  constructor(
    override readonly stats: Stats,
    readonly rules: Rules,
    tables: Tables,
    readonly index: number,
    readonly side: number,
    private readonly startingStatus = 0,
  ) {
    super({ status: startingStatus });
    this.core = rules.core;
    this.attackDie = new AttackDie(this.core.attack_die, this.core.attack_naturals);
    this.thac0 = stats.thac0;
    this.ac = stats.ac;
    this.hp = steadyHp(stats.hp);
    this.str = scoreOf(stats.str);
    this.size = SIZES.indexOf(stats.size);
    this.strToHit = stats.thac0_includes_strength ? 0 : strengthToHit(stats.str, this.core, tables);
    this.strDamage = strengthDamage(stats.str, this.core, tables);
    this.dexDefense = dexterityDefense(stats.dex, this.core, tables);
    this.attacksInTwoRounds = (stats.attacks * 2) | 0;
    this.kit = new Kit(this, tables);
    this.turn = new Turn(this.core);
    this.weapon = this.kit.weaponAtHand();
  }

  get armed(): boolean {
    return !this.weapon.stats.natural;
  }

  get hasShield(): boolean {
    return this.kit.shield.place === IN_USE;
  }

  get isNoLoss(): boolean {
    return this.stats.illusory && !this.core.illusions_are_losses;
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

  /** To be called after any change to the kit. A shield cannot be lost twice, and a parry needs something to parry with. */
  refit(): void {
    this.kit.hasChanged = !this.kit.isUntouched;
    this.status = this.kit.hasChanged ? this.status | REFITTED : this.status & ~REFITTED;
    this.weapon = this.kit.weaponAtHand();
    this.ac = this.stats.ac + this.kit.acLost();
    if (this.hasShield) return;
    durations.end.shieldLowered(this);
    if (!this.armed) durations.end.parrying(this);
  }

  /** Ends the effects that time would end. */
  recover(): void {
    this.clear("round");
  }

  /** Ends every effect but damage. */
  shakeOff(): void {
    this.kit.reset();
    this.status = this.startingStatus;
    this.recover();
  }
}
