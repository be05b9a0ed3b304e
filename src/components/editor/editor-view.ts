import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Annotation, EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { nextTask } from '../../explain/next-task.ts';
import { hangingIndent } from './hanging-indent.ts';
import { tokenClasses } from './token-classes.ts';

interface EditorOptions {
  parent: HTMLElement;
  value: string;
  label: string;
  describedBy: string;
  onChange: (value: string) => void;
  onSubmit: () => void;
}

export interface EditorHandle {
  setValue(value: string): void;
  markLine(line: number | undefined): void;
  focus(from: number, to: number): void;
  /** Focuses the text at a point, measured from the editor's top left corner. */
  focusAt(x: number, y: number): void;
  destroy(): void;
}

const fromOutside = Annotation.define<true>();
const mark = StateEffect.define<number | undefined>();

const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, state }) {
    const effect = effects.find((candidate) => candidate.is(mark));
    if (!effect) return marks.map(changes);
    const line = effect.value;
    if (line === undefined || line < 1 || line > state.doc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: 'marked' }).range(state.doc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Loading CodeMirror, parsing and drawing would together hold the page, so each gets a task. */
export async function createEditor(options: EditorOptions): Promise<EditorHandle> {
  const submit = (): boolean => {
    options.onSubmit();
    return true;
  };
  await nextTask();
  const start = EditorState.create({
    doc: options.value,
    extensions: [
      lineNumbers(),
      EditorView.lineWrapping,
      hangingIndent,
      history(),
      indentOnInput(),
      bracketMatching(),
      javascript({ typescript: true }),
      syntaxHighlighting(tokenClasses),
      markedLine,
      keymap.of([
        { key: 'Mod-Enter', run: submit },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({
        'aria-label': options.label,
        'aria-describedby': options.describedBy,
        tabindex: '0',
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((change) => change.annotation(fromOutside))) {
          options.onChange(state.doc.toString());
        }
      }),
    ],
  });
  await nextTask();
  return handleOf(new EditorView({ parent: options.parent, state: start }));
}

function handleOf(view: EditorView): EditorHandle {
  return {
    setValue(value) {
      if (value === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: value },
        annotations: fromOutside.of(true),
      });
    },
    markLine(line) {
      view.dispatch({ effects: mark.of(line) });
    },
    focus(anchor, head) {
      view.dispatch({ selection: { anchor, head } });
      view.focus();
    },
    focusAt(x, y) {
      const { left, top } = view.dom.getBoundingClientRect();
      const position = view.posAtCoords({ x: left + x, y: top + y }, false);
      this.focus(position, position);
    },
    destroy() {
      view.destroy();
    },
  };
}
