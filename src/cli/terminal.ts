import Table from "cli-table3";
import { isBadInput } from "../document/input-error.ts";
import { link, write } from "../node/main-thread.ts";
import type { Block } from "../report/blocks.ts";
import { wrap } from "../report/wrap.ts";
import { BAD_INPUT } from "./exit-status.ts";

const BORDERS = [
  "top",
  "top-mid",
  "top-left",
  "top-right",
  "bottom",
  "bottom-mid",
  "bottom-left",
  "bottom-right",
  "left",
  "left-mid",
  "mid",
  "mid-mid",
  "right",
  "right-mid",
];

export const TERMINAL_WIDTH = Math.max(60, (link ?? process.stdout).columns || 120);

export function print(text = ""): void {
  write("stdout", `${text}\n`);
}

/** For what is no result, such as where the results went. */
export function remark(text: string): void {
  write("stderr", `${text}\n`);
}

export function warn(warning: string): void {
  remark(`warning: ${warning}`);
}

/** Columns from `firstFigure` on are aligned right. */
export function textTable(rows: string[][], firstFigure = Number.POSITIVE_INFINITY, indent = "  "): string {
  const table = new Table({
    chars: { ...Object.fromEntries(BORDERS.map((border) => [border, ""])), middle: "  " },
    style: { "padding-left": 0, "padding-right": 0, head: [], border: [], compact: true },
    colAligns: rows[0]?.map((_, column) => (column >= firstFigure ? "right" : "left")),
  });
  table.push(...rows);
  return table.toString().replace(/ +$/gm, "").replace(/^/gm, indent);
}

export function wrapped(text: string, indent = "", width = TERMINAL_WIDTH): string {
  return wrap(text, width - indent.length)
    .map((line) => indent + line)
    .join("\n");
}

export function complain(problem: string): void {
  remark(problem.replace(/^/gm, "error: "));
}

/** Any other error is a fault of ours, and is thrown on. */
export function complainOfInput(error: unknown): void {
  if (!isBadInput(error)) throw error;
  complain(error.message);
  process.exitCode = BAD_INPUT;
}

export function blocksText(blocks: readonly Block[], plain = (text: string) => text): string {
  const set = (block: Block) => {
    if ("text" in block) return wrapped(plain(block.text), "  ");
    if ("list" in block) return block.list.map((item) => wrapped(item, "    ").replace("    ", "  - ")).join("\n");
    if ("code" in block) return block.code.replace(/^/gm, "    ");
    if ("table" in block)
      return textTable(
        block.table.map((line) => line.map((cell) => wrapped(plain(cell), "", 56))),
        block.firstFigure,
        "    ",
      );
    const [heading, level] = [plain(block.heading), block.level];
    return level === 3
      ? heading
      : `${heading}\n${(level === 1 ? "═" : "─").repeat(Math.min(TERMINAL_WIDTH, heading.length))}`;
  };
  return blocks.map(set).filter(Boolean).join("\n\n");
}
