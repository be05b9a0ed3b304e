import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,graders,tests}/**/*.test.{ts,tsx}'],
    globalSetup: 'tests/support/build-libraries.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
