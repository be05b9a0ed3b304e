export const LATE = Symbol('late');

/** Settles as `work` does, unless the time passes or the signal aborts first. */
export function within<T>(
  ms: number,
  work: Promise<T>,
  signal?: AbortSignal,
): Promise<T | typeof LATE> {
  let release: () => void;
  const limit = new Promise<typeof LATE>((resolve, reject) => {
    const timer = setTimeout(resolve, ms, LATE);
    const abort = () => reject(signal?.reason as Error);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    release = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    };
  });
  return Promise.race([work, limit]).finally(() => release());
}
