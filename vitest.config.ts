import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const hasPostgresql = Boolean(process.env.BEATDEBATE_TEST_POSTGRESQL);

const onSqlite = {
  name: "sqlite",
  include: ["{app,bench,cli,components,lib,scripts,training}/**/*.test.{ts,tsx}"],
  // Without PostgreSQL it stays, to be listed as skipped.
  exclude: hasPostgresql ? ["app/api/instances.test.ts"] : [],
  provide: { provider: "sqlite" as const },
};

/** All that touches the store runs a second time. */
const onPostgresql = {
  name: "postgresql",
  include: ["{app/api,lib/store}/**/*.test.ts"],
  provide: { provider: "postgresql" as const },
};

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    projects: [onSqlite, ...(hasPostgresql ? [onPostgresql] : [])].map((test) => ({
      extends: true,
      test,
    })),
    globalSetup: "testing/build-worker.ts",
    // Files share their modules, and so one built catalogue. A test must leave nothing global changed.
    isolate: false,
    // One more than there are cores, since some tests wait out a service's rate limit.
    maxWorkers: availableParallelism() + 1,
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
