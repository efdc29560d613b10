import { setFlagsFromString } from "node:v8";
import type { RunningServer } from "@pats/api/server/start-server";
import type { Command } from "commander";
import { portOption } from "../port-option.ts";
import { setUpLinks } from "../set-up-link.ts";
import { type SiteOptions, siteOption } from "../site-option.ts";

function consoleLines({ url, app, setUpPath }: RunningServer): string[] {
  const [link, ...others] = setUpLinks(setUpPath ?? "/admin", url, app.site.current.config.publicUrl);
  const use = setUpPath ? "  (a one-time link: open it to choose a password)" : "";
  return [`  Console  ${link}${use}`, ...others.map((other) => `           ${other}`)];
}

function welcome(server: RunningServer): string[] {
  const { url, app } = server;
  if (!app.site.state.ready) {
    return [`The site in ${app.siteDir} is not set up yet. Open the console to do that.`, "", ...consoleLines(server)];
  }
  const { config, manifest, withheld } = app.site.current;
  const models = app.providers.map((provider) => provider.model(config)).join(" and ");
  return [
    `PATS is answering for ${config.owner.name} from ${manifest.passages.length} passages.`,
    ...(withheld.length > 0 ? [`Withheld from visitors: ${withheld.length}. The console says why, under Notes.`] : []),
    ...(app.site.problem ? [app.site.problem] : []),
    "",
    `  Chat     ${url}/`,
    ...consoleLines(server),
    `  Answers  ${models || "quoted from the notes, because no model key is set"}`,
    `  Data     ${app.db.kind === "embedded" ? "embedded, in .pats/" : "PostgreSQL"}`,
  ];
}

async function serve({ site, port }: SiteOptions & { readonly port?: string }): Promise<void> {
  // On a large machine V8 lets garbage grow to four times the live heap before it collects.
  setFlagsFromString("--heap-growing-percent=70");
  const { startServer } = await import("@pats/api/server/start-server");
  let next: { siteDir: string; port?: string | undefined } | undefined = { siteDir: site, port };
  while (next) {
    let end: (movedTo?: string) => void = () => {};
    const ended = new Promise<string | undefined>((resolve) => {
      end = resolve;
    });
    const variables = { ...process.env, ...(next.port && { PORT: next.port }) };
    const server: RunningServer = await startServer({ siteDir: next.siteDir, variables, moveTo: end });
    const stop = (): void => end();
    process.once("SIGTERM", stop).once("SIGINT", stop);
    console.log(`${welcome(server).join("\n")}\n`);
    const { warmUp } = await import("@pats/api/features/turn/warm-up");
    await warmUp(server.app);

    const siteDir = await ended;
    await server.close();
    process.off("SIGTERM", stop).off("SIGINT", stop);
    next = siteDir ? { siteDir, port: new URL(server.url).port } : undefined;
  }
  process.exit();
}

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("serve the chat, the widget and the console; a folder with no site is set up in the browser")
    .addOption(portOption("the port to listen on"))
    .addOption(siteOption())
    .action(serve);
}
