import type { Dice } from "../../dice/dice.ts";
import { roundDown } from "../../dice/rounding.ts";
import { type Combatant, type Fate, NOBODY } from "../../engine/battle.ts";
import { declareState, OWN, someone, truth, whole } from "../../engine/state.ts";
import type { Creature } from "../../rules/dialect.ts";
import { AttackDie } from "../../rules/run/attack-die.ts";
import { BaseFighter } from "../base-fighter.ts";
import { steadyHp } from "../fight-fields.ts";
import { IN_HAND, Placement } from "./combat/placement.ts";
import { NEVER, SIZES, type Stats } from "./creature.ts";
import { givesBetterMove, hasHandsFor, weaponInUse } from "./hands.ts";
import type { Rules } from "./parameters.ts";
import { type SkillDice, skillDice } from "./skill-dice.ts";
import {
  BLINDED,
  ESCAPING,
  FAINTED,
  GRABBED,
  HELPLESS,
  HINDERED,
  KNOCKED_OUT,
  LIFTED,
  MARKED,
  OUT,
  PINNED,
  SLAIN,
  SLOWED,
  SPRINTING,
  STUCK,
  TIED_UP,
  TOTALLY_BLINDED,
  UNARMED,
  VULNERABLE,
} from "./statuses.ts";

/** An attack, as the dice see it. */
export class Move {
  constructor(
    readonly dice: Dice,
    readonly ac: number,
    readonly ranged = false,
    readonly critRange = 20,
    readonly effectRange = NEVER,
    readonly autoHit = false,
    readonly priority = false,
    readonly range = 0,
    readonly effect: Stats["move"]["effect"] = "none",
  ) {}
}

const FIELDS = {
  hp: whole("kept"),
  /** Damage taken; it may pass hp. */
  wounds: whole("day"),
  tempHp: whole("day", OWN),
  status: whole("fight", OWN),
  statusTier: whole("fight", OWN),
  attackStage: whole("fight", OWN),
  defenseStage: whole("fight", OWN),
  speedStage: whole("fight", OWN),
  /** Whom it holds, with which status, and the movement that the weight costs it. */
  holding: someone("fight"),
  grip: whole("fight"),
  burden: whole("fight"),
  /** Who blinded it; whose next attack it is Vulnerable to; and who set its initiative to 0. */
  blindedBy: someone("fight"),
  openTo: someone("fight"),
  delayedBy: someone("fight"),
  /** Rounds of the present sprint; when negative, rounds until it may sprint again. */
  sprint: whole("fight"),
  /** A bit for each foe that its overwatch has fired on. */
  firedOn: whole("fight"),
  /** Whether its present overwatch, and its covering fire, have come off yet. */
  hasHitFromWatch: truth("fight"),
  hasCovered: truth("fight"),
  /** Whose weapon it has taken, and whose shield it holds. */
  takenWeapon: someone("fight"),
  shieldOf: someone("fight", OWN),
};

const State = declareState(FIELDS, [], BaseFighter);

export class Fighter extends State implements Combatant, Creature {
  readonly attackDie: AttackDie;
  readonly core: Rules["core"];
  readonly size: number;
  readonly skills: SkillDice;
  readonly struggle: Move;
  readonly rangedStruggle: Move;
  readonly bestMove: Move;
  /** Losing its weapon would cost it its move. */
  readonly needsWeapon: boolean;
  private readonly vulnerableBy: number;
  private readonly stageWorth: number;

  readonly placement = new Placement({ mount: NOBODY, breadth: 1 });
  /** These two are set as it is staged: everyone in the fight, and how many squares wide it stands by itself. */
  fellows: readonly Fighter[] = [];
  ownBreadth: number;

  constructor(
    override readonly stats: Stats,
    readonly rules: Rules,
    readonly index: number,
    readonly side: number,
    /** What it is suffering as a trial or a fight begins. */
    start: Fighter["initial"],
  ) {
    super({ ...start, shieldOf: stats.shield_evasion > 0 ? index : NOBODY });
    const { move } = stats;
    this.core = rules.core;
    this.attackDie = new AttackDie(this.core.attack_die);
    this.hp = steadyHp(stats.hp);
    this.size = SIZES.indexOf(stats.size);
    this.skills = skillDice(this.core.skill_die);
    this.struggle = new Move(stats.struggle_damage, this.core.struggle_ac);
    this.rangedStruggle = new Move(stats.struggle_damage, this.core.struggle_ac, true);
    this.bestMove = new Move(
      move.damage,
      move.ac,
      move.ranged,
      move.crit_range,
      move.effect_range,
      move.auto_hit,
      move.priority,
      move.range,
      move.effect,
    );
    this.stageWorth = this.core.stage_per_tier * stats.tier;
    this.needsWeapon = stats.armed && rules.disarm.loses_move && move.damage !== stats.struggle_damage;
    this.vulnerableBy = VULNERABLE | (rules.lift.airborne_vulnerable ? LIFTED : 0);
    this.ownBreadth = 1 + this.core.squares_per_size * Math.max(0, this.size - SIZES.indexOf("medium"));
  }

