import type { Reporter, TestModule } from "vitest/node";

/** Vitest only counts the tests that it skipped. This names them. */
export default class SkippedTests implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    if (skipped.length === 0) return;
    console.log(
      "Skipped, for want of the public test data (BEATDEBATE_TEST_DATA), PostgreSQL (BEATDEBATE_TEST_POSTGRESQL) or another optional part:",
    );
    for (const test of skipped) console.log(`  ${test.module.relativeModuleId} > ${test.fullName}`);
  }
}
