// The service worker's copies of the site: one cache for each release.
import pLimit from 'p-limit';
import type { Release } from './release.ts';

declare const self: { registration: { scope: string } };
declare const RELEASE: Release;

/** Few enough to leave the open page its connections. */
const DOWNLOADS_AT_ONCE = 4;

export const { scope } = self.registration;
export const urls = new Set(RELEASE.files.map((file) => new URL(file, scope).href));
const prefix = `tickwise ${scope} `;
const cacheName = prefix + RELEASE.version;

/** These have a hash of their content in their names, so they never change. */
export function isHashed(url: string): boolean {
  return url.startsWith(`${scope}_astro/`) || /\.pf_\w+$/.test(url);
}

/** Some hosts answer for a file that they lack, or withhold, with their home or sign-in page. */
export function isReal({ ok, headers }: Response, url: string): boolean {
  return ok && (/(\/|\.html)$/.test(url) || !headers.get('Content-Type')?.startsWith('text/html'));
}

/** The copy also forgets any redirect that led to it, for which a navigation would refuse it. */
export function withHeaders(response: Response): Response {
  // A redirect that the browser has yet to follow is opaque, and cannot be copied.
  if (response.type === 'opaqueredirect') return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(RELEASE.headers)) headers.set(name, value);
  // A file is the same for every request, and a cache refuses `Vary: *`.
  headers.delete('Vary');
  return new Response(response.body, { status: response.status, headers });
}

/** This site's caches, oldest first. */
async function releases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

export async function hasRelease(): Promise<boolean> {
  return (await releases()).length > 0;
}

/** The newest copy of a file. */
export async function saved(url: string): Promise<Response | undefined> {
  for (const name of (await releases()).reverse()) {
    const response = await caches.match(url, { cacheName: name });
    if (response) return response;
  }
  return undefined;
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url, { cache: 'no-cache' });
  if (!isReal(response, url)) throw new Error(`The host did not send ${url}.`);
  return withHeaders(response);
}

/** Saves every file of this release, or leaves the earlier ones as they were. */
export async function saveRelease(): Promise<void> {
  // A release that comes back, as after a rollback, has to be the newest again.
  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  const limit = pLimit(DOWNLOADS_AT_ONCE);
  const save = async (url: string): Promise<void> => {
    const copy = isHashed(url) ? await saved(url) : undefined;
    await cache.put(url, copy ?? (await download(url)));
  };
  const pages = [...urls].filter((url) => url.endsWith('/'));
  try {
    // Pages come last, so that closing the browser part-way saves none without its scripts.
    await limit.map(
      [...urls].filter((url) => !pages.includes(url)),
      save,
    );
    await limit.map(pages, save);
  } catch (error) {
    limit.clearQueue();
    await caches.delete(cacheName);
    throw error;
  }
}

export async function dropEarlierReleases(): Promise<void> {
  const names = await releases();
  const earlier = names.slice(0, Math.max(names.indexOf(cacheName), 0));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}
