const KEY = 'tickwise-webcontainer';

/** The learner's switch. It starts off on phones and tablets, where a boot can exhaust memory. */
export function readPreference(): boolean {
  try {
    const stored = localStorage.getItem(KEY);
    if (stored) return stored === 'on';
  } catch {
    // Storage is blocked, so the default holds.
  }
  return !matchMedia('(pointer: coarse)').matches;
}

export function writePreference(enabled: boolean): void {
  try {
    localStorage.setItem(KEY, enabled ? 'on' : 'off');
  } catch {
    // Storage is blocked or full, so the choice lasts as long as the page.
  }
}

/** Turning it off in one tab must stop the others from sending code to it. */
export function watchPreference(listener: () => void): void {
  addEventListener('storage', ({ key }) => {
    if (key === KEY) listener();
  });
}
