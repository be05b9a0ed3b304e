/** Whether a prediction has nothing in it yet. */
export function isBlank(lines: string[] = []): boolean {
  return lines.join('').trim() === '';
}
