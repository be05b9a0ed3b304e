import type { JSX } from 'preact';
import {
  DIFFICULTIES,
  DIFFICULTY_NAMES,
  PRACTICE_CONCEPTS,
  type Difficulty,
  type PracticeConcept,
} from '../../practice/spec.ts';
import { CONCEPT_NAMES } from '../../schemas/index.ts';

export interface Wish {
  /** Absent for any concept. */
  concept: PracticeConcept | undefined;
  difficulty: Difficulty;
}

interface PuzzleFormProps {
  wish: Wish;
  onChange: (wish: Wish) => void;
  onDraw: () => void;
}

export function PuzzleForm({ wish, onChange, onDraw }: PuzzleFormProps): JSX.Element {
  return (
    <section class="panel stack" aria-labelledby="choose">
      <h2 id="choose">Choose a puzzle</h2>
      <div class="puzzle-form">
        <label class="field">
          Concept
          <select
            value={wish.concept ?? ''}
            onChange={(event) => {
              onChange({
                ...wish,
                concept: PRACTICE_CONCEPTS[event.currentTarget.selectedIndex - 1],
              });
            }}
          >
            <option value="">Any</option>
            {PRACTICE_CONCEPTS.map((concept) => (
              <option value={concept}>{CONCEPT_NAMES[concept]}</option>
            ))}
          </select>
        </label>
        <label class="field">
          Difficulty
          <select
            value={wish.difficulty}
            onChange={(event) => {
              onChange({
                ...wish,
                difficulty: DIFFICULTIES[event.currentTarget.selectedIndex] ?? 1,
              });
            }}
          >
            {DIFFICULTIES.map((difficulty) => (
              <option value={difficulty}>{DIFFICULTY_NAMES[difficulty]}</option>
            ))}
          </select>
        </label>
        <button type="button" class="button primary" onClick={onDraw}>
          New puzzle
        </button>
      </div>
    </section>
  );
}
