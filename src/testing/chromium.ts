import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser } from "playwright-core";

const onThePath = (...names: string[]) =>
  names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));

export const FIREFOX = onThePath("firefox-esr").find(existsSync);
export const NO_FIREFOX = "there is no firefox-esr on the path";

const USUAL_PLACES = [
  // The shell opens a page with half the work.
  ...onThePath("chromium-headless-shell", "chromium", "google-chrome"),
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

const given = process.env.QUINTAIN_BROWSER;

export const CHROMIUM = (given ? [given] : USUAL_PLACES).find(existsSync);

export const NO_CHROMIUM = "there is no Chromium here. Install it, or give its path in QUINTAIN_BROWSER";

export async function launchChromium(): Promise<Browser> {
  return (await import("playwright-core")).chromium.launch({ executablePath: CHROMIUM });
}
