import { Composer, CST, Lexer, type LineCounter, type Node, Parser, type YAMLError } from "yaml";
import { InputError } from "./input-error.ts";

export const DOCUMENT_LIMITS = { characters: 1_000_000, entries: 100_000, depth: 20 };

const UNITS = { characters: "characters", entries: "values", depth: "levels of nesting" };
/** Beside the open lists and mappings, the parser's stack holds the document and the value being read. */
const STACK_LIMIT = DOCUMENT_LIMITS.depth + 2;
const ONE_DOCUMENT = "a file holds one document; remove the ---";

export type Limits = typeof DOCUMENT_LIMITS;

export function pastLimit(limit: keyof Limits, file: string, line?: number, limits = DOCUMENT_LIMITS): InputError {
  const most = `${limits[limit]} ${UNITS[limit]}`;
  const counting = line ? ", counting what its aliases repeat" : "";
  return new InputError(`a file is limited to ${most}${counting}`, { file, line });
}

/** Text to the library's nodes. It runs the library's stages itself, so as to stop as soon as a limit is passed. */
export function composeYaml(source: string, file: string, lineCounter: LineCounter, limits: Limits): Node | null {
  if (source.length > limits.characters) throw pastLimit("characters", file, undefined, limits);
  const text = tidySpaces(source);
  const tokens = parse(lex(text, file, limits), file, lineCounter);
  const composer = new Composer({ uniqueKeys: false });
  const [document, second] = withoutStackTraces(() => [...composer.compose(tokens, true, text.length)]);
  const invalid = (offset: number, cause: (line: string) => string) => {
    const { line } = lineCounter.linePos(offset);
    return new InputError(`this is not valid YAML: ${cause(text.split("\n", line).at(-1)!)}`, { file, line });
  };
  const { errors, warnings, contents } = document!;
  if (second && errors.length === 0) throw invalid(second.range[0], () => ONE_DOCUMENT);
  const fault = errors[0] ?? warnings[0];
  if (fault?.code === "MISSING_CHAR" && /quote/.test(fault.message))
    throw invalid(unclosedQuoteIn(tokens) ?? fault.pos[0], () => "a quote that opens on this line is not closed");
  if (fault) throw invalid(fault.pos[0], (line) => causeOf(fault, line));
  return contents;
}

/** Lexing is many times faster than parsing, so the values are counted here, by marks that each stand for one. */
function lex(text: string, file: string, limits: Limits): string[] {
  const lexemes: string[] = [];
  const brackets: string[] = [];
  const line = () => lexemes.join("").split("\n").length;
  let values = 0;
  for (const lexeme of new Lexer().lex(text)) {
    const mark = lexemes.at(-1) === CST.SCALAR ? "" : lexeme;
    lexemes.push(lexeme);
    if (mark === "[" || mark === "{") brackets.push(mark);
    else if (mark === "]" || mark === "}") brackets.pop();
    else if (mark === "-" || mark === ":" || (mark === "," && brackets.at(-1) === "[")) values++;
    if (values > limits.entries) throw pastLimit("entries", file, line(), limits);
    if (brackets.length > STACK_LIMIT) throw pastLimit("depth", file, line());
  }
  return lexemes;
}

/** Stops where a fault is certain. Nesting is checked here, since the next stage would overflow the call stack. */
function parse(lexemes: string[], file: string, lineCounter: LineCounter): CST.Token[] {
  const parser = new Parser(lineCounter.addNewLine);
  lineCounter.addNewLine(0);
  const tokens: CST.Token[] = [];
  let documents = 0;
  for (const lexeme of lexemes) {
    for (const token of parser.next(lexeme)) {
      tokens.push(token);
      if (token.type === "document") documents++;
    }
    if (parser.stack.length > STACK_LIMIT) throw pastLimit("depth", file, lineCounter.lineStarts.length);
    if (documents > 1 || tokens.at(-1)?.type === "error") break;
  }
  return [...tokens, ...parser.end()];
}

/** The library tells of an unclosed quote where it gave up looking for the other, which may be the end of the file. */
function unclosedQuoteIn(tokens: CST.Token[]): number | undefined {
  const offsets: number[] = [];
  for (const document of tokens.filter((token) => token.type === "document"))
    CST.visit(document, ({ key, value }) => {
      for (const token of [key, value]) {
        const isQuoted = token?.type === "double-quoted-scalar" || token?.type === "single-quoted-scalar";
        if (isQuoted && !/^(["']).*\1$/s.test(token.source)) offsets.push(token.offset);
      }
    });
  return offsets[0];
}

/** The library makes an Error for every fault. In a large file that is not YAML, their traces would take seconds. */
function withoutStackTraces<T>(work: () => T): T {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The parser's words for the commonest slips name its own trouble, and not the cause. */
function causeOf({ code, message }: YAMLError, line: string): string {
  if (/^\s*```/.test(line)) return "remove the ``` lines around it";
  if (/^\s*\/[/*]/.test(line)) return "a comment starts with #";
  if (code === "BLOCK_AS_IMPLICIT_KEY" && /: .*: /.test(line)) return 'put quotes around text that has ": " in it';
  if (code === "TAG_RESOLVE_FAILED" && /(^|[\s[{,])![\w(]/.test(line))
    return 'put quotes around a formula that starts with "!", or write "not"';
  if (/\d*d[\d%f][^\s:]*(\}\w|\}[<>]|\[)|\[\[\d*d\d/i.test(line)) return "put quotes around dice that have { } or [ ]";
  return message;
}

/** Text pasted from a web page brings no-break spaces, which YAML would take for letters. */
function tidySpaces(source: string): string {
  return source
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00A0\u202F]/g, " ");
}
