import { useEffect, useState } from 'preact/hooks';

/** What `load` gives, fetched once `wanted` is true, and whether fetching it failed. */
export function useModule<Module>(
  load: () => Promise<Module>,
  wanted = true,
): [Module | undefined, boolean] {
  const [state, setState] = useState<[Module | undefined, boolean]>([undefined, false]);
  useEffect(() => {
    if (!wanted) return;
    load().then(
      (module) => setState([module, false]),
      () => setState([undefined, true]),
    );
  }, [wanted]);
  return state;
}
