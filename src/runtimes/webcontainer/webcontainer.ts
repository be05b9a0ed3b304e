import type { WebContainerRuntime, WebContainerStatus } from '../runtime.ts';
import type { Container } from './container.ts';
import { readPreference, watchPreference, writePreference } from './preference.ts';

const BOOT_TIMEOUT_MS = 15_000;

export interface WebContainerSettings {
  /** Empty when the site has none. */
  apiKey: string;
  loadProbe: () => Promise<string>;
}

const OFF: WebContainerStatus = { state: 'off', message: 'This site does not use WebContainer.' };
const DECLINED: WebContainerStatus = { state: 'declined', message: 'WebContainer is turned off.' };

/** @param settings absent when the site was built with WebContainer off */
export function createWebContainer(settings?: WebContainerSettings): WebContainerRuntime {
  const listeners = new Set<(status: WebContainerStatus) => void>();
  let enabled = readPreference();
  let progress: WebContainerStatus = { state: 'idle', message: 'WebContainer has not started.' };
  let container: Container | undefined;

  const status = () => (!settings ? OFF : enabled ? progress : DECLINED);

  function notify(): void {
    for (const listener of listeners) listener(status());
  }

  function become(state: WebContainerStatus['state'], message: string): void {
    progress = { state, message, nodeVersion: container?.nodeVersion };
    notify();
  }

  async function boot({ apiKey, loadProbe }: WebContainerSettings): Promise<void> {
    become('booting', 'WebContainer is starting.');
    // The boot is left running, since a late answer still gives a working container.
    const deadline = setTimeout(() => {
      become('unavailable', 'WebContainer has not answered. StackBlitz may be out of reach.');
    }, BOOT_TIMEOUT_MS);
    try {
      const [{ Container }, probe] = await Promise.all([import('./container.ts'), loadProbe()]);
      container = await Container.boot(apiKey, probe, () => {
        become('unavailable', 'WebContainer stopped answering. Reload the page to restart it.');
      });
      become('ready', `WebContainer is running Node ${container.nodeVersion}.`);
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      become('unavailable', `WebContainer could not start. ${cause}`);
    } finally {
      clearTimeout(deadline);
    }
  }

  function start(): void {
    if (!settings || status().state !== 'idle') return;
    // The client does not check this, and would wait for ever.
    if (crossOriginIsolated) void boot(settings);
    else
      become('unavailable', 'WebContainer needs an isolated page on HTTPS, and this is not one.');
  }

  watchPreference(() => {
    enabled = readPreference();
    notify();
  });

  return {
    name: 'webcontainer',
    get status() {
      return status();
    },
    start,
    setEnabled(value) {
      enabled = value;
      writePreference(value);
      notify();
      start();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    async run(program, limits) {
      if (!container || status().state !== 'ready') throw new Error(status().message);
      return container.run(program, limits);
    },
  };
}
