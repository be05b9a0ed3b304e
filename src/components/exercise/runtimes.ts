import type { BuiltinRuntime, Runtime } from '../../runtimes/index.ts';
import { pageRuntimes } from '../../runtimes/page.ts';
import type { RuntimeName } from '../../trace/index.ts';

export const RUNTIME_NAMES: Record<RuntimeName, string> = {
  builtin: 'the built-in runtime',
  webcontainer: 'WebContainer',
  node: 'Node',
};

/** Starts the sandbox and WebContainer's boot. Nothing waits for either. */
export function wake(): void {
  const { builtin, webcontainer } = pageRuntimes();
  builtin.warm();
  webcontainer.start();
}

/** What can run a program at this moment. */
export function runtimes(): { builtin: BuiltinRuntime; live?: Runtime } {
  const { builtin, webcontainer } = pageRuntimes();
  return webcontainer.status.state === 'ready' ? { builtin, live: webcontainer } : { builtin };
}
