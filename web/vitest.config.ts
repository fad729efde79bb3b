import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: "../node_modules/.vite",
  test: { environment: "jsdom", globalSetup: "testing/python.ts", setupFiles: "testing/setup.ts", testTimeout: 60_000 },
});
