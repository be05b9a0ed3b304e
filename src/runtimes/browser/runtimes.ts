import { createBuiltin } from '../builtin.ts';
import type { PageRuntimes } from '../runtime.ts';
import { createWebContainer } from '../webcontainer/webcontainer.ts';
import { openFrame } from './frame.ts';
import { likelyLibraries } from './likely-libraries.ts';

/** Large, and needed by few programs. */
const NEVER_PREFETCHED = /^libraries\/(fetch|typescript)-/;

/** @param urls the address of each prebuilt script, by its name */
export function createPageRuntimes(urls: Map<string, string>): PageRuntimes {
  async function loadScript(name: string): Promise<string> {
    const url = urls.get(name);
    if (!url) throw new Error(`This site was built without ${name}.`);
    const response = await fetch(url).catch(() => undefined);
    if (response?.ok) return response.text();
    throw new Error(
      'Part of the runtime could not be downloaded. Check the connection, or reload.',
    );
  }

  // Kept, so that a replacement worker needs no network.
  let worker: string | undefined;
  const loadWorker = async () => (worker ??= await loadScript('worker'));
  const setting = document.querySelector<HTMLMetaElement>('meta[name="tickwise-webcontainer"]');

  return {
    builtin: createBuiltin({
      open: (listener) => openFrame(loadWorker(), listener),
      loadScript,
      likelyScripts: likelyLibraries,
      relatedScripts(name) {
        const major = name.slice(name.lastIndexOf('-'));
        return [...urls.keys()].filter((it) => it.endsWith(major) && !NEVER_PREFETCHED.test(it));
      },
      keepWarm: true,
    }),
    webcontainer: createWebContainer(
      setting ? { apiKey: setting.content, loadProbe: () => loadScript('probe') } : undefined,
    ),
  };
}
