import { declareDurations } from "../../combat/durations.ts";
import type { Fighter } from "./fighter.ts";
import * as status from "./statuses.ts";

export const durations = declareDurations<Fighter>({
  blinded: { until: { turnOf: "blindedBy" }, status: status.BLINDED | status.TOTALLY_BLINDED },
  delayed: { until: { turnOf: "delayedBy" } },
  covering: { until: "its next turn", status: status.COVERING, clears: { hasCovered: false } },
  watching: { until: "its next turn", status: status.WATCHING, clears: { firedOn: 0, hasHitFromWatch: false } },
  guarding: { until: "its next turn", status: status.GUARDING },
  owing: { until: "its next turn", status: status.OWING },
  aiming: { until: { turnEndsWithout: status.FRESH_AIM }, status: status.AIMING },
  breathing: {
    until: { turnEndsWithout: status.FRESH_BREATH },
    status: status.BREATHING,
    onEnd(bearer) {
      if (!bearer.is(status.PINNED)) bearer.cure(status.PRONE);
    },
  },
});
