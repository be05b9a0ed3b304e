import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EditorHandle } from './editor-view.ts';
import { indentOf } from './indent.ts';

export interface EditorProps {
  value: string;
  /** The textbox's accessible name. */
  label: string;
  onChange: (value: string) => void;
  /** Ctrl or Cmd with Enter. */
  onSubmit?: () => void;
  /** The line to mark, from 1. */
  line?: number | undefined;
  /** `touch` leaves CodeMirror unloaded until the learner points at or focuses the editor. */
  load?: 'now' | 'touch';
  /** `value` already highlighted, shown until CodeMirror has loaded. */
  children?: ComponentChildren;
}

/** A plain textarea that works from the first moment, which CodeMirror replaces once loaded. */
export function Editor(props: EditorProps): JSX.Element {
  const { value, label, line, load = 'now', children } = props;
  const [wanted, setWanted] = useState(load === 'now');
  const [editor, setEditor] = useState<EditorHandle>();
  const host = useRef<HTMLDivElement>(null);
  const textarea = useRef<HTMLTextAreaElement>(null);
  // The textarea wraps otherwise than the backdrop that is seen, so a tap is kept as a point.
  const tap = useRef<{ x: number; y: number }>();
  const latest = useRef(props);
  latest.current = props;
  const help = useId();

  useEffect(() => {
    if (!wanted) return;
    let created: EditorHandle | undefined;
    const open = async (): Promise<void> => {
      const { createEditor } = await import('./editor-view.ts');
      if (!host.current) return;
      created = await createEditor({
        parent: host.current,
        value: latest.current.value,
        label,
        describedBy: help,
        onChange: (next) => latest.current.onChange(next),
        onSubmit: () => latest.current.onSubmit?.(),
      });
      const plain = textarea.current;
      if (!plain) {
        created.destroy();
        return;
      }
      // The learner may have typed meanwhile.
      created.setValue(plain.value);
      if (document.activeElement === plain) {
        if (tap.current) created.focusAt(tap.current.x, tap.current.y);
        else created.focus(plain.selectionStart, plain.selectionEnd);
      }
      setEditor(created);
    };
    // If the download fails, the textarea goes on working.
    open().catch(() => undefined);
    return () => created?.destroy();
  }, [wanted]);

  useLayoutEffect(() => editor?.setValue(value), [editor, value]);
  useLayoutEffect(() => editor?.markLine(line), [editor, line]);

  const want = (): void => {
    setWanted(true);
  };
  return (
    <div class="editor" onPointerEnter={want} onFocusIn={want}>
      <div class="editor-body" translate={false}>
        <div ref={host} />
        {!editor && (
          <div class="editor-plain">
            <div aria-hidden="true" inert>
              {children ?? (
                <pre class="listing numbered">
                  <code>
                    {value.split('\n').map((text) => (
                      <span class="line" style={{ '--indent': indentOf(text) }}>{`${text}\n`}</span>
                    ))}
                  </code>
                </pre>
              )}
            </div>
            <textarea
              ref={textarea}
              aria-label={label}
              value={value}
              spellcheck={false}
              autocapitalize="off"
              autocomplete="off"
              onPointerDown={({ offsetX, offsetY }) => (tap.current = { x: offsetX, y: offsetY })}
              onInput={(event) => {
                tap.current = undefined;
                props.onChange(event.currentTarget.value);
              }}
              onKeyDown={(event) => {
                if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) props.onSubmit?.();
              }}
            />
          </div>
        )}
      </div>
      <p id={help} class="editor-help">
        Tab indents. To leave the editor, press Esc and then Tab.
      </p>
    </div>
  );
}
