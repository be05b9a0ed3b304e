import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { draftOf, emptyProgress, type Progress } from '../../progress/merge.ts';
import type { DraftChange } from '../../progress/store.ts';
import type { Draft } from '../../schemas/index.ts';
import { progressStore } from './progress-store.ts';

/** A value taken from the learner's progress. It renders again only when that value changes. */
export function useProgressValue<T>(
  select: (progress: Progress) => T,
  inputs: unknown[],
): T | undefined {
  const [value, setValue] = useState<T>();
  useLayoutEffect(() => {
    const store = progressStore();
    const update = (): void => {
      setValue(select(store.progress));
    };
    update();
    return store.subscribe(update);
  }, inputs);
  return value;
}

/** The learner's progress, kept current. Undefined on the server and while hydrating. */
export function useProgress(): Progress | undefined {
  return useProgressValue((progress) => progress, []);
}

/** An exercise's draft, which follows other tabs, and the way to change it, which saves at once. */
export function useDraft(exercise: string): [Draft, (change: DraftChange) => void] {
  const at = useProgressValue((progress) => draftOf(progress, exercise).at, [exercise]);
  const draft = useMemo(
    () => draftOf(at === undefined ? emptyProgress() : progressStore().progress, exercise),
    [exercise, at],
  );
  return [
    draft,
    (change) => {
      progressStore().saveDraft(exercise, change);
    },
  ];
}
