import type { LaunchOptions } from '@playwright/test';
import { findChromium } from '../../scripts/browser.mjs';

/** Only loopback resolves, so that no test can reach an outside host. */
export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      '--disable-quic',
    ],
  };
}
