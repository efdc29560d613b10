import type { Command } from "commander";
import { setUpLinks } from "../set-up-link.ts";
import { type SiteOptions, siteOption } from "../site-option.ts";

async function password({ site }: SiteOptions): Promise<void> {
  const { withDatabase } = await import("@pats/api/platform/storage/with-database");
  const { LINK_HOURS } = await import("@pats/api/features/auth/credentials");
  const { resetPassword } = await import("@pats/api/features/auth/reset-password");
  const { readEnvironment } = await import("@pats/api/platform/environment");
  const { readState } = await import("@pats/api/platform/site/edits");

  const { PORT, PATS_ADMIN_PASSWORD, PATS_PUBLIC_URL } = await readEnvironment(site);
  const { path, config } = await withDatabase(site, async (db) => ({
    config: (await readState(db, site)).site.config,
    path: await resetPassword(db, new Date(), PATS_ADMIN_PASSWORD),
  }));
  console.log("Every session has ended.");
  if (!path) return console.log("The password is PATS_ADMIN_PASSWORD. To change it, edit that variable and restart.");
  console.log(
    `The old password no longer works. Choose a new one within ${LINK_HOURS} hours, with the server running:`,
  );
  console.log(
    `\n  ${setUpLinks(path, `http://localhost:${PORT}`, config.publicUrl ?? PATS_PUBLIC_URL).join("\n  ")}\n`,
  );
  console.log(`If the server was started on another port, put that in place of ${PORT}.`);
}

export function registerPassword(program: Command): void {
  program
    .command("password")
    .description("end the console's sessions, and print a link for choosing a new password")
    .addOption(siteOption())
    .action(password);
}
