import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

export default defineConfig({
  base: "/admin/",
  plugins: [react(), compression({ algorithms: ["gzip"], threshold: 2048 })],
  // The server's Content-Security-Policy allows no data: URLs.
  build: { assetsInlineLimit: 0 },
});
