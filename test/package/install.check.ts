import { execFile } from "node:child_process";
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { devDependencies } from "../../package.json";
import { servePats } from "../serve-pats.ts";

const ROOT = join(import.meta.dirname, "../..");
const PASSWORD = "a long enough password";
const work = await mkdtemp(join(tmpdir(), "pats-package-"));
afterAll(() => rm(work, { recursive: true, force: true }));

async function run(cwd: string, command: string, args: string[], env = {}) {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1 << 26 };
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

const SOURCES = {
  async tarball() {
    const printed = await run(ROOT, "npm", ["pack", "--silent", "--pack-destination", work]);
    return ["--ignore-scripts", join(work, printed.trim().split("\n").at(-1) ?? "")];
  },
  // A git install is built by the package's own `prepare` script. No dependency has a script of its own.
  "git URL": async () => [`git+file://${ROOT}`],
};

describe.for(Object.keys(SOURCES))("installed from a %s", (source) => {
  test("it runs the whole product, and the examples compile and run", async () => {
    const project = await mkdtemp(join(work, "project-"));
    await writeFile(join(project, "package.json"), '{"type": "module"}');
    const tools = ["typescript", "@types/node"].map((name) => `${name}@${devDependencies[name]}`);
    await run(project, "npm", ["install", "--no-audit", "--no-fund", ...(await SOURCES[source]()), ...tools]);
    const { packages } = JSON.parse(await readFile(join(project, "package-lock.json"), "utf8"));
    expect(Object.keys(packages).filter((name) => packages[name].hasInstallScript)).toEqual([]);
    const bin = join(project, "node_modules/.bin/pats");

    await run(project, bin, ["init", "site"]);
    const server = await servePats(join(project, "site"), { PATS_ADMIN_PASSWORD: PASSWORD }, bin);
    onTestFinished(server.stop);
    for (const path of ["/", "/chat", "/widget.js", "/admin", "/evidence", "/healthz"]) {
      expect((await fetch(server.url + path)).status, path).toBe(200);
    }

    await cp(join(ROOT, "examples"), project, { recursive: true });
    await cp(join(import.meta.dirname, "wrong-arguments.ts"), join(project, "wrong-arguments.ts"));
    const flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2023", "--types", "node"];
    await run(project, "npx", ["tsc", ...flags, "client.ts", "core.ts", "wrong-arguments.ts"]);

    const client = await run(project, "node", ["client.js"], { PATS_URL: server.url, PATS_ADMIN_PASSWORD: PASSWORD });
    expect(client).toMatch(/^full: .*\nsign-in-required\nopen gaps: \d+\n$/s);
    expect((await run(project, "node", ["core.js"])).split("\n")).toEqual([
      "reviewed: She checked the billing migration.",
      "quoted: I validated the billing migration.",
      expect.stringMatching(/^rejected by claim-boundary: .*owned/),
      "",
    ]);

    const dist = join(project, "node_modules/pats/dist");
    for (const file of (await readdir(dist)).filter((name) => name.startsWith("client."))) {
      expect(await readFile(join(dist, file), "utf8"), file).not.toMatch(/prisma|fastify|"node:/i);
    }
  }, 900_000);
});