  /** @deprecated It is `placement`. */
  get post(): InstanceType<typeof Placement> {
    return this.placement;
  }

  get move(): Move {
    return this.is(UNARMED) || this.takenWeapon !== NOBODY || this.grip === GRABBED
      ? this.changedMove()
      : this.bestMove;
  }

  /** What it has for a rule that calls for a melee attack. */
  get meleeMove(): Move | undefined {
    const { move } = this;
    return !move.ranged ? move : this.core.melee_struggle ? this.struggle : undefined;
  }

  get hasOwnWeapon(): boolean {
    return this.stats.armed && !this.is(UNARMED) && this.placement.item === IN_HAND;
  }

  get isVulnerable(): boolean {
    return this.is(this.vulnerableBy);
  }

  /** Whether getting its weapon back would give it a better attack. */
  get missesWeapon(): boolean {
    return this.needsWeapon && this.is(UNARMED);
  }

  get isOut(): boolean {
    return (this.status & OUT) !== 0;
  }

  get fate(): Fate {
    if (!this.isOut) return "standing";
    if (this.is(SLAIN)) return "dead";
    if (this.is(FAINTED)) return this.core.zero_hp;
    return this.is(KNOCKED_OUT) ? "knocked_out" : this.is(TIED_UP) ? "subdued" : "fled";
  }

  get throwingRange(): number {
    return this.core.throwing_base + this.stats.athletics;
  }

  get attack(): number {
    return this.stats.attack + this.attackStage * this.stageWorth;
  }

  get defense(): number {
    return this.stats.defense + this.defenseStage * this.stageWorth;
  }

  get speed(): number {
    return Math.max(0, this.speedStage === 0 ? this.stats.speed : this.stats.speed + this.speedStage * this.stageWorth);
  }

  get accuracy(): number {
    const accuracy = this.stats.accuracy - this.statusTier * this.core.status_penalty;
    if (!this.is(BLINDED | LIFTED)) return accuracy;
    const { blind, lift } = this.rules;
    const blindness = this.is(TOTALLY_BLINDED) ? blind.total_penalty : this.is(BLINDED) ? blind.penalty : 0;
    return accuracy - blindness - (this.is(LIFTED) ? lift.airborne_penalty : 0);
  }

  get evasion(): number {
    const own = this.speedStage === 0 && !this.is(STUCK) ? this.stats.evasion : this.changedEvasion();
    const shield = this.shieldOf === NOBODY ? 0 : this.fellows[this.shieldOf]!.stats.shield_evasion;
    return own + shield - this.markPenalty;
  }

  get vulnerableEvasion(): number {
    return this.core.vulnerable_evasion - this.markPenalty;
  }

  private get markPenalty(): number {
    return this.is(MARKED) ? this.core.marked_evasion : 0;
  }

  get checkBonus(): number {
    const own = this.extras === undefined ? 0 : this.extras.modifier("checks");
    return this.is(HINDERED) ? own - this.rules.hinder.check_penalty : own;
  }

  /** Meters in one Shift, as things stand. */
  get movement(): number {
    if (this.is(STUCK | PINNED | LIFTED) || this.grip === PINNED) return 0;
    const unhurried = Math.max(0, this.stats.movement - this.burden);
    const meters = this.is(SPRINTING) ? roundDown(unhurried * this.rules.sprint.multiplier) : unhurried;
    return this.is(SLOWED) ? this.slowed(meters) : meters;
  }

  slowed(meters: number): number {
    return roundDown(meters / this.core.slowed_divisor);
  }

  hurt(damage: number, source: Fighter): void {
    if (this.extras === undefined) this.takeDamage(damage);
    else this.extras.suffer(damage, source);
  }

  takeDamage(damage: number): void {
    const absorbed = Math.min(damage, this.tempHp);
    this.tempHp -= absorbed;
    this.wounds += damage - absorbed;
    this.cure(damage > 0 ? ESCAPING | HELPLESS : ESCAPING);
    if (this.wounds >= this.hp) this.afflict(FAINTED);
  }

  private changedMove(): Move {
    if (this.is(UNARMED)) return this.stats.armed && this.rules.disarm.loses_move ? this.struggle : this.bestMove;
    const owner = weaponInUse(this);
    if (!hasHandsFor(this, owner.stats.weapon_hands)) return this.struggle;
    return owner !== this && givesBetterMove(owner, this) ? owner.bestMove : this.bestMove;
  }

  /** A given evasion still gains and loses what Speed would add to it. */
  private changedEvasion(): number {
    const fromSpeed = (speed: number) => Math.floor(speed / this.core.speed_per_evasion);
    const change = (this.is(STUCK) ? 0 : fromSpeed(this.speed)) - fromSpeed(this.stats.speed);
    return Math.max(Math.min(0, this.stats.evasion), this.stats.evasion + change);
  }
}
