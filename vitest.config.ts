import { configDefaults, defineConfig } from "vitest/config";

const TESTS = ["{apps,packages}/*/{src,test}/**", "{test,eval}/**"];

export default defineConfig({
  test: {
    // `npm test` runs the quick project, and .ci/run both. A file joins the slow one by its name.
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: TESTS.map((folder) => `${folder}/*.test.{ts,tsx}`),
          exclude: [...configDefaults.exclude, "**/*.slow.test.ts"],
        },
      },
      { extends: true, test: { name: "slow", include: TESTS.map((folder) => `${folder}/*.slow.test.ts`) } },
    ],
    // Importing the server takes far longer than most files' tests, so a worker keeps its modules from file to file.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    experimental: { fsModuleCache: true },
    // The default leaves a core idle, and these tests spend much of their time waiting.
    maxWorkers: "100%",
    // Generous, because many tests start a real database and a real server.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
