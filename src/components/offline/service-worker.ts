import type { Release } from './release.ts';

/*
 * Pages come from the network first, so an update shows at the next load. A new worker never skips
 * waiting: it takes over, and drops the earlier releases, only when no page that might still ask
 * for one of their files is open.
 */

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript's own types for workers cannot be loaded beside the DOM's.
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
declare const RELEASE: Release;

/** How long a poor connection may take before the saved copy is used. */
const PATIENCE_MS = 3_000;

const { scope } = self.registration;
const prefix = `tickwise ${scope} `;
const cacheName = prefix + RELEASE.version;
const urls = RELEASE.files.map((file) => new URL(file, scope).href);
const known = new Set(urls);

/** These have a hash of their content in their names, so they never change. */
const isHashed = (url: string): boolean =>
  url.startsWith(`${scope}_astro/`) || /\.pf_\w+$/.test(url);

/** This site's caches, oldest first. */
async function releases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

async function saved(url: string): Promise<Response | undefined> {
  for (const name of (await releases()).reverse()) {
    const response = await caches.match(url, { cacheName: name, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

async function install(): Promise<void> {
  // A release that comes back, as after a rollback, has to be the newest again.
  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  const missing: Request[] = [];
  for (const url of urls) {
    const copy = isHashed(url) && (await saved(url));
    if (copy) await cache.put(url, copy);
    else missing.push(new Request(url, { cache: isHashed(url) ? 'default' : 'no-cache' }));
  }
  // All or nothing, so that no page is saved without its scripts.
  await cache.addAll(missing);
}

async function activate(): Promise<void> {
  const names = await releases();
  const earlier = names.slice(0, Math.max(names.indexOf(cacheName), 0));
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function find(request: Request, url: string): Promise<Response> {
  const copy = await saved(url).catch(() => undefined);
  if (!copy) return fetch(request);
  if (isHashed(url)) return copy;
  const fresh = fetch(request).then(
    // A page that an update removed is gone, but an open page may still need its data.
    (response) => (response.status >= (request.mode === 'navigate' ? 500 : 400) ? copy : response),
    () => copy,
  );
  const patience = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh, patience]);
}

function withHeaders(response: Response): Response {
  // A redirect is opaque, and cannot be copied.
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(RELEASE.headers)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  if (request.method !== 'GET' || !url.startsWith(scope)) return;
  // A later release may have pages that this one does not know. The class server's API is neither.
  const isPage = request.mode === 'navigate' && url.endsWith('/');
  const isData = /^(exercises|pagefind)\//.test(url.slice(scope.length));
  if (!known.has(url) && !isHashed(url) && !isPage && !isData) return;
  event.respondWith(find(request, url).then(withHeaders));
});
