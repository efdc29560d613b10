export { SiteError } from "../notes/site-error.ts";
export { answerToMarkdown, CONSOLE_FILE } from "./answer-to-markdown.ts";
export { assembleSite, salvageSite } from "./assemble-site.ts";
export { type ModelConfig, type SiteConfig, siteConfigSchema, webUrl } from "./config.ts";
export { firstName, type Owner } from "./owner.ts";
export { CONFIG_FILE, configJsonSchema, parseConfig, readConfigJson } from "./parse-config.ts";
export type * from "./types.ts";
