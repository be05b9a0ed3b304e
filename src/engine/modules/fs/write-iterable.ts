import type { Operations } from './operations.ts';

type Chunks = Iterable<unknown> | AsyncIterable<unknown>;

/** Only the promise forms of `writeFile` and `appendFile` take a stream or other iterable. */
export function isChunks(data: unknown): data is Chunks {
  if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return false;
  return Symbol.iterator in data || Symbol.asyncIterator in data;
}

export async function writeChunks(
  operations: Operations,
  fd: number,
  chunks: Chunks,
  given: unknown,
): Promise<void> {
  const { encoding, signal, flush } = operations.node.helpers.getOptions(given);
  for await (const chunk of chunks)
    await operations.promise('writeFile', [fd, chunk, { encoding, signal }]);
  if (flush) await operations.promise('fsync', [fd]);
}
