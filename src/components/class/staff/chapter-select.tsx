import type { JSX } from 'preact';
import type { Syllabus } from './use-class.ts';

interface Props {
  syllabus: Syllabus;
  /** A chapter's slug, or empty for `all`. */
  value: string;
  all: string;
  onChange: (slug: string) => void;
}

export function ChapterSelect({ syllabus, value, all, onChange }: Props): JSX.Element {
  return (
    <label class="field">
      Chapter
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        <option value="">{all}</option>
        {syllabus.chapters.map(
          ({ slug, title, exercises }) =>
            exercises.length > 0 && <option value={slug}>{title}</option>,
        )}
      </select>
    </label>
  );
}
