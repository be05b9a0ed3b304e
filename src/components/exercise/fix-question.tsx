import type { ComponentChildren, JSX } from 'preact';
import type { DraftChange } from '../../progress/store.ts';
import type { Draft, FixAnswer } from '../../schemas/index.ts';
import { Editor } from '../editor/editor.tsx';
import { BudgetChart } from './budget-chart.tsx';
import { ChoiceGroup } from './choice-group.tsx';
import { Dashboard } from './dashboard.tsx';
import './exercise.css';
import { FileBar } from './file-bar.tsx';
import type { FixBrief } from './fix-brief.ts';
import './fix.css';
import { LinePicker } from './line-picker.tsx';

interface Props {
  fix: FixBrief;
  draft: Draft;
  onChange: (change: DraftChange) => void;
  onSubmit?: () => void;
  /** The line to mark in the editor. */
  line?: number | undefined;
  /** The starter, already highlighted. */
  listing?: ComponentChildren;
  /** Goes under the answer. */
  children?: ComponentChildren;
}

export function fixAnswerOf(fix: FixBrief, draft: Draft): FixAnswer {
  const { code = fix.starter, lines = [], cause = '' } = draft;
  return { kind: 'fix', code, lines, ...(fix.lab && { cause }) };
}

/** The editor on the left, and the budget and prediction on the right. It neither grades nor stores. */
export function FixQuestion({ fix, draft, onChange, onSubmit, ...props }: Props): JSX.Element {
  const { lab, before, starter } = fix;
  const code = draft.code ?? starter;
  return (
    <>
      {lab && (
        <div class="incident stack">
          {before && (
            <>
              <p class="eyebrow">Under load, as measured on the built-in runtime</p>
              <Dashboard before={before.figures} />
            </>
          )}
          <ChoiceGroup
            legend="What do these figures point to?"
            options={lab.causes.map(({ id, text }) => ({ value: id, text }))}
            value={draft.cause}
            onChange={(cause) => onChange({ cause })}
          />
        </div>
      )}
      <div class="bench">
        <div class="bench-code">
          <FileBar program={fix.program} file={fix.file} />
          <Editor
            label={`Your code for ${fix.title}`}
            value={code}
            line={props.line}
            load="touch"
            onChange={(next) => onChange({ code: next })}
            onSubmit={() => onSubmit?.()}
          >
            {code === starter ? props.listing : undefined}
          </Editor>
        </div>
        <div class="bench-answer">
          <BudgetChart
            measure={fix.measure}
            bars={[{ label: 'Starter', value: before?.value ?? null }]}
          />
          <LinePicker
            label="Trace after your fix"
            choices={fix.choices}
            value={draft.lines ?? []}
            onChange={(lines) => onChange({ lines })}
          />
          {props.children}
        </div>
      </div>
    </>
  );
}
