import { defineConfig } from "prisma/config";

// Any existing file satisfies this, and stops Prisma from downloading a native engine that `generate` never runs.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({ schema: "../../prisma" });
