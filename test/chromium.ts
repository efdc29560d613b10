import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The first of these programs on PATH, if there is one. */
export const findProgram = (...names: string[]) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((file) => existsSync(file));

export const executablePath = findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

export const launchChromium = () => chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
