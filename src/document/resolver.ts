import { tidied } from "../dice/rounding.ts";
import { compileFormula, type Formula, type Scope } from "../formula/compile-formula.ts";
import { findName } from "../formula/nearest.ts";
import { joinKey, type Scalar, type Setting, type Settings, type Template } from "./entry.ts";
import { type Field, formulaOf, type Group, isGroup } from "./field.ts";
import { at, InputError, ValueError } from "./input-error.ts";
import type { Schema, Slot } from "./schema.ts";
import { findKey, parentOf } from "./settings.ts";
import { addOnce, type Resolution, type SharedResolutions, type Source, Trace } from "./shared-resolutions.ts";

const LINK_LIMIT = 100;

type Found = Omit<Resolution, "trace">;

/** Works out the value of every key in one cell: what is given, then what is linked or derived, then the default. */
export class Resolver {
  private readonly known = new Map<string, Resolution>();
  private readonly pending: string[] = [];
  /** Of the value that is being worked out or, between values, of the whole cell. */
  private trace = new Trace();

  constructor(
    readonly schema: Schema,
    private readonly settings: Settings,
    private readonly shared?: SharedResolutions,
  ) {}

  /** The catalog entries and assumed readings that this cell has drawn on. */
  get templatesUsed(): readonly Template[] {
    return this.trace.templates;
  }

  /** The keys that its links have read. */
  get linkedKeys(): readonly string[] {
    return this.trace.linkedKeys;
  }

  value(key: string): unknown {
    return this.resolve(key).value;
  }

  source(key: string): Source {
    return this.resolve(key).source;
  }

  /** What was written for a field, wherever that was. */
  setting(key: string): Setting | undefined {
    return this.find(key, false);
  }

  /** A whole group as nested plain objects, which other cells may share: they are not to be changed. */
  values(key: string): Record<string, unknown> {
    return this.recall(this.slot(key).wholeName!, key, this.gather).value as Record<string, unknown>;
  }

  /** The keys that `key` would be derived from, were it not given. */
  derivedFrom(key: string): string[] {
    const read: string[] = [];
    this.derive(key, read);
    return read;
  }

  formula(key: string): Formula {
    const { declared } = this.slot(key);
    const value = this.value(key);
    if (isGroup(declared)) {
      const choices = [...this.schema.catalogs.names(declared.catalog!), "custom"];
      return { type: "text", evaluate: () => value as string, choices };
    }
    return formulaOf(declared, value);
  }

  private slot(key: string): Slot {
    return this.schema.slots.get(key)!;
  }

  private resolve(key: string): Resolution {
    return this.recall(key, key, this.workOutOnce);
  }

  private recall(name: string, key: string, work: (this: Resolver, key: string) => Found): Resolution {
    let found = this.known.get(name);
    if (!found) {
      found = this.shared?.find(name, this.settings);
      if (!found) {
        found = this.traced(key, work);
        this.shared?.keep(name, this.settings, found);
      }
      this.known.set(name, found);
    }
    this.trace.add(found.trace);
    return found;
  }

  private traced(key: string, work: (this: Resolver, key: string) => Found): Resolution {
    const outer = this.trace;
    this.trace = new Trace();
    try {
      const { value, source } = work.call(this, key);
      return { value, source, trace: this.trace };
    } finally {
      this.trace = outer;
    }
  }

  private gather(key: string): Found {
    const entries = this.slot(key).children!.map(([name, inner]) => [
      name,
      this.slot(inner).children ? this.values(inner) : tidied(this.value(inner)),
    ]);
    return { value: Object.fromEntries(entries), source: "given" };
  }

  private workOutOnce(key: string): Found {
    return this.guarded(key, () => this.workOut(key));
  }

  private guarded<T>(step: string, work: () => T): T {
    if (this.pending.includes(step)) {
      const circle = [...this.pending.slice(this.pending.indexOf(step)), step];
      throw new ValueError(`the links go in a circle: ${circle.join(" → ")}`);
    }
    if (this.pending.length >= LINK_LIMIT) throw new ValueError(`a chain of links is limited to ${LINK_LIMIT}`);
    this.pending.push(step);
    try {
      return work();
    } finally {
      this.pending.pop();
    }
  }

  private workOut(key: string): Found {
    const { declared, owner, inherits } = this.slot(key);
    const setting = this.find(key, isGroup(declared));
    for (const ruling of setting?.assumptions ?? [])
      this.trace.templates.push({ name: key, settings: new Map(), ruling });
    if (isGroup(declared))
      return { value: setting && "base" in setting ? setting.base.name : "custom", source: "given" };
    if (setting && "value" in setting) return { value: setting.value, source: "given" };
    if (setting && "link" in setting) {
      return { value: at(setting.origin, () => this.follow(setting.link, declared, owner)), source: "linked" };
    }
    if (inherits) return { value: this.value(inherits), source: "default" };
    const derived = this.derive(key);
    return derived === undefined
      ? { value: declared.default, source: "default" }
      : { value: derived, source: "derived" };
  }

