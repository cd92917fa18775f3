import type { MetricInfo, Outline } from "../study/results.ts";

/** A maneuver's name. One that only a baseline still has goes by its id. */
export function nameIn({ maneuvers }: Pick<Outline, "maneuvers">, id: string): string {
  return maneuvers.find((each) => each.id === id)?.name ?? id;
}

/** Likewise, a variant's label. */
export function labelIn({ variants }: Pick<Outline, "variants">, name: string): string {
  return variants.find((each) => each.name === name)?.label ?? name;
}

export function metricIn({ metrics }: Pick<Outline, "metrics">, id: string): MetricInfo {
  return metrics.find((each) => each.id === id)!;
}
