import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './tests/support/browser.ts';

export default defineConfig({
  testDir: 'tests/browser',
  // Builds the site, unless TICKWISE_SITE names a folder that is already built.
  globalSetup: './tests/support/build-site.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: chromiumOptions(),
    // Without it, a step that can never happen waits out its whole test.
    actionTimeout: 30_000,
    // Each test would otherwise download the whole course for use offline.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  },
});
