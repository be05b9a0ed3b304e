import type { Page } from '@playwright/test';

/** The page's longest task since the last call, or since it loaded. One under 50 ms counts as 0. */
export function longestTaskMs(page: Page): Promise<number> {
  return page.evaluate(() => {
    const since = performance.getEntriesByName('looked').at(-1)?.startTime ?? 0;
    performance.mark('looked');
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'longtask', buffered: true });
    const tasks = observer.takeRecords().filter(({ startTime }) => startTime >= since);
    return Math.max(0, ...tasks.map(({ duration }) => duration));
  });
}
