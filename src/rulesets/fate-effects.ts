import type { Creature, Effect } from "../rules/dialect.ts";
import type { BaseFighter } from "./base-fighter.ts";

/** The ways out of a fight, by a game's own status bits. `killed` is for one in which 0 hp may count as less than dead. */
export function fateEffects<W, F extends Creature & BaseFighter>(
  bits: Record<"dead" | "knockedOut" | "subdued" | "fled", number> & { killed?: number },
): Record<string, Effect<W, F>> {
  const giving = (meaning: string, status: number): Effect<W, F> => ({
    meaning,
    apply: (_world, _source, bearer) => bearer.afflict(status),
  });
  return {
    killed: {
      meaning: "It is dead",
      apply(_world, _source, bearer) {
        // A single trial tells who dropped by the wounds alone.
        bearer.wounds = Math.max(bearer.wounds, bearer.hp);
        bearer.afflict(bits.killed ?? bits.dead);
      },
    },
    knocked_out: giving("It is out of the fight, alive unless its wounds have killed it", bits.knockedOut),
    subdued: giving("It has given up, or is tied", bits.subdued),
    fled: giving("It has left the fight", bits.fled),
    spared: {
      meaning: "If it is at 0 hp, it is knocked out and not dead",
      apply(_world, _source, bearer) {
        if (bearer.wounds < bearer.hp) return;
        bearer.cure(bits.dead);
        bearer.afflict(bits.knockedOut);
      },
    },
  };
}
