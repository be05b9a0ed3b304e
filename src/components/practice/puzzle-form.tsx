import type { JSX } from 'preact';
import {
  DIFFICULTIES,
  DIFFICULTY_NAMES,
  freshSeed,
  type Difficulty,
  type PuzzleSpec,
} from '../../practice/spec.ts';
import { CONCEPT_NAMES, CONCEPTS, type Concept } from '../../schemas/index.ts';

export interface Wish {
  /** Absent for any concept. */
  concept: Concept | undefined;
  difficulty: Difficulty;
}

export function freshSpec({ concept, difficulty }: Wish): PuzzleSpec {
  const any = CONCEPTS[freshSeed() % CONCEPTS.length] ?? 'ticks';
  return { concept: concept ?? any, difficulty, seed: freshSeed() };
}

interface WishProps {
  wish: Wish;
  onChange: (wish: Wish) => void;
}

export function WishFields({ wish, onChange }: WishProps): JSX.Element {
  return (
    <>
      <label class="field">
        Concept
        <select
          value={wish.concept ?? ''}
          onChange={({ currentTarget }) => {
            onChange({ ...wish, concept: CONCEPTS[currentTarget.selectedIndex - 1] });
          }}
        >
          <option value="">Any</option>
          {CONCEPTS.map((concept) => (
            <option value={concept}>{CONCEPT_NAMES[concept]}</option>
          ))}
        </select>
      </label>
      <label class="field">
        Difficulty
        <select
          value={wish.difficulty}
          onChange={({ currentTarget }) => {
            onChange({ ...wish, difficulty: DIFFICULTIES[currentTarget.selectedIndex] ?? 1 });
          }}
        >
          {DIFFICULTIES.map((difficulty) => (
            <option value={difficulty}>{DIFFICULTY_NAMES[difficulty]}</option>
          ))}
        </select>
      </label>
    </>
  );
}

export function PuzzleForm({ onDraw, ...fields }: WishProps & { onDraw: () => void }): JSX.Element {
  return (
    <section class="panel stack" aria-labelledby="choose">
      <h2 id="choose">Choose a puzzle</h2>
      <div class="puzzle-form">
        <WishFields {...fields} />
        <button type="button" class="button primary" onClick={onDraw}>
          New puzzle
        </button>
      </div>
    </section>
  );
}
