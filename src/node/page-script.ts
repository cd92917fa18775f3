import { readFileSync } from "node:fs";
import { noticesFor } from "./notices.ts";
import { IS_SOURCE, packagePath } from "./package-paths.ts";

export const PAGE_SCRIPT_FILE = "page.js";

/** Tests fill it in from their one build. */
export const page: { script?: Promise<string> | string } = {};

/** The dashboard's program. The built package holds it ready; from source it is bundled when first wanted. */
export async function pageScript(): Promise<string> {
  page.script ??= IS_SOURCE ? bundlePage() : readFileSync(packagePath(`dist/${PAGE_SCRIPT_FILE}`), "utf8");
  return page.script;
}

async function bundlePage(): Promise<string> {
  const { build } = await import("rolldown");
  const { output } = await build({
    input: packagePath("src/web/main.ts"),
    cwd: packagePath("."),
    platform: "browser",
    transform: { target: "es2022" },
    output: { format: "iife", minify: true, comments: false },
    logLevel: "silent",
    write: false,
  });
  const [{ code, moduleIds }] = output;
  const notices = noticesFor(moduleIds)
    .replaceAll("*/", "* /")
    .replace(/<(\/script|!--)/gi, "< $1");
  // Within a script tag, HTML changes these characters, or takes them for the tag's end or a comment's start.
  const safe = code.replace(
    /[\0\r]|<(?=!--|\/script)/gi,
    (mark) => `\\x${mark.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
  return `${safe}/*! The libraries in this page, and their licences.\n\n${notices}\n*/\n`;
}
