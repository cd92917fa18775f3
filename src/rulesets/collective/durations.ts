import { type BuiltInCondition, declareDurations } from "../../combat/durations.ts";
import { NOBODY } from "../../engine/battle.ts";
import type { Fighter } from "./fighter.ts";
import { STUNNED } from "./statuses.ts";

/** A tick is a half-segment. */
const CONDITIONS = {
  stunned: { until: { ticksIn: "turn.stunFor" }, status: STUNNED },
  dodging: { until: { ticksIn: "turn.dodgeFor" }, clears: { dodge: 0, dodged: NOBODY } },
  parrying: { until: { ticksIn: "turn.parryFor" }, clears: { parry: 0 } },
  shieldLowered: { until: { ticksIn: "turn.loweredFor" }, clears: { lowered: 0 } },
  armStruck: { until: "the round ends", clears: { impairment: 0 } },
} satisfies Record<string, BuiltInCondition<Fighter>>;

export const durations = declareDurations<Fighter, keyof typeof CONDITIONS>(CONDITIONS);
