const POLL_MS = 500;

/**
 * npm starts a script through a shell, and passes a signal only to that shell. Debian's dies
 * without passing it on, which would leave a server running after `npm start` has been stopped.
 */
export function endWithNpm() {
  // A user's own script may put us in the background on purpose.
  if (!process.env.npm_lifecycle_script?.startsWith('node bin/tickwise.mjs')) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, POLL_MS).unref();
}
