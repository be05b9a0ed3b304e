import { ProgressStore } from '../../progress/store.ts';

let store: ProgressStore | undefined;

/** The page's one store, kept in step with other tabs. Call it in the browser only. */
export function progressStore(): ProgressStore {
  if (store) return store;
  const opened = new ProgressStore(() => localStorage);
  // An import in another tab arrives as one event for each record, so they are taken in together.
  const changes: StorageEvent[] = [];
  addEventListener('storage', (event) => {
    if (changes.push(event) > 1) return;
    setTimeout(() => {
      opened.receive(changes.splice(0));
    });
  });
  // A page restored by the Back button missed the events that were sent meanwhile.
  addEventListener('pageshow', (event) => {
    if (event.persisted) opened.reload();
  });
  return (store = opened);
}
