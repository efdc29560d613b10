import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/{src,test}/**/*.test.{ts,tsx}", "{test,eval}/**/*.test.ts"],
    // The default leaves a core idle, and these tests spend much of their time waiting.
    maxWorkers: "100%",
    // Generous, because many tests start a real database and a real server.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
