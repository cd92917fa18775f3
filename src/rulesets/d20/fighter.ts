import { LAST_ZONE } from "../../combat/zones.ts";
import type { Combatant, Fate } from "../../engine/battle.ts";
import { bounded, declareState, truth, whole } from "../../engine/state.ts";
import type { Creature } from "../../rules/dialect.ts";
import { AttackDie } from "../../rules/run/attack-die.ts";
import type { CreatureRules } from "../../rules/run/creature-rules.ts";
import { BaseFighter } from "../base-fighter.ts";
import { steadyHp } from "../fight-fields.ts";
import type { Stats } from "./creature.ts";
import type { Rules } from "./parameters.ts";
import { type Swing, swingsOf } from "./swings.ts";

/** At 0 hp, which `core.zero_hp` may count as less than dead. */
export const DROPPED = 1 << 0;
export const UNCONSCIOUS = 1 << 1;
export const SURRENDERED = 1 << 2;
export const FLED = 1 << 3;
export const KILLED = 1 << 4;

const FIELDS = {
  hp: whole("kept"),
  wounds: whole("day"),
  status: bounded(0, 0xffff, "day"),
  initiative: bounded(-1024, 1023, "fight"),
  hasGone: truth("fight"),
  zone: bounded(0, LAST_ZONE, "fight"),
  hasReaction: truth("fight", true),
};

const State = declareState(FIELDS, [], BaseFighter);

/** Every other state is a condition in the ruleset's YAML, and is kept in `extras`. */
export class Fighter extends State implements Combatant, Creature {
  readonly core: Rules["core"];
  readonly attackDie: AttackDie;
  /** Set as the trial or the fight is staged: this game always has rules in YAML. */
  declare extras: CreatureRules;
  readonly swings: ReturnType<typeof swingsOf>;
  /** It is the usual one but while it makes one of its other attacks, so it is no part of its state. */
  swing: Swing;

  constructor(
    override readonly stats: Stats,
    readonly rules: Rules,
    readonly index: number,
    readonly side: number,
  ) {
    super();
    const { core } = rules;
    this.core = core;
    // However wide the critical range, the lowest total still misses.
    const surelyHitsFrom = Math.max(stats.crit_range, core.attack_die.range[0] + 1);
    this.attackDie = new AttackDie(
      core.attack_die,
      core.attack_naturals,
      core.crit_always_hits && core.attack_naturals ? surelyHitsFrom : undefined,
    );
    this.swings = swingsOf(stats, core);
    this.swing = this.swings.usual;
    this.hp = steadyHp(stats.hp);
  }

  get isOut(): boolean {
    return this.status !== 0;
  }

  get fate(): Fate {
    const { status } = this;
    if (status === 0) return "standing";
    if (status & KILLED) return "dead";
    if (status & DROPPED) return this.core.zero_hp;
    return status & UNCONSCIOUS ? "knocked_out" : status & SURRENDERED ? "subdued" : "fled";
  }

  get isUnarmed(): boolean {
    return this.extras.modifier("unarmed") !== 0;
  }

  get isRanged(): boolean {
    return this.stats.weapon.ranged && !this.isUnarmed;
  }

  /** Readies the attack of this place in its action, from 0. */
  ready(nth: number): void {
    const { usual, others } = this.swings;
    if (others.length > 0) this.swing = nth > 0 && nth <= others.length ? others[nth - 1]! : usual;
  }

  takeDamage(damage: number): void {
    this.wounds += damage;
    if (damage > 0 && this.wounds >= this.hp) this.status |= DROPPED;
  }
}
