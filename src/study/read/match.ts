import { entriesIn } from "../../document/description.ts";
import { readField, scalar } from "../../document/document.ts";
import type { Entry, Settings } from "../../document/entry.ts";
import { decimal, isWhole, text } from "../../document/field.ts";
import { describeOrigin, InputError } from "../../document/input-error.ts";
import { Resolver } from "../../document/resolver.ts";
import { findKey } from "../../document/settings.ts";
import type { FightExperiment } from "../../fight/fight-experiment.ts";
import { cellCount, settingsAt } from "../plan/cells.ts";
import { evenValue, plainScore, withoutFirst } from "../plan/even-fight.ts";
import type { Axis, Match, Variant } from "../sim.ts";
import { MATCH_KEYS } from "./described-keys.ts";
import { FightSubject } from "./fight-subject.ts";

/** Each cell is matched by playing it, before any worker starts. */
const CELL_LIMIT = 200;
/** A balance study needs only a fight that can go either way. Elsewhere the value is itself the answer. */
const CARE = { balance: { fights: 400, nearEnough: 0.08 }, fight: { fights: 2000, nearEnough: 0 } };
const FINEST_DECIMAL = 0.05;
const KEY = text("", "A key such as foes.count");

/** Gives every variant the base's match. A flag that sets the key takes its place. */
export function withMatch(
  entry: Entry | undefined,
  { variants, axes, flagged }: { variants: Variant[]; axes: Axis[]; flagged: object },
  isBalance: boolean,
): Variant[] {
  if (!entry || entry.value === null) return variants;
  const base = variants[0]!;
  const { subject } = base;
  if (!(subject instanceof FightSubject))
    throw new InputError('this key belongs to a fight, which has "sides"', entry.origin);
  const parts = entriesIn(entry, MATCH_KEYS, "key");
  if (!parts.key) throw new InputError('"key" is missing; write, say, { key: foes.count, score: 60% }', entry.origin);
  const { origin } = parts.key;
  const { key } = findKey(subject.schema.root, readField(parts.key, KEY), origin);
  const field = subject.schema.field(key);
  if (!field?.range || /(^|\.)rules\.|^judge\./.test(key))
    throw new InputError(`${key} is no number of a creature or of the scene, such as foes.count or foes.hp`, origin);
  if (Object.hasOwn(flagged, key)) return variants;
  if (cellCount({ axes }) > CELL_LIMIT) throw new InputError(`a match is limited to ${CELL_LIMIT} cells`, origin);

  const settingsFor = (value: number) => subject.read(key, { value, origin }).settings;
  const keys = [...settingsFor(field.range[1]).keys()];
  const others = [...variants.map(({ changed }) => changed), ...axes.map(({ points }) => points[0]!.settings)];
  const clash = others.flatMap((settings) => keys.flatMap((each) => settings.get(each) ?? []))[0];
  if (clash)
    throw new InputError(`${key} cannot be matched, since it is set at ${describeOrigin(clash.origin)}`, origin);

  const wanted = parts.score ? readScore(parts.score) : 0.5;
  const { fights, nearEnough } = CARE[isBalance ? "balance" : "fight"];
  const step = isWhole(field) ? 1 : FINEST_DECIMAL;
  const found = new Map<number, ReturnType<Match["at"]>>();
  const find = (cell: number) => {
    const written = settingsAt(isBalance ? { ...base, settings: withoutFirst(base.settings) } : base, axes, cell);
    const resolverWith = (more: Settings) => new Resolver(subject.schema, new Map([...written, ...more]));
    const start = Math.round(Number(resolverWith(new Map()).formula(keys[0]!).evaluate()) / step) * step;
    const { value, score } = evenValue({ start, wanted, step, nearEnough }, (each) => {
      const [fight] = subject.experiments(resolverWith(settingsFor(each))) as [FightExperiment];
      if (fight.refusal) throw new InputError(`this fight cannot be matched: ${fight.refusal}`, origin);
      return plainScore(fight, fights);
    });
    return { value, score, settings: settingsFor(value) };
  };
  const at = (cell: number) => found.get(cell) ?? found.set(cell, find(cell)).get(cell)!;
  for (const each of variants) (each.subject as FightSubject).matched = { key, slot: keys[0]! };
  return variants.map((variant) => ({ ...variant, match: { key, wanted, at } }));
}

/** 60%, 60 and 0.6 are one score. */
function readScore(entry: Entry): number {
  const written = String(scalar(entry, "a score such as 60%"));
  const amount = readField({ ...entry, value: written.replace(/%\s*$/, "") }, decimal(50, 0, 100, "A score"));
  const score = written.includes("%") || amount > 1 ? amount / 100 : amount;
  if (score <= 0 || score >= 1) throw new InputError("expected a score between 1% and 99%", entry.origin);
  return score;
}
