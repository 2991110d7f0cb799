import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    // `npm run db:dump` needs the test shop, which runs only under Vitest.
    include: mode === "dump" ? ["lib/testing/dumps/make.ts"] : ["{lib,components,app}/**/*.test.ts"],
    globalSetup: ["lib/testing/global-setup.ts"],
    // Each test has its own database and app, so files can share loaded modules and the encoder.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 90_000,
    hookTimeout: 180_000,
  },
}));
