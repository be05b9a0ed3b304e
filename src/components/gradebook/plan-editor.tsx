import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { endOfMinute, type Count, type Outline, type Plan } from '../../gradebook/outline.ts';
import { EXAM } from '../../schemas/index.ts';
import './gradebook.css';

const COUNT_CHOICES: [Count, string][] = [
  ['completion', 'Completion: exercises passed in the end, and the best exam'],
  ['first-attempt', 'First attempt: each first answer’s score, and the first exam'],
];

/** As a `datetime-local` input holds it. */
function localTime(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function CountChoice({
  count,
  onChange,
}: {
  count: Count;
  onChange: (count: Count) => void;
}): JSX.Element {
  const name = useId();
  return (
    <fieldset class="class-choices">
      <legend>Which figure counts?</legend>
      {COUNT_CHOICES.map(([value, text]) => (
        <label class="choice">
          <input
            type="radio"
            name={name}
            checked={count === value}
            onChange={() => onChange(value)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

interface Props {
  outline: Outline;
  assignments: Plan['assignments'];
  onChange: (assignments: Plan['assignments']) => void;
}

export function AssignmentList({ outline, assignments, onChange }: Props): JSX.Element {
  const items = [
    ...outline.chapters.filter(({ exercises }) => exercises.length > 0),
    { slug: EXAM, title: 'Final exam' },
  ];
  const set = (item: string, due: number | null | undefined): void =>
    onChange([
      ...assignments.filter((other) => other.item !== item),
      ...(due === undefined ? [] : [{ item, due }]),
    ]);
  return (
    <ul class="plan-items">
      {items.map(({ slug, title }) => {
        const assigned = assignments.find(({ item }) => item === slug);
        const number = outline.chapters.findIndex((chapter) => chapter.slug === slug) + 1;
        return (
          <li key={slug}>
            <label class="choice">
              <input
                type="checkbox"
                checked={!!assigned}
                onChange={() => set(slug, assigned ? undefined : null)}
              />
              {number > 0 && (
                <span class="muted" aria-hidden="true">
                  {number}
                </span>
              )}
              {title}
            </label>
            {assigned && (
              <label class="row small">
                <span>
                  Due<span class="visually-hidden"> date for {title}</span>
                </span>
                <input
                  type="datetime-local"
                  class="input"
                  max="9999-12-31T23:59"
                  defaultValue={assigned.due === null ? '' : localTime(assigned.due)}
                  onChange={({ currentTarget: { value } }) =>
                    set(slug, value ? endOfMinute(Math.max(0, Date.parse(value))) : null)
                  }
                />
              </label>
            )}
          </li>
        );
      })}
    </ul>
  );
}
