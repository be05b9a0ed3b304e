import type { JSX } from 'preact';
import type { Connection } from '../../classroom/client.ts';

const STATES: Record<Connection, [string, string]> = {
  connecting: ['', 'Connecting…'],
  live: ['right', 'Live'],
  offline: ['warning', 'Offline: reconnecting'],
  'signed-out': ['wrong', 'Signed out'],
};

export function ConnectionBadge({ connection }: { connection: Connection }): JSX.Element {
  const [tone, text] = STATES[connection];
  return (
    <span class={`badge ${tone}`} role="status">
      {text}
    </span>
  );
}
