import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './gradebook.css';

interface Props {
  label: string;
  hint: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** Takes files that are dropped on it or chosen through it. */
export function FileDrop({ label, hint, multiple, onFiles }: Props): JSX.Element {
  const [over, setOver] = useState(false);
  return (
    <div
      class={over ? 'file-drop over' : 'file-drop'}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        onFiles([...(event.dataTransfer?.files ?? [])]);
      }}
    >
      <label class="button">
        {label}
        <input
          type="file"
          class="visually-hidden"
          multiple={multiple}
          onChange={({ currentTarget }) => {
            onFiles([...(currentTarget.files ?? [])]);
            // So that choosing the same file again is a change.
            currentTarget.value = '';
          }}
        />
      </label>
      <p class="muted small">{hint}</p>
    </div>
  );
}