  /** A creature's own stats and rules come before the sim's. */
  asSeenBy(owner: string, name: string): string {
    return this.schema.slots.has(`${owner}.${name}`) ? `${owner}.${name}` : name;
  }

  private derive(key: string, read?: string[]): unknown {
    const { derive, owner } = this.slot(key);
    if (!derive) return undefined;
    const isGiven = (path: string) => this.find(`${owner}.${path}`, false) !== undefined;
    return derive(this.lazy(owner, read), this.lazy(this.asSeenBy(owner, "rules"), read), isGiven);
  }

  private find(key: string, wantsGroup: boolean): Setting | undefined {
    const found = this.findIn(this.settings, "", key, wantsGroup);
    if (found !== undefined) return found ?? undefined;
    const { fallback } = this.slot(key);
    return (fallback && this.findIn(fallback(), "", key, wantsGroup)) ?? undefined;
  }

  /**
   * Looks for `path` in `settings`, which stand at `prefix`, and then in the nearest thing that they build upon.
   * Null means that the search is over: a named weapon that lacks a field must not borrow it from another.
   */
  private findIn(settings: Settings, prefix: string, path: string, wantsGroup: boolean): Setting | null | undefined {
    const own = this.lookUp(settings, path);
    if (own && !(wantsGroup && "link" in own)) return own;
    const rival = this.schema.field(joinKey(prefix, path))?.outdatedBy;
    if (rival && this.lookUp(settings, joinKey(parentOf(path), rival))) return null;
    for (let group = own ? path : parentOf(path); ; group = parentOf(group)) {
      const setting = this.lookUp(settings, group);
      if (!setting && group) continue;
      if (!setting) return undefined;
      const rest = path.slice(group ? group.length + 1 : 0);
      const key = joinKey(prefix, group);
      if ("link" in setting) {
        const twin = this.twinOf(key, setting);
        const follow = () => this.find(joinKey(twin, rest), wantsGroup) ?? null;
        return at(setting.origin, () => this.guarded(`${key} = ${twin}`, follow));
      }
      if ("base" in setting) {
        addOnce(this.trace.templates, setting.base);
        const found = this.findIn(setting.base.settings, key, rest, wantsGroup);
        return found === undefined && (this.slot(key).declared as Group).defining ? null : found;
      }
      if (!group) return undefined;
    }
  }

  private lookUp(settings: Settings, key: string): Setting | undefined {
    if (settings === this.settings && this.shared?.sweptKeys.has(key)) addOnce(this.trace.sweptKeys, key);
    return settings.get(key);
  }

  /** A link on a whole group (`target: "=actor"`) copies what was written for another of its kind. */
  private twinOf(key: string, { link, origin }: Setting & { link: string }): string {
    const twin = findKey(this.schema.root, link, origin);
    if (isGroup(twin.entry) && twin.entry.fields === (this.slot(key).declared as Group).fields) return twin.key;
    throw new InputError(`"${link}" is not the same kind of thing as ${key}`, origin);
  }

  private follow(link: string, field: Field, owner: string): unknown {
    const use = (name: string) => {
      const key = this.asSeenBy(owner, name);
      addOnce(this.trace.linkedKeys, this.source(key) === "default" ? (this.slot(key).inherits ?? key) : key);
      return key;
    };
    const scope: Scope = { names: this.schema.readable(owner), lookUp: (name) => this.formula(use(name)) };
    // A plain copy skips the formula, which would turn Strength 18/76 into 18.
    const copied = findName(link, scope.names);
    const value = copied ? this.value(use(copied)) : compileFormula(link, scope).evaluate();
    if (copied && this.slot(use(copied)).declared === field) return value;
    try {
      return field.read(typeof value === "object" ? String(value) : (value as Scalar));
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      const advice = typeof value === "number" && !Number.isInteger(value) ? " Round it with floor() or ceil()." : "";
      throw new ValueError(`from "=${link}": ${error.message}${advice}`);
    }
  }

  private lazy(prefix: string, read?: string[]): never {
    const get = (_: object, name: string) => {
      const key = `${prefix}.${name}`;
      if (isGroup(this.slot(key).declared)) return this.lazy(key, read);
      read?.push(key);
      return this.value(key);
    };
    return new Proxy({}, { get }) as never;
  }
}
