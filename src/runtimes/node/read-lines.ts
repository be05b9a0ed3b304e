import type { Readable } from 'node:stream';

/** `node:readline` also breaks lines at U+2028 and U+2029, which JSON leaves unescaped. */
export function readLines(stream: Readable, onLine: (line: string) => void): void {
  let unfinished = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n');
    lines[0] = unfinished + (lines[0] ?? '');
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line);
  });
}
