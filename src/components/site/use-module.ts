import { LOAD_FAILED } from './load-failed.ts';
import { useAsync } from './use-async.tsx';

/** What `load` downloads while `wanted` is true, or else the sentence that says it failed. */
export function useModule<Module>(
  load: () => Promise<Module>,
  wanted = true,
): [module: Module | undefined, error: string | undefined] {
  const { value, error } = useAsync(async () => (wanted ? load() : undefined), [wanted]);
  return [value, error === undefined ? undefined : LOAD_FAILED];
}
