import { defineConfig } from "vitest/config";

// Apart from `npm test`, because it installs from the registry and rebuilds the checkout.
export default defineConfig({ test: { include: ["test/package/*.check.ts"] } });
