import { setFlagsFromString } from "node:v8";
import type { RunningServer } from "@pats/api/server/start-server";
import type { Command } from "commander";
import { setUpLinks } from "../set-up-link.ts";
import { type SiteOptions, siteOption } from "../site-option.ts";

function welcome({ url, app, setUpPath }: RunningServer): string {
  const { config, manifest, withheld } = app.site.current;
  const models = app.providers.map((provider) => provider.model(config)).join(" and ");
  const [link, ...others] = setUpPath ? setUpLinks(setUpPath, url, config.publicUrl) : [];
  return [
    `PATS is answering for ${config.owner.name} from ${manifest.passages.length} passages.`,
    ...(withheld.length > 0 ? [`Withheld from visitors: ${withheld.length}. pats build says why.`] : []),
    "",
    `  Chat     ${url}/`,
    `  Console  ${link ? `${link}  (a one-time link: open it to choose a password)` : `${url}/admin`}`,
    ...others.map((other) => `           ${other}`),
    `  Answers  ${models || "quoted from the notes, because no model key is set"}`,
    `  Data     ${app.db.kind === "embedded" ? "embedded, in .pats/" : "PostgreSQL"}`,
    "",
  ].join("\n");
}

async function serve({ site }: SiteOptions): Promise<void> {
  // On a large machine V8 lets garbage grow to four times the live heap before it collects.
  setFlagsFromString("--heap-growing-percent=70");
  const { startServer } = await import("@pats/api/server/start-server");
  const server = await startServer({ siteDir: site });
  const stop = (): void => void server.close().then(() => process.exit());
  process.once("SIGTERM", stop).once("SIGINT", stop);
  console.log(welcome(server));
  const { warmUp } = await import("@pats/api/features/turn/warm-up");
  await warmUp(server.app);
}

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("serve the chat, the widget and the console")
    .addOption(siteOption())
    .action(serve);
}
