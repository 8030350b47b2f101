import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{app,bench,cli,components,lib,scripts}/**/*.test.{ts,tsx}"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    coverage: {
      include: ["lib/**/*.ts"],
      exclude: ["lib/store/generated/**"],
      reporter: ["text-summary", "html"],
      thresholds: { lines: 90, statements: 90, functions: 90 },
    },
  },
});
