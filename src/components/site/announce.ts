/** Has a screen reader say `message`, through the live region that every page carries. */
export function announce(message: string): void {
  // A new node each time, so that the same words are spoken again.
  const line = Object.assign(document.createElement('p'), { textContent: message });
  document.getElementById('announcer')?.replaceChildren(line);
}
