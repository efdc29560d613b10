import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

/** The built `pats` command. */
export const PATS = join(import.meta.dirname, "../dist/cli.mjs");

/** Runs a Node program until it prints a loopback address. It inherits nothing from the environment. */
export async function listening(args: string[], env: Record<string, string | undefined> = {}) {
  const child = spawn(process.execPath, args, { env: { PORT: "0", ...env }, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  let printed = "";
  const url = await new Promise<string>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      printed += chunk;
      const [address] = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(printed) ?? [];
      if (!address) return;
      child.stdout.off("data", read).resume();
      resolve(address);
    };
    child.stdout.on("data", read);
    exited.then(() => reject(new Error(`The server ended before it listened: ${printed}`)));
  });
  return {
    url,
    child,
    printed,
    exited,
    async stop() {
      child.kill();
      await exited;
    },
  };
}

export function servePats(siteDir: string, env?: Record<string, string | undefined>, bin = PATS) {
  return listening([bin, "serve", "--site", siteDir], env);
}
