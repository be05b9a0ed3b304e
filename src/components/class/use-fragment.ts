import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * A secret from after the `#` of the address, and the way to forget it. It is taken out of the
 * address at once, so that it is neither projected nor copied along with the page's link.
 */
export function useFragment(name: string): [string | undefined, () => void] {
  const [value, setValue] = useState<string>();
  useLayoutEffect(() => {
    const read = (): void => {
      // Mail and chat programs add a sentence's punctuation to a link that ends it.
      const found = new URLSearchParams(location.hash.slice(1)).get(name)?.match(/^[\w-]+/)?.[0];
      if (!found) return;
      history.replaceState(null, '', location.pathname + location.search);
      setValue(found);
    };
    read();
    addEventListener('hashchange', read);
    return () => removeEventListener('hashchange', read);
  }, [name]);
  return [value, () => setValue(undefined)];
}
