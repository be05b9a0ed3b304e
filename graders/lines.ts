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
  // Phones and word processors curl quotes as they are typed.
  const straight = line.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  return straight.trim().replaceAll('\u00A0', ' ').normalize('NFC');
}

/** Outputs that are graded alike have the same key. */
export function outputKey(lines: readonly string[]): string {
  return tidyLines(lines).map(lineKey).join('\n');
}

/** Typed lines as the program prints them, since the engine's search compares exact text. */
export function asPrinted(lines: readonly string[], printed: readonly string[]): string[] {
  const spellings = new Map(tidyLines(printed).map((line) => [lineKey(line), line]));
  return tidyLines(lines).map((line) => spellings.get(lineKey(line)) ?? line);
}
