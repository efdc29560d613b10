import { brotliCompressSync, gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin, type UserConfig } from "vite";

/** The best compression is too slow to leave to the server's first request. */
const precompress: Plugin = {
  name: "precompress",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "chunk") continue;
        this.emitFile({ type: "asset", fileName: `${file.fileName}.gz`, source: gzipSync(file.code, { level: 9 }) });
        this.emitFile({ type: "asset", fileName: `${file.fileName}.br`, source: brotliCompressSync(file.code) });
      }
    },
  },
};

/** One module with its styles inside, so that opening the chat costs one round trip. */
const chat: UserConfig = {
  plugins: [react(), precompress],
  build: {
    modulePreload: false,
    rolldownOptions: {
      input: "src/mount.tsx",
      preserveEntrySignatures: "strict",
      output: { entryFileNames: "chat.js" },
    },
  },
};

const loader: UserConfig = {
  publicDir: false,
  build: {
    emptyOutDir: false,
    lib: { entry: "src/loader/loader.ts", formats: ["iife"], name: "pats", fileName: () => "loader.js" },
  },
};

export default defineConfig(({ mode }) => (mode === "loader" ? loader : chat));
