import { call, input, member, type Operand, operation } from "../form/form.ts";
import { constant, type Formula, reading, type Scope, textReading } from "../formula/compile-formula.ts";

/** Something about a creature that a formula can read, in a tactic or in a rule. */
export interface Reading<World = never, Fighter = never> {
  meaning: string;
  type: Formula["type"];
  choices?: readonly string[];
  /** It follows from the stats alone, so a formula can take it as a constant. */
  isFixed?: boolean;
  /** It is a small whole number, such as the uses left of something. */
  isCount?: boolean;
  /** It is of the choice in hand, and so the same whoever is asked about. */
  isShown?: boolean;
  read(creature: Fighter, world: World): number | boolean | string;
  /** The same in the form, for a creature that is known as a rule is bound. */
  lower?(creature: Fighter): Operand;
  /** Where a step may change it. */
  write?(creature: Fighter, value: number): void;
}

export function readingMakers<World, Fighter>() {
  const maker =
    <Type extends "truth" | "number">(type: Type, isFixed = false) =>
    (meaning: string, read: (creature: Fighter, world: World) => number | boolean) => ({
      meaning,
      type,
      read,
      isFixed,
    });
  return { truth: maker("truth"), number: maker("number"), fixed: maker("number", true) };
}

const { number } = readingMakers<unknown, { hp: number; wounds: number }>();

export const HIT_POINT_READINGS = {
  hp: number("Hit points left", ({ hp, wounds }) => hp - wounds),
  max_hp: number("Hit points when unhurt", ({ hp }) => hp),
};

/** Whom a word such as `target` stands for. Unless that is steady, it can change between one reading and the next. */
export interface Focus<Fighter> {
  target: Fighter;
  readonly isSteady?: boolean;
}

export function targetOf<Fighter>(role: Focus<Fighter>): Operand {
  return role.isSteady ? input(role.target) : member(role, "target");
}

/** What a formula about creatures can name: general words, and each role's readings and stats. The role "" has no prefix. */
export interface Subjects<World, Fighter> {
  world: World;
  general: Record<string, Formula>;
  roles: Record<string, Focus<Fighter>>;
  readings: Record<string, Reading<World, Fighter>>;
  stat(name: string, role: Focus<Fighter>): Formula;
}

export function namesOf(general: object, roles: object, readings: object, stats: Iterable<string>): string[] {
  const own = [...new Set([...Object.keys(readings), ...stats])];
  return [
    ...Object.keys(general),
    ...Object.keys(roles).flatMap((role) => own.map((name) => (role ? `${role}.${name}` : name))),
  ];
}

export function lookUpAmong<World, Fighter>({
  world,
  general,
  roles,
  readings,
  stat,
}: Subjects<World, Fighter>): Scope["lookUp"] {
  return (written) => {
    if (Object.hasOwn(general, written)) return general[written]!;
    const [first = ""] = written.split(".", 1);
    const [role, name] = Object.hasOwn(roles, first)
      ? [roles[first]!, written.slice(first.length + 1)]
      : [roles[""]!, written];
    if (!Object.hasOwn(readings, name)) return stat(name, role);
    const { type, choices, read, lower, isFixed } = readings[name]!;
    if (isFixed && role.isSteady) return constant(read(role.target, world));
    if (lower && role.isSteady && type !== "text") return reading(type, lower(role.target));
    const value = call(read, targetOf(role), input(world));
    return type === "text" ? textReading(value, choices) : reading(type, operation("number", value));
  };
}
