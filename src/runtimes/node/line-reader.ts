/**
 * Returns the function to give each chunk to. (`node:readline` also breaks lines at U+2028 and
 * U+2029, which JSON leaves unescaped.)
 */
export function lineReader(onLine: (line: string) => void): (chunk: Uint8Array) => void {
  const decoder = new TextDecoder();
  let unfinished = '';
  return (chunk) => {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = unfinished + (lines[0] ?? '');
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line);
  };
}
