import {
  dropEarlierReleases,
  hasRelease,
  isHashed,
  isReal,
  saved,
  saveRelease,
  scope,
  urls,
  withHeaders,
} from './saved-files.ts';

/*
 * Pages come from the network first, so an update shows at the next load. A new worker never skips
 * waiting: it takes over, and drops the earlier releases, only when no page that might still ask
 * for one of their files is open.
 */

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response> | Response): void;
}

// TypeScript's own types for workers cannot be loaded beside the DOM's.
declare const self: {
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** How long a poor connection may take before the saved copy is used. */
const PATIENCE_MS = 3_000;

function freshOrSaved(request: Request, url: string, copy: Response): Promise<Response> {
  // The browser's own cache may hold a page whose scripts the host has since replaced.
  const fresh = fetch(request, { cache: 'no-cache' }).then(
    (response) => {
      // A page that an update removed is gone, but an open page may still need its data.
      const usable = request.mode === 'navigate' ? response.status < 500 : isReal(response, url);
      return usable ? response : copy;
    },
    () => copy,
  );
  const patience = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh, patience]);
}

async function answer(request: Request, url: string): Promise<Response> {
  const copy = await saved(url).catch(() => undefined);
  // What no release holds may belong to another site under ours, which our headers would break.
  if (!copy) return urls.has(url) ? withHeaders(await fetch(request)) : fetch(request);
  // A saved copy is whole, and a video cannot seek in that.
  if (request.headers.has('Range')) return fetch(request).catch(() => copy);
  return isHashed(url) ? copy : withHeaders(await freshOrSaved(request, url, copy));
}

/** Caches belong to the origin, so another site on it can delete ours. */
async function restore(): Promise<void> {
  if (!(await hasRelease())) await saveRelease();
}

self.addEventListener('install', (event) => event.waitUntil(saveRelease()));

self.addEventListener('activate', (event) => {
  event.waitUntil(dropEarlierReleases().then(() => self.clients.claim()));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const url = origin + pathname.replace(/\/index\.html$/, '/');
  if (request.method !== 'GET' || !url.startsWith(scope)) return;
  const opensPage = request.mode === 'navigate';
  if (opensPage && urls.has(`${url}/`)) {
    event.respondWith(Response.redirect(`${url}/${search}`));
    return;
  }
  if (opensPage && urls.has(url)) event.waitUntil(restore());
  // A later release may have files that this one does not know. The class server's API is neither.
  const isData = /^(exercises|pagefind)\//.test(url.slice(scope.length));
  if (urls.has(url) || isHashed(url) || isData || (opensPage && url.endsWith('/'))) {
    event.respondWith(answer(request, url));
  }
});
