import type { Chance } from "../../chance/chance.ts";
import type { Setup } from "../../engine/ruleset.ts";
import type { Stats } from "./creature.ts";
import { Fighter } from "./fighter.ts";
import { Gear, IN_USE } from "./gear.ts";
import { routine } from "./odd-fields.ts";
import type { Rules } from "./parameters.ts";
import type { Situation } from "./situation.ts";
import { WOUNDED } from "./statuses.ts";
import type { Tables } from "./tables.ts";
import type { Band, Options, World } from "./world.ts";

/** Two creatures, where the situation says all else. */
export class TrialWorld implements World {
  readonly situation: Situation;
  readonly actor: Fighter;
  readonly target: Fighter;
  readonly options: Options;
  readonly round = 1;
  readonly half = 0;
  readonly keepsAllBruises = true;
  readonly isItemAttended: boolean;
  readonly isUndisbelievable: boolean;
  private readonly item: Gear;
  private readonly copies: Band;

  constructor(
    { actor, target, situation, rules }: Setup<Stats, Situation, Rules>,
    tables: Tables,
    readonly chance: Chance,
  ) {
    this.situation = situation;
    const create = (stats: Stats, side: number, status: number) =>
      new Fighter({ ...stats, routine: routine.default }, rules, tables, side, side, status);
    this.actor = create(actor, 0, 0);
    this.target = create(target, 1, situation.wounded ? WOUNDED : 0);
    this.options = { aim: situation.aim, part: "arm" };
    this.isItemAttended = situation.item.attended;
    this.isUndisbelievable = situation.undisbelievable;
    this.item = new Gear(situation.item, IN_USE);
    this.copies = { size: situation.group, leader: this.actor, bruiser: this.actor };
  }

  isBehind(): boolean {
    return this.situation.behind;
  }

  isAdjacent(): boolean {
    return this.situation.adjacent;
  }

  /** A new one for each trial. */
  itemOf(): Gear {
    this.item.renew();
    return this.item;
  }

  band(): Band {
    return this.copies;
  }

  hold(): void {}

  isLinked(): boolean {
    return this.situation.linked;
  }
}

/** A script is always staged in a TrialWorld. */
export function situationOf(world: World): Situation {
  return (world as TrialWorld).situation;
}
