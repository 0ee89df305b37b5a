import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [
      'src/**/*.test.{ts,tsx}',
      'tools/**/*.test.ts',
      'test/*.test.ts',
      'test/cli/*.test.ts',
    ],
    setupFiles: ['test/support/setup.ts'],
    // A guard against hangs on a slow machine. Speed is the benchmark's job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
