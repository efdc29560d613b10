// Runs turbo tasks on a machine that has only Node and npm: fetches the pinned pnpm, installs, then runs them.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const [first, ...rest] = process.argv.slice(2);
const preparing = first === "--prepare";
// `prepare` is for installs from a git URL. pnpm fires it too, from the install below.
if (preparing && process.env.npm_config_user_agent?.startsWith("pnpm")) process.exit(0);

const tasks = preparing ? rest : [first, ...rest];
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
// A global install would otherwise send the nested one to the global prefix.
const { npm_config_global, npm_config_prefix, npm_config_location, ...inherited } = process.env;
const script = [
  "pnpm install --frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false",
  `pnpm exec turbo run ${tasks.join(" ")} --ui=stream --log-prefix=none --no-update-notifier`,
].join(" && ");

const { status } = spawnSync("npm", ["exec", "--yes", "--prefer-offline", `--package=${packageManager}`], {
  env: { ...inherited, npm_config_call: script, TURBO_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" },
  shell: process.platform === "win32",
  // `npm pack` prints the tarball's name on standard output, so a build there writes to standard error.
  stdio: ["ignore", preparing ? 2 : 1, 2],
});
process.exit(status ?? 1);
