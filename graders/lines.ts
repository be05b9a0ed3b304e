/** Lines as they are graded: without blank ones, trailing spaces or a byte-order mark. */
export function tidyLines(lines: readonly string[]): string[] {
  return lines
    .flatMap((line) => line.split(/\r\n?|\n/))
    .map((line) => line.replace(/^\uFEFF/, '').trimEnd())
    .filter((line) => line !== '');
}

/** A typed answer or a prediction file, as lines. */
export function splitLines(text: string): string[] {
  return tidyLines([text]);
}

/** Lines that look alike to a reader, indentation aside, have the same key. */
export function lineKey(line: string): string {
  return line.trim().replaceAll('\u00A0', ' ').normalize('NFC');
}

/** Outputs that are graded alike have the same key. */
export function outputKey(lines: readonly string[]): string {
  return tidyLines(lines).map(lineKey).join('\n');
}
