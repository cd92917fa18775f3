import type { Resolver } from "../../document/resolver.ts";
import { variantAt } from "../plan/cells.ts";
import type { RulingInfo } from "../results.ts";
import type { Sim } from "../sim.ts";

/** Collects the assumptions of ours that a sim's results can rest on, with the values that they take. */
export class Rulings {
  private readonly found = new Map<
    string,
    Omit<RulingInfo, "value" | "maneuvers"> & { values: Set<string>; maneuvers: Set<string> }
  >();

  constructor(
    private readonly sim: Sim,
    private readonly onlyManeuver?: string,
  ) {}

  gather(variant: number, cell: Resolver, number = 0): void {
    const { subject } = variantAt(this.sim, { variant, cell: number }).variant;
    for (const { id, name } of subject.maneuvers) {
      if (this.onlyManeuver && id !== this.onlyManeuver) continue;
      for (const key of [...subject.rulingKeys(id), ...cell.linkedKeys]) {
        const field = cell.schema.field(key);
        if (field?.ruling) this.add(key, field.meaning, name, String(cell.value(key)));
      }
      for (const template of cell.templatesUsed) if (template.ruling) this.add(template.name, template.ruling, name);
    }
  }

  list(): RulingInfo[] {
    return [...this.found.values()].map(({ key, meaning, values, maneuvers }) => {
      const value = values.size > 3 ? "varies" : [...values].join(" / ");
      return { key, ...(value && { value }), meaning, maneuvers: [...maneuvers] };
    });
  }

  private add(key: string, meaning: string, maneuver: string, value?: string): void {
    const id = `${key} ${meaning}`;
    if (!this.found.has(id)) this.found.set(id, { key, meaning, values: new Set(), maneuvers: new Set() });
    const entry = this.found.get(id)!;
    entry.maneuvers.add(maneuver);
    if (value !== undefined) entry.values.add(value);
  }
}
