import type { Description, Shape } from "../../document/description.ts";
import { fieldSchema } from "./field.ts";
import { type JsonSchema, mapping, names, oneOrList, type Properties, TEXT } from "./parts.ts";

/** `fromGame` has, by key, what only the game can say. */
export function describedKeys(description: Description, fromGame: Properties = {}): Properties {
  const schemaOf = (key: Description[string]): JsonSchema => {
    if (typeof key === "string") return { description: key };
    return "shapes" in key ? { description: key.meaning, ...anyOf(key.shapes) } : fieldSchema(key, false);
  };
  return Object.fromEntries(
    Object.entries(description).map(([name, key]) => [name, { ...schemaOf(key), ...fromGame[name] }]),
  );
}

/** A key with nothing after its colon is left to the program. */
function anyOf(shapes: readonly Shape[]): JsonSchema {
  return { anyOf: [...shapes.map(shapeSchema), { type: "null" }] };
}

function shapeSchema(shape: Shape): JsonSchema {
  if (shape === "text") return TEXT;
  if (shape === "mapping") return mapping({});
  if ("keys" in shape) return mapping(describedKeys(shape.keys), false);
  if ("byName" in shape) return mapping({}, anyOf(shape.byName));
  return "words" in shape ? names(Object.entries(shape.words)) : oneOrList(anyOf(shape.oneOrMore));
}
