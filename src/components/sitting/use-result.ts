import { useEffect, useState } from 'preact/hooks';

/** The outcome of work that starts when the component mounts. Empty until it has one. */
export function useResult<Value>(work: () => Promise<Value>): { value?: Value; problem?: string } {
  const [result, setResult] = useState<{ value?: Value; problem?: string }>({});
  useEffect(() => {
    work().then(
      (value) => setResult({ value }),
      (error: unknown) => setResult({ problem: (error as Error).message }),
    );
  }, []);
  return result;
}
