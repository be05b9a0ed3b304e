import type { JSX } from 'preact';
import { ROSTER_LIMITS, type Roster } from '../../gradebook/roster.ts';
import { useAction } from '../class/use-action.tsx';
import { counted } from '../site/wording.ts';
import { FileDrop } from './file-drop.tsx';

const FORMATS = { canvas: 'A Canvas export', moodle: 'A Moodle export', plain: 'A plain list' };

interface Props {
  roster: Roster | null;
  onChange: (roster: Roster | null) => unknown;
}

export function RosterInput({ roster, onChange }: Props): JSX.Element {
  const action = useAction();
  const load = async (file: File): Promise<unknown> => {
    const { readRoster } = await import('../../gradebook/read-roster.ts');
    // One byte past the limit is enough for a larger file to be refused.
    const bytes = await file.slice(0, ROSTER_LIMITS.bytes + 1).arrayBuffer();
    return onChange(readRoster(new Uint8Array(bytes), file.name));
  };
  return (
    <div class="stack">
      <FileDrop
        label={roster ? 'Replace the roster' : 'Choose a roster'}
        hint="Or drop it here: a Canvas or Moodle gradebook export, or a list of names and emails, as CSV."
        onFiles={([file]) => file && action.run(() => load(file))}
      />
      {action.problem}
      <div class="row">
        <span role="status">
          {roster && `${FORMATS[roster.format]} with ${counted(roster.rows.length, 'learner')}.`}
        </span>
        {roster && (
          <button
            type="button"
            class="button quiet small"
            onClick={() => action.run(() => onChange(null))}
          >
            Remove the roster
          </button>
        )}
      </div>
    </div>
  );
}
