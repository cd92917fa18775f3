import { isAlias, isMap, isScalar, isSeq, LineCounter, type Node, visit } from "yaml";
import { findName, looseName, suggest } from "../formula/nearest.ts";
import { composeYaml, DOCUMENT_LIMITS, pastLimit } from "./document-syntax.ts";
import type { Entry, Scalar } from "./entry.ts";
import type { Field } from "./field.ts";
import { at, InputError, type Origin } from "./input-error.ts";

const LONGEST_QUOTE = 80;

export function parseYaml(source: string, file: string, limits = DOCUMENT_LIMITS): Entry {
  const lineCounter = new LineCounter();
  const contents = composeYaml(source, file, lineCounter, limits);
  const lineOf = (node: unknown) => lineCounter.linePos((node as { range?: number[] })?.range?.[0] ?? 0).line;
  let anchors: Map<Node, Node | undefined> | undefined;
  let entries = 0;
  let characters = 0;
  const convert = (node: unknown, origin: Origin, depth: number): Entry => {
    if (isScalar(node) && typeof node.value === "string") characters += node.value.length;
    if (characters > limits.characters) throw pastLimit("characters", file, origin.line, limits);
    if (++entries > limits.entries) throw pastLimit("entries", file, origin.line, limits);
    if (depth > DOCUMENT_LIMITS.depth) throw pastLimit("depth", file, origin.line);
    if (isAlias(node)) {
      anchors ??= anchorsByAlias(contents);
      const anchored = anchors.get(node);
      if (!anchored) throw new InputError(`there is no anchor &${node.source} above this alias`, origin);
      return convert(anchored, origin, depth + 1);
    }
    if (isSeq(node)) {
      return { origin, value: node.items.map((item) => convert(item, { ...origin, line: lineOf(item) }, depth + 1)) };
    }
    if (!isMap(node)) return { origin, value: scalarOf(node, origin) };
    const own = new Map<string, Entry>();
    const merged: [string, Entry][] = [];
    for (const pair of node.items) {
      const name = String(scalarOf(pair.key, origin)).trim();
      const line = lineOf(pair.key);
      const place = { file, line, key: childKey(origin, name) };
      if (name.endsWith(")") && !name.includes("(") && pair.value === null)
        throw new InputError("inside { }, put quotes around a formula that has a comma in it", { file, line });
      const child = convert(pair.value, name === "<<" ? origin : place, depth + 1);
      if (name === "<<") for (const each of listOf(child).toReversed()) merged.push(...mapOf(each));
      else if (own.has(name)) throw new InputError(`this key is already on line ${own.get(name)!.origin.line}`, place);
      else own.set(name, child);
    }
    return { origin, value: new Map([...merged, ...own]) };
  };
  return convert(contents, { file, line: 1 }, 0);
}

/** In one walk, where the library's own `resolve` would walk the whole document for each alias. */
function anchorsByAlias(contents: Node | null): Map<Node, Node | undefined> {
  const latest = new Map<string, Node>();
  const anchors = new Map<Node, Node | undefined>();
  visit(contents, {
    Node(_, node) {
      if (isAlias(node)) anchors.set(node, latest.get(node.source));
      else if (node.anchor) latest.set(node.anchor, node);
    },
  });
  return anchors;
}

function scalarOf(node: unknown, origin: Origin): Scalar | null {
  // YAML takes the "!" of an unquoted "! hit" for a tag.
  if (isScalar(node) && node.tag === "!") return `! ${node.value ?? ""}`.trim();
  const value = isScalar(node) ? node.value : node;
  if (value === null || value === undefined) return null;
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  throw new InputError("expected a number or text here", origin);
}

export function childKey(parent: Origin, name: string): string {
  return parent.key ? `${parent.key}.${name}` : name;
}

export function mapOf({ value, origin }: Entry, example = "name: value"): Map<string, Entry> {
  if (value === null) return new Map();
  if (value instanceof Map) return value;
  throw new InputError(`expected keys and values such as "${example}", but got ${describe(value)}.`, origin);
}

/** One item stands for a list of one. */
export function listOf(entry: Entry): Entry[] {
  if (entry.value === null) return [];
  return Array.isArray(entry.value) ? entry.value : [entry];
}

export function scalar({ value, origin }: Entry, expected: string): Scalar {
  if (value !== null && typeof value !== "object") return value;
  throw new InputError(`expected ${expected}, but got ${describe(value)}.`, origin);
}

export function readField<T>(entry: Entry, field: Field<T>): T {
  return at(entry.origin, () => field.read(scalar(entry, field.expected)));
}

/** The entry's keys under their proper names. Any other key is an error. */
export function knownKeys<K extends string>(entry: Entry, names: readonly K[]): Partial<Record<K, Entry>> {
  const known: Partial<Record<K, Entry>> = {};
  for (const [written, child] of mapOf(entry, `${names[0]}: …`)) {
    const name = findName(written, names) as K | undefined;
    if (!name) throw new InputError(`unknown key. ${suggest(written, names)}`, child.origin);
    if (known[name]) throw new InputError(`"${looseName(written)}" is given twice`, child.origin);
    known[name] = child;
  }
  return known;
}

/** As `knownKeys`, where every key must be there. */
export function requiredKeys<K extends string>(entry: Entry, names: readonly K[]): Record<K, Entry> {
  const known = knownKeys(entry, names);
  const missing = names.find((name) => !known[name]);
  if (missing) throw new InputError(`"${missing}" is missing`, entry.origin);
  return known as Record<K, Entry>;
}

export function toPlain({ value }: Entry): unknown {
  if (Array.isArray(value)) return value.map(toPlain);
  return value instanceof Map ? Object.fromEntries([...value].map(([name, child]) => [name, toPlain(child)])) : value;
}

function describe(value: Entry["value"]): string {
  if (value === null) return "nothing";
  if (Array.isArray(value)) return "a list";
  if (value instanceof Map) return "keys and values";
  const isLong = typeof value === "string" && value.length > LONGEST_QUOTE;
  return JSON.stringify(isLong ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}
