import { siteUrl } from '../site/site-url.ts';

/** Saves the course for use offline, once the page has all that it needs itself. */
export function registerServiceWorker(): void {
  addEventListener('load', () => {
    // Browsers withhold service workers on plain HTTP and in some frames. The site works without.
    if (!('serviceWorker' in navigator)) return;
    setTimeout(() => {
      navigator.serviceWorker.register(siteUrl('/service-worker.js')).catch(() => undefined);
    }, 1_000);
  });
}
