import { type Field, isReadable } from "../../document/field.ts";
import { type JsonSchema, TEXT, WORD } from "./parts.ts";

const PLAIN_NUMBER = /^a (whole )?number from \S+ to \S+$/;
/** A shape is found by trying values, which is slow, and many keys lead to one field. */
const shapes = new WeakMap<Field, JsonSchema>();

/** As text, it may be a link or a quoted number. Each keyword binds only values of its own type. */
function numberSchema(type: "integer" | "number", [minimum, maximum]: readonly [number, number]): JsonSchema {
  return { type: [type, "string"], minimum, maximum, pattern: "^\\s*=|\\d" };
}

/** `isDerived` is for a stat that follows from others, so that its declared default is only the last resort. */
export function fieldSchema(field: Field, isDerived: boolean): JsonSchema {
  if (!shapes.has(field)) shapes.set(field, shapeOf(field));
  const initial = typeof field.default === "object" ? String(field.default ?? "") : field.default;
  const hasDefault = !isDerived && initial !== "" && initial !== undefined;
  const sentences = [
    field.meaning,
    `Takes ${field.expected}`,
    isDerived && "Left out, it can follow from other stats",
    hasDefault && `Default: ${initial}`,
    field.ruling && "A ruling: the rule text does not settle this, so the default is an assumption",
    field.onlyInFights && "Only in fights",
  ];
  return {
    description: `${sentences.filter(Boolean).join(". ")}.`,
    default: hasDefault && !field.readEntry ? initial : undefined,
    ...shapes.get(field),
  };
}

function shapeOf(field: Field): JsonSchema {
  const { range, choices, expected, readEntry } = field;
  if (readEntry) return {};
  const text = isReadable(field, true) || isReadable(field, false) ? TEXT : WORD;
  // A choice also has aliases and other spellings, and a house rule can add to it.
  if (choices) return { anyOf: [{ enum: choices }, text] };
  // YAML 1.2 reads yes and no as text.
  if (expected === "true or false") return { type: ["boolean", "string", "integer"], minimum: 0, maximum: 1 };
  if (!range) return expected === "text" ? { anyOf: [text, { type: "null" }] } : text;
  const [min, max] = range;
  const fraction = Number.isInteger(min) ? Math.min(min + 0.5, max) : min;
  const schema = numberSchema(isReadable(field, fraction) ? "number" : "integer", range);
  return PLAIN_NUMBER.test(expected) ? schema : { ...schema, pattern: undefined };
}
