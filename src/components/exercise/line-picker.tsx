import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { numberedLines } from '../../explain/races.ts';
import { announce } from '../site/announce.ts';
import { Icon } from '../site/icon.tsx';
import './line-picker.css';

export interface LinePickerProps {
  /** The lines on offer. With none, the answer can only be typed. */
  choices: string[];
  value: string[];
  onChange: (lines: string[]) => void;
  label?: string;
}

/** Room is kept for this many lines at most, so that adding one moves nothing else. */
const MAX_RESERVED_ROWS = 10;

const keysOf = (lines: string[]): string[] => numberedLines(lines.map((line) => line.trimEnd()));

/** Builds a list of lines by tap, by keyboard or by typing. */
export function LinePicker(props: LinePickerProps): JSX.Element {
  const { choices, value, onChange, label = 'Your prediction' } = props;
  const [typing, setTyping] = useState(choices.length === 0);
  const lines = value.filter((line) => line.trim() !== '');
  const keys = keysOf(lines);
  const root = useRef<HTMLDivElement>(null);
  const id = useId();

  // A row that is moved or removed takes the focus with it, so it is put back by position.
  const refocus = useRef<string>();
  useLayoutEffect(() => {
    if (refocus.current) root.current?.querySelector<HTMLElement>(refocus.current)?.focus();
    refocus.current = undefined;
  });
  const rowButton = (index: number, action: string): string =>
    `li:nth-child(${index + 1}) [data-action="${action}"]`;

  const add = (line: string): void => {
    onChange([...lines, line]);
    announce(`Added ${line} as line ${lines.length + 1}.`);
  };
  const remove = (index: number): void => {
    onChange(lines.toSpliced(index, 1));
    announce(`Removed ${lines[index] ?? ''}.`);
  };
  const move = (index: number, by: 1 | -1): void => {
    const to = index + by;
    const line = lines[index] ?? '';
    if (to < 0 || to >= lines.length) return;
    refocus.current = rowButton(to, by === 1 ? 'down' : 'up');
    onChange(lines.toSpliced(index, 1).toSpliced(to, 0, line));
    announce(`Moved ${line} to line ${to + 1} of ${lines.length}.`);
  };

  return (
    <div
      ref={root}
      class="picker"
      role="group"
      aria-labelledby={id}
      style={{ '--rows': Math.min(choices.length || 6, MAX_RESERVED_ROWS) }}
    >
      <div class="picker-bar">
        <span id={id} class="eyebrow">
          {label}
        </span>
        {choices.length > 0 && (
          <button
            type="button"
            class="button quiet small"
            onClick={() => {
              refocus.current = typing ? '.chip' : 'textarea';
              setTyping(!typing);
            }}
          >
            {typing ? 'Pick lines' : 'Type it'}
          </button>
        )}
        <button
          type="button"
          class="button quiet small"
          aria-disabled={lines.length === 0}
          onClick={() => {
            onChange([]);
            announce('Cleared.');
          }}
        >
          Clear
        </button>
      </div>
      {choices.length > 0 && (
        <div
          class="picker-choices"
          role="group"
          aria-label="Lines to choose from"
          translate={false}
        >
          {keysOf(choices).map((key, index) => {
            const line = choices[index] ?? '';
            const at = keys.indexOf(key);
            return (
              <button
                key={key}
                type="button"
                class="chip"
                aria-pressed={at >= 0}
                onClick={() => (at >= 0 ? remove(at) : add(line))}
              >
                {line}
              </button>
            );
          })}
        </div>
      )}
      {typing ? (
        <textarea
          class="picker-sheet"
          aria-label={`${label}, one line of output on each line`}
          placeholder="One line of output on each line"
          value={value.join('\n')}
          onInput={(event) => onChange(event.currentTarget.value.split('\n'))}
          translate={false}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          wrap="off"
        />
      ) : (
        <div class="picker-sheet">
          {lines.length === 0 && <p>Pick the lines in the order that they print.</p>}
          <ol aria-label="Chosen lines" hidden={lines.length === 0}>
            {lines.map((line, index) => (
              <li key={keys[index]}>
                <samp translate={false}>{line}</samp>
                <button
                  type="button"
                  data-action="up"
                  aria-label={`Move ${line} up`}
                  aria-disabled={index === 0}
                  onClick={() => move(index, -1)}
                >
                  <Icon name="up" />
                </button>
                <button
                  type="button"
                  data-action="down"
                  aria-label={`Move ${line} down`}
                  aria-disabled={index === lines.length - 1}
                  onClick={() => move(index, 1)}
                >
                  <Icon name="down" />
                </button>
                <button
                  type="button"
                  data-action="remove"
                  aria-label={`Remove ${line}`}
                  onClick={() => {
                    const next = Math.min(index, lines.length - 2);
                    refocus.current = next < 0 ? '.chip' : rowButton(next, 'remove');
                    remove(index);
                  }}
                >
                  <Icon name="cross" />
                </button>
              </li>
            ))}
          </ol>
        </div>
      )}
    </div>
  );
}
