import { isDeepStrictEqual } from "node:util";
import { SiteError } from "@pats/core/site/error";
import { type Environment, readEnvironment, type Variables } from "./environment.ts";
import { createProviders } from "./providers/create-providers.ts";
import type { Provider } from "./providers/provider.ts";
import { saveVariables } from "./save-variables.ts";

const READ_AT_START = [
  "DATABASE_URL",
  "HOST",
  "PORT",
  "PATS_ADMIN_PASSWORD",
  "PATS_LOG_LEVEL",
  "PATS_PUBLIC_URL",
] as const;

/** The environment as it stands now: `.env` is read again while the server runs. */
export class LiveEnvironment {
  /** The last good one. */
  current: Environment;
  providers: readonly Provider[];
  /** Why the latest edit to `.env` has not taken effect. */
  problem: string | undefined;
  /** The process's own, which override `.env`. */
  readonly variables: Variables;

  readonly #siteDir: string;
  readonly #atStart: Environment;
  #seen: Environment;
  #queue: Promise<void> = Promise.resolve();

  constructor(siteDir: string, variables: Variables, env: Environment, providers: readonly Provider[]) {
    this.#siteDir = siteDir;
    this.variables = variables;
    this.#atStart = { ...env };
    this.#seen = { ...env };
    this.current = env;
    this.providers = providers;
  }

  refresh(): Promise<void> {
    return this.#inTurn(() => this.#reload());
  }

  /** Writes variables to `.env`. They are in use on return. Throws a SiteError if the file is broken or read-only. */
  save(values: Readonly<Record<string, string>>): Promise<void> {
    return this.#inTurn(async () => {
      await saveVariables(this.#siteDir, values);
      await this.#reload();
      await readEnvironment(this.#siteDir, this.variables);
    });
  }

  #inTurn(run: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(run, run);
    return this.#queue;
  }

  async #reload(): Promise<void> {
    try {
      const env = await readEnvironment(this.#siteDir, this.variables);
      const waiting = READ_AT_START.filter((name) => env[name] !== this.#atStart[name]);
      this.problem = waiting.length > 0 ? `Restart PATS to use the new ${waiting.join(" and ")} in .env.` : undefined;
      if (isDeepStrictEqual(env, this.#seen)) return;
      this.#seen = { ...env };
      this.current = env;
      this.providers = await createProviders(env);
    } catch (error) {
      if (!(error instanceof SiteError)) throw error;
      this.problem = error.message;
    }
  }
}
