// How to start each browser on an address, with every other host sent to a proxy that refuses it.
import { globSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { aptInstall, findChromium, installChromium, onPath } from '../../scripts/browser.mjs';

export interface Launch {
  url: string;
  /** An empty folder. */
  profile: string;
  proxyPort: number;
}

function installed(find: () => string | undefined, ...packages: string[]): string {
  const path = find() ?? (aptInstall(...packages) ? find() : undefined);
  if (path) return path;
  throw new Error(`Install Debian's ${packages.join(', ')}, and run this again.`);
}

export const BROWSERS: Record<string, (launch: Launch) => Promise<string[]>> = {
  async chromium({ url, profile, proxyPort }) {
    installChromium();
    const { chromium } = await import('@playwright/test');
    return [
      findChromium() ?? chromium.executablePath(),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '--headless',
      '--remote-debugging-port=0',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      `--proxy-server=127.0.0.1:${proxyPort}`,
      `--user-data-dir=${profile}`,
      url,
    ];
  },

  async firefox({ url, profile, proxyPort }) {
    const preferences = {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': proxyPort,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': proxyPort,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.forceResolve': '127.0.0.1',
      'network.dns.native_https_query': false,
      'network.trr.mode': 5,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'browser.aboutwelcome.enabled': false,
    };
    const lines = Object.entries(preferences).map(
      (pair) => `user_pref(${pair.map((part) => JSON.stringify(part)).join(', ')});\n`,
    );
    writeFileSync(join(profile, 'user.js'), lines.join(''));
    const firefox = installed(() => onPath('firefox-esr', 'firefox'), 'firefox-esr');
    return [firefox, '--headless', '--no-remote', '--profile', profile, url];
  },

  async webkit({ url, proxyPort }) {
    const miniBrowser = () => globSync('/usr/lib/*/webkit2gtk-*/MiniBrowser')[0];
    return [
      installed(() => onPath('xvfb-run'), 'xvfb', 'xauth'),
      '--auto-servernum',
      installed(miniBrowser, 'webkit2gtk-driver'),
      `--proxy=http://127.0.0.1:${proxyPort}`,
      '--ignore-host=127.0.0.1',
      url,
    ];
  },
};
