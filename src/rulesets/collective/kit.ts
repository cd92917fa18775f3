import { declareState } from "../../engine/state.ts";
import type { Fighter } from "./fighter.ts";
import { DROPPED, Gear, IN_USE, type ItemStats, MISSING, STOWED } from "./gear.ts";
import { REFITTED } from "./statuses.ts";
import type { Tables } from "./tables.ts";
import { Weapon } from "./weapon.ts";

export const AIMS = ["weapon", "shield", "helmet", "armor", "dropped"] as const;
export type Aim = (typeof AIMS)[number];

/** All that a creature wears and carries, and what that comes to in AC and in the weapon at hand. */
export class Kit extends declareState({}, ["pieces[]"]) {
  /** As its owner last found, in `refit`. Most kits never change, and then cost nothing to reset or pack. */
  hasChanged = false;
  readonly main: Gear;
  readonly spare: Gear;
  readonly shield: Gear;
  readonly helmet: Gear;
  readonly armor: Gear;
  readonly pieces: readonly Gear[];
  /** One for each attack of an action, where they differ. */
  readonly routine: readonly Weapon[];
  private readonly mainWeapon: Weapon;
  private readonly spareWeapon: Weapon;
  private readonly natural: Weapon;
  /** Outside an attack action, a routine is stood in for by its best attack; bare hands give way to better claws. */
  private readonly usual: Weapon;
  private readonly armorWorth: number;

  constructor(
    private readonly owner: Fighter,
    tables: Tables,
  ) {
    super();
    const { weapon, spare, natural, routine, shield, armor, shield_item, armor_item, helmet_item } = owner.stats;
    const piece = (stats: ItemStats, isThere: boolean, place = IN_USE) => new Gear(stats, isThere ? place : MISSING);
    this.main = piece(weapon, !weapon.natural);
    this.spare = piece(spare, !spare.natural, STOWED);
    this.shield = piece(shield_item, shield !== "none");
    this.helmet = piece(helmet_item, true);
    this.armor = piece(armor_item, armor !== "none");
    this.pieces = [this.main, this.spare, this.shield, this.helmet, this.armor];
    this.routine = routine.dice.map((damage) => new Weapon({ ...weapon, damage, damage_large: damage }, owner));
    this.mainWeapon = new Weapon(weapon, owner);
    this.spareWeapon = new Weapon(spare, owner);
    this.natural = new Weapon({ ...natural, natural: true }, owner);
    const choices =
      this.routine.length > 0 ? this.routine : [this.mainWeapon, ...(weapon.natural ? [this.natural] : [])];
    this.usual = choices.reduce((a, b) => (b.damage.mean > a.damage.mean ? b : a));
    this.armorWorth = tables.armor.none! - tables.armor[armor]!;
  }

  get hasMainWeapon(): boolean {
    return this.main.place === IN_USE || this.mainWeapon.stats.natural;
  }

  get isUntouched(): boolean {
    const { pieces } = this;
    for (let i = 0; i < pieces.length; i++) if (!pieces[i]!.isAsItBegan) return false;
    return true;
  }

  override reset(): void {
    if (this.hasChanged === true) this.renew();
  }

  override pack(state: Float64Array, at: number): void {
    if (this.hasChanged === true) super.pack(state, at);
    else for (let end = at + this.width; end > at; ) state[--end] = 0;
  }

  /** After its owner's status, which says whether it has changed. */
  override unpack(state: Float64Array, at: number): void {
    if (this.owner.is(REFITTED)) {
      super.unpack(state, at);
      this.owner.refit();
    } else {
      this.reset();
    }
  }

  /** The piece that a blow with this aim would meet, if there is one. */
  at(aim: Aim): Gear | undefined {
    if (aim === "dropped") return this.hasChanged ? this.pieces.find(({ place }) => place === DROPPED) : undefined;
    const piece = aim !== "weapon" ? this[aim] : this.main.place === IN_USE ? this.main : this.spare;
    return piece.place === IN_USE ? piece : undefined;
  }

  weaponAtHand(): Weapon {
    this.mainWeapon.dull(this.main.plusLost);
    this.spareWeapon.dull(this.spare.plusLost);
    for (const weapon of this.routine) weapon.dull(this.main.plusLost);
    if (this.hasMainWeapon) return this.usual;
    return this.spare.place === IN_USE ? this.spareWeapon : this.natural;
  }

  get shieldWorth(): number {
    return this.owner.core.shield_ac + this.shield.stats.plus - this.shield.plusLost;
  }

  /** The helmet's share of what the armor gives. */
  get helmetWorth(): number {
    return this.armor.place === IN_USE ? Math.min(this.owner.core.helmet_ac, this.armorWorth) : 0;
  }

  /** How much worse its AC is than at the start. */
  acLost(): number {
    const { stats, core } = this.owner;
    return (
      (stats.shield === "none" ? 0 : acLostWith(this.shield, core.shield_ac)) +
      (stats.armor === "none" ? 0 : acLostWith(this.armor, this.armorWorth)) +
      (this.helmet.place === IN_USE ? 0 : this.helmetWorth)
    );
  }

  private renew(): void {
    super.reset();
    this.owner.refit();
  }
}

function acLostWith(piece: Gear, worth: number): number {
  return piece.place === IN_USE ? piece.plusLost : worth + piece.stats.plus;
}
