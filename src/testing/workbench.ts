import { readFileSync } from "node:fs";
import { join } from "node:path";
import { downloaded } from "./browser.ts";
import { rowsIn } from "./csv.ts";

export const control = (page, key) => page.locator(`[id="${key}"]`);
export const commandOn = (page) => page.locator("pre").last();
export const rowsOn = async (page) => rowsIn((await downloaded(page, "CSV")).replace(/^\uFEFF/, ""));

/** Waits until the numbers are final for a sim whose command or house rule has `text` in it. */
export async function settled(page, text) {
  await page.locator("pre", { hasText: text }).first().waitFor();
  await page.getByText("Final numbers.").waitFor();
}

/** Playwright's `fill` selects in the DOM, where a redraw of the editor can undo it. A key press selects in the editor's own state. */
export async function retype(editor, text) {
  await editor.press("ControlOrMeta+A");
  await editor.page().keyboard.insertText(text);
}

export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(all)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export function benchesOf(report, open) {
  return {
    async benchOf(study) {
      const page = await open(`${report.url}#/study/${study}`);
      await page.getByText("in the workbench").click();
      await page.getByText("Final numbers.").waitFor();
      return page;
    },
    async rowsFrom(command, study) {
      await report.shell(`${command} --out again --format csv --quiet`);
      return rowsIn(readFileSync(join(report.folder, "again", study, "results.csv")));
    },
  };
}
