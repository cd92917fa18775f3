import { isGroup } from "../engine/field.ts";
import type { Game } from "../engine/game.ts";
import { at, describeOrigin, isBadInput, type Origin } from "../engine/input-error.ts";
import { Resolver } from "../engine/resolver.ts";
import { joinKey, type Setting, type Settings, type Template } from "../engine/settings.ts";

const NAMES_SHOWN = 5;

/** Follows every link of the entries. One that names the actor is sound as the target, and the other way round. */
export function checkLinks({ schema }: Game, catalog: string, templates: Template[]): void {
  const places = ["actor", "target"].map(
    (owner) =>
      [...schema.slots].find(
        ([, slot]) => slot.owner === owner && isGroup(slot.declared) && slot.declared.catalog === catalog,
      )![0],
  );
  for (const base of templates) {
    for (const [path, { origin }] of settingsOf(base.settings).filter(([, setting]) => "link" in setting)) {
      const followAt = (place: string) => {
        const [resolver, key] = [new Resolver(schema, new Map([[place, { origin, base }]])), joinKey(place, path)];
        at(origin, () => (schema.field(key) ? resolver.value(key) : resolver.values(key)));
      };
      try {
        followAt(places[0]!);
      } catch (error) {
        if (!isBadInput(error)) throw error;
        followAt(places[1]!);
      }
    }
  }
}

/** One warning for each thing that was assumed, however many entries it concerns. */
export function assumptionWarnings(templates: Template[]): string[] {
  const found = new Map<string, { origin: Origin; names: string[] }>();
  for (const { name, settings } of templates) {
    for (const [, { origin, assumptions = [] }] of settingsOf(settings)) {
      for (const assumption of assumptions) {
        if (!found.has(assumption)) found.set(assumption, { origin, names: [] });
        found.get(assumption)!.names.push(name);
      }
    }
  }
  return [...found].map(([assumption, { origin, names }]) => {
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
    return `${describeOrigin(origin)}: ${assumption} This concerns ${names.slice(0, NAMES_SHOWN).join(", ")}${more}.`;
  });
}

/** With those of a weapon that is written in place. */
function settingsOf(settings: Settings, prefix = ""): [path: string, setting: Setting][] {
  return [...settings].flatMap(([key, setting]) => {
    const path = joinKey(prefix, key);
    return [
      [path, setting],
      ...("base" in setting && setting.base.isInline ? settingsOf(setting.base.settings, path) : []),
    ];
  });
}
