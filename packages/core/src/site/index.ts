export { SiteError } from "../notes/site-error.ts";
export { answerToMarkdown, CONSOLE_FILE } from "./answer-to-markdown.ts";
export { assembleSite, salvageSite } from "./assemble-site.ts";
export { promptFaults } from "./check-site.ts";
export { type ModelConfig, originSchema, type SiteConfig, siteConfigSchema, webUrl, wildcardFault } from "./config.ts";
export { firstName, type Owner } from "./owner.ts";
export { CONFIG_FILE, configJsonSchema, parseConfig, readConfigJson } from "./parse-config.ts";
export type * from "./types.ts";
