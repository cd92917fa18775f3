import type { Chance } from "../../chance/chance.ts";
import { D20 } from "../../dice/dice.ts";
import { roundDown, roundUp } from "../../dice/rounding.ts";
import { labelFrom } from "../../formula/nearest.ts";
import { AttackDie } from "../../rules/run/attack-die.ts";
import { ABILITIES, type Ability } from "./abilities.ts";
import { attack } from "./attack.ts";
import type { Fighter } from "./fighter.ts";

/** What a rule may ask of its surroundings. */
export interface World {
  readonly chance: Chance;
  readonly fighters: readonly Fighter[];
  /** Whose turn it is. */
  readonly acting: Fighter;
  /** Any advantage that the situation itself gives the creature's attacks. */
  edgeOf(attacker: Fighter): number;
  /** Whether a melee attack could reach. */
  reaches(attacker: Fighter, target: Fighter): boolean;
  hasAttacked(creature: Fighter): boolean;
  /** Spends its reaction, if it has one. */
  takesReaction(creature: Fighter): boolean;
}

export { attack };

const PLAIN_D20 = new AttackDie(D20, false);

function edgeFrom({ extras }: Fighter, advantage: string, disadvantage: string): number {
  return Number(extras.modifier(advantage) !== 0) - Number(extras.modifier(disadvantage) !== 0);
}

const checkEdge = (maker: Fighter) => edgeFrom(maker, "check_advantage", "check_disadvantage");

export function check({ chance }: World, maker: Fighter, bonus: number, dc: number, label = "check"): boolean {
  return PLAIN_D20.testWith(chance, roundUp(dc - bonus - maker.extras.modifier("checks")), label, checkEdge(maker));
}

export function opposedCheck(world: World, maker: Fighter, other: Fighter, own: number, theirs: number): boolean {
  const die = PLAIN_D20.with(checkEdge(other));
  const total = world.chance.roll(die, "the other's check") + theirs + other.extras.modifier("checks");
  const toTie = total - own - maker.extras.modifier("checks");
  const need = maker.core.ties === "attacker" ? roundUp(toTie) : roundDown(toTie) + 1;
  return PLAIN_D20.testWith(world.chance, need, "opposed check", checkEdge(maker));
}

export function save({ chance }: World, saver: Fighter, ability: Ability, dc: number, bonus = 0): boolean {
  const { extras, stats } = saver;
  extras.referee.ability = ability;
  const isHopeless = extras.modifier("fails_saves") !== 0;
  const need = roundUp(dc - stats.saves[ability] - bonus - extras.modifier("saves"));
  const edge = edgeFrom(saver, "save_advantage", "save_disadvantage");
  extras.referee.ability = "none";
  if (isHopeless) chance.say?.(`${SAVE_LABELS[ability]}: fails with no roll`);
  return !isHopeless && PLAIN_D20.testWith(chance, need, SAVE_LABELS[ability]!, edge);
}

const SAVE_LABELS = Object.fromEntries(ABILITIES.map((ability) => [ability, `${labelFrom(ability)} save`]));

/** Each foe in melee that has its reaction makes one attack. Returns whether the creature is still up. */
export function provoke(world: World, mover: Fighter): boolean {
  for (const foe of world.fighters) {
    const isAble =
      foe.side !== mover.side && !foe.isOut && !foe.isRanged && !foe.extras.cannotAct && world.reaches(foe, mover);
    if (mover.isOut || !isAble || !world.takesReaction(foe)) continue;
    world.chance.say?.(`${foe.name || "the target"} makes an opportunity attack`);
    attack(world, foe, mover);
  }
  return !mover.isOut;
}
