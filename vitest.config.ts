import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{lib,components,app}/**/*.test.ts"],
    globalSetup: ["lib/testing/global-setup.ts"],
    // Each test has its own database and app, so files can share loaded modules and the encoder.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 90_000,
    hookTimeout: 180_000,
  },
});
