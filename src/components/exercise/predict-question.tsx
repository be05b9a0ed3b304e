import type { ComponentChildren, JSX } from 'preact';
import type { DraftChange } from '../../progress/store.ts';
import type { Draft, PredictAnswer, PredictExercise, Prediction } from '../../schemas/index.ts';
import { Code } from '../editor/code.tsx';
import { ChoiceGroup } from './choice-group.tsx';
import './exercise.css';
import { FileBar, otherScripts } from './file-bar.tsx';
import { LinePicker } from './line-picker.tsx';

/** A course's prediction has everything; a generated puzzle has only what is required. */
export type Puzzle = Prediction &
  Pick<PredictExercise, 'id' | 'concepts' | 'choices'> &
  Partial<Pick<PredictExercise, 'title' | 'prompt' | 'hints' | 'explanation' | 'asksGuaranteed'>>;

interface Props {
  puzzle: Puzzle;
  draft: Draft;
  onChange: (change: DraftChange) => void;
  /** The entry file, already highlighted. */
  listing?: ComponentChildren;
  /** Goes under the answer. */
  children?: ComponentChildren;
}

const GUARANTEES = [
  { value: true, text: 'Yes, every run prints it' },
  { value: false, text: 'No, it can vary' },
];

export function predictAnswerOf(puzzle: Puzzle, draft: Draft): PredictAnswer {
  const { lines = [], guaranteed } = draft;
  const asked = puzzle.asksGuaranteed && guaranteed !== undefined;
  return { kind: 'predict', lines, ...(asked && { guaranteed }) };
}

/** The program on the left and the prediction on the right. It neither grades nor stores. */
export function PredictQuestion({ puzzle, draft, onChange, ...slots }: Props): JSX.Element {
  const { program } = puzzle;
  return (
    <div class="bench">
      <div class="bench-code">
        <FileBar program={program} />
        {slots.listing ?? <Code code={program.files[program.entry] ?? ''} />}
        {otherScripts(program).map((file) => (
          <>
            <FileBar program={program} file={file} />
            <Code code={program.files[file] ?? ''} label={file} />
          </>
        ))}
      </div>
      <div class="bench-answer">
        <LinePicker
          choices={puzzle.choices}
          value={draft.lines ?? []}
          onChange={(lines) => onChange({ lines })}
        />
        {puzzle.asksGuaranteed && (
          <ChoiceGroup
            legend="Is this order guaranteed?"
            options={GUARANTEES}
            value={draft.guaranteed}
            onChange={(guaranteed) => onChange({ guaranteed })}
          />
        )}
        {slots.children}
      </div>
    </div>
  );
}
