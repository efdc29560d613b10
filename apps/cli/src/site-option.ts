import { resolve } from "node:path";
import { siteIn } from "@pats/api/platform/site/successor";
import { Option } from "commander";

export interface SiteOptions {
  /** An absolute path. */
  readonly site: string;
}

export function siteOption(): Option {
  return new Option("--site <dir>", "the folder with pats.config.json and knowledge/")
    .default(siteIn(process.cwd()), "the current folder")
    .argParser((dir) => resolve(dir));
}
