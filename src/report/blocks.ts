import { count } from "../formula/counts.ts";

/** A piece of a document that is written once, and set for a terminal, as Markdown or as HTML. */
export type Block =
  | { heading: string; level: number }
  | { text: string }
  | { list: string[] }
  | { code: string }
  /** The first line is the header. Columns from `firstFigure` on hold numbers. */
  | { table: string[][]; firstFigure?: number };

/** Blocks in order, less those that a condition has left out. */
export function blocksOf(...parts: (Block | Block[] | false | "" | undefined)[]): Block[] {
  return parts.flatMap((part) => part || []);
}

/** A list under its heading, or nothing where it is empty. */
export function section(heading: string, list: string[]): Block[] {
  return list.length > 0 ? [{ heading, level: 2 }, { list }] : [];
}

/** Marks a key or a name within a block's text. */
export function code(text: string): string {
  return `\`${text}\``;
}

/** A designer's names stay text: none becomes a link, an image, a tag or a mention. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*[\]<>|~&$]|(?<![\p{L}\d])_|_(?![\p{L}\d])|^[#+=-]/gu, "\\$&")
    .replace(/^(\d+)([.)] )/, "$1\\$2")
    .replace(/@|:(?=\/\/)|(?<=www)\./g, "$&\u2060")
    .replace(/\s*[\r\n]\s*/g, " ");
}

export function toMarkdown(blocks: readonly Block[], escaped = escapeMarkdown): string {
  const row = (cells: string[]) => `| ${cells.join(" | ")} |`;
  const set = (block: Block) => {
    if ("heading" in block) return `${"#".repeat(block.level)} ${escaped(block.heading)}`;
    if ("text" in block) return escaped(block.text);
    if ("list" in block) return block.list.map((item) => `- ${escaped(item)}`).join("\n");
    if ("code" in block) return block.code.replace(/^/gm, "    ");
    const [header = [], ...lines] = block.table.map((line) => line.map((cell) => escaped(cell)));
    const rule = header.map((_, column) => (column >= (block.firstFigure ?? header.length) ? "--:" : "---"));
    return [header, rule, ...lines].map(row).join("\n");
  };
  return blocks.map(set).join("\n\n");
}

/** So many, and then how many more there are. */
export function firstFew(items: readonly string[], most: number, where: string): string[] {
  return items.length > most + 1
    ? [...items.slice(0, most), `… and ${count(items.length - most)} more, in ${where}`]
    : [...items];
}
